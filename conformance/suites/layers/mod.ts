import type { Suite } from "../../case.ts";
import { chrome } from "./chrome.ts";
import { layers } from "./layers.ts";
import { meshes } from "./meshes.ts";
import { shapes } from "./shapes.ts";

/** The suites of immediate layers and debug shapes. */
export const LAYER_SUITES: readonly Suite[] = [shapes, layers, meshes, chrome];
