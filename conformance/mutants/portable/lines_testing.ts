/** Mistakes in clipping and widening lines. */
import { clampUnit } from "../../../core/base/math/color.ts";
import { type Difference, type Mutant, mutantsOf } from "../testing.ts";
import { drawing } from "../tools/draw_testing.ts";
import { FAR_PLANE, NEAR_PLANE, type Plane, SOUND } from "../tools/steps_testing.ts";

function widths(change: (width: number) => number): Difference {
  return drawing({ halfWidth: (width) => change(width) / 2 });
}

const SIDES: Plane[] = [0, 1].flatMap((axis) => [-1, 1].map((sign): Plane => (point) => point[3] + sign * point[axis]));

export const LINE_MUTANTS: Mutant[] = mutantsOf({
  "clip-near": {
    "no near clip": drawing({ linePlanes: [FAR_PLANE] }),
    "a segment dropped when one end is cut": drawing({
      clipSegment: (a, b, planes) => NEAR_PLANE(a) < 0 || NEAR_PLANE(b) < 0 ? [] : SOUND.clipSegment(a, b, planes),
    }),
    "only the second end clipped": drawing({
      clipSegment: (a, b, planes) => NEAR_PLANE(a) < 0 ? [] : SOUND.clipSegment(a, b, planes),
    }),
    "a clip at the eye's plane": drawing({ linePlanes: [(point) => point[3] - 1e-4, FAR_PLANE] }),
    // The rasteriser then cuts the finished quad, cap and all, where its depth passes 1.
    "widening before clipping": drawing({
      linePlanes: [(point) => point[3] - 1e-4, FAR_PLANE],
      lineDepth: (a, b, share) => a[2] + (b[2] - a[2]) * share,
      passesTest: (test, depth, scene) => depth <= 1 && SOUND.passesTest(test, depth, scene),
    }),
  },
  "clip-far": { "no far clip": drawing({ linePlanes: [NEAR_PLANE] }) },
  "line-offscreen": {
    "a clip to the frame's sides before widening": drawing({ linePlanes: [...SOUND.linePlanes, ...SIDES] }),
    "far ends clamped to 16 bits": drawing({
      project: (point, frame) =>
        Array.from(
          SOUND.project(point, frame),
          (part, axis) => axis < 2 ? Math.min(32_767, Math.max(-32_768, part)) : part,
        ),
    }),
  },
  "line-caps": {
    "butt caps": drawing({ coverage: (beyond, aside, half) => Number(beyond < 0 && aside < half) }),
    "round caps": drawing({ coverage: (beyond, aside, half) => Number(Math.hypot(Math.max(0, beyond), aside) < half) }),
    "caps a whole width long": drawing({
      coverage: (beyond, aside, half) => SOUND.coverage(beyond - half, aside, half),
    }),
    "caps a quarter pixel long": drawing({
      coverage: (beyond, aside, half) => SOUND.coverage(beyond - 0.25, aside, half),
    }),
    "caps a quarter pixel short": drawing({
      coverage: (beyond, aside, half) => SOUND.coverage(beyond + 0.25, aside, half),
    }),
    "a square for any segment under a pixel": drawing({
      direction: (columns, rows) => Math.hypot(columns, rows) < 1 ? [1, 0] : SOUND.direction(columns, rows),
    }),
  },
  "line-width": {
    "a width taken for a radius": widths((width) => 2 * width),
    "half a pixel too wide": widths((width) => width + 0.5),
    "half a pixel too narrow": widths((width) => width - 0.5),
    "a width rounded to whole pixels": widths(Math.round),
    "a width of 1 px at least": widths((width) => Math.max(1, width)),
    "a width of 32 px at most": widths((width) => Math.min(32, width)),
    "a width measured along an axis": drawing({
      halfWidth: (width, [x, y]) => width / 2 * Math.max(Math.abs(x), Math.abs(y)),
    }),
    "a width that shrinks with distance": drawing({ halfWidth: (width, _, a, b) => width / 2 * 16 / (a[3] + b[3]) }),
    "pixel centres at whole numbers": drawing({
      project: (point, frame) => Array.from(SOUND.project(point, frame), (part, axis) => axis < 2 ? part + 0.5 : part),
    }),
  },
  "line-point": {
    "a segment of no length dropped": drawing({
      direction: (columns, rows) => Math.hypot(columns, rows) < 1 / 16 ? undefined : SOUND.direction(columns, rows),
    }),
    "a direction taken from any length": drawing({
      direction: (columns, rows) => SOUND.direction(1e3 * columns, 1e3 * rows),
    }),
  },
  "line-joints": { "joints blended once": drawing({ mergesJoints: true }) },
  "line-depth": {
    "distance, not depth, interpolated on screen": drawing({
      lineDepth: (a, b, share) => 1 / SOUND.lineDepth([0, 0, 1 / a[2]], [0, 0, 1 / b[2]], share) || 0,
    }),
    "depth carried on into the caps": drawing({ lineDepth: (a, b, share) => a[2] + (b[2] - a[2]) * share }),
    "one depth for a whole segment": drawing({ lineDepth: (a, b) => (a[2] + b[2]) / 2 }),
  },
  "box-edges": {
    "corners joined as if they were numbered in rings": drawing({
      boxEdges: SOUND.boxEdges.map((edge) => edge.map((corner) => corner & 2 ? corner ^ 1 : corner)),
    }),
    "an edge of a box left out": drawing({ boxEdges: SOUND.boxEdges.slice(1) }),
  },
  "hard-edges": {
    "anti-aliasing": drawing({
      coverage: (beyond, aside, half) =>
        [beyond, aside].reduce((share, distance) => share * Math.round(4 * clampUnit(half + 0.5 - distance)) / 4, 1),
    }),
  },
});
