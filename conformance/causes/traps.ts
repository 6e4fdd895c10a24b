/** The mistakes of an adapter: the overlays are drawn rightly, and spoiled on the way in or out. */
import { mat4d } from "wgpu-matrix";
import type { Image } from "../../core/base/image.ts";
import { CHANNEL_OF_LEVEL, levelOf } from "../../core/base/math/color.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import type { Form, Mistake } from "./mistake.ts";

const ROW_ALIGNMENT = 256;

const encoded = (level: number): number => Math.round(levelOf(level / 255, "linear"));
const decoded = (level: number): number => Math.round(255 * CHANNEL_OF_LEVEL.linear[level]);

/** Undoes a move of bytes. `placeOf` says where each went. Those that were lost are taken to have been right. */
function moved(placeOf: (at: number, picture: Image) => number): Form["undo"] {
  return (picture, frame) => {
    let right: Uint8Array | undefined;
    const data = picture.data.map((_, at) =>
      picture.data[placeOf(at, picture)] ?? (right ??= rasterize(frame).data)[at]
    );
    return { ...picture, data };
  };
}

/** Undoes a curve. It gives one level for several, so the right one is taken where it is among them. */
function curved(curve: (level: number) => number, inverse: (level: number) => number): Form["undo"] {
  const [there, back] = [curve, inverse].map((each) => Uint8Array.from({ length: 256 }, (_, level) => each(level)));
  return (picture, frame) => {
    const right = rasterize(frame).data;
    const data = picture.data.map((level, at) => Math.abs(there[right[at]] - level) <= 1 ? right[at] : back[level]);
    return { ...picture, data };
  };
}

function flipped(at: number, row: number, rows: number): number {
  return (rows - 1 - Math.floor(at / row)) * row + at % row;
}

function withDepth(frame: Frame, depthAt: (depth: Float32Array, pixel: number) => number): Frame {
  const { backdrop, camera: { width, height } } = frame;
  if (backdrop.solids.length > 0) return frame;
  const given = backdrop.depth ?? new Float32Array(width * height);
  return { ...frame, backdrop: { ...backdrop, depth: given.map((_, pixel) => depthAt(given, pixel)) } };
}

/** The frame with a matrix applied to its clip space. */
export function withClipSpace(frame: Frame, change: Float64Array): Frame {
  return { ...frame, camera: { ...frame.camera, clipFromEye: mat4d.multiply(change, frame.camera.clipFromEye) } };
}

const otherWay = (frame: Frame): Frame => withDepth(frame, (depth, pixel) => 1 - depth[pixel]);

/** Takes z to w − z. */
const FORWARD_Z = mat4d.scale(mat4d.translation([0, 0, 1]), [1, 1, -1]);

export const TRAPS: readonly Mistake[] = [
  {
    rule: "blend-backdrop",
    fix:
      "Send the top row first: OpenGL reads back from the bottom. A frame's `color` and `depth` start at the top too.",
    forms: [
      { message: "the picture is upside down", undo: moved((at, { width, height }) => flipped(at, 4 * width, height)) },
      {
        message: "the overlays are upside down, and the backdrop is not",
        frame: (frame) => withClipSpace(frame, mat4d.scaling([1, -1, 1])),
      },
    ],
  },
  {
    rule: "blend-backdrop",
    fix: "Render to RGBA, or swap the channels before encoding.",
    forms: [{ message: "red and blue are swapped, as in a BGRA target", undo: moved((at) => at % 2 ? at : at ^ 2) }],
  },
  {
    rule: "blend-backdrop",
    fix: "Copy only 4 × width bytes from each row that is read back.",
    forms: [{
      message: `rows keep their padding to ${ROW_ALIGNMENT} bytes, which shears the picture`,
      undo: moved((at, { width }) => {
        const row = 4 * width;
        return Math.floor(at / row) * ROW_ALIGNMENT * Math.ceil(row / ROW_ALIGNMENT) + at % row;
      }),
    }],
  },
  {
    rule: "blend-backdrop",
    fix: "Give the shader linear colours, draw to an sRGB target, and read its bytes as they are.",
    forms: [
      { message: "sRGB is encoded twice: #808080 comes out as 188", undo: curved(encoded, decoded) },
      { message: "sRGB is never encoded: #808080 comes out as 55", undo: curved(decoded, encoded) },
    ],
  },
  {
    rule: "depth-occluded",
    fix:
      "Depth is 1 at the near plane and 0 far away: clear to 0 and test with `greater`, or set the profile's `clip`.",
    forms: [
      { message: "the depth test runs the wrong way", frame: (frame) => withClipSpace(otherWay(frame), FORWARD_Z) },
      {
        message: "the scene's depth is read the wrong way, with 1 as far",
        frame: (frame) => frame.backdrop.depth ? otherWay(frame) : frame,
      },
    ],
  },
  {
    rule: "depth-occluded",
    fix: "A frame's `depth` starts at the top left.",
    forms: [{
      message: "the scene's depth is upside down",
      frame: (frame) =>
        withDepth(frame, (depth, pixel) => depth[flipped(pixel, frame.camera.width, frame.camera.height)]),
    }],
  },
];
