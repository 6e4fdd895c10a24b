import { ours } from "./rule.ts";

export const READING_RULES = {
  "malformed": ours("A record or an op must fit the format."),
  "limit": ours("A record past one of the toolkit's limits is refused."),
  "camera": ours("A camera takes one of each pair of alternatives, and must describe a view."),
  "image": ours("Recorded colour, depth and screenshots must decode, and have the frame's size."),
  "divergence": ours("A recorded result must agree with the answer that the rules give."),
};
