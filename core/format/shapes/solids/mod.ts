import { cross, octahedron } from "./markers.ts";
import { orientedBox } from "./oriented_box.ts";
import { capsule, sphere } from "./round.ts";

export const DEBUG_SHAPES = [orientedBox, sphere, capsule, cross, octahedron] as const;
