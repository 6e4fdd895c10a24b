/** Smooth edges: the ink of lines and fills, and the seams between faces. */
import type { HeaderRecord, Shape } from "../../../core/format/types.ts";
import { type Case, test } from "../../case.ts";
import { has, type ProbedPixel } from "../../probe.ts";
import { WHITE } from "../kit/colors.ts";
import { clear } from "../kit/probed.ts";
import { wall } from "../kit/scenery.ts";
import { cosSin } from "../kit/vectors.ts";
import { at, drawn, edgesOf, HALF_WHITE, halfLevel, on, type Place, segments } from "./scenes.ts";

const SMOOTH = { edges: "smooth" } as const;
const center = at([48, 48]);

/** The ends of a line 76 px long, whose middle is off the pixel grid. */
function turned(degrees: number): Place[] {
  const [x, y] = cosSin(degrees);
  return [[48.3 - 38 * x, 47.8 - 38 * y], [48.3 + 38 * x, 47.8 + 38 * y]];
}

/** Each covers the middle 32×32 pixels, with the number of faces that lie over one another there. */
const FILLS: Record<string, [Shape, layers: number]> = {
  disc: [{ kind: "disc", center, radius: 4 }, 1],
  triangles: [{
    kind: "triangles",
    points: ([[10, 12], [85, 9], [88, 83], [7, 86], [48.5, 48.5]] as const).map(at),
    indices: [0, 1, 4, 4, 2, 1, 2, 3, 4, 4, 0, 3],
  }, 1],
  box: [{ kind: "box", min: [-2.03, -1.96, -14], max: [2.21, 2.08, -4] }, 2],
  sphere: [{ kind: "sphere", center, radius: 2.5, solid: true, resolution: 12 }, 2],
};
const MIDDLE = Array.from({ length: 32 * 32 }, (_, each): ProbedPixel => [32 + each % 32, 32 + (each >> 5)]);

export function smoothTests(profile: HeaderRecord): Case[][] {
  if (!edgesOf(profile).includes("smooth")) return [];
  const half = `#${halfLevel(profile).repeat(3)}`;
  return [
    test("ink", {
      rules: ["smooth-edges"],
      params: { width: [0.5, 0.75, 1, 1.5, 2, 7], degrees: [0, 3, 27, 45, 90, 112] },
      records: ({ width, degrees }) => drawn(SMOOTH, segments(...turned(degrees)), { width }),
    }),
    // Each edge runs through the centres of pixels, so any way of smoothing covers half of them.
    test("probed-edge", {
      rules: ["smooth-edges"],
      params: {
        of: {
          segments: [segments([20.5, 48.5], [75.5, 48.5]), { width: 8, cap: "square" }],
          rectangle: [{ kind: "rectangle", center: at([48, 48.5]), size: [6.3, 0.8] }, {
            color: "#00000000",
            fill: WHITE,
          }],
        },
      },
      records: ({ of: [shape, style] }) =>
        drawn(SMOOTH, shape, style, {
          probes: [
            has("half of an edge's pixel", half, [48, 44], [48, 52], [16, 48], [79, 48]),
            on([48, 46], [48, 50], [18, 48]),
            clear([48, 42], [48, 54], [14, 48]),
          ],
        }),
    }),
    test("hidden", {
      rules: ["smooth-edges"],
      params: { depth: ["occluded", "xray"], of: { line: segments(...turned(20)), fill: FILLS.triangles[0] } },
      records: ({ depth, of }) => drawn(SMOOTH, of, { depth }, { depth: wall(3, 40) }),
    }),
    test("probed-seams", {
      rules: ["smooth-seams"],
      params: { of: FILLS, opaque: [true, false] },
      records({ of: [shape, layers], opaque }) {
        const twice = profile.blend === "srgb" ? "#c0c0c0" : "#e1e1e1";
        const probes = [has("an even fill", opaque ? WHITE : layers === 1 ? half : twice, ...MIDDLE)];
        const color = layers === 1 ? undefined : "#00000000";
        return drawn(SMOOTH, shape, { color, fill: opaque ? WHITE : HALF_WHITE }, { probes });
      },
    }),
  ];
}
