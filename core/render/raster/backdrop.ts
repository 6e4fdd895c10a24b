import type { Frame, Readback } from "../frame/frame.ts";
import { SAME_PLANE, shadeOfFace } from "../frame/look.ts";
import { jittered } from "../../base/math/camera.ts";
import { type BlendSpace, levelOf, type Rgba } from "../../base/math/color.ts";
import { type Drawable, fillColorOf } from "../../state/scene/drawable.ts";
import { NUMBERS_PER_FACE } from "../../format/shapes/geometry.ts";
import { lower } from "../../format/shapes/table.ts";
import { Footprint } from "./footprint.ts";
import { outlineFace } from "./outline.ts";
import { Projector } from "./projector.ts";
import { SceneDepth } from "./scene_depth.ts";

/** A colour as the opaque pixel of an image read as 32-bit words. */
export function packPixel(color: Rgba, space: BlendSpace, shade = 1): number {
  const level = (channel: number) => Math.round(levelOf(color[channel] * shade, space));
  return (level(0) | level(1) << 8 | level(2) << 16 | 255 << 24) >>> 0;
}

/** Visits each face of the backdrop's solids that may be on screen, with its shaded colour as a packed pixel. */
export function forEachSolidFace(frame: Frame, visit: (face: Footprint, pixel: number, solid: Drawable) => void): void {
  const { width, height } = frame.camera;
  const projector = new Projector(jittered(frame.camera));
  const face = new Footprint();
  for (const solid of frame.backdrop.solids) {
    const color = fillColorOf(solid, frame.theme);
    if (!color) continue;
    projector.place(solid.transform);
    const { faces } = lower(solid.shape);
    let [lastShade, pixel] = [NaN, 0];
    for (let at = 0; at < faces.length; at += NUMBERS_PER_FACE) {
      const corners = projector.project(faces, at, 4);
      if (corners === 0) continue;
      outlineFace(projector, corners, face);
      if (face.right < 0 || face.bottom < 0 || face.left > width || face.top > height) continue;
      const shade = shadeOfFace(faces, at, projector.pose);
      if (shade !== lastShade) [lastShade, pixel] = [shade, packPixel(color, frame.theme.space, shade)];
      visit(face, pixel, solid);
    }
  }
}

/** The first stage of a frame, on the CPU. The image is the caller's to draw on. `slack` is for the object ids. */
export function drawBackdrop(frame: Frame, slack = 1): Readback & { readonly scene: SceneDepth } {
  const { width, height } = frame.camera;
  const { background, color, depth: recordedDepth, depthStep, solids } = frame.backdrop;
  const pixels = new Uint32Array(width * height);
  if (!color) pixels.fill(packPixel(background, "srgb"));
  const image = { width, height, data: new Uint8Array(pixels.buffer) };
  const depth = solids.length > 0 ? new Float32Array(width * height) : undefined;
  if (depth) {
    forEachSolidFace(frame, (face, pixel) => {
      face.forEachSpan(width, height, 0, (row, from, to) => {
        for (let column = from, at = row * width + from; column < to; column++, at++) {
          const faceDepth = Math.fround(face.depthAt(column + 0.5, row + 0.5));
          if (!(faceDepth > depth[at])) continue;
          depth[at] = faceDepth;
          pixels[at] = pixel;
        }
      });
    });
  }
  if (color) image.data.set(color.data);
  const objectIds = frame.postPass?.outline &&
    (frame.backdrop.objectIds ?? (depth && drawObjectIds(frame, depth, slack)));
  const scene = new SceneDepth(frame.camera, recordedDepth ?? depth, depthStep);
  return { image, depth: scene.values, objectIds, scene };
}

/** Each pixel's id is that of the first solid that is level with `depth`, within `slack` times the rule's tolerance. */
function drawObjectIds(frame: Frame, depth: Float32Array, slack: number): Uint32Array {
  const { width, height } = frame.camera;
  const scene = new SceneDepth(frame.camera, depth);
  const [ids, isTaken] = [new Uint32Array(width * height), new Uint8Array(width * height)];
  forEachSolidFace(frame, (face, _pixel, { objectId = 0 }) => {
    face.forEachSpan(width, height, 0, (row, from, to) => {
      for (let column = from, at = row * width + from; column < to; column++, at++) {
        if (isTaken[at]) continue;
        const own = Math.fround(face.depthAt(column + 0.5, row + 0.5));
        const gap = depth[at] - own;
        if (gap > 0 && gap > slack * (SAME_PLANE.relative * own + SAME_PLANE.reach * scene.slopeAt(column, row))) {
          continue;
        }
        ids[at] = objectId;
        isTaken[at] = 1;
      }
    });
  });
  return ids;
}
