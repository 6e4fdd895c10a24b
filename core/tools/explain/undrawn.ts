/** Why a node that lies in view has no primitive there. Dashes, butt caps and smooth faces can each leave it none. */
import type { Bounds } from "../../base/math/bounds.ts";
import type { Frame } from "../../render/frame/frame.ts";
import { forEachStroke } from "../../render/raster/strokes.ts";
import type { Drawable } from "../../state/scene/drawable.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import type { Reason } from "./reason.ts";

/** Whether any primitive comes within a pixel of a pixel's centre. */
export function touchesView(frame: Frame, item: Drawable): boolean {
  let touches = false;
  forEachStroke(frame, [{ item }], ({ footprint }) => {
    footprint.forEachSpan(frame.camera.width, frame.camera.height, 0.5, () => touches = true);
  });
  return touches;
}

/** For a node that spans `screen`, and does not touch the view. */
export function undrawnReason(frame: Frame, node: OverlayNode, { min, max }: Bounds): Reason | undefined {
  const { shape, transform, style, cost } = node;
  const solid = { shape, transform, style: { ...style, dash: null } };
  if (style?.dash && touchesView(frame, solid)) {
    const message = `all of it that is in view lies between its dashes, whose gaps are ${style.dash[1]} px long`;
    return { cause: "between_dashes", message, help: "`dash` is [on, off], in pixels", fields: ["style"] };
  }
  let hasStrokes = false;
  forEachStroke(frame, [{ item: solid }], () => hasStrokes = true);
  if (hasStrokes || max[0] < 0 || max[1] < 0 || min[0] > frame.camera.width || min[1] > frame.camera.height) return;
  const fields = ["shape", "transform", "style"] as const;
  if (cost.segments === 0) return { cause: "edge_on", message: "its faces are seen edge on, or have no area", fields };
  const message = "its lines are seen end on, or have no length, and with butt caps that leaves nothing to draw";
  return { cause: "edge_on", message, help: 'give its style "cap":"square" or "round"', fields };
}
