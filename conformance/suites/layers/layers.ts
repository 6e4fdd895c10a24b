import type { BlocksRecord, CameraSpec, Vec3 } from "../../../core/format/types.ts";
import { type CaseFrame, suite, test } from "../../case.ts";
import { boxMesh, CAMERAS, FAR_OUT, frame, HEAD_ON, OBLIQUE, WALL } from "../kit/scenery.ts";
import { probedLayers } from "./probed.ts";

const FLOOR: BlocksRecord = { type: "blocks", fill: [{ min: [-4, -1, -4], max: [3, -1, 3], value: 1 }] };
const SECTOR = { origin: [-1, 0, 1] as Vec3, direction: [3, 2, -4] as Vec3, range: 3 };

/** One frame's data for each thing that a platform layer draws. */
const DATA = {
  cursor: { cursor_target: [0, -1, 0] },
  chunk: { chunk_borders: true },
  hurtbox: { hitboxes: [{ shape: { kind: "capsule", center: [0, 0.5, 0], radius: 0.6, half_height: 0.7 } }] },
  hitbox: {
    hitboxes: [{ shape: { kind: "oriented_box", rotation: [0, 1, 1, 3], half_extents: [1, 1, 0.3] }, role: "hit" }],
  },
  inactive: { hitboxes: [{ shape: { kind: "sphere", center: [0, 1, 0], radius: 1 }, active: false }] },
  circle: { telegraphs: [{ kind: "circle", center: [0, 0, 0], radius: 2, progress: 0.5 }] },
  cone: { telegraphs: [{ kind: "cone", ...SECTOR, angle: 70, progress: 0.8, color: "#40c0ff" }] },
  wide_cone: { telegraphs: [{ kind: "cone", ...SECTOR, range: 1.5, angle: 290 }] },
  lane: { telegraphs: [{ kind: "lane", from: [-2, 0, 0.3], to: [2, 0, -1], half_width: 0.6, progress: 0.3 }] },
  path: { ai: [{ kind: "path", points: [[-2, 0, 1], [0, 0, 1], [1, 1, -1], [2, 0, -1]] }] },
  sight: { ai: [{ kind: "sight", ...SECTOR, angle: 90 }] },
  hearing: { ai: [{ kind: "hearing", center: [0, 0, 0], radius: 2 }] },
  arc: { ai: [{ kind: "arc", from: [-2, 0, 1], to: [2, 0.5, 0], height: 1.5 }] },
} satisfies Record<string, Partial<CaseFrame>>;

const SURFACE_VIEWS = {
  near: { position: [0.6, 0.5, 1.3], look_at: [0.5, 0, 0.5] },
  far: { position: [900, 1200, 1700], look_at: [0, 0, 0], fov_y: 0.2 },
  grazing: { position: [0.4, 0.3, 6], look_at: [0.5, 0, 0], fov_y: 30 },
} satisfies Record<string, CameraSpec>;

/** The platform layers, the grid and the debug batch. */
export const layers = suite("layers", { portable: false }, () => [
  probedLayers,
  test("platform", {
    rules: ["platform-layers"],
    params: { data: DATA, camera: CAMERAS },
    records: ({ data, camera }) => [{ type: "header", chunk_size: 8 }, FLOOR, frame(camera, data), frame(camera)],
  }),
  test("heading", {
    rules: ["direction", "platform-layers"],
    params: { direction: { short: [1e-20, 0, 0], steep: [0, 1000, -1] } },
    records: ({ direction }) => [frame(OBLIQUE, { ai: [{ kind: "sight", ...SECTOR, direction, angle: 60 }] })],
  }),
  test("cursor", {
    rules: ["platform-layers"],
    params: { x: [-3, FAR_OUT, -FAR_OUT] },
    records: ({ x }) => [frame({ position: [x + 1.7, 2.1, 3], look_at: [x, 0, 0] }, { cursor_target: [x, 0, -1] })],
  }),
  test("chunk", {
    rules: ["platform-layers"],
    params: { size: [16, 32], x: [5.5, -0.5, FAR_OUT + 3] },
    records: ({ size, x }) => [
      { type: "header", chunk_size: size },
      frame({ position: [x, -7, 12], look_at: [x + 1, -7.5, 9], fov_y: 120 }, { chunk_borders: true }),
    ],
  }),
  test("given_look", {
    rules: ["platform-layers"],
    records: () => [
      frame(OBLIQUE, {
        ...DATA.cursor,
        layers: { "manifold:cursor_highlight": [{ shape: { kind: "cross", size: 1 }, style: { color: "#00ff00" } }] },
      }),
    ],
  }),
  test("together", {
    rules: ["layer-independence", "platform-layers"],
    params: { order: [-1, 0] },
    records: ({ order }) => {
      // Every layer draws over the ring of radius 2, or across it.
      const ring = { kind: "capsule", radius: 2, half_height: 0 } as const;
      return [
        { type: "batch", ops: [{ op: "create", id: 1, shape: ring, order, style: { color: "#0000ff", width: 1 } }] },
        frame(OBLIQUE, { cursor_target: [1, 0, 0], ...DATA.chunk, ...DATA.hurtbox, ...DATA.circle, ...DATA.hearing }),
      ];
    },
  }),
  test("on_surface", {
    rules: ["on-surface", "platform-layers"],
    params: { data: { cursor: DATA.cursor, circle: DATA.circle }, view: SURFACE_VIEWS },
    records: ({ data, view }) => [FLOOR, frame(view, data)],
  }),
  test("behind_wall", {
    rules: ["on-surface", "platform-layers"],
    params: { data: { cursor: DATA.cursor, circle: DATA.circle, hurtbox: DATA.hurtbox } },
    records: ({ data }) => [FLOOR, WALL, frame({ position: [-0.6, 2, 5], look_at: [0, 0, 0] }, data)],
  }),
  test("grid", {
    rules: ["grid"],
    params: { camera: { ...CAMERAS, below: { position: [FAR_OUT, -1, 0.3] } as CameraSpec }, spacing: [1, 0.25] },
    records: ({ camera, spacing }) => [
      boxMesh(1, [-1, -0.5, -1], [1, 1, 1]),
      { type: "viewport", display: { show_grid: true, grid_spacing: spacing } },
      frame(camera),
    ],
  }),
  test("orthographic_grid", {
    rules: ["grid"],
    params: { from: { front: [0, 0, 9], side: [9, 0.1, 0], top: [0, 9, 0], through_the_near_plane: [1, 1, 1] } },
    records: ({ from }) => [
      { type: "viewport", display: { show_grid: true } },
      frame({ position: from, look_at: [0, 0, 0], ortho_height: 5.3 }),
    ],
  }),
  test("debug_viz_icons", {
    rules: ["debug-viz"],
    records: () => [
      {
        type: "viewport",
        display: { show_cameras: false, show_lights: false },
        lights: [{ kind: "point", position: [-2, 2, 0] }, { kind: "point", position: [2, 2, 0], color: "#ff6040" }],
        cameras: [{ position: [0, -2, 0], far: 1 }],
      },
      frame(HEAD_ON, { debug_viz: true }),
    ],
  }),
  test("debug_viz", {
    rules: ["debug-viz"],
    params: {
      lens: { finite: { far: 3, fov_y: 30 }, infinite: { fov_y: 20 }, orthographic: { far: 2, ortho_height: 1 } },
    },
    records: ({ lens }) => [
      boxMesh(1, [-1, -1, -1], [0, 0, 0], { transform: { translation: [-1, 0, 0], rotation: [1, 2, 0, 5] } }),
      {
        type: "viewport",
        display: { show_cameras: false },
        cameras: [{ position: [-1, 2, 0], look_at: [2, 1, 0], near: 0.5, aspect: 1.5, ...lens }],
      },
      frame(HEAD_ON, { debug_viz: true }),
      frame(HEAD_ON),
    ],
  }),
]);
