import { arc } from "./arc.ts";
import { circle, ellipse } from "./circle.ts";
import { disc } from "./disc.ts";
import { rectangle } from "./rectangle.ts";

export const FLAT_SHAPES = [circle, disc, ellipse, arc, rectangle] as const;
