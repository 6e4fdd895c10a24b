/** How engines store depth. Everything here works with reversed depth, and converts at the edges. */

export const CLIPS = ["reversed", "forward", "opengl"] as const satisfies Clip[];

/**
 * What a projection gives at the near and far planes: `reversed` 1 and 0, `forward` 0 and 1, `opengl` −1 and 1. The
 * depth buffer holds the same, except that OpenGL's runs from 0 to 1, like a forward one.
 */
export type Clip = "reversed" | "forward" | "opengl";

/** Reversed z is `[0]` × z + `[1]` × w. */
const TO_REVERSED: Record<Clip, readonly [number, number]> = {
  reversed: [1, 0],
  forward: [-1, 1],
  opengl: [-0.5, 0.5],
};

/** The same column-major projection, for another convention. */
export function convertProjection(projection: readonly number[], from: Clip, to: Clip): number[] {
  const [[fromZ, fromW], [toZ, toW]] = [TO_REVERSED[from], TO_REVERSED[to]];
  return projection.map((z, at) => at % 4 === 2 ? (fromZ * z + (fromW - toW) * projection[at + 1]) / toZ : z);
}

/** Turns a reversed depth into what an engine's depth buffer holds, or the other way. */
export function convertDepth(depth: number, clip: Clip): number {
  return clip === "reversed" ? depth : 1 - depth;
}

/**
 * The step between two values of an engine's depth buffer, far from the camera. Near 1, f32 and 24-bit depth have the
 * same step. Reversed f32 has no fixed step: its error is relative.
 */
export function depthStep(clip: Clip): number {
  return clip === "reversed" ? 0 : 2 ** -24;
}
