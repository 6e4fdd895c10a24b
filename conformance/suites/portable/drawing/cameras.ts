/** Each form that a camera may take. */
import { CLIPS } from "../../../../core/base/math/clip.ts";
import type { CameraSpec, HeaderRecord, Vec3 } from "../../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../../case.ts";
import { bar, node, PARTS } from "../../kit/bars.ts";
import { BLUE, GREEN, RED } from "../../kit/colors.ts";
import { accepted, create, pen } from "../../kit/records.ts";
import { AHEAD, FAR_LENSES, LENSES, LETTER, SCREEN, type ScreenCamera } from "../../kit/screen.ts";
import { along, AXES, SIGNS, turn, XYZ } from "../../kit/vectors.ts";

/** No stroke of a letter lies in this plane, where rounding alone would decide whether it is drawn. */
const NEAR = 0.75;

/** A letter on each of the six sides of the origin, facing it. */
function surroundings(): CaseRecord {
  const sides = [[1, 0], [1, 90], [1, 180], [1, 270], [0, 90], [0, 270]];
  const places: Vec3[] = [[0, 0, -8], [-8, 0, 0], [0, 0, 8], [8, 0, 0], [0, 8, 0], [0, -8, 0]];
  return accepted(...sides.map(([axis, degrees], id) => {
    const transform = { translation: places[id], rotation: turn(along(axis, 1), degrees) };
    return create(id, LETTER, pen([RED, GREEN, BLUE, "#ffffff", "#ffd000", "#d050ff"][id], 2), { transform });
  }));
}

const seenBy = (camera: CameraSpec): CaseRecord[] => [surroundings(), SCREEN.frame({ camera })];

/** Column-major, for a 96×64 frame with a far plane, where there is one, 32 blocks beyond the near one. */
export const PROJECTIONS: Record<string, number[]> = {
  infinite: [2 / 3, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0],
  finite: [2 / 3, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1 / 32, -1, 0, 0, 33 / 32, 0],
  off_centre: [2 / 3, 0, 0, 0, 0, 1, 0, 0, 0.25, -0.125, 0, -1, 0, 0, 1, 0],
  stretched: [1, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0],
  ortho: [1 / 12, 0, 0, 0, 0, 1 / 8, 0, 0, 0, 0, 1 / 32, 0, 0, 0, 32.75 / 32, 1],
};

export const VIEWS: Record<string, number[]> = {
  identity: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  moved: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -2, 1, 0, 1],
  turned_and_moved: [0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 3, -1, 0, 1],
};

/** A plane that a camera leaves to its default, with a bar just to each side of it. */
const DEFAULT_PLANES: Record<string, [CameraSpec, ScreenCamera, number, number]> = {
  near: [{ fov_y: 90 }, SCREEN, 0.0995, 0.1005],
  ortho_near: [{ ortho_height: 16, far: 32 }, LENSES.ortho, 0.0995, 0.1005],
  ortho_far: [{ ortho_height: 16, near: 1 }, LENSES.ortho, 4095, 4097],
};

type Engine = Record<typeof CLIPS[number], number[]>;

/** Each lens of {@linkcode LENSES}, as the textbooks write it: numbers 10 and 14 of its projection, for each `clip`. */
const DEPTH_TERMS: Record<keyof typeof LENSES, Engine> = {
  infinite: { reversed: [0, 1], forward: [-1, -1], opengl: [-1, -2] },
  finite: { reversed: [1 / 31, 32 / 31], forward: [-32 / 31, -32 / 31], opengl: [-33 / 31, -64 / 31] },
  ortho: { reversed: [1 / 31, 32 / 31], forward: [-1 / 31, -1 / 31], opengl: [-2 / 31, -33 / 31] },
};
const LENS_NAMES = ["infinite", "finite", "ortho"] as const;
/** Matrices do not show which kind of lens they stand for. */
const LENS_RULES = { infinite: [], finite: ["camera-far"], ortho: ["camera-ortho"] } as const;

/** A left-handed engine looks down its view's +Z. */
function matricesOf(lens: keyof typeof LENSES, clip: keyof Engine, hand: "right" | "left" = "right"): CameraSpec {
  const [ofZ, offset] = DEPTH_TERMS[lens][clip];
  const sign = hand === "left" ? -1 : 1;
  const projection = lens === "ortho"
    ? [1 / 12, 0, 0, 0, 0, 1 / 8, 0, 0, 0, 0, sign * ofZ, 0, 0, 0, offset, 1]
    : [2 / 3, 0, 0, 0, 0, 1, 0, 0, 0, 0, sign * ofZ, -sign, 0, 0, offset, 0];
  return { view: VIEWS.identity.with(10, sign), projection };
}

/** Bars on both sides of the near and far planes, before a wall that slopes away to the right, with sky below. */
function beforeASlope(lens: ScreenCamera, camera: CameraSpec, isReversed: boolean): CaseRecord[] {
  const bars = [0.9, 1.1, 1.5, 12.25, 30.25, 33].map((distance, row) =>
    node(row, bar("edge", [0, 12 + 8 * row, 96, 16 + 8 * row], GREEN, "occluded", distance, lens))
  );
  const depth = lens.depths((column, row) => row < 48 ? 1.05 + column * 0.32 : Infinity);
  return [accepted(...bars), lens.frame({ camera, depth: isReversed ? depth : depth.map((each) => 1 - each) })];
}

/** A line to each side of a plane. */
function aboutAPlane(screen: ScreenCamera, before: number, beyond: number): CaseRecord {
  return accepted(
    create(1, screen.line([16, 24, 80, 24], before), pen(RED)),
    create(2, screen.line([16, 40, 80, 40], beyond), pen(GREEN)),
  );
}

export function cameraTests(profile: HeaderRecord): Case[][] {
  return [
    test("position", {
      rules: ["camera-view"],
      params: {
        at: {
          right: [3, 0, 0],
          left: [-3, 0, 0],
          above: [0, 2, 0],
          below: [0, -2, 0],
          ahead: [0, 0, -4],
          back: [0, 0, 8],
        },
      },
      records: ({ at }) => [
        accepted(create(1, LETTER, pen(), { transform: { translation: AHEAD } })),
        SCREEN.frame({}, { position: at }),
      ],
    }),
    test("right_angle", {
      rules: ["camera-view"],
      params: { about: AXES, degrees: [90, 180, 270] },
      records: ({ about, degrees }) => seenBy({ fov_y: 90, near: NEAR, rotation: turn(about, degrees) }),
    }),
    test("rotation", {
      rules: ["camera-view"],
      params: { about: { ...AXES, slant: [1, -2, 3] }, degrees: [-35, 130] },
      records: ({ about, degrees }) =>
        seenBy({ fov_y: 90, near: NEAR, position: [1, -0.5, 2], rotation: turn(about, degrees) }),
    }),
    test("field_of_view", {
      rules: ["camera-view"],
      params: { degrees: [20, 60, 120, 160] },
      records: ({ degrees }) => seenBy({ fov_y: degrees, near: NEAR }),
    }),
    test("look_along_axis", {
      rules: ["camera-look-at"],
      params: { axis: XYZ, sign: SIGNS, distance: [0.25, 1000] },
      records: ({ axis, sign, distance }) => seenBy({ fov_y: 90, near: NEAR, look_at: along(axis, sign * distance) }),
    }),
    test("look_at", {
      rules: ["camera-look-at"],
      params: {
        point: { ahead: [0, 0, -8], behind: [3, 2, 8], nearly_down: [1.0625, -8, 2], nearly_up: [1, 8, 2.0625] },
      },
      records: ({ point }) => seenBy({ fov_y: 90, near: NEAR, position: [1, -0.5, 2], look_at: point }),
    }),
    test("ortho", {
      rules: ["camera-ortho", "line-point", "hard-edges"],
      params: { height: [7, 16, 40], degrees: [0, 20] },
      records: ({ height, degrees }) =>
        seenBy({ ortho_height: height, near: NEAR, far: 32, rotation: turn([1, 2, 0], degrees) }),
    }),
    test("depth_of_lens", {
      rules: ({ lens }) => [lens === LENSES.ortho ? "camera-ortho" : "camera-far"],
      params: { lens: FAR_LENSES, distance: [1.5, 12.25, 30.25] },
      records: ({ lens, distance }) => [
        accepted(node(1, bar("edge", [0, 16, 96, 48], GREEN, "occluded", distance, lens))),
        lens.frame({ depth: lens.depths((column) => 1.05 + column * 0.32) }),
      ],
    }),
    test("matrices", {
      rules: ({ projection }) =>
        projection === PROJECTIONS.ortho ? ["camera-matrices", "line-point"] : ["camera-matrices"],
      params: { projection: PROJECTIONS, view: VIEWS },
      records: ({ projection, view }) => seenBy({ projection, view }),
    }),
    test("clip", {
      rules: ({ lens }) => ["camera-clip", "clip-far", ...LENS_RULES[lens]],
      params: { clip: CLIPS, lens: LENS_NAMES, hand: ["right", "left"], set_by: ["camera", "header", "both"] },
      where: ({ clip }) => clip === (profile.clip ?? clip),
      records({ clip, lens, hand, set_by }) {
        const camera = { ...matricesOf(lens, clip, hand), ...set_by === "header" ? {} : { clip } };
        const ofHeader = { camera: null, header: clip, both: clip === "opengl" ? "reversed" : "opengl" } as const;
        return [{ type: "header", clip: ofHeader[set_by] }, ...beforeASlope(LENSES[lens], camera, clip === "reversed")];
      },
    }),
    test("clip_with_a_pose", {
      rules: ["camera-clip", "clip-far"],
      params: { clip: ["forward", "opengl"], lens: LENSES },
      where: ({ clip }) => clip === (profile.clip ?? clip),
      records: ({ clip, lens }) => beforeASlope(lens, { ...lens.frame().camera, clip }, false),
    }),
    test("no_clip", {
      rules: ({ lens }) => ["camera-clip-guess", "clip-far", ...LENS_RULES[lens]],
      params: { clip: ["reversed", "forward"], lens: LENS_NAMES, hand: ["right", "left"] },
      where: () => !profile.clip,
      records: ({ clip, lens, hand }) => beforeASlope(LENSES[lens], matricesOf(lens, clip, hand), clip === "reversed"),
    }),
    test("ortho_near", {
      rules: ["camera-ortho-near", "clip-near"],
      params: { near: [0, -8] },
      records: ({ near }) => [aboutAPlane(LENSES.ortho, near - 0.05, near + 0.05), LENSES.ortho.frame({}, { near })],
    }),
    test("default_field_of_view", { rules: ["camera-defaults"], records: () => seenBy({}) }),
    test("default_plane", {
      rules: ["camera-defaults", "clip-near", "clip-far"],
      params: { is: DEFAULT_PLANES },
      records: ({ is: [camera, lens, before, beyond] }) => [aboutAPlane(lens, before, beyond), lens.frame({ camera })],
    }),
    test("jitter", {
      rules: ["camera-jitter"],
      params: { by: { right: [0.4, 0], left: [-0.4, 0], down: [0, 0.4], up: [0, -0.4], pixels: [2, -3] }, part: PARTS },
      records({ by, part }) {
        // Each side lies 3/16 px past a row of pixel centres, so that a move of under half a pixel shows.
        const inset = Math.abs(by[0]) > 1 ? 0 : 5 / 16;
        const mark = bar(part, [24 + inset, 20 + inset, 72 - inset, 44 - inset], GREEN, "occluded");
        return [
          accepted(node(1, mark)),
          SCREEN.frame({ depth: SCREEN.depths((column) => column < 40 ? 4 : 16) }, { jitter: [...by] }),
        ];
      },
    }),
  ];
}
