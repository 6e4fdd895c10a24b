import type { RuleId } from "../../../core/base/rules/mod.ts";
import type { Transform } from "../../../core/format/types.ts";
import { type CaseFrame, suite, test } from "../../case.ts";
import { has, type ProbedPixel } from "../../probe.ts";
import { BLACK, WHITE } from "../kit/colors.ts";
import { costs, layered, lone } from "../kit/nodes.ts";
import { FRONT, seen, TOP } from "../kit/probed.ts";
import { frame, OBLIQUE } from "../kit/scenery.ts";
import { type Sample, SAMPLES, type Spot } from "./samples.ts";

const [RED, GREEN, BLUE] = ["#ff0000", "#00ff00", "#0000ff"];
const MIRRORED: Transform = { translation: [0.1, 0, -0.2], rotation: [0.1, 0.5, 0.1, 1], scale: [-0.6, 0.4, 0.5] };
const [A, B, C, D] = [[0, 0, 0], [2, 0, 0], [2, 2, 0], [0, 2, 0]];

function pixels(spots: readonly Spot[] = []): ProbedPixel[] {
  return spots.map(([right, up]) => [Math.floor(48 + 10 * right), Math.floor(48 - 10 * up)]);
}

function probed({ shape, cost: [segments], fromAbove, edge, face, clear }: Sample, filled: boolean): CaseFrame {
  // A shape with no edges is filled even when its style has no fill.
  const faceColor = filled ? BLUE : segments === 0 ? WHITE : BLACK;
  return seen(
    fromAbove ? TOP : FRONT,
    layered(shape, { color: WHITE, width: 4, depth: "always", fill: filled ? BLUE : undefined }),
    has(`an edge of the ${shape.kind}`, WHITE, ...pixels(edge)),
    has(`the inside of the ${shape.kind}`, faceColor, ...pixels(face)),
    has("nothing", BLACK, ...pixels(clear)),
  );
}

// deno-fmt-ignore
const INVALID: Record<string, [RuleId, object]> = {
  "circle.radius": ["inverted-geometry", { kind: "circle", radius: -1 }],
  "disc.inner_radius": ["inverted-geometry", { kind: "disc", radius: 1, inner_radius: 1.5 }],
  "ellipse.half_size": ["inverted-geometry", { kind: "ellipse", half_size: [1, -1] }],
  "arc.radius": ["inverted-geometry", { kind: "arc", radius: -1, angle: 90 }],
  "rectangle.corner_radius": ["inverted-geometry", { kind: "rectangle", size: [1, 1], corner_radius: -1 }],
  "grid.spacing": ["inverted-geometry", { kind: "grid", cell_count: [2, 2], spacing: [-1, 1] }],
  "arrow.tip_length": ["inverted-geometry", { kind: "arrow", start: A, end: B, tip_length: -1 }],
  "axes.length": ["inverted-geometry", { kind: "axes", length: -1 }],
  "ellipsoid.half_size": ["inverted-geometry", { kind: "ellipsoid", half_size: [1, 1, -1] }],
  "cylinder.half_height": ["inverted-geometry", { kind: "cylinder", radius: 1, half_height: -1 }],
  "cone.height": ["inverted-geometry", { kind: "cone", radius: 1, height: -1 }],
  "frustum.far": ["inverted-geometry", { kind: "frustum", near: 2, far: 1 }],
  "circle.normal": ["direction", { kind: "circle", radius: 1, normal: A }],
  "circle.resolution": ["malformed", { kind: "circle", radius: 1, resolution: 2 }],
  "sphere.resolution": ["malformed", { kind: "sphere", radius: 1, resolution: 65 }],
  "bezier.points": ["point-count", { kind: "bezier", points: [A, B, C, D, A] }],
  "triangles.points": ["point-count", { kind: "triangles", points: [A, B, C, D] }],
  "triangles.indices": ["point-count", { kind: "triangles", points: [A, B, C], indices: [1, 2, 3] }],
  "triangles.colors": ["point-count", { kind: "triangles", points: [A, B, C], colors: [WHITE] }],
  "ghost_blocks.colors": ["point-count", { kind: "ghost_blocks", blocks: [A, B], colors: [WHITE] }],
  "polygon.points": ["point-count", { kind: "polygon", points: [A, B, A] }],
  "polygon.crossed": ["polygon-simple", { kind: "polygon", points: [A, C, B, D] }],
  "polygon.touching": ["polygon-simple", { kind: "polygon", points: [A, B, C, [1, 0, 0], D] }],
};

/** Round, flat and solid shapes, each judged by what it lowers to. */
export const primitives = suite("primitives", { portable: false }, () => [
  test("probed", {
    rules: ({ of }) => [of.rule],
    params: { of: SAMPLES, filled: [false, true] },
    where: ({ of, filled }) => !filled || of.face !== undefined,
    records: ({ of, filled }) => [probed(of, filled)],
  }),
  test("posed", {
    rules: ({ of }) => [of.rule],
    params: { of: SAMPLES },
    records: ({ of }) => [
      lone(of.shape, { transform: MIRRORED, style: { color: WHITE, fill: "#ff800060", width: 1 } }),
      frame(OBLIQUE),
    ],
  }),
  test("block_colors", {
    rules: ["ghost-blocks"],
    records: () => [seen(
      FRONT,
      layered({
        kind: "ghost_blocks",
        fill: [{ min: [-4, 0, 0], max: [-2, 0, 0], color: RED }, { min: [3, 0, 0], max: [3, 0, 0] }],
        blocks: [[-2, 0, 0], [0, 0, 0]],
        colors: [GREEN, BLUE],
      }, { color: BLACK, fill: WHITE, width: 1, depth: "always" }),
      has("a box's colour", RED, ...pixels([[-3.5, 0.5]])),
      has("the colour that a block was given last", GREEN, ...pixels([[-1.5, 0.5]])),
      has("a block's colour", BLUE, ...pixels([[0.5, 0.5]])),
      has("the style's fill", WHITE, ...pixels([[3.5, 0.5]])),
    )],
  }),
  test("corner_colors", {
    rules: ["shape-triangles"],
    params: { fill: { opaque: WHITE, translucent: "#ffffff60" } },
    records({ fill }) {
      const colors = [RED, GREEN, BLUE, "#ffff0040"];
      const shape = { kind: "triangles", points: [A, B, C, D], indices: [0, 1, 2, 2, 3, 0], colors };
      return [lone(shape, { style: { fill } }), frame(OBLIQUE)];
    },
  }),
  test("cost", {
    rules: ({ of }) => [of.rule, "budget"],
    params: { of: SAMPLES },
    records: ({ of: { shape, cost: [segments, triangles] } }) =>
      costs({ segments, triangles }, shape, { style: { fill: WHITE } }),
  }),
  test("invalid", {
    rules: ({ of: [rule] }) => [rule],
    params: { of: INVALID },
    records: ({ of: [, shape] }) => [lone(shape, {}, "invalid")],
  }),
]);
