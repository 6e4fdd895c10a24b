import type { ChromePrimitive, FrameRecord } from "../../../core/format/types.ts";
import type { Frame, Readback } from "../../../core/render/frame/frame.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import { type Difference, testMutants } from "../../mutants/testing.ts";
import type { WireRecord } from "../../targets/target.ts";
import { chrome } from "./chrome.ts";
import { layers } from "./layers.ts";
import { meshes } from "./meshes.ts";
import { shapes } from "./shapes.ts";
import { editing, editItems } from "./testing.ts";
import type { Fields } from "../../../core/format/check/declaration.ts";

function inItems(layer: string, edit: (item: Drawable) => Partial<Drawable>): Difference {
  return { frame: (frame) => editItems(frame, edit, layer) };
}

function inChrome(edit: (pushed: ChromePrimitive[]) => ChromePrimitive[]): Difference {
  return editing<FrameRecord>("frame", (frame) => frame.chrome &&= edit(frame.chrome));
}

function inReadback(edit: (readback: Readback) => Partial<Readback>): Difference {
  const frame = ({ postPass, ...rest }: Frame): Frame => ({
    ...rest,
    postPass: postPass && { ...postPass, paint: (readback) => postPass.paint({ ...readback, ...edit(readback) }) },
  });
  return { frame };
}

const without = (type: string): Difference => ({ records: (all) => all.filter((record) => record.type !== type) });
const display = (settings: object) =>
  editing("viewport", (record) => record.display = { ...settings, ...record.display as object });

/** Each frame keeps the fields of the one before that it does not give itself. */
function stickyFrames(records: WireRecord[]): WireRecord[] {
  let last = {};
  return records.map((record) => record.type === "frame" ? last = { ...last, ...record } : record) as WireRecord[];
}

testMutants([shapes], [
  {
    name: "half extents taken as whole",
    rule: "debug-shapes",
    ...editing<{ half_extents: number[] }>(
      "oriented_box",
      (box) => box.half_extents = box.half_extents.map((half) => half / 2),
    ),
  },
  {
    name: "a quaternion read with w first",
    rule: "debug-shapes",
    ...editing<{ rotation?: number[] }>("capsule", ({ rotation }) => rotation?.push(rotation.shift()!)),
  },
  {
    name: "a cross's size taken as its whole width",
    rule: "debug-shapes",
    ...editing<{ size: number }>("cross", (cross) => cross.size /= 2),
  },
  {
    name: "a capsule that always has caps",
    rule: "debug-shapes",
    ...editing("capsule", (capsule) => capsule.caps = true),
  },
  {
    name: "a sphere that ignores its centre",
    rule: "debug-shapes",
    ...editing("sphere", (sphere) => delete sphere.center),
  },
  {
    name: "a negative radius accepted",
    rule: "inverted-geometry",
    ...editing<{ radius: number }>("sphere", (sphere) => sphere.radius = Math.abs(sphere.radius)),
  },
]);

testMutants([layers], [
  {
    name: "chunks always 32 wide",
    rule: "platform-layers",
    ...editing("header", (header) => delete header.chunk_size),
  },
  {
    name: "a chunk found by rounding toward zero",
    rule: "platform-layers",
    ...inItems("chunk_borders", ({ transform }) => {
      const { translation, scale } = transform!;
      return { transform: { scale, translation: translation!.map((at) => at < 0 ? at + scale![0] : at) as never } };
    }),
  },
  {
    name: "a cone's angle taken as half its opening",
    rule: "platform-layers",
    ...editing<{ angle: number }>("sight", (cone) => cone.angle *= 2),
  },
  { name: "a frame's data kept for the next", rule: "platform-layers", records: stickyFrames },
  {
    name: "platform layers in reverse",
    rule: "layer-independence",
    frame: (frame) => ({ ...frame, layers: frame.layers.toReversed() }),
  },
  {
    name: "one layer overwriting the others",
    rule: "layer-independence",
    frame: (frame) => ({ ...frame, layers: frame.layers.slice(-1) }),
  },
  { name: "no surface bias", rule: "on-surface", ...inItems("", () => ({ onSurface: false })) },
  {
    name: "a highlight on top of walls",
    rule: "on-surface",
    ...inItems("cursor_highlight", ({ style }) => ({ style: { ...style, depth: "always" } })),
  },
  {
    name: "a grid with no depth test",
    rule: "grid",
    ...inItems("grid", ({ style }) => ({ style: { ...style, depth: "always" } })),
  },
  {
    name: "a grid that does not fade",
    rule: "grid",
    ...inItems("grid", () => ({ style: { color: "#a0a8b429", width: 1 } })),
  },
  {
    name: "no grid in a front view",
    rule: "grid",
    frame: (frame) =>
      !frame.camera.perspective && frame.camera.eye[1] === 0
        ? { ...frame, layers: frame.layers.filter(({ name }) => name !== "viewport:grid") }
        : frame,
  },
  { name: "no icons for lights", rule: "debug-viz", ...editing("viewport", (record) => delete record.lights) },
  {
    name: "frustums that ignore the aspect",
    rule: "debug-viz",
    ...editing<{ cameras?: Fields[] }>("viewport", ({ cameras }) => cameras?.forEach((camera) => camera.aspect = 1)),
  },
]);

testMutants([meshes], [
  { name: "a moved mesh left where it was", rule: "mesh-backdrop", ...without("set_mesh") },
  { name: "a removed mesh still drawn", rule: "mesh-backdrop", ...without("remove_mesh") },
  { name: "a switch that needs no display setting", rule: "overlay-switches", ...display({ show_bounds: true }) },
  {
    name: "overlays that start enabled",
    rule: "overlay-switches",
    ...editing("viewport", (record) => record.overlays ??= { wireframe: true }),
  },
  { name: "a tint at 0.5", rule: "mesh-overlays", ...display({ face_select_opacity: 0.5 }) },
  { name: "given normals ignored", rule: "mesh-overlays", ...editing("mesh", (mesh) => delete mesh.normals) },
  {
    name: "bounds that turn with the mesh",
    rule: "mesh-overlays",
    ...inItems("bounds", ({ transform }) => ({ transform: { ...transform, rotation: [0.2, 0.4, 0.1, 1] } })),
  },
  {
    name: "wireframe edges drawn twice",
    rule: "mesh-overlays",
    frame: (frame) => ({
      ...frame,
      layers: frame.layers.map((layer) =>
        layer.name.endsWith("wireframe") ? { ...layer, items: [...layer.items, ...layer.items] } : layer
      ),
    }),
  },
  {
    name: "an outline only against the background",
    rule: "outline",
    ...inReadback(({ objectIds }) => ({ objectIds: objectIds?.map((id) => id === 2 ? 1 : id) })),
  },
  {
    name: "object ids in 16 bits",
    rule: "outline",
    ...inReadback(({ objectIds }) => ({ objectIds: objectIds?.map((id) => id & 0xffff) })),
  },
]);

testMutants([chrome], [
  {
    name: "pixel centres on whole numbers",
    rule: "chrome-coverage",
    ...editing<{ center: number[] }>("circle", (circle) => circle.center = circle.center.map((at) => at + 0.5)),
  },
  {
    name: "lines with round ends",
    rule: "chrome-coverage",
    ...inChrome((pushed) =>
      pushed.flatMap((each): ChromePrimitive[] =>
        each.kind === "line"
          ? [each, { kind: "circle", center: each.to, radius: (each.width ?? 1) / 2, color: each.color }]
          : [each]
      )
    ),
  },
  {
    name: "chrome always blended in sRGB",
    rule: "chrome-coverage",
    ...editing("header", (header) => header.blend = "srgb"),
  },
  { name: "depth 0 taken as on top", rule: "chrome-depth", ...editing("line", (line) => line.depth ||= -1) },
  {
    name: "a tie that does not draw",
    rule: "chrome-depth",
    ...inReadback(({ depth }) => ({ depth: depth?.map((at) => at * (1 + 1e-6)) })),
  },
  { name: "signed depth taken as reversed", rule: "chrome-depth", ...editing("line", (line) => delete line.ndc) },
  {
    name: "primitives sorted by depth",
    rule: "chrome-order",
    ...inChrome((pushed) => pushed.toSorted((a, b) => (a.depth ?? 2) - (b.depth ?? 2))),
  },
  {
    name: "a buffer that drops primitives past 4,096",
    rule: "chrome-order",
    ...inChrome((pushed) => pushed.slice(0, 4096)),
  },
  {
    name: "handles drawn with the other layers",
    rule: "handles-on-top",
    frame: (frame) => ({ ...frame, layers: frame.layers.map((layer) => ({ ...layer, name: `${layer.name}.` })) }),
  },
  {
    name: "the last of two level solids in front",
    rule: "same-plane",
    frame: (frame) => ({ ...frame, backdrop: { ...frame.backdrop, solids: frame.backdrop.solids.toReversed() } }),
  },
  { name: "the pixel ratio ignored", rule: "pixel-ratio", ...editing("frame", (frame) => delete frame.pixel_ratio) },
  { name: "indicators seen through walls", rule: "indicators", ...inReadback(() => ({ depth: undefined })) },
]);
