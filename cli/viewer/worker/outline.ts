/** The chosen node's edges in the picture. The page draws them over it, so that no pixel of the replay is changed. */
import type { Camera } from "../../../core/base/math/camera.ts";
import { Geometry } from "../../../core/format/shapes/geometry.ts";
import { lower } from "../../../core/format/shapes/table.ts";
import { Lens } from "../../../core/render/draw/lens.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";

/** A shape with more is outlined by its bounds. */
const MAX_SEGMENTS = 2000;
const LEAST_W = 1e-6;

export function outlineOf({ shape, transform }: Drawable, camera: Camera): number[][] {
  const ends = edgesOf(lower(shape));
  // The near and far planes may be what hides the node. So this has no far plane, and a near one just ahead of the eye.
  const clipFromEye = camera.clipFromEye.map((value, at) => at % 4 === 2 ? 0 : value).with(14, LEAST_W);
  const lens = new Lens({ ...camera, clipFromEye }, transform, 0);
  const segments: number[][] = [];
  for (let at = 0; at < ends.length; at += 6) {
    const inView = lens.clip([at, at + 3].map((end) => ({ point: lens.point(ends, end) })));
    const pixels = inView.map(({ point }) => lens.inPixels(point)).flatMap(({ x, y, w }) => [x / w, y / w]);
    if (pixels.length > 0 && pixels.every(Number.isFinite)) segments.push(pixels);
  }
  return segments;
}

/** Both ends of each segment, or else of each side of a face. A sprite or text is a point; an empty shape, its origin. */
function edgesOf(geometry: Geometry): number[] {
  const { segments, faces } = geometry, sprites = [...geometry.sprites, ...geometry.labels];
  if ((segments.length / 6 || faces.length / 3) + sprites.length > MAX_SEGMENTS) {
    return lower({ kind: "box", ...geometry.bounds() }).segments;
  }
  const edges = new Geometry();
  for (let face = 0; segments.length === 0 && face < faces.length; face += 12) {
    const corner = (index: number) => faces.slice(face + 3 * (index % 4), face + 3 * (index % 4) + 3);
    for (let side = 0; side < 4; side++) edges.segment(corner(side), corner(side + 1));
  }
  for (const { anchor } of sprites) edges.segment(anchor, anchor);
  const ends = [...segments, ...edges.segments];
  return ends.length > 0 ? ends : Array(6).fill(0);
}
