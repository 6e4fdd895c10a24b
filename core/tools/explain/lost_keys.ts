/** The commonest slip behind a missing node: `set_transform` and `set_style` replace the whole, and do not merge. */
import { eventOf, type NodeHistory } from "./node_history.ts";
import type { Cause, Reason } from "./reason.ts";

const PLACE = ["translation", "rotation", "scale"];
/** The keys whose loss can bring each cause about. */
const KEYS_BEHIND: Partial<Record<Cause, readonly string[]>> = {
  empty: ["fill"],
  transparent: ["color", "fill"],
  behind_camera: PLACE,
  before_near: PLACE,
  beyond_far: PLACE,
  off_screen: PLACE,
  too_small: [...PLACE, "width", "width_px", "width_blocks"],
  edge_on: [...PLACE, "cap"],
  behind_scene: [...PLACE, "depth"],
  in_surface: [...PLACE, "depth", "on_surface"],
  covered: ["depth"],
  same_color: ["color", "fill"],
};

/** The reason, with its help pointing at an op that left out a key which bears on it, if one did. */
export function withLostKey(reason: Reason, history: NodeHistory): Reason {
  for (const key of KEYS_BEHIND[reason.cause] ?? []) {
    const { given, lost } = history.keys.transform.get(key) ?? history.keys.style.get(key) ?? {};
    if (!given || !lost) continue;
    const [from, { line, action }] = [eventOf(given).line, eventOf(lost)];
    const help = `the \`${action}\` on line ${line} left out the \`${key}\` from line ${from}; ` +
      "it replaces the whole, so a key that is left out takes its default";
    return { ...reason, help, lines: [...reason.lines ?? [], from, line] };
  }
  return reason;
}
