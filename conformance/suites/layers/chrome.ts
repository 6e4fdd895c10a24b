import type { ChromePrimitive, Vec3, ViewportSettingsRecord } from "../../../core/format/types.ts";
import { suite, test } from "../../case.ts";
import { WHITE } from "../kit/colors.ts";
import { layered } from "../kit/nodes.ts";
import { boxMesh, CAMERAS, frame, HEAD_ON, OBLIQUE, showing, SIDE, WALL } from "../kit/scenery.ts";
import { probedChrome } from "./probed.ts";

const PRIMITIVES = {
  level_line: { kind: "line", from: [10, 40], to: [80.25, 40], width: 6 },
  steep_line: { kind: "line", from: [40.3, 90], to: [55, 7.6], width: 3 },
  thin_line: { kind: "line", from: [5, 5], to: [90, 60], width: 0.5 },
  long_line: { kind: "line", from: [-1e7, -3e6], to: [70, 50] },
  circle: { kind: "circle", center: [48.2, 47.6], radius: 21 },
  dot: { kind: "circle", center: [48.3, 48.5], radius: 0.4 },
  huge_circle: { kind: "circle", center: [-3e7, -4e7], radius: 5e7 + 60 },
  huge_diamond: { kind: "diamond", center: [48.2, 2e7], radius: 2e7 - 30, width: 3 },
  solid_diamond: { kind: "diamond", center: [48.5, 48.5], radius: 3, width: 20 },
  cut_circle: { kind: "circle", center: [90, -4], radius: 50 },
  diamond: { kind: "diamond", center: [48, 48.4], radius: 30, width: 4 },
} satisfies Record<string, ChromePrimitive>;

const BAR = { kind: "line", from: [0, 48], to: [SIDE, 48], width: 20 } satisfies ChromePrimitive;
/** Four columns of scene depth, from nothing on the left to the near plane on the right. */
const STEPS = Float32Array.from({ length: SIDE * SIDE }, (_, at) => [0, 0.125, 0.25, 1][Math.floor(at % SIDE / 24)]);

const INDICATORS = {
  point: (position) => ({ lights: [{ kind: "point", position, color: "#80ff80" }] }),
  directional: (position) => ({ lights: [{ kind: "directional", position, direction: [1, -2, 0] }] }),
  spot: (position) => ({ lights: [{ kind: "spot", position, direction: [0, -1, 0.2], angle: 50 }] }),
  camera: (position) => ({ cameras: [{ position, look_at: [0, -3, -1], fov_y: 40 }] }),
} satisfies Record<string, (position: Vec3) => Omit<ViewportSettingsRecord, "type">>;

/** The 2D primitives, and what is built on them. */
export const chrome = suite("chrome", { portable: false }, () => [
  probedChrome,
  test("coverage", {
    rules: ["chrome-coverage"],
    params: { of: PRIMITIVES, color: { opaque: "#ffffff", translucent: "#ff804080" }, blend: ["linear", "srgb"] },
    records: ({ of, color, blend }) => [{ type: "header", blend }, frame(HEAD_ON, { chrome: [{ ...of, color }] })],
  }),
  test("depth", {
    rules: ["chrome-depth", "chrome-coverage"],
    // 0.125 and 0.25 reversed, and 0.5 and 0.75 signed, tie with a step.
    params: { ndc: ["reversed", "signed"], depth: [-1, -0.001, 0, 0.125, 0.2, 0.5, 0.75, 1] },
    records: ({ ndc, depth }) => [frame(HEAD_ON, { depth: STEPS, chrome: [{ ...BAR, ndc, depth }] })],
  }),
  test("behind_mesh", {
    rules: ["chrome-depth", "chrome-coverage", "mesh-backdrop"],
    params: { distance: [2, 4] },
    records: ({ distance }) => [WALL, frame(HEAD_ON, { chrome: [{ ...BAR, depth: 0.1 / distance }] })],
  }),
  test("pushed_order", {
    rules: ["chrome-order", "chrome-coverage"],
    params: { order: { forward: [0, 1, 2], backward: [2, 1, 0] } },
    records: ({ order }) => {
      const pushed: ChromePrimitive[] = [
        { ...BAR, color: "#ff0000", depth: 0.9 },
        { ...PRIMITIVES.circle, color: "#00ff00c0" },
        { ...PRIMITIVES.diamond, color: "#0000ff", depth: 0.1 },
      ];
      return [frame(HEAD_ON, { chrome: order.map((index) => pushed[index]) }), frame(HEAD_ON)];
    },
  }),
  test("on_top", {
    rules: ["chrome-order", "chrome-coverage", "outline", "grid", "mesh-backdrop"],
    records: () => [
      boxMesh(1, [-1, 0, -1], [1, 1, 1]),
      showing({ outline: true }, { show_grid: true }),
      frame(OBLIQUE, {
        chrome: [{ ...BAR, color: "#2040ff" }],
        ...layered({ kind: "cross", size: 2 }, { color: WHITE, depth: "always" }),
      }),
    ],
  }),
  test("under_handles", {
    rules: ["handles-on-top", "chrome-coverage", "outline", "mesh-backdrop", "indicators"],
    params: { mode: ["translate", "rotate"] },
    records: ({ mode }) => [
      boxMesh(1, [-0.6, -0.6, -0.6], [0.6, 0.6, 0.6]),
      { ...showing({ outline: true }), lights: [{ kind: "point", position: [0, 1.2, 0] }] },
      { type: "gizmo", owner: "a:b", id: 1, mode, size: 40 },
      frame(OBLIQUE, { chrome: [{ ...BAR, color: "#20406080" }] }),
    ],
  }),
  test("same_plane", {
    rules: ["same-plane", "outline", "mesh-backdrop"],
    params: { camera: CAMERAS },
    records: ({ camera }) => [
      { type: "mesh", id: 2, positions: [-2, -1.5, 0, 1, -1.5, 0, 1, 1.5, 0, -2, 1.5, 0], indices: [0, 1, 2, 0, 2, 3] },
      { type: "mesh", id: 1, positions: [-0.9, -1.9, 0, 2.2, -0.7, 0, 0.3, 1.9, 0] },
      { ...showing({ outline: true }), selection: [1, 2] },
      frame(camera),
    ],
  }),
  test("pixel_ratio", {
    rules: ["pixel-ratio", "chrome-coverage", "outline", "mesh-backdrop", "indicators", "on-surface"],
    params: { pixel_ratio: [0.5, 1.5, 2, 8] },
    records: ({ pixel_ratio }) => [
      boxMesh(1, [-0.6, -0.6, -0.6], [0.6, 0.6, 0.6]),
      { ...showing({ outline: true, bounds: true }), lights: [{ kind: "point", position: [0, 1.2, 0] }] },
      frame(OBLIQUE, {
        pixel_ratio,
        chrome: [{ kind: "diamond", center: [20, 70], radius: 5 }],
        layers: {
          mod: [
            { shape: { kind: "segments", points: [[-1e6, -1, 1], [1e6, -1, 1]] } },
            { shape: { kind: "billboard", icon: "audio", center: [1.5, 0, -1], size: 12 } },
          ],
        },
      }),
    ],
  }),
  test("many", {
    rules: ["chrome-order", "chrome-coverage"],
    records: () => {
      const dots = Array.from({ length: SIDE * SIDE / 2 }, (_, at): ChromePrimitive => (
        { kind: "circle", center: [2 * at % SIDE + 0.5, Math.floor(2 * at / SIDE) + 0.5], radius: 0.5 }
      ));
      return [frame(HEAD_ON, { chrome: dots })];
    },
  }),
  test("navigator", {
    rules: ["indicators", "chrome-coverage"],
    params: { camera: { ...CAMERAS, ahead: HEAD_ON } },
    records: ({ camera }) => [
      { type: "viewport", display: { show_axis_navigator: true } },
      frame(camera, { depth: STEPS }),
    ],
  }),
  test("indicator", {
    rules: ["indicators", "chrome-depth", "chrome-coverage", "mesh-backdrop"],
    params: { of: INDICATORS, z: { behind_wall: 0, before_wall: 3, behind_camera: 7 } },
    records: ({ of, z }) => [WALL, { type: "viewport", ...of([0, 0.8, z]) }, frame(HEAD_ON)],
  }),
]);
