/** Caps, joins, dashes, widths in blocks and the surface bias. */
import type { Cap, HeaderRecord, Shape, Style } from "../../../core/format/types.ts";
import { type Case, test } from "../../case.ts";
import type { Probe } from "../../probe.ts";
import { clear } from "../kit/probed.ts";
import { wall } from "../kit/scenery.ts";
import { at, DISTANCE, drawn, edgesOf, line, on, onIf, segments } from "./scenes.ts";

const CAPS = ["square", "butt", "round"] as const;
const KINDS = { segments, polyline: line };

/** Each way to ask for a cap: what the header says, and what the style does. */
const CAP_SOURCES: Record<string, (cap: Cap) => [Cap, Cap | undefined]> = {
  header: (cap) => [cap, undefined],
  style: (cap) => [cap === "butt" ? "round" : "butt", cap],
};

/** A V that points right, with its joint in the middle of the frame and this many degrees between its arms. */
function corner(degrees: number): Shape {
  const rise = 40 * Math.tan(degrees * Math.PI / 360);
  return line([8, 48 - rise], [48, 48], [8, 48 + rise]);
}

// A miter is 1 / sin(angle / 2) widths long: 1.414 at 90°, 3.86 at 30° and 4.13 at 28°.
const LIMITS: Record<string, [degrees: number, limit: number | undefined, isMiter: boolean]> = {
  under: [90, 1.42, true],
  over: [90, 1.4, false],
  under_default: [30, undefined, true],
  over_default: [28, undefined, false],
  raised: [28, 4.2, true],
};

/** With dashes of 16 px and gaps of 12. */
const DASHED: Record<string, [Shape, ...Probe[]]> = {
  level: [segments([8, 48], [88, 48]), on([9, 48], [22, 48], [37, 48], [78, 48]), clear([25, 48], [34, 48], [82, 48])],
  receding: [segments([8, 48, 2], [88, 48, 20]), on([22, 48], [37, 48], [78, 48]), clear([25, 48], [34, 48], [53, 48])],
  // The first side is 22 px long, so the second dash starts 6 px down the next.
  joint: [line([8, 20], [30, 20], [30, 90]), on([30, 27], [30, 40], [30, 55]), clear([30, 23], [30, 44], [30, 52])],
  restarted: [segments([8, 20], [30, 20], [30, 20], [30, 90]), on([30, 23], [30, 52]), clear([30, 38], [30, 45])],
  // It counts from column −64.
  from_afar: [segments([-1000, 48], [88, 48]), on([1, 48], [6, 48], [21, 48], [34, 48]), clear([9, 48], [18, 48])],
};

/** Each lies in a plane that faces the camera, over the middle of the frame. */
const LYING: Record<string, (distance: number) => Shape> = {
  segments: (distance) => segments([-1e4, 48, distance], [1e4, 48, distance]),
  polyline: (distance) => line([-1e4, 48, distance], [48, 48, distance], [48, 1e4, distance]),
  disc: (distance) => ({ kind: "disc", center: at([48, 48, distance]), radius: distance / 2 }),
};

function lying(shape: Shape, on_surface: boolean | undefined): Style {
  return { depth: "occluded", on_surface, width: shape.kind === "disc" ? undefined : 6 };
}

export function styleTests(profile: HeaderRecord): Case[][] {
  const edges = edgesOf(profile);
  return [
    test("probed-cap", {
      rules: ["style-cap"],
      params: { edges, cap: CAPS, from: CAP_SOURCES, kind: KINDS },
      where: ({ cap, from }) => from === CAP_SOURCES.style || cap === (profile.cap ?? cap),
      records({ edges, cap, from, kind }) {
        const [ofHeader, ofStyle] = from(cap);
        return drawn({ edges, cap: profile.cap ?? ofHeader }, kind([30, 48], [66, 48]), { width: 20, cap: ofStyle }, {
          probes: [
            on([31, 39], [64, 56]),
            onIf(cap !== "butt", [22, 48], [73, 48]),
            onIf(cap === "square", [21, 39], [74, 56]),
            clear([18, 48], [77, 48]),
          ],
        });
      },
    }),
    test("probed-point", {
      rules: ["style-cap"],
      params: { edges, cap: CAPS, kind: KINDS },
      records: ({ edges, cap, kind }) =>
        drawn({ edges }, kind([48, 48], [48, 48]), { width: 20, cap }, {
          probes: [onIf(cap !== "butt", [48, 48], [40, 48]), onIf(cap === "square", [39, 39], [56, 56])],
        }),
    }),
    // From 1/32 to 1/8 px long, a segment may keep its direction or lose it.
    test("short", {
      rules: ["style-cap", "line-point"],
      params: { edges, cap: CAPS, pixels: [0.02, 1 / 16, 0.14] },
      records: ({ edges, cap, pixels }) =>
        drawn({ edges }, segments([48.5, 47.5], [48.5 + 0.8 * pixels, 47.5 + 0.6 * pixels]), { width: 30, cap }),
    }),
    test("probed-join", {
      rules: ["style-join"],
      params: { edges, join: ["miter", "round", "bevel"], turn: ["left", "right"] },
      records({ edges, join, turn }) {
        const shape = turn === "left" ? line([10, 60], [60, 60], [60, 10]) : line([60, 10], [60, 60], [10, 60]);
        return drawn({ edges }, shape, { width: 40, join }, {
          probes: [on([67, 67]), onIf(join !== "bevel", [72, 72]), onIf(join === "miter", [77, 77]), clear([82, 70])],
        });
      },
    }),
    test("probed-miter", {
      rules: ["style-join"],
      params: { edges, limit: LIMITS },
      records: ({ edges, limit: [degrees, miter_limit, isMiter] }) =>
        drawn({ edges }, corner(degrees), { width: 20, miter_limit }, {
          probes: [on([46, 48]), onIf(isMiter, [58, 48])],
        }),
    }),
    test("probed-dash", {
      rules: ["style-dash"],
      params: { edges, of: DASHED },
      records: ({ edges, of: [shape, ...probes] }) =>
        drawn({ edges }, shape, { width: 4, dash: [16, 12], cap: "butt" }, { probes }),
    }),
    test("probed-dash-ends", {
      rules: ["style-dash"],
      params: { edges, cap: CAPS },
      records: ({ edges, cap }) =>
        drawn({ edges }, segments([8, 48], [88, 48]), { width: 8, dash: [16, 12], cap }, {
          probes: [onIf(cap !== "butt", [6, 48]), onIf(cap === "round", [25, 48], [34, 48]), clear([29, 48])],
        }),
    }),
    test("probed-width-blocks", {
      rules: ["style-width-blocks"],
      params: { edges, kind: KINDS },
      // It narrows from 24 px to 4.
      records: ({ edges, kind }) =>
        drawn({ edges }, kind([16, 48, 2], [86, 48, 12]), { width_blocks: 1 }, {
          probes: [on([17, 38], [17, 57], [51, 43], [84, 47]), clear([17, 34], [51, 39], [84, 44], [84, 51])],
        }),
    }),
    // The bias is a quarter of a pixel, which is 0.025 blocks here.
    test("probed-on-surface", {
      rules: ["style-on-surface"],
      params: { edges, kind: LYING, on_surface: [true, false], behind: [0.01, 0.1] },
      records({ edges, kind, on_surface, behind }) {
        const shape = kind(DISTANCE + behind), probes = [onIf(on_surface && behind < 0.025, [40, 48])];
        return drawn({ edges }, shape, lying(shape, on_surface), { depth: wall(DISTANCE), probes });
      },
    }),
    // A step of depth is 24 blocks here, and a quarter of a pixel is 2. Rounding has put the wall a step nearer.
    test("probed-coarse-depth", {
      rules: ["style-on-surface"],
      params: { edges, kind: LYING, clip: ["forward", "opengl"], behind: [0, 1000] },
      where: ({ clip }) => clip === (profile.clip ?? clip),
      records({ edges, kind, clip, behind }) {
        const distance = 2 ** 24 / 839, shape = kind(distance + behind);
        return drawn({ edges }, shape, lying(shape, true), {
          camera: { position: [0, 0, 0], fov_y: 2, near: 1, clip },
          depth: wall(distance).map((depth) => 1 - depth - 2 ** -24),
          probes: [onIf(behind === 0, [40, 48])],
        });
      },
    }),
  ];
}
