import type { Suite } from "../case.ts";
import { EDITING_SUITES } from "./editing/mod.ts";
import { LAYER_SUITES } from "./layers/mod.ts";
import { icons, labels } from "./sprites/mod.ts";

/** Every built-in suite, in the order in which they run. */
export const SUITES: readonly Suite[] = [...LAYER_SUITES, icons, labels, ...EDITING_SUITES];
