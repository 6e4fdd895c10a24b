import { clampUnit } from "../../../core/base/math/color.ts";
import { mutantsOf, testMutants } from "../../mutants/testing.ts";
import { drawing } from "../../mutants/tools/draw_testing.ts";
import { each, headers, ops, styles } from "../../mutants/tools/rewrites_testing.ts";
import { editing } from "../layers/testing.ts";
import { lines } from "./mod.ts";
import { CAMERA } from "./scenes.ts";

const polylines = (edit) => editing("polyline", edit);
const changing = (key, change) => styles((style) => style[key] != null && (style[key] = change(style[key], style)));
const smoothed = (ramp) => (beyond, aside, half) =>
  [beyond, aside].reduce((share, distance) => share * clampUnit(0.5 + (half - distance) / ramp), 1);

/** Makes a polyline separate segments, if its style passes `when`. */
const cutUp = (when) =>
  ops((op) => {
    if (op.shape?.kind !== "polyline" || op.shape.colors || !op.style || !when(op.style)) return;
    const { points, closed } = op.shape;
    const ends = points.flatMap((point, at) => [point, points[(at + 1) % points.length]]);
    op.shape = { kind: "segments", points: closed ? ends : ends.slice(0, -2) };
  });

/** Makes each triangle a node, whose every edge is smoothed. */
const separateTriangles = {
  records: (all) =>
    all[0].edges !== "smooth" ? all : each("batch", (batch) => {
      const [{ shape: { points, indices } = {}, ...op }] = batch.ops;
      if (!indices) return;
      const shapeAt = (id) => ({ kind: "triangles", points, indices: indices.slice(3 * id, 3 * id + 3) });
      batch.ops = Array.from({ length: indices.length / 3 }, (_, id) => ({ ...op, id, shape: shapeAt(id) }));
    }).records(all),
};

const isInFront = ([, , z]) => z < -CAMERA.near;
const cutPolylines = (edit) =>
  polylines((shape) => !shape.colors && shape.points.some(isInFront) && !shape.points.every(isInFront) && edit(shape));

testMutants(
  [lines],
  mutantsOf({
    "smooth-edges": {
      "edges that stay hard": headers((header) => header.edges = "hard"),
      "half a pixel too wide": changing("width", (width) => width + 0.5),
      "half a pixel too narrow": changing("width", (width) => width > 1 ? width - 0.5 : width),
      "a width of 1 px at least": changing("width", (width) => Math.max(1, width)),
      "coverage blended in the other space": headers((header) => header.blend = "srgb"),
      "an edge blurred over 3 px": drawing({ coverage: smoothed(3) }),
      "a fringe added outside the edge": drawing({
        coverage: (beyond, aside, half) => smoothed(1)(beyond, aside, half + 0.5),
      }),
      "a width measured along an axis": drawing({
        coverage: smoothed(1),
        halfWidth: (width, [x, y]) => width / 2 * Math.max(Math.abs(x), Math.abs(y)),
      }),
    },
    "smooth-seams": { "each triangle smoothed by itself": separateTriangles },
    "style-cap": {
      "a style's cap ignored": changing("cap", (cap) => ["butt", "round"].includes(cap) ? "square" : cap),
      "a header's cap ignored": headers((header) => delete header.cap),
      "round caps drawn square": changing("cap", (cap) => cap === "round" ? "square" : cap),
    },
    "style-join": {
      "a join that is ignored": changing("join", (join) => ["round", "bevel"].includes(join) ? "miter" : join),
      "round joins drawn as bevels": changing("join", (join) => join === "round" ? "bevel" : join),
      "a limit that is ignored": styles((style) => delete style.miter_limit),
      "a limit in half widths": changing("miter_limit", (limit) => Math.max(1, limit / 2)),
      "a default limit of 10": styles((style) => style.miter_limit ??= 10),
      "corners left open": cutUp((style) => style.cap = "butt"),
    },
    "style-dash": {
      "dash and gap swapped": changing("dash", (dash) => dash.toReversed()),
      "a gap taken for the period": changing("dash", ([on, off]) => [on, on + off]),
      "dashes that start again at each joint": cutUp((style) => style.dash),
      "dashes counted from the far end": editing("segments", ({ points }) => points.reverse()),
      "dots that stay square": styles((style) => style.dash && style.cap === "round" && (style.cap = "square")),
    },
    "style-width-blocks": {
      "a width taken for a radius": changing("width_blocks", (width) => 2 * width),
      "a width that does not shrink": styles((style) => {
        if (style.width_blocks) [style.width, style.width_blocks] = [14 * style.width_blocks, undefined];
      }),
    },
    "style-on-surface": {
      "a bias that is ignored": styles((style) => delete style.on_surface),
      "a bias for every node": changing("on_surface", () => true),
      "a surface that hides nothing": styles((style) => style.on_surface && (style.depth = "always")),
      "no allowance for coarse depth": {
        frame: (frame) => ({ ...frame, backdrop: { ...frame.backdrop, depthStep: 0 } }),
      },
    },
    "shape-polyline": {
      "a loop left open": polylines((shape) => delete shape.closed),
      "a line that is always closed": polylines((shape) => shape.closed = true),
      "a cost of one for each point": polylines(({ points }) => points.length > 0 && points.push(points.at(-1))),
    },
    "polyline-once": {
      "segments that blend by themselves": cutUp(({ color }) => color?.length === 9),
    },
    "polyline-colors": {
      "colours that are ignored": polylines((shape) =>
        shape.colors?.length === shape.points.length && delete shape.colors
      ),
      "one colour a segment": polylines(({ colors }) => colors?.fill(colors[0])),
      "colours mixed on screen": polylines((shape) => {
        shape.points = shape.points.map((point) => point.map((part) => -4 * part / point[2]));
      }),
      "the style's alpha dropped": changing("color", (color) => color.slice(0, 7)),
    },
    "polyline-clip": {
      "points behind the camera left out": cutPolylines((shape) => shape.points = shape.points.filter(isInFront)),
      "a line that ends where it is first cut": cutPolylines(({ points }) => points.pop()),
      "no far clip": each("frame", ({ camera }) => delete camera.far),
    },
    "curve-joins": {
      "a curve that is always joined": ops(({ shape, style }) =>
        shape?.kind === "circle" && style && (style.join ??= "miter")
      ),
      "a curve that is never joined": ops((op) => {
        if (op.shape?.kind !== "circle") return;
        const { center: [x, y, z], radius } = op.shape;
        const point = (
          step,
        ) => [x + radius * Math.cos(step * Math.PI / 16), y + radius * Math.sin(step * Math.PI / 16), z];
        op.shape = { kind: "segments", points: Array.from({ length: 64 }, (_, end) => point(end + 1 >> 1)) };
      }),
    },
  }),
);
