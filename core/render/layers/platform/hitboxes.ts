import { faded } from "../../../state/colors.ts";
import type { BuiltInLayer } from "../layer.ts";

const COLORS = { hurt: "#46d17a", hit: "#ff4d4d" };
const INACTIVE_OPACITY = 0.35;

/** Hitboxes lie inside their model, so they are drawn x-ray. */
export const hitboxes: BuiltInLayer = ({ frame }) => ({
  items: frame.hitboxes?.map(({ shape, role, active }) => ({
    shape: shape.kind === "capsule" ? { ...shape, caps: shape.caps ?? true } : shape,
    style: { color: faded(COLORS[role ?? "hurt"], active === false ? INACTIVE_OPACITY : 1), depth: "xray" },
  })),
});
