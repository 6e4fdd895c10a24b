import { type Suite, suite } from "../../case.ts";
import { shapeTests } from "./shapes.ts";
import { worldTests } from "./world.ts";

/** Voxel outlines, ghost blocks, chunks given as runs, and entities. */
export const voxels: Suite = suite("voxels", { portable: false }, () => [...shapeTests(), ...worldTests()]);
