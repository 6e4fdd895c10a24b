import { engine, ours } from "./rule.ts";

export const OP_RULES = {
  "duplicate-id": engine("`create` of a live id makes the batch invalid."),
  "unknown-id": engine("Any other op on an id that is not live makes the batch invalid."),
  "non-finite": engine("A number in a shape, transform or style is finite and, outside a translation, fits in f32."),
  "inverted-geometry": engine("A box has min ≤ max on every axis."),
  "zero-rotation": ours("A quaternion of length 0 makes the batch invalid."),
  "width-range": engine("A width lies from 0.5 to 64 px, both included."),
  "odd-points": engine("A segment list has an even number of points."),
  "unknown-token": ours("When the header lists tokens, a token that is not defined makes the batch invalid."),
  "budget": engine("A batch that would leave its owner over a budget is refused."),
};
