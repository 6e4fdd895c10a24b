/** Turns the pointer's moves and button edges into events: what is hovered, and who holds a press. */
import { vec2d, vec3d } from "wgpu-matrix";
import { differenceOf } from "../../../base/plain_data.ts";
import type { Button, Capture, Hovered, PointerStateRecord, RecordedEvent, Vec3 } from "../../../format/types.ts";
import { project } from "../../../base/math/camera.ts";
import { dragHandle, grabHandle, isSameChange } from "../gizmos/drag.ts";
import type { Gizmos } from "../gizmos/gizmos.ts";
import type { Sight } from "../sight.ts";
import { EventQueues } from "./queues.ts";

/** How far, in pixels, the pointer goes before a press is a drag. */
const DRAG_THRESHOLD = 4;

/** What lies under the pointer, with the place where it is hit if it is a node. */
export interface Found {
  readonly on: Hovered;
  readonly point?: Vec3;
  readonly normal?: Vec3;
}

export type CancelReason = NonNullable<RecordedEvent["reason"]>;

/** The hover and the capture. While a press is held, the hover stays where it was. */
export class Gestures {
  readonly queues: EventQueues;
  hover: Hovered | undefined;
  capture: Capture | undefined;
  readonly #gizmos: Gizmos;

  constructor(gizmos: Gizmos, saved: Pick<PointerStateRecord, "hover" | "capture" | "queues">) {
    this.#gizmos = gizmos;
    this.queues = new EventQueues(saved.queues);
    this.hover = saved.hover ?? undefined;
    this.capture = saved.capture ?? undefined;
  }

  hoverOver(next: Hovered | undefined): void {
    if (this.capture || !differenceOf(this.hover, next)) return;
    if (this.hover) this.#emit("leave", this.hover);
    this.hover = next;
    if (next) this.#emit("enter", next);
  }

  /** Only the left button grabs a gizmo, and while one button holds the capture the others make no events. */
  press({ on, point, normal }: Found, sight: Sight, button: Button, modifiers: RecordedEvent["modifiers"]): void {
    if (this.capture || (on.handle && button !== "left")) return;
    const grab = on.handle && grabHandle(this.#gizmos.find(on)!, on.handle, sight);
    if (on.handle && !grab) return;
    this.hoverOver(on);
    this.capture = { on, button, dragging: false, pixel: sight.pixel, point, grab };
    this.#emit("press", on, { button, modifiers, point, normal, transform: grab?.start });
  }

  /** Gives an owner a press that began on none of its nodes, such as one on a block. */
  claim(owner: string, button: Button, sight: Sight | undefined): void {
    this.hoverOver(undefined);
    this.capture = { on: { owner }, button, dragging: true, ray: sight?.ray };
  }

  drag(sight: Sight): void {
    if (!this.capture) return;
    const { on, button, pixel, point, ray, grab } = this.capture;
    const dragging = this.capture.dragging || hasLeft(pixel, point, sight);
    if (grab) {
      const gizmo = this.#gizmos.find(on);
      const moved = gizmo && on.handle ? dragHandle(gizmo, on.handle, grab, sight) : grab;
      const changed = !isSameChange(moved.change, grab.change);
      this.capture = { on, button, dragging: dragging || changed, pixel, grab: moved };
      if (changed) this.#emit("drag", on, { button, transform: gizmo?.pose, ...moved.change });
      return;
    }
    if (!dragging) return;
    if (ray && vec3d.equals(ray.origin, sight.ray.origin) && vec3d.equals(ray.dir, sight.ray.dir)) return;
    this.capture = { on, button, dragging: true, ray: sight.ray };
    this.#emit("drag", on, { button, ray: sight.ray });
  }

  release(under: Hovered | undefined, modifiers: RecordedEvent["modifiers"]): void {
    if (!this.capture) return;
    const { on, button, dragging } = this.capture;
    this.capture = undefined;
    this.#emit("release", on, { button, modifiers, transform: this.#gizmos.find(on)?.pose });
    if (!dragging && !differenceOf(on, under)) this.#emit("click", on, { button, modifiers });
  }

  /** Ends the capture and the hover. A gizmo that was held goes back to where it was grabbed. */
  cancel(reason: CancelReason): void {
    if (this.capture) {
      const { on, button, grab } = this.capture;
      this.capture = undefined;
      const gizmo = this.#gizmos.find(on);
      if (gizmo && grab) gizmo.pose = grab.start;
      this.#emit("cancel", on, { button, reason, transform: grab?.start });
    }
    this.hoverOver(undefined);
  }

  #emit(kind: RecordedEvent["kind"], { owner, ...subject }: Hovered, fields?: Omit<RecordedEvent, "kind">): void {
    this.queues.push(owner, { kind, ...subject, ...fields });
  }
}

/**
 * Whether the pointer has left the pixel or the point that was pressed. Each alone misses a drag: a camera that pans
 * with the cursor keeps the point under it, and one that turns under a crosshair keeps the pixel.
 */
function hasLeft(pixel: Capture["pixel"], point: Capture["point"], sight: Sight): boolean {
  const isNear = (place: ArrayLike<number> | undefined) =>
    place && vec2d.distance(place, sight.pixel) < DRAG_THRESHOLD * sight.camera.pixelRatio;
  return Boolean((pixel && !isNear(pixel)) || (point && !isNear(project(sight.camera, point))));
}
