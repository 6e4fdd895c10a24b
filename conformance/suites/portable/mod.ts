/**
 * The suites on the scene and on drawing. They use only boxes, segments and given backdrops, so any engine can run them.
 *
 * Most cases keep clear of our choices: their colours are opaque or pale, their shapes share a bucket, and their edges
 * lie between pixels.
 */
import { type Suite, suite } from "../../case.ts";
import { blending } from "./drawing/blending.ts";
import { caps } from "./drawing/caps.ts";
import { clipping } from "./drawing/clipping.ts";
import { depth } from "./drawing/depth.ts";
import { fills } from "./drawing/fills.ts";
import { precision } from "./drawing/precision.ts";
import { width } from "./drawing/width.ts";
import { budgets } from "./scene/budgets.ts";
import { OP_EFFECT_TESTS } from "./scene/op_effects.ts";
import { OP_ID_TESTS } from "./scene/op_ids.ts";
import { OP_VALUE_TESTS } from "./scene/op_values.ts";
import { order } from "./scene/order.ts";
import { themes } from "./scene/theme.ts";
import { TRANSFORM_TESTS } from "./scene/transforms.ts";

export const PORTABLE_SUITES: readonly Suite[] = [
  suite("ops", { portable: true }, () => [...OP_ID_TESTS, ...OP_VALUE_TESTS, ...OP_EFFECT_TESTS, ...TRANSFORM_TESTS]),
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
