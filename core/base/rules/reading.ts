import { ours } from "./rule.ts";

export const READING_RULES = {
  "syntax": ours("A file is a stream of JSON records in UTF-8."),
  "no-records": ours("A file holds at least one record."),
  "unknown-version": ours("A header with a version that the toolkit does not know stops the file."),
  "malformed": ours("A record or an op must fit the format."),
  "unknown-key": ours(
    "An unknown key on a record is ignored with a warning, unless it is a slip for a field that is absent.",
  ),
  "duplicate-key": ours("Of a key that an object has twice the last value counts, with a warning."),
  "limit": ours("A record past one of the toolkit's limits is refused."),
  "camera": ours("A camera takes one of each pair of alternatives, and must describe a view."),
  "image": ours("Recorded colour, depth and screenshots must decode, and have the frame's size."),
  "divergence": ours("A recorded result must agree with the answer that the rules give."),
  "color-range": ours("A `linear` colour that looks like bytes from 0 to 255 is a warning."),
  "fov-radians": ours("A field of view that looks like radians is a warning."),
  "camera-upside-down": ours("A projection that turns the picture upside down, as Vulkan's does, is a warning."),
  "never-visible": ours("A node that no camera could see is a warning."),
  "unpickable": ours("A pickable node whose shape no ray can hit is a warning."),
  "ignored-style": ours("A style key that has nothing to act on in its shape is a warning."),
  "node-leak": ours("An owner whose nodes only ever grow in number is a warning."),
  "redundant-op": ours("An op that changes nothing, frame after frame, is a warning."),
};
