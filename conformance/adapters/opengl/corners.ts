/** A draw as triangles in OpenGL's clip space. An engine does the same in its vertex shader. */
import { vec3d, vec4d } from "wgpu-matrix";
import type { Draw, EngineFrame } from "@overlay/overlay/adapter";

type Point = Float64Array;

/** Some drivers misplace an edge whose corner is far off screen, so lines are cut this many pixels outside it. */
const GUARD_BAND = 256;
const SQUARE_BELOW = 1 / 16;

export function cornersOf({ kind, points, pose, width }: Draw, frame: EngineFrame): number[] {
  // The eye is taken from the translation first, while both are f64.
  const offset = vec3d.subtract(pose.translation, frame.eye);
  const inClip = Array.from({ length: points.length / 3 }, (_, at) => {
    const turned = vec3d.transformQuat(vec3d.multiply(points.slice(3 * at, 3 * at + 3), pose.scale), pose.rotation);
    return vec4d.transformMat4([...vec3d.add(turned, offset), 1], frame.clipFromEye);
  });
  if (kind === "triangles") return inClip.flatMap((point) => [...point]);
  return inClip.flatMap((end, at) => at % 2 === 0 ? [] : widen(cut([inClip[at - 1], end], frame), width / 2, frame));
}

function cut(ends: Point[], { width, height }: EngineFrame): Point[] {
  const reach = [1 + 2 * GUARD_BAND / width, 1 + 2 * GUARD_BAND / height, 1];
  for (const axis of [2, 0, 1]) {
    for (const sign of [1, -1]) {
      const [a, b] = ends.map((end) => reach[axis] * end[3] + sign * end[axis]);
      if (a < 0 && b < 0) return [];
      if (a < 0) ends[0] = vec4d.lerp(ends[1], ends[0], b / (b - a));
      if (b < 0) ends[1] = vec4d.lerp(ends[0], ends[1], a / (a - b));
    }
  }
  return ends;
}

/** A cap, the line and a cap, so that each cap keeps the depth of its end. */
function widen(ends: Point[], half: number, { width, height }: EngineFrame): number[] {
  if (ends.length === 0) return [];
  const [a, b] = ends.map(([x, y, z, w]) => [x / w * width / 2, y / w * height / 2, Math.min(1, Math.max(-1, z / w))]);
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const [x, y] = length < SQUARE_BELOW ? [half, 0] : [0, 1].map((axis) => half * (b[axis] - a[axis]) / length);
  const stops = [[a[0] - x, a[1] - y, a[2]], a, b, [b[0] + x, b[1] + y, b[2]]];
  const strip = stops.flatMap(([column, row, z]) =>
    [1, -1].map((side) => [(column - side * y) * 2 / width, (row + side * x) * 2 / height, z, 1])
  );
  return [0, 1, 2, 3, 4, 5].flatMap((first) => strip.slice(first, first + 3).flat());
}
