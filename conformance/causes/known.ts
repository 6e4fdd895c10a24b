/** The mistakes that the diagnosis can try. Any other is found by its rule: see `blame.ts`. */
import { mat4d } from "wgpu-matrix";
import { jittered } from "../../core/base/math/camera.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { isOnTop } from "../../core/render/frame/look.ts";
import { sourcesOf } from "../../core/render/raster/strokes.ts";
import { type Drawable, widthOf } from "../../core/state/scene/drawable.ts";
import { Scene } from "../../core/state/scene/scene.ts";
import type { Form, Mistake } from "./mistake.ts";
import { TRAPS, withClipSpace } from "./traps.ts";
import type { DepthMode, Vec3 } from "../../core/format/types.ts";
import { DEPTH_MODES } from "../../core/format/values.ts";

/** The frame with each thing that it draws changed. All but what is on top becomes one layer, in its order. */
function withItems(frame: Frame, change: (item: Drawable) => Partial<Drawable>): Frame {
  const groups = Map.groupBy(sourcesOf(frame), ({ layer }) => isOnTop(layer) ? layer!.name : "all");
  const lookIsGuessed = frame.layers.some((layer) => layer.lookIsGuessed);
  const layers = [...groups].map(([name, sources]) => (
    { name, items: sources.map(({ item }) => ({ ...item, ...change(item) })), lookIsGuessed }
  ));
  return { ...frame, scene: new Scene(), layers };
}

function widths(message: string, change: (width: number) => number): Form {
  const restyled = (item: Drawable) => ({ style: { ...item.style, width: Math.max(0, change(widthOf(item))) } });
  return { message, frame: (frame) => withItems(frame, restyled) };
}

function shifted(right: number, down: number): Form {
  const ways = [
    right && `${Math.abs(right)} px ${right > 0 ? "right" : "left"}`,
    down && `${Math.abs(down)} px ${down > 0 ? "down" : "up"}`,
  ];
  return {
    message: `the overlays are ${ways.filter(Boolean).join(" and ")} of their place`,
    frame: (frame) =>
      withClipSpace(frame, mat4d.translation([2 * right / frame.camera.width, -2 * down / frame.camera.height, 0])),
  };
}

const toF32 = (point: Readonly<Vec3>): Vec3 => point.map(Math.fround) as Vec3;

const BUCKET_ORDERS = DEPTH_MODES.flatMap((a) =>
  DEPTH_MODES.flatMap((b) =>
    DEPTH_MODES.flatMap((c) => new Set([a, b, c]).size === 3 ? [[a, b, c] as [DepthMode, DepthMode, DepthMode]] : [])
  )
);

export const KNOWN_MISTAKES: readonly Mistake[] = [
  ...TRAPS,
  {
    rule: "line-caps",
    fix:
      "A square cap reaches half the width past each end, corners and all. To keep yours, give `cap` in the profile.",
    forms: (["butt", "round"] as const).map((cap) => ({ message: `lines have ${cap} caps`, header: { cap } })),
  },
  {
    rule: "hard-edges",
    fix: "Draw overlays with one sample and no smoothing, or give your engine's `edges` in the profile.",
    forms: [{ message: "edges are smoothed, as by MSAA", header: { edges: "smooth" } }],
  },
  {
    rule: "style-cap",
    fix: "Follow the header's `cap`, or give your engine's in the profile.",
    forms: [{ message: "lines have square caps, whatever the header says", header: { cap: "square" } }],
  },
  {
    rule: "smooth-edges",
    fix: "Follow the header's `edges`, or give your engine's in the profile.",
    forms: [{ message: "edges are hard, whatever the header says", header: { edges: "hard" } }],
  },
  {
    rule: "line-width",
    fix: "Move each side of the quad out by half the width, in physical pixels, after projecting.",
    forms: [
      ...[0.5, 1, 2].map((by) => widths(`lines are ${by} px too wide`, (width) => width + by)),
      ...[0.5, 1].map((by) => widths(`lines are ${by} px too narrow`, (width) => width - by)),
      ...[0.5, 1.5, 2].map((times) =>
        widths(`lines are ${times} times as wide as they should be`, (width) => width * times)
      ),
      widths("every line is 1 px wide", () => 1),
    ],
  },
  {
    rule: "line-width",
    fix: "A pixel's centre is at +0.5, and the viewport is the whole frame.",
    forms: [0.5, 1].flatMap((by) =>
      [-by, 0, by].flatMap((right) => [-by, 0, by].flatMap((down) => right || down ? [shifted(right, down)] : []))
    ),
  },
  {
    rule: "blend-space",
    fix: "Draw to an sRGB target to blend in linear light, or give your engine's `blend` in the profile.",
    forms: [
      { message: "blending is always on sRGB values", header: { blend: "srgb" } },
      { message: "blending is always in linear light", header: { blend: "linear" } },
    ],
  },
  {
    rule: "bucket-order",
    fix: "Draw the buckets in the header's order, or give your engine's `buckets` in the profile.",
    forms: BUCKET_ORDERS.map((buckets) => ({
      message: `buckets always draw as ${buckets.join(", ")}`,
      header: { buckets },
    })),
  },
  {
    rule: "camera-jitter",
    fix: "Draw the overlays with the projection that has no jitter.",
    forms: [{ message: "jitter moves the overlays", frame: (frame) => ({ ...frame, camera: jittered(frame.camera) }) }],
  },
  {
    rule: "translation-f64",
    fix: "Subtract the camera's position from the translation in f64, and only then round to f32.",
    forms: [{
      message: "positions are rounded to f32 before the camera's is subtracted",
      frame: (frame) =>
        withItems({ ...frame, camera: { ...frame.camera, eye: toF32(frame.camera.eye) } }, ({ transform }) => ({
          transform: { ...transform, translation: toF32(transform?.translation ?? [0, 0, 0]) },
        })),
    }],
  },
];
