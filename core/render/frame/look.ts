/** The numbers of the drawing rules, which both renderers use. */
import { vec3d } from "wgpu-matrix";
import { type Camera, clipGradient, focalLength } from "../../base/math/camera.ts";
import type { DepthMode, Vec3 } from "../../format/types.ts";

/** Within a bucket, in drawing order. */
export const PARTS = ["fill", "edge", "sprite"] as const;

/** What a fragment belongs to. */
export type Part = typeof PARTS[number];
/** Where a step draws: everywhere, in front of the scene, or behind it. */
export type DepthTest = "always" | "visible" | "hidden";

/** The steps in which each part of a bucket is drawn. */
export const TESTS_OF_MODE: Record<DepthMode, readonly DepthTest[]> = {
  occluded: ["visible"],
  xray: ["visible", "hidden"],
  always: ["always"],
};

/** The share of its alpha that `xray` keeps where it is hidden. */
export const HIDDEN_ALPHA = 0.35;
/** A segment whose projection is shorter than this, in pixels, draws an axis-aligned square. */
export const SQUARE_BELOW = 1 / 16;
/** A smooth or coloured face that is thinner than this on screen, in pixels, is edge on, and is not drawn. */
export const EDGE_ON_BELOW = 1 / 1024;
/**
 * A dashed line is cut `margin` pixels outside the frame, and only what is left counts towards its dashes. They would
 * otherwise race along a line that starts behind the camera. A piece of a dash of `shortest` pixels is only rounding.
 */
export const DASH = { margin: 64, shortest: 1e-6 };
/** How far a figure's quad reaches past its rectangle, in pixels, to hold its smooth edge. */
export const FIGURE_PADDING = 1;
/** What lies in a plane takes up to `taps` samples a pixel, and its smooth edge reaches `padding` pixels at most. */
export const PLANE_FILTER = { taps: 16, padding: 1 };

/** A solid's face has `ambient + |normal · direction|` of its colour, so that no two sides of a block match. */
export const LIGHT = { ambient: 0.25, direction: [0.2, 0.68, 0.42] as Vec3 };

/**
 * The surface bias. What lies on a surface is pulled toward the camera by `pixels` of its own size on screen, and by
 * `relative` of its depth. A wide line also covers pixels where the surface is nearer than the line is, so the scene is
 * pushed back by its own slope over `reachPerWidth` × width + `reach` pixels. No constant could serve a grazing view.
 * Where depth is stored in steps, rounding may hide a step of it and a step of its slope, so each gets one more.
 */
export const SURFACE_BIAS = { pixels: 0.25, relative: 3e-5, reach: 1, reachPerWidth: Math.SQRT1_2 };

/**
 * A solid is level with the nearest one if it is within `relative` of its depth, plus the scene's slope over `reach`
 * pixels. The first such solid gives a pixel its object id. Otherwise rounding would choose between meshes in one plane,
 * pixel by pixel, and the outline would trace the speckle.
 */
export const SAME_PLANE = { relative: 3e-5, reach: 0.25 };

/** Whether a layer is drawn after the post-pass. Nothing may cover a handle that the pointer can grab. */
export function isOnTop(layer: { readonly name: string } | undefined): boolean {
  return layer?.name === "viewport:gizmos";
}

/** The pull of the surface bias at a depth is `|ofZ − depth · ofW|`. */
export function surfacePull(camera: Camera): { ofZ: Float64Array; ofW: Float64Array } {
  const scale = SURFACE_BIAS.pixels / focalLength(camera);
  return { ofZ: vec3d.scale(clipGradient(camera, 2), scale), ofW: vec3d.scale(clipGradient(camera, 3), scale) };
}

/** The pixels over which the scene's slope counts, for a fill. Jitter moves the surface from under what lies on it. */
export function surfaceReach(camera: Camera): number {
  return SURFACE_BIAS.reach + Math.hypot(...camera.jitter);
}

/** The share of its colour that a solid's face has. The face starts at `faces[at]`, and `pose` is column-major. */
export function shadeOfFace(faces: ArrayLike<number>, at: number, pose: Float64Array): number {
  // The diagonals give a triangle's normal as well as a quad's.
  const diagonal = (from: number, to: number, out: Float64Array) => {
    for (let axis = 0; axis < 3; axis++) out[axis] = faces[at + 3 * to + axis] - faces[at + 3 * from + axis];
    return vec3d.transformMat4Upper3x3(out, pose, out);
  };
  const normal = vec3d.cross(diagonal(0, 2, firstDiagonal), diagonal(1, 3, secondDiagonal), firstDiagonal);
  const length = Math.hypot(normal[0], normal[1], normal[2]) || 1;
  return Math.min(1, LIGHT.ambient + Math.abs(vec3d.dot(normal, LIGHT.direction)) / length);
}

const firstDiagonal = vec3d.create();
const secondDiagonal = vec3d.create();
