/** The causes that follow from where a node's geometry lies to the camera. */
import { vec3d } from "wgpu-matrix";
import { brief, briefPoint } from "../../base/words.ts";
import type { Vec3 } from "../../format/types.ts";
import type { Frame } from "../../render/frame/frame.ts";
import { type Bounds, emptyBounds, enclose } from "../../base/math/bounds.ts";
import { type Camera, clipGradient, project, toClip } from "../../base/math/camera.ts";
import { toWorld } from "../../base/math/pose.ts";
import { forEachStroke } from "../../render/raster/strokes.ts";
import { DEFAULT_LOOK, isFilled } from "../../state/scene/drawable.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import { boxCorners } from "../../format/shapes/box.ts";
import { Geometry } from "../../format/shapes/geometry.ts";
import type { Reason } from "./reason.ts";

const FIELDS = ["transform", "shape"] as const;

/** The columns (x) and rows (y) that a node spans after clipping, less its lines' width. Nothing if all is clipped. */
export function screenBounds(
  frame: Frame,
  node: OverlayNode,
  { segments, faces, sprites, labels }: Geometry,
): Bounds | undefined {
  const bounds = emptyBounds();
  // In the engine's look, whatever is not clipped has a primitive.
  const style = { ...node.style, fill: isFilled(node.shape, node.style) ? "#ffffff" : null, cap: null, dash: null };
  const item = { shape: new Geometry(segments, faces, sprites, labels), transform: node.transform, style };
  forEachStroke(
    { ...frame, look: DEFAULT_LOOK },
    [{ item }],
    ({ footprint: { left, top, right, bottom, lineWidth } }) => {
      const inset = lineWidth * Math.SQRT1_2;
      const [x, y] = [Math.min(inset, (right - left) / 2), Math.min(inset, (bottom - top) / 2)];
      enclose(bounds, [left + x, top + y, 0, right - x, bottom - y, 0]);
    },
  );
  return bounds.min[2] === 0 ? bounds : undefined;
}

/** The columns and rows that the corners of a node's bounds span. Nothing if the near or far plane cuts them. */
export function projectedBounds(camera: Camera, { transform }: OverlayNode, bounds: Bounds): Bounds | undefined {
  const screen = emptyBounds();
  for (const corner of boxCorners(bounds)) {
    const pixel = project(camera, toWorld(transform, corner));
    if (!pixel) return undefined;
    enclose(screen, [pixel[0], pixel[1], 0]);
  }
  return screen;
}

/** Why nothing of a node, with these bounds in its own space, lies between the near and far planes. */
export function clippedReason(camera: Camera, node: OverlayNode, bounds: Bounds): Reason {
  const corners = boxCorners(bounds).map((corner) => toWorld(node.transform, corner));
  const center = centerOf(node, bounds);
  const [z, w] = [clipGradient(camera, 2), clipGradient(camera, 3)];
  const forward = forwardOf(camera);
  const ahead = (point: Vec3) => vec3d.dot(vec3d.subtract(point, camera.eye), forward);
  const [, , zAtEye, wAtEye] = toClip(camera, camera.eye);
  const near = (zAtEye - wAtEye) / vec3d.distance(w, z);
  const doubled = doubledOffsetHelp(camera, node, bounds);
  if (corners.every((corner) => ahead(corner) <= 0) || ahead(center) < 0) {
    const help = doubled ?? "a camera looks down its own −Z, and a translation is in world space";
    return {
      cause: "behind_camera",
      message: `it is behind the camera: ${describePlace(camera, center)}`,
      help,
      fields: FIELDS,
    };
  }
  const distance = `it is ${brief(ahead(center))} blocks ahead`;
  if (ahead(center) < near || vec3d.length(z) === 0) {
    const message = `it is nearer than the near plane: ${distance}, and the plane ${brief(near)}`;
    return { cause: "before_near", message, fields: FIELDS };
  }
  const message = `it is beyond the far plane: ${distance}, and the plane ${brief(zAtEye / vec3d.length(z))}`;
  return { cause: "beyond_far", message, help: doubled, fields: FIELDS };
}

/** Why a node that spans `screen` covers no pixel, if it is for lying outside the view. */
export function offScreenReason(camera: Camera, node: OverlayNode, bounds: Bounds, screen: Bounds): Reason {
  const sides = [
    [-screen.max[0], "left of"],
    [screen.min[0] - camera.width, "right of"],
    [-screen.max[1], "above"],
    [screen.min[1] - camera.height, "below"],
  ] as const;
  const beyond = sides.filter(([gap]) => gap >= 0).map(([gap, side]) => `${Math.ceil(gap)} px ${side}`);
  const message = beyond.length > 0
    ? `it is off screen, ${beyond.join(" and ")} the view: ${describePlace(camera, centerOf(node, bounds))}`
    : "it is off screen: its lines pass around the view, as those of a box do when the camera is inside it";
  return { cause: "off_screen", message, help: doubledOffsetHelp(camera, node, bounds), fields: FIELDS };
}

/** A node's size and distance, in words. */
export function describeSize({ eye }: Camera, node: OverlayNode, bounds: Bounds): string {
  const across = vec3d.distance(toWorld(node.transform, bounds.min), toWorld(node.transform, bounds.max));
  return `${brief(across)} blocks across and ${brief(vec3d.distance(eye, centerOf(node, bounds)))} away`;
}

function describePlace(camera: Camera, center: Vec3): string {
  const forward = briefPoint(forwardOf(camera).map((component) => Math.round(component * 100) / 100));
  return `it is at ${briefPoint(center)}, and the camera at ${briefPoint(camera.eye)} looks along ${forward}`;
}

function forwardOf(camera: Camera): Float64Array {
  return vec3d.normalize(vec3d.subtract(clipGradient(camera, 3), clipGradient(camera, 2)));
}

/** For a shape that is given in world coordinates, and is then moved there once more. */
function doubledOffsetHelp(camera: Camera, { transform }: OverlayNode, { min, max }: Bounds): string | undefined {
  const own = vec3d.midpoint(min, max, [0, 0, 0] as Vec3);
  const translation = transform?.translation;
  if (!translation || vec3d.distance(own, translation) > vec3d.length(own) / 2) return undefined;
  const [x, y, , w] = toClip(camera, own);
  if (!(Math.max(Math.abs(x), Math.abs(y)) < w) || vec3d.length(own) <= vec3d.distance(min, max)) return undefined;
  return `its shape lies at ${briefPoint(own)} already, and its translation ${
    briefPoint(translation)
  } is added to that`;
}

function centerOf({ transform }: OverlayNode, { min, max }: Bounds): Vec3 {
  return toWorld(transform, vec3d.midpoint(min, max, [0, 0, 0] as Vec3));
}
