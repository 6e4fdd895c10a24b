import type { CameraSpec, Cursor, PointerTarget, Vec3 } from "../../../core/format/types.ts";
import type { PointerInput } from "../../../core/format/records/editing.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { blocks } from "../kit/records.ts";
import { AXES, cosSin } from "../kit/vectors.ts";
import { contexts, editor, frame, input, MENU, OPEN_VIEW, OWNER, sees, TICK } from "./steps.ts";
import { FLAT, moved, SIZE, View, VIEWS } from "./views.ts";

function target(position: Vec3, normal: Vec3 = AXES.z): PointerTarget {
  return { position, normal, value: 1 };
}

const ORIGIN = target([0, 0, 0]);

function aims(fields: PointerInput, crosshair: PointerTarget | null, pointer = crosshair): CaseRecord {
  const result = { cursor_target: crosshair, pointer_target: pointer };
  return { type: "pointer_input", size: SIZE, reach: 256, ...fields, result };
}

/** It fills the window of the flat view, and goes on past each side. */
const WALL: CaseRecord = { type: "blocks", fill: [{ min: [-20, -20, 0], max: [20, 20, 0], value: 1 }] };

/** A cursor, and the block of the wall that the pointer finds. Outside the window, that is the crosshair's. */
const WINDOW: Record<string, [Cursor, Vec3]> = {
  left_in: [[0, 120], [-8, 0, 0]],
  left_out: [[-0.01, 120], [0, 0, 0]],
  right_in: [[319.99, 120], [8, 0, 0]],
  right_out: [[320, 120], [0, 0, 0]],
  top_in: [[160, 0], [0, 6, 0]],
  top_out: [[160, -0.01], [0, 0, 0]],
  bottom_in: [[160, 239.99], [0, -6, 0]],
  bottom_out: [[160, 240], [0, 0, 0]],
  locked: ["locked", [0, 0, 0]],
  outside: ["outside", [0, 0, 0]],
};

const HIGHLIGHT_RULES = {
  crosshair: "cursor-target",
  menu: "cursor-target",
  free: "pointer-highlight",
  editor: "editor-context",
} as const;

/** Looks down −Z from `distance` before the front of block (0, 0, 0). */
function facing(distance: number, lens: CameraSpec = {}): CameraSpec {
  return { position: [0.5, 0.5, 1 + distance], ...lens };
}

const LENSES: Record<string, CameraSpec> = { perspective: {}, ortho: { ortho_height: 12 } };

function highlighted(view: View, under: keyof typeof HIGHLIGHT_RULES, fields?: PointerInput): CaseRecord[] {
  return [
    blocks(view.block, moved(view.block, [AXES.y, 3])),
    contexts(under === "menu" ? MENU : {}),
    ...under === "editor" ? [editor(OWNER, true, "ok")] : [],
    input({ ...fields, cursor: under === "crosshair" ? "locked" : view.pixelOf(moved(view.focus, [AXES.y, 3])) }),
    frame(view),
  ];
}

export const TARGET_TESTS: Case[][] = [
  test("face", {
    rules: ["pointer-ray"],
    params: { view: VIEWS, face: AXES, side: [-1, 1], height: [-1, 1] },
    records({ view, face, side, height }) {
      const step: Vec3 = [2 * side, 2 * height, -2 * side];
      const [block, cursor] = [moved(view.block, [step, 1]), view.pixelOf(moved(view.focus, [step, 1], [face, 0.5]))];
      return [blocks(block), aims({ camera: view.camera, cursor }, null, target(block, face))];
    },
  }),
  // A twentieth of a pixel from an edge, so an offset of half a pixel finds the other face.
  test("edge", {
    rules: ["pointer-ray"],
    params: { view: VIEWS, face: AXES, beside: AXES },
    where: ({ face, beside }) => face !== beside,
    records({ view, face, beside }) {
      const block = moved(view.block, [AXES.y, 2]);
      const cursor = view.pixelOf(moved(view.focus, [AXES.y, 2], [face, 0.5], [beside, 0.495]));
      return [blocks(block), aims({ camera: view.camera, cursor }, null, target(block, face))];
    },
  }),
  test("window", {
    rules: ["pointer-ray"],
    params: { cursor: WINDOW },
    records: ({ cursor: [cursor, found] }) => [
      WALL,
      aims({ camera: FLAT.camera, cursor: [100, 100] }, ORIGIN, target([-3, 1, 0])),
      aims({ cursor }, ORIGIN, target(found)),
    ],
  }),
  test("value", {
    rules: ["pointer-ray"],
    params: { value: [1, 65_535] },
    records: ({ value }) => [
      { type: "header", registry: { 9: { name: "water", solid: false } } },
      { type: "blocks", set: [[0, 0, 1, 9], [0, 0, 0, value]] },
      aims({ camera: FLAT.camera }, { ...ORIGIN, value }),
    ],
  }),
  test("distance", {
    rules: ["pointer-distance"],
    params: { lens: LENSES, distance: [8, 255.99, 256.01, 4000] },
    records: ({ lens, distance }) => [
      blocks([0, 0, 0]),
      aims({ camera: facing(distance, lens) }, distance < 256 ? ORIGIN : null),
    ],
  }),
  test("distance_off_centre", {
    rules: ["pointer-distance"],
    params: { distance: [255.9, 256.1] },
    records({ distance }) {
      const [cos, sin] = cosSin(30);
      const camera: CameraSpec = { position: [0.5 - distance * sin, 0.5, 1 + distance * cos], fov_y: 90 };
      const found = distance < 256 ? ORIGIN : null;
      return [blocks([0, 0, 0]), aims({ camera, cursor: [160 + 120 * sin / cos, 120] }, null, found)];
    },
  }),
  test("near", {
    rules: ["pointer-clip"],
    params: { lens: LENSES, near: [1.99, 3.01] },
    records: ({ lens, near }) => [
      blocks([0, 0, 0], [0, 0, -4]),
      aims({ camera: facing(2, { ...lens, near }) }, target([0, 0, near < 2 ? 0 : -4])),
    ],
  }),
  test("behind_an_orthographic_camera", {
    rules: ["pointer-clip", "camera-ortho-near"],
    params: { near: [-4.99, -6.01, -5000] },
    records: ({ near }) => [
      blocks([0, 0, 0], [0, 0, -9]),
      aims({ camera: facing(-6, { ortho_height: 12, near }) }, target([0, 0, near < -6 ? 0 : -9])),
    ],
  }),
  // Its near plane is at 2. Read as `forward`, it would be at 4, behind the first block.
  test("near_with_opengl", {
    rules: ["pointer-clip", "camera-clip"],
    records() {
      const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -0.5, -0.5, -3.5, 1];
      const projection = [0.75, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -4, 0];
      return [
        { type: "header", clip: "opengl" },
        blocks([0, 0, 0], [0, 0, -4]),
        aims({ camera: { view, projection } }, ORIGIN),
      ];
    },
  }),
  test("far", {
    rules: ["pointer-clip"],
    params: { lens: LENSES, far: [19.99, 20.01] },
    records: ({ lens, far }) => [
      blocks([0, 0, 0]),
      aims({ camera: facing(20, { ...lens, far }) }, far > 20 ? ORIGIN : null),
    ],
  }),
  test("jitter", {
    rules: ["pointer-clip"],
    params: { jitter: [-0.5, 0.5] },
    records: ({ jitter }) => [
      WALL,
      aims({ camera: { ...FLAT.camera, jitter: [jitter, 0] }, cursor: [160 - 19.6 * jitter, 120] }, ORIGIN),
    ],
  }),
  test("aimed_by", {
    rules: ["pointer-camera", "pointer-view"],
    params: { record: ["frame", "input", "blocks"] },
    records({ record }) {
      const aside = new View({ ...FLAT.options, block: [3, 0, 0] });
      const next = { frame: frame(aside), input: input({ camera: aside.camera }), blocks: blocks([0, 0, 2]) }[record];
      const found = target([record === "blocks" ? 0 : 3, 0, 0]);
      const first = aims({ camera: FLAT.camera }, ORIGIN);
      return [blocks([0, 0, 0], [3, 0, 0]), contexts(), first, next, TICK, sees({ ...OPEN_VIEW, target: found })];
    },
  }),
  test("reach", {
    rules: ["cursor-target", "pointer-distance"],
    params: { reach: [4.99, 5.01] },
    records: ({ reach }) => [
      blocks([0, 0, 0]),
      aims({ camera: facing(5), reach }, reach > 5 ? ORIGIN : null, ORIGIN),
    ],
  }),
  test("highlight", {
    rules: ({ under }) => [HIGHLIGHT_RULES[under]],
    params: { view: VIEWS, under: ["crosshair", "menu", "free", "editor"] as const },
    records: ({ view, under }) => highlighted(view, under),
  }),
  // The input has the frame's camera, so the frame need not aim the pointer again.
  test("highlight_once_aimed", {
    rules: ({ under }) => [HIGHLIGHT_RULES[under]],
    params: { view: VIEWS, under: ["crosshair", "free", "editor"] as const },
    records: ({ view, under }) => highlighted(view, under, { size: SIZE, camera: view.camera }),
  }),
];
