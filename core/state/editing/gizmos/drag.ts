/** A drag is always measured from its press, never summed from steps, so it cannot drift and snaps exactly. */
import { quatd, vec3d } from "wgpu-matrix";
import { unitVector } from "../../../base/math/pose.ts";
import type { Grab, Handle, Pose, Quat, Vec3 } from "../../../format/types.ts";
import { F32_MAX } from "../../../format/values.ts";
import type { Sight } from "../sight.ts";
import { gripOnAxis, gripOnPlane } from "./grip.ts";
import { axesOf, AXIS_OF, type Gizmo, isAxis, otherAxes, place, sinDegrees } from "./placement.ts";

const MIN_FACTOR = 0.01;
/** A ring this close to edge-on is rolled like a wheel, since the pointer cannot go round it. */
const ROLLED_WITHIN_DEGREES = 20;
/** Within this fraction of the radius from a ring's centre, a pixel could turn it half-way round. */
const DEAD_CENTRE = 0.05;

/** Starts a drag. Nothing when the ray grazes what the handle moves along. */
export function grabHandle(gizmo: Gizmo, handle: Handle, sight: Sight): Grab | undefined {
  const placement = place(gizmo, sight.camera);
  if (!placement) return undefined;
  const { unit, axes, toCamera, screen } = placement;
  const axis = handle === "view" ? screen[2] : axes[AXIS_OF[handle]];
  // The pointer is followed on the plane with this `normal` or else on the axis, and its travel is measured `along`.
  let guide: Pick<Grab, "normal" | "along"> = { normal: axis };
  if (gizmo.mode === "rotate") {
    const rolled = handle !== "view" && Math.abs(vec3d.dot(axis, toCamera)) < sinDegrees(ROLLED_WITHIN_DEGREES);
    if (rolled) guide = { normal: toCamera, along: unitVector(vec3d.cross(axis, toCamera)) };
  } else if (isAxis(handle)) guide = { along: axis };
  else {
    const [u, v] = handle === "view" ? otherAxes(screen, 2) : otherAxes(axes, AXIS_OF[handle]);
    guide.along = unitVector(vec3d.add(u, v));
  }
  const from = grip(gizmo.pose, guide, sight);
  return from && { start: gizmo.pose, unit, from, ...guide, turned: 0, change: {} };
}

/** Moves a held gizmo after the pointer, and gives the drag's new state. Where it cannot follow, it holds still. */
export function dragHandle(gizmo: Gizmo, handle: Handle, grab: Grab, sight: Sight): Grab {
  const to = grip(grab.start, grab, sight);
  const dragged = to && DRAGS[gizmo.mode](gizmo, handle, grab, to);
  if (!dragged) return grab;
  const { translation, rotation, scale } = dragged.pose;
  const fits = [...translation, ...rotation].every(Number.isFinite) && scale.every((each) => Math.abs(each) <= F32_MAX);
  if (!fits) return grab;
  gizmo.pose = dragged.pose;
  return dragged.grab;
}

export function isSameChange(a: Grab["change"], b: Grab["change"]): boolean {
  const amounts = ({ offset, angle, factor }: Grab["change"]) => [...offset ?? [0, 0, 0], angle ?? 0, factor ?? 1];
  const others = amounts(b);
  return amounts(a).every((amount, index) => amount === others[index]);
}

interface Dragged {
  readonly pose: Pose;
  readonly grab: Grab;
}

const DRAGS: Record<Gizmo["mode"], (gizmo: Gizmo, handle: Handle, grab: Grab, to: Vec3) => Dragged | undefined> = {
  translate(gizmo, handle, grab, to) {
    const travel = vec3d.subtract(to, grab.from);
    const offset: Vec3 = [0, 0, 0];
    axesOf(gizmo, grab.start).forEach((axis, index) => {
      if (actsOn(handle, index)) vec3d.addScaled(offset, axis, snapped(vec3d.dot(travel, axis), gizmo.snap), offset);
    });
    const translation = vec3d.add(grab.start.translation, offset, [0, 0, 0] as Vec3);
    return { pose: { ...grab.start, translation }, grab: { ...grab, change: { offset } } };
  },

  rotate(gizmo, handle, grab, to) {
    const axis = handle === "view" ? grab.normal : axesOf(gizmo, grab.start)[AXIS_OF[handle]];
    if (!axis || (!grab.along && vec3d.length(to) < DEAD_CENTRE * grab.unit)) return undefined;
    const turned = grab.along ? lengthsTravelled(grab, to) : sweptAngle(grab, axis, to);
    const angle = snapped(turned * 180 / Math.PI, gizmo.snap);
    const turn = quatd.fromAxisAngle(axis, angle * Math.PI / 180);
    const rotation = quatd.multiply(turn, grab.start.rotation, [0, 0, 0, 1] as Quat);
    return { pose: { ...grab.start, rotation }, grab: { ...grab, turned, change: { angle } } };
  },

  scale({ snap }, handle, grab, to) {
    const least = snap ? Math.ceil((MIN_FACTOR - 1) / snap) * snap : MIN_FACTOR - 1;
    const factor = 1 + Math.max(least, snapped(lengthsTravelled(grab, to), snap));
    // No factor grows a scale of 0, so the travel itself is the scale. Beside other sizes, a flat axis stays flat.
    const isZero = grab.start.scale.every((each, index) => each === 0 || !actsOn(handle, index));
    const scaled = (each: number) => isZero ? Math.max(0, factor - 1) : each * factor;
    const scale = grab.start.scale.map((each, index) => actsOn(handle, index) ? scaled(each) : each) as Vec3;
    return { pose: { ...grab.start, scale }, grab: { ...grab, change: { factor } } };
  },
};

function grip(
  { translation }: Pose,
  { normal, along }: Pick<Grab, "normal" | "along">,
  sight: Sight,
): Vec3 | undefined {
  if (normal) return gripOnPlane(translation, normal, sight);
  return along ? gripOnAxis(translation, along, sight) : undefined;
}

function actsOn(handle: Handle, axis: number): boolean {
  return handle === "view" || handle.includes("xyz"[axis]);
}

/** Halves round away from 0, so that a drag is the same in both directions. */
function snapped(amount: number, step: number | undefined): number {
  return step ? Math.sign(amount) * Math.round(Math.abs(amount) / step) * step : amount;
}

function lengthsTravelled({ from, along, unit }: Grab, to: Vec3): number {
  return along ? vec3d.dot(vec3d.subtract(to, from), along) / unit : 0;
}

/** Of the angles that lead from the press to `to`, the one nearest the last: whole turns add up. */
function sweptAngle({ from, turned }: Grab, axis: Vec3, to: Vec3): number {
  const angle = Math.atan2(vec3d.dot(vec3d.cross(from, to), axis) + 0, vec3d.dot(from, to));
  return angle + 2 * Math.PI * Math.round((turned - angle) / (2 * Math.PI));
}
