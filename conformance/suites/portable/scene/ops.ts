import { type Suite, suite } from "../../../case.ts";
import { OP_EFFECT_TESTS } from "./op_effects.ts";
import { OP_ID_TESTS } from "./op_ids.ts";
import { OP_VALUE_TESTS } from "./op_values.ts";
import { TRANSFORM_TESTS } from "./transforms.ts";

export const ops: Suite = suite("ops", { portable: true }, () => [
  ...OP_ID_TESTS,
  ...OP_VALUE_TESTS,
  ...OP_EFFECT_TESTS,
  ...TRANSFORM_TESTS,
]);
