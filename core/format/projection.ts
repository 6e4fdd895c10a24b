/** What an engine's matrices show of its conventions. All matrices are column-major. */
import { isZero } from "../base/math/pose.ts";

type Matrix = readonly number[];

export function isPerspective(m: ArrayLike<number>): boolean {
  return !isZero([m[3], m[7], m[11]]);
}

/** Whether a matrix was written row by row: its translation, or its perspective −1, is on the wrong side. */
export function looksTransposed(m: Matrix): boolean {
  if (m[15] === 1) return isPerspective(m) && isZero([m[12], m[13], m[14]]);
  return m[15] === 0 && isZero([m[3], m[7], m[12], m[13]]) && Math.abs(m[14]) === 1 && Math.abs(m[11]) !== 1;
}

/** Whether a camera's matrices are each in the other's place: `view` has the perspective, and `projection` a pose. */
export function looksSwapped(view: Matrix, projection: Matrix): boolean {
  const isRigid = [0, 4, 8].every((at) => Math.abs(Math.hypot(...projection.slice(at, at + 3)) - 1) < 1e-4);
  // An engine may give its whole matrix as `view`, with the identity or a flip of an axis after it.
  const movesOrTurns = !isZero([1, 2, 4, 6, 8, 9, 12, 13].map((at) => projection[at])) || Math.abs(projection[14]) > 1;
  return isPerspective(view) && !isPerspective(projection) && isRigid && movesOrTurns;
}

/** Whether a projection turns the picture upside down, as one for Vulkan does. */
export function flipsY(m: Matrix): boolean {
  return m[5] < 0 && m[0] > 0 && isZero([m[1], m[4], m[3], m[7]]);
}

/**
 * Whether an orthographic projection's depth grows with distance. The matrix does not say which way the camera looks:
 * a left-handed forward one is a right-handed reversed one. So it looks toward its planes or, from between them, down −Z.
 */
export function orthoDepthGrows(m: Matrix): boolean {
  const depthAtEye = m[14] / m[15];
  return depthAtEye <= 0 || (depthAtEye < 1 && m[10] < 0);
}
