import { type Suite, suite } from "../../case.ts";
import { BLOCK_TESTS } from "./blocks.ts";
import { BOX_TESTS } from "./boxes.ts";
import { CHOICE_TESTS } from "./choice.ts";
import { REACH_TESTS } from "./reach.ts";

/** Raycasts at blocks and boxes. Each case states its hit, worked out from its own layout. */
export const picking: Suite = suite("picking", { portable: true }, () => [
  ...BLOCK_TESTS,
  ...REACH_TESTS,
  ...BOX_TESTS,
  ...CHOICE_TESTS,
]);
