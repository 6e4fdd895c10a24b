/** Scenes far from the origin, and of extreme sizes. Each draws the picture that it would draw at the origin. */
import type { CameraSpec, Vec3 } from "../../../../core/format/types.ts";
import { type CaseRecord, type Suite, suite, test } from "../../../case.ts";
import { GREEN, RED, WHITE } from "../../kit/colors.ts";
import { accepted, box, create, paint, pen, segments, set } from "../../kit/records.ts";
import { LETTER, SCREEN, ScreenCamera } from "../../kit/screen.ts";
import { along, SIGNS, sum, turn, XYZ } from "../../kit/vectors.ts";
import { cameraTests, PROJECTIONS, VIEWS } from "./cameras.ts";

/** None of these fits in f32, and each is exact in f64. */
const DISTANCES = { "2e6": 2_097_152.125, "3e7": 30_000_000.5, "2e9": 2_147_483_647.25, "1e12": 1e12 + 0.75 };
const FAR_CORNER: Vec3 = [30_000_000.5, -20_000_000.25, 10_000_000.75];
/** From the camera to the shape. */
const OFFSET: Vec3 = [1.25, -0.75, -8];

const letterBy = (id: number, eye: Vec3, color = WHITE) =>
  create(id, LETTER, pen(color), { transform: { translation: sum(eye, OFFSET) } });

/** The letter, seen from a position. */
function letterFrom(position: Vec3, pose?: CameraSpec): CaseRecord[] {
  return [accepted(letterBy(1, position)), SCREEN.frame({}, { position, ...pose })];
}

export const precision: Suite = suite("precision", { portable: true }, (profile) => [
  test("far_out", {
    rules: ["translation-f64"],
    params: { axis: XYZ, sign: SIGNS, by: DISTANCES },
    records: ({ axis, sign, by }) => letterFrom(along(axis, sign * by)),
  }),
  test("far_out_and_turned", {
    rules: ["translation-f64"],
    params: { by: DISTANCES, style: { edge: pen(WHITE, 2), fill: paint(GREEN) } },
    records({ by, style }) {
      const position: Vec3 = [by, -by, by];
      const transform = { translation: sum(position, OFFSET), rotation: turn([1, 2, 3], 40) };
      return [
        accepted(create(1, box([-3, -2, -1], [3, 2, 1]), style, { transform })),
        SCREEN.frame({}, { position, rotation: turn([3, 1, 2], -15) }),
      ];
    },
  }),
  test("far_out_look_at", {
    rules: ["translation-f64"],
    params: { by: DISTANCES },
    records: ({ by }) => letterFrom([-by, by, by], { look_at: sum([-by, by, by], [0.25, 0.125, -1]) }),
  }),
  test("far_out_origin", {
    rules: ["camera-matrices", "translation-f64"],
    params: { by: DISTANCES, view: { identity: VIEWS.identity, moved: VIEWS.moved } },
    records: ({ by, view }) => [
      accepted(letterBy(1, [by, by, -by])),
      SCREEN.frame({ camera: { origin: [by, by, -by], view, projection: PROJECTIONS.infinite } }),
    ],
  }),
  test("far_out_depth", {
    rules: ["translation-f64"],
    params: { by: DISTANCES },
    records({ by }) {
      const position: Vec3 = [0, 0, by];
      const transform = { translation: sum(position, OFFSET) };
      const depth = SCREEN.depths((_, row) => row < 32 ? 7.99 : 8.01);
      return [
        accepted(create(1, LETTER, pen(WHITE, 4, "occluded"), { transform })),
        SCREEN.frame({ depth }, { position }),
      ];
    },
  }),
  test("far_out_layer", {
    rules: ["translation-f64"],
    params: { by: DISTANCES },
    records({ by }) {
      const position: Vec3 = [by, by, by];
      const item = { shape: LETTER, style: pen(), transform: { translation: sum(position, OFFSET) } };
      return [SCREEN.frame({ layers: { "manifold:ai_overlay": [item] } }, { position })];
    },
  }),
  test("small_step", {
    rules: ["translation-f64"],
    params: { of: ["camera", "node"], axis: { x: 0, y: 1 } },
    records({ of, axis }) {
      const moved = sum(FAR_CORNER, along(axis, 0.25));
      const before = letterFrom(FAR_CORNER);
      if (of === "camera") return [...before, SCREEN.frame({}, { position: moved })];
      return [...before, accepted(set("transform", 1, { translation: sum(moved, OFFSET) })), before[1]];
    },
  }),
  // One origin for the whole scene, or one kept from the last frame, serves only one of these places.
  test("several_places", {
    rules: ["translation-f64"],
    params: { by: DISTANCES },
    records({ by }) {
      const places: Vec3[] = [[0, 0, 0], [by, 0, 0], [-by, 0, 0]];
      return [
        accepted(...places.map((place, id) => letterBy(id, place, [WHITE, RED, GREEN][id]))),
        ...places.map((position) => SCREEN.frame({}, { position })),
      ];
    },
  }),

  test("scene_size", {
    rules: ["transform"],
    params: { power: [-20, -10, 10, 20] },
    records({ power }) {
      const size = 2 ** power;
      const transform = { translation: OFFSET.map((part) => part * size), scale: [size, size, size] };
      return new ScreenCamera({ near: size }).show(create(1, LETTER, pen(WHITE, 4, "occluded"), { transform }));
    },
  }),
  test("shape_size", {
    rules: ["transform"],
    params: { power: [-30, 30] },
    records({ power }) {
      const size = 2 ** power;
      const bend: Vec3 = [3 * size, size, 0];
      const corner = segments([-4 * size, size, 0], bend, bend, [3 * size, -2 * size, 0]);
      return SCREEN.draw(corner, pen(), { translation: OFFSET, scale: [1 / size, 1 / size, 1] });
    },
  }),
  test("shape_off_its_origin", {
    rules: ["translation-f64"],
    params: { axis: XYZ },
    records({ axis }) {
      const shape = segments(...[SCREEN.at(24, 20), SCREEN.at(64, 20)].map((end) => sum(end, along(axis, 4096))));
      const transform = { translation: sum(FAR_CORNER, along(axis, -4096)) };
      return [accepted(create(1, shape, pen(), { transform })), SCREEN.frame({}, { position: FAR_CORNER })];
    },
  }),
  ...cameraTests(profile),
]);
