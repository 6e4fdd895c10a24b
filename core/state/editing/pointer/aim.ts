/** Where the pointer aims, which follows from its state alone. */
import { createCamera } from "../../../format/create_camera.ts";
import { POINTER_PICK_DISTANCE, type PointerInput } from "../../../format/records/editing.ts";
import type { PointerStateRecord } from "../../../format/types.ts";
import type { RaySpec } from "../../raycast/ray.ts";
import { isWithin } from "./gate.ts";
import { drawnPart, type Sight, sightThrough } from "../sight.ts";

type Aimed = Pick<PointerStateRecord, "camera" | "size" | "pixel_ratio" | "cursor" | "reach">;

/** The rays that find the two block targets. One that reaches nothing that is drawn is absent. */
export interface PointerRays {
  readonly crosshair?: RaySpec;
  readonly pointer?: RaySpec;
  /** The pointer is on the crosshair. */
  readonly areOneLine: boolean;
}

/** How the pointer aims once it has taken an input. */
export function aimedBy(state: Aimed, input: PointerInput): Aimed {
  return {
    size: input.size ?? state.size,
    pixel_ratio: input.pixel_ratio ?? state.pixel_ratio,
    camera: input.camera ?? state.camera,
    cursor: input.cursor ?? state.cursor,
    reach: input.reach ?? state.reach,
  };
}

/** The crosshair, and the line through the cursor wherever that is, outside the window too. */
export function sightsOf({ camera: spec, size, pixel_ratio, cursor }: Aimed): { centre?: Sight; pointer?: Sight } {
  if (!spec || !size) return {};
  const centre = sightThrough(createCamera(spec, size, null, pixel_ratio));
  if (cursor === "outside") return { centre };
  return { centre, pointer: cursor === "locked" ? centre : sightThrough(centre.camera, cursor) };
}

export function isInWindow({ cursor, size }: Aimed): boolean {
  return cursor === "locked" || isWithin(cursor, [0, 0], size ?? [0, 0]);
}

/** Nothing until the pointer has a camera. */
export function raysOf(state: Aimed, { centre, pointer } = sightsOf(state)): PointerRays | undefined {
  if (!centre) return undefined;
  const sight = pointer && isInWindow(state) ? pointer : centre;
  return {
    crosshair: drawnPart(centre, state.reach),
    pointer: drawnPart(sight, POINTER_PICK_DISTANCE),
    areOneLine: sight === centre,
  };
}
