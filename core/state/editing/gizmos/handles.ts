/** The shape of each handle. The same geometry is drawn and picked, so the two cannot disagree. */
import { vec3d } from "wgpu-matrix";
import type { Handle, Vec3 } from "../../../format/types.ts";
import { boxCorners, lowerCorners } from "../../../format/shapes/box.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";
import { CLOSED, ringPoints } from "../../../format/shapes/pieces/ring.ts";
import { lowerSurface } from "../../../format/shapes/pieces/surface.ts";
import { AXIS_OF, type Gizmo, isAxis, otherAxes, type Placement, sinDegrees } from "./placement.ts";

// Lengths are fractions of the gizmo's size.
const SHAFT = { from: 0.2, to: 0.8 };
const CONE = { radius: 0.07, sides: 12 };
const CUBE = { min: [0.8, -0.06, -0.06] as Vec3, max: [0.92, 0.06, 0.06] as Vec3 };
const PLANE = { from: 0.3, to: 0.55 };
const CENTRE = 0.07;
const RING = { segments: 64, viewRadius: 1.2, shownBehind: 0.2 };
/** An axis or a plane this close to the line of sight is hidden: a pixel of movement would throw it far. */
const HIDDEN_WITHIN_DEGREES = 10;

const RINGS: readonly Handle[] = ["view", "x", "y", "z"];
const SLIDERS: readonly Handle[] = ["yz", "zx", "xy", "x", "y", "z", "view"];

/** The handles that show, in drawing order. One that is held shows from any side. */
export function shownHandles({ mode }: Gizmo, { axes, toCamera }: Placement, held?: Handle | null): readonly Handle[] {
  if (mode === "rotate") return RINGS;
  return SLIDERS.filter((handle) => {
    if (handle === "view" || handle === held) return true;
    const axis = axes[AXIS_OF[handle]];
    const sine = isAxis(handle) ? vec3d.length(vec3d.cross(axis, toCamera)) : Math.abs(vec3d.dot(axis, toCamera));
    return sine >= sinDegrees(HIDDEN_WITHIN_DEGREES);
  });
}

/** A handle in blocks from the gizmo's centre, so that it keeps its precision far from the origin. */
export function handleGeometry({ mode }: Gizmo, handle: Handle, placement: Placement): Geometry {
  const { unit, toCamera } = placement;
  const [axes, axis] = handle === "view" ? [placement.screen, 2] : [placement.axes, AXIS_OF[handle]];
  const [main, [u, v]] = [axes[axis], otherAxes(axes, axis)];
  const at = (along: number, a: number, b: number): Vec3 => [
    unit * (along * main[0] + a * u[0] + b * v[0]),
    unit * (along * main[1] + a * u[1] + b * v[1]),
    unit * (along * main[2] + a * u[2] + b * v[2]),
  ];
  const ring = (along: number, radius: number, count: number) =>
    ringPoints(at(along, 0, 0), u, v, unit * radius, count);
  const out = new Geometry();
  if (mode === "rotate") {
    const points = ring(0, handle === "view" ? RING.viewRadius : 1, RING.segments);
    // The far side is left out, so that a ring seen edge-on has one direction under the pointer.
    const shows = (point: Vec3) => handle === "view" || vec3d.dot(point, toCamera) >= -RING.shownBehind * unit;
    if (points.every(shows)) out.curve(points, CLOSED);
    else {
      const hidden = points.findIndex((point) => !shows(point));
      out.curve([...points.slice(hidden), ...points.slice(0, hidden)].filter(shows));
    }
  } else if (!isAxis(handle)) {
    const { from, to } = handle === "view" ? { from: -CENTRE, to: CENTRE } : PLANE;
    const corners = [at(0, from, from), at(0, to, from), at(0, to, to), at(0, from, to)] as const;
    out.quad(...corners);
    out.curve(corners, CLOSED);
  } else {
    out.segment(at(SHAFT.from, 0, 0), at(SHAFT.to, 0, 0));
    if (mode === "scale") lowerCorners(boxCorners(CUBE).map((corner) => at(corner[0], corner[1], corner[2])), out);
    else lowerSurface([ring(SHAFT.to, CONE.radius, CONE.sides), [at(1, 0, 0)]], out);
  }
  return out;
}
