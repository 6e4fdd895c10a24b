/** Cases whose pixels are worked out from the manual. Their views are orthographic, with 10 px to a block. */
import type { CameraSpec, ChromePrimitive, Shape, Style, ViewportSettingsRecord } from "../../../core/format/types.ts";
import { type Case, type CaseFrame, type CaseRecord, test } from "../../case.ts";
import { has, lacks, type Probe, type ProbedPixel } from "../../probe.ts";
import { BLACK, WHITE } from "../kit/colors.ts";
import { layered } from "../kit/nodes.ts";
import { clear, eachOf, FRONT, seen, TOP } from "../kit/probed.ts";
import { boxMesh, showing } from "../kit/scenery.ts";

const [GREEN, BLUE] = ["#00ff00", "#0000ff"];
const QUARTER_TURN = [0, 0, 1, 1] as const;

const drawn = (what: string, ...pixels: ProbedPixel[]) => lacks(what, BLACK, ...pixels);

function wire(shape: Shape, camera: CameraSpec, on: ProbedPixel[], off: ProbedPixel[], fill?: string): CaseFrame {
  const beside = fill ? has("a face", fill, ...off) : clear(...off);
  const style: Style = { color: WHITE, width: 4, depth: "always", fill };
  return seen(camera, layered(shape, style), has(`an edge of the ${shape.kind}`, WHITE, ...on), beside);
}

const CAPSULE = { kind: "capsule", radius: 1.5, half_height: 2 } as const;

// deno-fmt-ignore
const SHAPES: Record<string, CaseFrame> = {
  // Two of its rings are seen edge-on, as a plus.
  sphere: wire({ kind: "sphere", center: [1, 0, 0], radius: 3 }, FRONT, [[79, 26], [36, 69], [58, 33], [43, 48]], [[68, 37], [84, 22], [92, 48]]),
  capsule: wire(CAPSULE, FRONT, [[32, 48], [63, 48], [48, 48], [40, 27], [55, 68]], [[40, 48], [48, 20], [48, 75], [68, 48]]),
  capsule_from_above: wire(CAPSULE, TOP, [[58, 37], [37, 58]], [[48, 48], [63, 32]]),
  capsule_turned: wire({ ...CAPSULE, rotation: QUARTER_TURN }, FRONT, [[48, 32], [48, 63], [27, 40], [68, 55]], [[48, 27], [32, 40]]),
  capsule_capped: wire({ ...CAPSULE, caps: true }, FRONT, [[58, 17], [37, 78], [48, 20]], [[54, 22], [48, 8], [64, 12]]),
  cross: wire({ kind: "cross", center: [0, 1, 0], size: 2 }, FRONT, [[29, 38], [66, 38], [48, 19], [48, 56]], [[72, 38], [48, 62], [58, 28]]),
  octahedron: wire({ kind: "octahedron", size: 3 }, FRONT, [[63, 33], [32, 62], [48, 30], [30, 48]], [[56, 40], [68, 28]]),
  octahedron_filled: wire({ kind: "octahedron", size: 3 }, FRONT, [[63, 33]], [[56, 40], [39, 40], [56, 55], [39, 55]], BLUE),
  // Turned 45° anticlockwise, so that its long side rises to the right.
  oriented_box: wire({ kind: "oriented_box", rotation: [0, 0, 0.382683, 0.92388], half_extents: [3, 1, 1] }, FRONT, [[69, 26], [26, 69], [40, 40], [55, 55]], [[48, 48], [69, 69], [75, 20]]),
};

export const probedShapes: Case[] = test("probed", {
  rules: ["debug-shapes"],
  params: { kind: SHAPES },
  records: ({ kind }) => [kind],
});

const AREA = { color: GREEN, progress: 0 };
const EAST = { origin: [-2, 0, 0], direction: [1, 0, 0], range: 5 } as const;

// deno-fmt-ignore
const LAYERS: Record<string, CaseRecord[]> = {
  cursor: [seen(FRONT, { cursor_target: [1, -2, 0] }, drawn("the block's edges", [58, 63], [67, 63], [63, 58], [63, 67]), clear([63, 63], [54, 63], [71, 63], [63, 54]))],
  // The camera is in the chunk from (0, 0) to (4, 4), whose edges are wider than any other line of the layer.
  chunk: [
    { type: "header", chunk_size: 4 },
    seen({ ...FRONT, position: [1, 1, 22] }, { chunk_borders: true }, drawn("the chunk's edges", [37, 43], [38, 43], [77, 43], [78, 43], [53, 17], [53, 18]), clear([33, 43], [83, 43])),
  ],
  hitbox: [seen(FRONT, { hitboxes: [{ shape: { kind: "box", min: [-3, -1, 0], max: [2, 2, 1] } }] }, drawn("its edges", [18, 40], [67, 40], [40, 28], [40, 57]), clear([14, 40], [72, 40], [40, 24], [40, 62]))],
  circle: [seen(TOP, { telegraphs: [{ kind: "circle", center: [1, 0, 0], radius: 3, ...AREA }] }, drawn("the area", [58, 48], [85, 48], [58, 21], [31, 48]), clear([91, 48], [58, 14], [24, 48]))],
  // The angle is the whole opening, so the cone reaches 45° to either side.
  cone: [seen(TOP, { telegraphs: [{ kind: "cone", ...EAST, angle: 90, ...AREA }] }, drawn("the area", [75, 48], [58, 22], [58, 73]), clear([81, 48], [48, 22], [48, 73], [23, 48]))],
  lane: [seen(TOP, { telegraphs: [{ kind: "lane", from: [-3, 0, 1], to: [2, 0, 1], half_width: 1.5, ...AREA }] }, drawn("the area", [20, 45], [65, 70]), clear([14, 58], [72, 58], [48, 39], [48, 77]))],
  path: [seen(TOP, { ai: [{ kind: "path", points: [[-3, 0, -2], [2, 0, -2], [2, 0, 3]] }] }, drawn("the path", [43, 28], [68, 53]), clear([43, 53], [43, 33]))],
  hearing: [seen(TOP, { ai: [{ kind: "hearing", center: [0, 0, 1], radius: 3 }] }, drawn("the ring", [77, 58], [48, 28], [18, 58]), clear([82, 58], [48, 23]))],
  arc: [seen(FRONT, { ai: [{ kind: "arc", from: [-3, 0, 0], to: [3, 0, 0], height: 2 }] }, drawn("the arc's top", [48, 28]), clear([48, 23], [48, 33], [48, 48]))],
};

export const probedLayers: Case[] = [
  ...eachOf("probed", "platform-layers", LAYERS),
  // Half a pixel to the side, so that its thin lines lie on columns and rows 28, 48 and 68.
  ...test("probed_grid", {
    rules: ["grid"],
    records: () => [
      { type: "viewport", display: { show_grid: true, grid_spacing: 2 } },
      seen(
        { ...TOP, position: [-0.05, 20, -0.05] },
        {},
        drawn("a line", [28, 38], [68, 38], [38, 28], [58, 68]),
        clear([38, 38], [58, 58]),
      ),
    ],
  }),
];

/** Columns 28 to 67 and rows 38 to 67. It is black, so that no light changes its colour. */
const SLAB = boxMesh(1, [-1, -1, -1], [1, 2, 0], {
  transform: { translation: [0, -1, 0], scale: [2, 1, 1] },
  color: BLACK,
  skeleton: [{ position: [-0.5, 0, -0.5] }, { position: [0.5, 0, -0.5], parent: 0 }],
});
/** Its hypotenuse runs from (78, 68) to (28, 18). */
const TRIANGLE: CaseRecord = {
  type: "mesh",
  id: 1,
  positions: [-2, -1.95, 0, 3, -1.95, 0, -2, 3.05, 0],
  normals: [-1, 0, 0, 0, -1, 0, 3, 0, 0],
  color: BLACK,
};

function overlaid(mesh: CaseRecord, viewport: ViewportSettingsRecord, ...probes: Probe[]): CaseRecord[] {
  return [mesh, viewport, seen(FRONT, {}, ...probes)];
}

// deno-fmt-ignore
const MESHES: Record<string, CaseRecord[]> = {
  backdrop: [SLAB, seen(FRONT, { background: WHITE }, has("the mesh", BLACK, [29, 39], [66, 66]), has("nothing", WHITE, [26, 50], [69, 50], [48, 36], [48, 69]))],
  wireframe: overlaid(TRIANGLE, showing({ wireframe: true }, { wireframe_color: GREEN, wireframe_opacity: 1 }), drawn("an edge", [50, 67]), clear([40, 55], [50, 71])),
  normals: overlaid(TRIANGLE, showing({ normals: true }, { normal_length: 2 }), drawn("a normal", [10, 67], [45, 17]), clear([5, 67], [51, 17])),
  bounds: overlaid(TRIANGLE, showing({ bounds: true }), drawn("the box", [70, 17], [50, 67]), clear([70, 25], [70, 13], [82, 40])),
  // 0.35 of #ff8c1a over black, in linear light.
  selection: [{ type: "header", blend: "linear" }, ...overlaid(TRIANGLE, showing({ selection: true }), has("the tint", "#a0550c", [40, 55]), clear([70, 25]))],
  outline: overlaid(SLAB, showing({ outline: true }), has("the outline", "#ff8c1a", [28, 50], [67, 50], [48, 38], [48, 67]), clear([27, 50], [29, 50], [48, 66], [48, 68])),
  skeleton: overlaid(SLAB, showing({ skeleton: true }), drawn("a joint", [38, 58], [58, 58]), drawn("the bone", [48, 58]), clear([48, 48], [48, 64])),
};

export const probedMeshes: Case[] = test("probed", {
  rules: ({ of }) => [of === MESHES.backdrop ? "mesh-backdrop" : of === MESHES.outline ? "outline" : "mesh-overlays"],
  params: { of: MESHES },
  records: ({ of }) => of,
});

/** With sRGB blending, half of white is level 128. */
function painted(
  primitive: ChromePrimitive,
  full: ProbedPixel[],
  half: ProbedPixel[],
  off: ProbedPixel[],
): CaseRecord[] {
  const probes = [has(`the ${primitive.kind}`, WHITE, ...full), has("its ramp", "#808080", ...half), clear(...off)];
  return [{ type: "header", blend: "srgb" }, seen(FRONT, { chrome: [primitive] }, ...probes)];
}

// deno-fmt-ignore
const CHROME: Record<string, CaseRecord[]> = {
  circle: painted({ kind: "circle", center: [40.5, 50.5], radius: 20 }, [[40, 50], [59, 50], [40, 31]], [[60, 50], [40, 30], [52, 66]], [[61, 50], [40, 29], [55, 65]]),
  line: painted({ kind: "line", from: [10.5, 40.5], to: [70.5, 40.5], width: 6 }, [[11, 38], [69, 42]], [[40, 37], [40, 43], [10, 40], [70, 40]], [[9, 40], [71, 40], [40, 36], [40, 44]]),
  diamond: painted({ kind: "diamond", center: [48.5, 48.5], radius: 30, width: 4 }, [[78, 48], [48, 18], [63, 33]], [], [[48, 48], [60, 36], [66, 30], [83, 48]]),
};

export const probedChrome: Case[] = eachOf("probed", "chrome-coverage", CHROME);
