import { type Suite, suite } from "../../../case.ts";
import { opEffectTests } from "./op_effects.ts";
import { opIdTests } from "./op_ids.ts";
import { opValueTests } from "./op_values.ts";
import { transformTests } from "./transforms.ts";

export const ops: Suite = suite("ops", { portable: true }, () => [
  ...opIdTests(),
  ...opValueTests(),
  ...opEffectTests(),
  ...transformTests(),
]);
