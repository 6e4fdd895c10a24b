import { mat4d, vec3d } from "wgpu-matrix";
import { WORDS_PER_UNIT } from "../core/render/draw/layout.ts";
import type { Vec3 } from "../core/format/types.ts";
import { LIGHT, surfacePull, surfaceReach } from "../core/render/frame/look.ts";
import { type Camera, focalLength } from "../core/base/math/camera.ts";
import type { BlendSpace } from "../core/base/math/color.ts";

/** The uniform that a camera and a target are to the shaders, in units of four words. */
export const VIEW = {
  clipFromEye: 0,
  /** The eye in whole blocks from the draw list's anchor, as i32; then the rest of it. */
  eyeCell: 4,
  eyeRest: 5,
  /** Width, height, focal length, and the reach of the surface bias. */
  screen: 6,
  pullOfZ: 7,
  pullOfW: 8,
  /** The light's direction, then the ambient share. */
  light: 9,
  /** Whether the frame's colours are in linear light, and whether those that the shader writes are. */
  isLinear: 10,
  /** A reversed depth is stored as x + y × depth, in steps of up to z. */
  depth: 11,
  /** The frame's top left corner in the target, the pixel ratio, and the `fringe`. */
  place: 12,
  units: 13,
} as const;

/** How a frame's colours and depths are written to a target. */
export interface ViewSetup {
  readonly camera: Camera;
  readonly anchor: Vec3;
  /** The space of the frame's colours. */
  readonly space: BlendSpace;
  /** The space of what the shader writes. Where it differs from `space`, nothing may blend. */
  readonly writes: BlendSpace;
  /** There is a scene depth to test against. */
  readonly hasDepth?: boolean;
  /** Stored depth grows with distance. */
  readonly isForward: boolean;
  readonly depthStep: number;
  readonly origin: readonly [number, number];
  /**
   * How far a segment's quad reaches past its edge, in half pixels. It is 0 or absent if edges are hard. With several
   * samples it is 2, so that each sample of a partly covered pixel is in the quad.
   */
  readonly fringe?: number;
}

/** The uniform's words. Points that are projected already pass through unchanged. */
export function viewWords(setup: ViewSetup, isProjected: boolean): Float32Array {
  const { camera, anchor, space, writes, isForward, depthStep, origin, fringe = 0 } = setup;
  const floats = new Float32Array(VIEW.units * WORDS_PER_UNIT);
  const ints = new Int32Array(floats.buffer);
  const at = (field: number) => field * WORDS_PER_UNIT;
  const { ofZ, ofW } = surfacePull(camera);
  floats.set([camera.width, camera.height, focalLength(camera), surfaceReach(camera)], at(VIEW.screen));
  floats.set(ofZ, at(VIEW.pullOfZ));
  floats.set(ofW, at(VIEW.pullOfW));
  ints.set([Number(space === "linear"), Number(writes === "linear")], at(VIEW.isLinear));
  floats.set(isForward ? [1, -1, depthStep] : [0, 1, depthStep], at(VIEW.depth));
  floats.set([...origin, camera.pixelRatio, fringe], at(VIEW.place));
  floats.set(isProjected ? mat4d.identity() : camera.clipFromEye, at(VIEW.clipFromEye));
  floats.set(isProjected ? [0, 0, 0, 1] : [...LIGHT.direction, LIGHT.ambient], at(VIEW.light));
  if (isProjected) return floats;
  const eye = vec3d.subtract(camera.eye, anchor);
  const cell = vec3d.round(eye);
  ints.set(cell, at(VIEW.eyeCell));
  floats.set(vec3d.subtract(eye, cell), at(VIEW.eyeRest));
  return floats;
}
