import { type Suite, suite } from "../../case.ts";
import { blockTests } from "./blocks.ts";
import { boxTests } from "./boxes.ts";
import { choiceTests } from "./choice.ts";
import { reachTests } from "./reach.ts";

/** Raycasts at blocks and boxes. Each case states its hit, worked out from its own layout. */
export const picking: Suite = suite("picking", { portable: true }, () => [
  ...blockTests(),
  ...reachTests(),
  ...boxTests(),
  ...choiceTests(),
]);
