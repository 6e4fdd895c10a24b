/**
 * The suites on the scene and on drawing. They use only boxes, segments and given backdrops, so any engine can run them.
 *
 * Most cases keep clear of our choices: their colours are opaque or pale, their shapes share a bucket, and their edges
 * lie between pixels.
 */
import type { Suite } from "../../case.ts";
import { blending } from "./drawing/blending.ts";
import { caps } from "./drawing/caps.ts";
import { clipping } from "./drawing/clipping.ts";
import { depth } from "./drawing/depth.ts";
import { fills } from "./drawing/fills.ts";
import { precision } from "./drawing/precision.ts";
import { width } from "./drawing/width.ts";
import { budgets } from "./scene/budgets.ts";
import { ops } from "./scene/ops.ts";
import { order } from "./scene/order.ts";
import { themes } from "./scene/theme.ts";

export const PORTABLE_SUITES: readonly Suite[] = [
  ops,
  budgets,
  themes,
  order,
  clipping,
  caps,
  width,
  depth,
  fills,
  blending,
  precision,
];
