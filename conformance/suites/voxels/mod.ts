import { type Suite, suite } from "../../case.ts";
import { SHAPE_TESTS } from "./shapes.ts";
import { WORLD_TESTS } from "./world.ts";

/** Voxel outlines, ghost blocks, chunks given as runs, and entities. */
export const voxels: Suite = suite("voxels", { portable: false }, () => [...SHAPE_TESTS, ...WORLD_TESTS]);
