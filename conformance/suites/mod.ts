import type { Suite } from "../case.ts";
import { EDITING_SUITES } from "./editing/mod.ts";
import { LAYER_SUITES } from "./layers/mod.ts";
import { lines } from "./lines/mod.ts";
import { picking } from "./picking/mod.ts";
import { PORTABLE_SUITES } from "./portable/mod.ts";
import { primitives } from "./primitives/mod.ts";
import { icons, labels, planes, scripts } from "./sprites/mod.ts";
import { voxels } from "./voxels/mod.ts";

/** Every built-in suite, in the order in which they run. */
export const SUITES: readonly Suite[] = [
  ...PORTABLE_SUITES,
  picking,
  voxels,
  ...LAYER_SUITES,
  lines,
  primitives,
  icons,
  labels,
  scripts,
  planes,
  ...EDITING_SUITES,
];
