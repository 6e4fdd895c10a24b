import { billboard, marker } from "./figure.ts";
import { image } from "./image.ts";
import { labels, text } from "./text.ts";

export const SPRITE_SHAPES = [billboard, marker, text, labels, image] as const;
