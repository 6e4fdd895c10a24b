import type { MeshRecord, OverlayFlags, Transform } from "../../../core/format/types.ts";
import type { ViewportRecord } from "../../../core/format/records/viewport.ts";
import { suite, test } from "../../case.ts";
import { WHITE } from "../kit/colors.ts";
import { layered } from "../kit/nodes.ts";
import { boxMesh, CAMERAS, FAR_OUT, frame, HEAD_ON, OBLIQUE, showing, WALL } from "../kit/scenery.ts";
import { probedMeshes } from "./probed.ts";

const OVERLAYS = ["wireframe", "normals", "bounds", "selection", "outline", "skeleton"] as const;

const PYRAMID: MeshRecord = {
  type: "mesh",
  id: 1,
  positions: [-1.5, -1, 1.5, 1.5, -1, 1.5, 1.5, -1, -1.5, -1.5, -1, -1.5, 0, 1.6, 0],
  indices: [0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4, 0, 2, 1, 0, 3, 2],
  color: "#6080a0",
  skeleton: [{ position: [0, -0.8, 0] }, { position: [0, 0.9, 0], parent: 0 }, { position: [1, -0.5, 0], parent: 0 }],
};
const CUBE = boxMesh(1, [-1, -1, -1], [1, 1, 1], { skeleton: PYRAMID.skeleton });
const NEIGHBOUR = boxMesh(2, [0.5, -0.6, 0.5], [2.2, 0.1, 1.9], { color: "#70a070" });

const TRANSFORMS = {
  none: {},
  mirrored: { translation: [-0.3, 0.2, 0], rotation: [0.2, 0.4, 0.1, 1], scale: [-1.3, 0.6, 1] },
} satisfies Record<string, Transform>;

const CHANGES = {
  move: { type: "set_mesh", id: 1, transform: TRANSFORMS.mirrored },
  recolour: { type: "set_mesh", id: 1, color: "#c04040" },
  pose: { type: "set_mesh", id: 1, skeleton: [{ position: [0, 0, 0] }, { position: [-1, 1, 0], parent: 0 }] },
  hide: { type: "set_mesh", id: 1, visible: false },
  replace: CUBE,
  remove: { type: "remove_mesh", id: 1 },
  select: { type: "viewport", selection: [2] },
} satisfies Record<string, ViewportRecord>;

const ALL: OverlayFlags = Object.fromEntries(OVERLAYS.map((overlay) => [overlay, true]));

/** Meshes in the backdrop, and the six built-in overlays. */
export const meshes = suite("meshes", { portable: false }, () => [
  probedMeshes,
  test("backdrop", {
    rules: ["mesh-backdrop"],
    params: { camera: CAMERAS, transform: TRANSFORMS },
    records: ({ camera, transform }) => [
      { ...PYRAMID, transform },
      NEIGHBOUR,
      frame(camera, layered({ kind: "cross", size: 3 }, { color: WHITE, depth: "xray" })),
    ],
  }),
  test("unindexed", {
    rules: ["mesh-data", "mesh-backdrop"],
    records: () => [{ type: "mesh", id: 1, positions: [-3, -2, 0, 3, -2, 0, 0, 3, -1] }, frame(HEAD_ON)],
  }),
  test("overlay", {
    rules: ({ overlay }) => [overlay === "outline" ? "outline" : "mesh-overlays", "mesh-backdrop"],
    params: { overlay: OVERLAYS, mesh: { pyramid: PYRAMID, cube: CUBE }, transform: TRANSFORMS },
    records: ({ overlay, mesh, transform }) => [
      { ...mesh, transform },
      NEIGHBOUR,
      showing({ [overlay]: true }),
      frame(OBLIQUE),
    ],
  }),
  test("settings", {
    rules: ["mesh-overlays", "mesh-backdrop"],
    params: { camera: CAMERAS },
    records: ({ camera }) => [
      { ...PYRAMID, normals: [-1, 0, 0, 0, 0, 3, 1, 1, 0, 0, 0, 0, 1, 1, 0], transform: TRANSFORMS.mirrored },
      showing(ALL, {
        wireframe_color: "#00ff00",
        wireframe_opacity: 1,
        normal_length: 0.8,
        selection_color: "#ff00ff",
        face_select_opacity: 0.1,
      }),
      frame(camera),
    ],
  }),
  test("switches", {
    rules: ["overlay-switches", "mesh-overlays", "mesh-backdrop"],
    params: { overlay: OVERLAYS, set: ["switch", "setting"] },
    records: ({ overlay, set }) => [
      PYRAMID,
      set === "switch" ? { ...showing({ [overlay]: true }), display: null } : showing({ ...ALL, [overlay]: false }),
      frame(OBLIQUE),
    ],
  }),
  test("start_disabled", {
    rules: ["overlay-switches", "mesh-overlays", "mesh-backdrop"],
    records: () => [PYRAMID, showing(null), frame(OBLIQUE)],
  }),
  test("change", {
    rules: ["mesh-backdrop", "mesh-overlays", "outline"],
    params: { by: CHANGES },
    records: ({ by }) => [PYRAMID, NEIGHBOUR, showing(ALL), frame(OBLIQUE), by, frame(OBLIQUE)],
  }),
  test("behind_wall", {
    rules: ["on-surface", "mesh-overlays", "mesh-backdrop"],
    params: { overlay: OVERLAYS },
    records: ({ overlay }) => [PYRAMID, WALL, showing({ [overlay]: true }, { wireframe_opacity: 1 }), frame(HEAD_ON)],
  }),
  test("far_out", {
    rules: ["mesh-backdrop", "mesh-overlays", "outline"],
    records: () => [
      { ...PYRAMID, transform: { translation: [FAR_OUT + 0.3, 0, 0] } },
      showing(ALL),
      frame({ position: [FAR_OUT + 2, 2, 4], look_at: [FAR_OUT, 0, 0] }),
    ],
  }),
  test("object_ids", {
    rules: ["outline", "mesh-backdrop"],
    // The two ids of each pair are alike once cut to 8 bits, to 16 bits or to an f32.
    params: { ids: { "8_bits": [1, 257], "16_bits": [1, 65_537], f32: [0xffff_fffe, 0xffff_ffff] } },
    records: ({ ids: [selected, other] }) => [
      { ...PYRAMID, id: selected },
      { ...NEIGHBOUR, id: other },
      { ...showing({ outline: true }), selection: [selected] },
      frame(OBLIQUE),
    ],
  }),
]);
