import { DEFAULT_OWNER } from "../../../format/records/batch.ts";
import type { GizmoRecord, Handle, Hovered, Quat, Style } from "../../../format/types.ts";
import type { Camera } from "../../../base/math/camera.ts";
import { NO_ROTATION, normalized, ORIGIN, UNIT_SCALE } from "../../../base/math/pose.ts";
import type { Drawable } from "../../scene/drawable.ts";
import { compareOwners } from "../../scene/order.ts";
import type { Sight } from "../sight.ts";
import { handleGeometry, shownHandles } from "./handles.ts";
import { pickHandle } from "./pick.ts";
import { AXIS_OF, type Gizmo, isAxis, place } from "./placement.ts";
import { AXIS_COLORS } from "../../../format/shapes/pieces/colors.ts";

const DEFAULT_SIZE = 96;
const VIEW_COLOR = "#e8e8e8";
const LIT_COLOR = "#ffe14d";
const PLANE_FILL_ALPHA = "66";

/** Every owner's gizmos, in drawing order: by owner, then by id. */
export class Gizmos {
  #all: Gizmo[] = [];

  get count(): number {
    return this.#all.length;
  }

  has(owner: string, id: number): boolean {
    return this.find({ owner, gizmo: id }) !== undefined;
  }

  find({ owner, gizmo: id }: Hovered): Gizmo | undefined {
    return id == null ? undefined : this.#all.find((gizmo) => gizmo.id === id && gizmo.owner === owner);
  }

  /** Adds a gizmo, or replaces the one with its id. */
  set({ owner, id, mode, transform, space, size, snap }: GizmoRecord): void {
    const rotation = transform?.rotation ?? NO_ROTATION;
    const gizmo: Gizmo = {
      owner: owner ?? DEFAULT_OWNER,
      id,
      mode,
      space: space ?? "world",
      size: size ?? DEFAULT_SIZE,
      snap: snap ?? undefined,
      pose: {
        translation: transform?.translation ?? ORIGIN,
        // One that is already of length 1 is kept to the bit, so that a snapshot restores it exactly.
        rotation: Math.abs(Math.hypot(...rotation) - 1) < 1e-12 ? rotation : normalized(rotation, [0, 0, 0, 1] as Quat),
        scale: transform?.scale ?? UNIT_SCALE,
      },
    };
    this.remove(gizmo.owner, id);
    this.#all = [...this.#all, gizmo].sort((a, b) => compareOwners(a.owner, b.owner) || a.id - b.id);
  }

  remove(owner: string, id: number): void {
    this.#all = this.#all.filter((gizmo) => gizmo.id !== id || gizmo.owner !== owner);
  }

  /** The handle under the pointer, among the gizmos of `owner` or of everyone. */
  pick(sight: Sight, owner: string | undefined): Hovered | undefined {
    return pickHandle(owner ? this.#all.filter((gizmo) => gizmo.owner === owner) : this.#all, sight);
  }

  drawables(camera: Camera, hover: Hovered | undefined, isHeld: boolean): Drawable[] {
    const hovered = hover && this.find(hover);
    return this.#all.flatMap((gizmo) => {
      const placement = place(gizmo, camera);
      if (!placement) return [];
      const lit = gizmo === hovered ? hover?.handle : undefined;
      return shownHandles(gizmo, placement, isHeld ? lit : undefined).map((handle) => ({
        shape: handleGeometry(gizmo, handle, placement),
        transform: { translation: gizmo.pose.translation },
        style: styleOf(handle, handle === lit),
      }));
    });
  }

  snapshot(): GizmoRecord[] {
    return this.#all.map(({ pose, ...settings }) => ({ type: "gizmo", ...settings, transform: pose }));
  }
}

function styleOf(handle: Handle, isLit: boolean): Style {
  const color = isLit ? LIT_COLOR : handle === "view" ? VIEW_COLOR : AXIS_COLORS[AXIS_OF[handle]];
  return isAxis(handle)
    ? { color, fill: color, width: 3, depth: "always" }
    : { color, fill: color + PLANE_FILL_ALPHA, width: 2, depth: "always" };
}
