import { billboard, marker } from "./figure.ts";
import { image } from "./image.ts";
import { text } from "./text.ts";

export const SPRITE_SHAPES = [billboard, marker, text, image] as const;
