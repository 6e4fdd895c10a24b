/** Polylines: their cost, their one blend, their colours and their clipping; and curves that are drawn as them. */
import type { HeaderRecord, Shape, Style, Vec3 } from "../../../core/format/types.ts";
import { type Case, test } from "../../case.ts";
import { has, lacks, type ProbedPixel } from "../../probe.ts";
import { costs } from "../kit/nodes.ts";
import { clear } from "../kit/probed.ts";
import { at, CAMERA, drawn, edgesOf, HALF_WHITE, halfLevel, line, on, onIf, type Place } from "./scenes.ts";

const TRIANGLE = line([20, 20], [76, 20], [76, 76]);
const RING = { kind: "circle", center: at([48, 48]), radius: 2.4 } as const;
const ON_RING: ProbedPixel[] = [[72, 47], [72, 48], [67, 48], [48, 24], [31, 31], [24, 48], [50, 76]];

/** A ring of radius 24 px, in steps of 1 px. */
const FINE_RING = Array.from({ length: 151 }, (_, step): Place => {
  const angle = 2 * Math.PI * step / 151;
  return [48 + 24 * Math.cos(angle), 48 + 24 * Math.sin(angle)];
});

/** Lines 16 px wide, and pixels at which their segments overlap. */
const OVERLAPS: Record<string, [Shape, ...ProbedPixel[]]> = {
  corner: [TRIANGLE, [72, 24], [76, 20], [81, 14], [48, 20]],
  closed: [{ ...TRIANGLE, closed: true }, [24, 21], [20, 20], [74, 72]],
  short_steps: [{ ...line(...FINE_RING), closed: true }, ...ON_RING],
  repeated_point: [line([20, 48], [48, 48], [48, 48], [76, 48]), [46, 48], [48, 48], [50, 43]],
  doubled_back: [line([20, 48], [76, 48], [40, 48]), [30, 48], [50, 48], [73, 48]],
  crossed: [line([20, 20], [76, 76, 3], [76, 20], [20, 76, 9]), [48, 48]],
};

const JOINING: Record<string, Style> = {
  plain: {},
  join: { join: "round" },
  miter_limit: { miter_limit: 2 },
  dash: { dash: [500, 1] },
};

/** From column 36 to 60, by way of a point beyond a plane. The cut ends are at columns 18 and 78, or 40 and 56. */
const CUT: Record<string, { points: Vec3[]; inside: ProbedPixel[]; inCap: ProbedPixel[]; outside: ProbedPixel[] }> = {
  near: {
    points: [[-1, 0, -4], [0, 0, 4], [1, 0, -4]],
    inside: [[20, 48], [34, 48], [61, 48], [75, 48]],
    inCap: [[15, 48], [80, 48]],
    outside: [[12, 48], [83, 48], [48, 48]],
  },
  far: {
    points: [[-1, 0, -4], [-2, 0, -12], [0, 0, -30], [2, 0, -12], [1, 0, -4]],
    inside: [[37, 48], [58, 48]],
    inCap: [[42, 48], [53, 48]],
    outside: [[46, 48], [49, 48]],
  },
};

export function polylineTests(profile: HeaderRecord): Case[][] {
  const edges = edgesOf(profile);
  const level = halfLevel(profile), half = `#${level.repeat(3)}`;
  return [
    test("probed-closed", {
      rules: ["shape-polyline"],
      params: { edges, closed: [false, true] },
      records: ({ edges, closed }) =>
        drawn({ edges }, { ...TRIANGLE, closed }, { width: 6 }, {
          probes: [on([48, 20], [76, 48]), onIf(closed, [48, 48]), clear([62, 34])],
        }),
    }),
    test("cost", {
      rules: ["shape-polyline", "budget"],
      params: { points: [0, 1, 2, 3], closed: [false, true] },
      records({ points, closed }) {
        const shape = { ...TRIANGLE, points: TRIANGLE.points.slice(0, points), closed };
        return costs({ segments: points < 2 ? 0 : closed ? points : points - 1 }, shape);
      },
    }),
    test("probed-once", {
      rules: ["polyline-once"],
      params: { edges, of: OVERLAPS, join: ["miter", "round", "bevel"] },
      where: ({ of, join }) => join === "miter" || of === OVERLAPS.short_steps,
      records: ({ edges, of: [shape, ...pixels], join }) =>
        drawn({ edges }, shape, { color: HALF_WHITE, width: 16, join }, {
          probes: [has("one layer", half, ...pixels)],
        }),
    }),
    test("probed-curve", {
      rules: ["curve-joins"],
      params: { edges, style: JOINING },
      records({ edges, style }) {
        const isJoined = edges === "smooth" || style !== JOINING.plain;
        const probe = isJoined ? has("one layer", half, ...ON_RING) : lacks("several layers", half, ...ON_RING);
        return drawn({ edges }, RING, { color: HALF_WHITE, width: 16, cap: "square", ...style }, { probes: [probe] });
      },
    }),
    // One end is three times as far off, so the middle is three quarters of the way across.
    test("probed-colors", {
      rules: ["polyline-colors"],
      params: { edges },
      records({ edges }) {
        const shape = { ...line([8.5, 48, 2], [88.5, 48, 6]), colors: ["#ff0000", "#0000ff"] };
        const probes = [
          has("the first cap", "#ff0000", [5, 48]),
          has("the middle", `#${level}00${level}`, [68, 48]),
          has("the last cap", "#0000ff", [92, 48]),
        ];
        return drawn({ edges }, shape, { width: 12, cap: "square" }, { probes });
      },
    }),
    test("probed-alpha", {
      rules: ["polyline-colors"],
      params: { edges, of: { style: ["#00ff0080", "#ffffff"], points: ["#00ff00", HALF_WHITE] } },
      records: ({ edges, of: [color, own] }) =>
        drawn({ edges }, { ...TRIANGLE, colors: [own, own, own] }, { color, width: 8 }, {
          probes: [has("the points' colour", half, [48, 20], [76, 20])],
        }),
    }),
    test("probed-clip", {
      rules: ["polyline-clip"],
      params: { edges, plane: CUT, cap: ["square", "butt", "round"] },
      records: ({ edges, plane: { points, inside, inCap, outside }, cap }) =>
        drawn({ edges }, { kind: "polyline", points }, { width: 9, cap, join: "round" }, {
          camera: { ...CAMERA, far: 12.01 },
          probes: [on(...inside), onIf(cap !== "butt", ...inCap), clear(...outside)],
        }),
    }),
  ];
}
