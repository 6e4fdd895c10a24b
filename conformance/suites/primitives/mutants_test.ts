import { mutantsOf, testMutants } from "../../mutants/testing.ts";
import { editing } from "../layers/testing.ts";
import { primitives } from "./mod.ts";

/** Chrome and telegraphs have circles and cones too, which are no shapes. */
const inShapes = (kind, edit) => ({
  records(all) {
    const items = all.flatMap(({ ops = [], layers = {} }) => [...ops, ...Object.values(layers).flat()]);
    for (const item of items) if (item?.shape?.kind === kind) edit(item.shape);
    return all;
  },
});
const without = (kind, key) => inShapes(kind, (shape) => delete shape[key]);
const changing = (kind, key, change) => inShapes(kind, (shape) => shape[key] = change(shape[key], shape));
const halved = (value) => Array.isArray(value) ? value.map(halved) : value / 2;

/** Fills a polygon as a fan from its first point, which is right only if it is convex. */
const fanned = editing("frame", ({ layers }) => {
  const [{ shape: { kind, points }, style }] = layers?.mod ?? [{ shape: {} }];
  if (kind !== "polygon" || !style?.fill) return;
  const fan = points.slice(2).flatMap((point, at) => [points[0], points[at + 1], point]);
  layers.mod.push({ shape: { kind: "triangles", points: fan }, style });
});

testMutants(
  [primitives],
  mutantsOf({
    "shape-plane": {
      "a normal that is ignored": without("arc", "normal"),
      "a normal taken for the back": changing("arc", "normal", (normal) => normal?.map((part) => -part)),
      "a rotation that a normal replaces": without("arc", "rotation"),
    },
    "shape-circle": {
      "a radius taken for a diameter": changing("circle", "radius", halved),
      "always 32 segments": without("circle", "resolution"),
    },
    "shape-disc": {
      "no hole": without("disc", "inner_radius"),
      "a disc drawn as a circle": inShapes("disc", (disc) => disc.inner_radius ?? (disc.kind = "circle")),
    },
    "shape-ellipse": { "swapped radii": changing("ellipse", "half_size", (size) => size.toReversed()) },
    "shape-arc": {
      "an arc that runs clockwise": changing("arc", "angle", (angle) => -angle),
      "an arc that always starts on x": without("arc", "start_angle"),
      "a resolution for the whole turn": changing("arc", "resolution", (steps) => steps && 1),
    },
    "shape-rectangle": {
      "a size taken for half of it": changing("rectangle", "size", (size) => size.map((side) => 2 * side)),
      "corners that stay square": without("rectangle", "corner_radius"),
    },
    "shape-grid": {
      "a border by default": changing("grid", "outer_edges", () => true),
      "lines counted for cells": changing("grid_3d", "cell_count", (counts) => counts.map((count) => count - 1)),
    },
    "shape-arrow": {
      "a head at the start": inShapes("arrow", (arrow) => [arrow.start, arrow.end] = [arrow.end, arrow.start]),
      "a tip measured along the shaft": changing("arrow", "tip_length", (length) => length && length * Math.SQRT2),
      "only one head": without("arrow", "double_ended"),
    },
    "shape-axes": { "x and y swapped": changing("axes", "rotation", () => [1, 1, 0, 0]) },
    "shape-bezier": {
      "swapped control points": changing("bezier", "points", ([a, b, c, ...rest]) => [a, c, b, ...rest]),
      "only the first piece": changing("bezier", "points", (points) => points.slice(0, 4)),
    },
    "shape-sphere": {
      "a sphere of fixed resolution": without("sphere", "resolution"),
      "a capsule that is never solid": without("capsule", "solid"),
      "a sphere that is always solid": changing("sphere", "solid", () => true),
    },
    "shape-ellipsoid": { "y and z swapped": changing("ellipsoid", "half_size", ([x, y, z]) => [x, z, y]) },
    "shape-cylinder": {
      "a half height taken for the height": changing("cylinder", "half_height", halved),
      "only two rings": without("cylinder", "rings"),
      "the wide end on top": changing("conical_frustum", "rotation", () => [1, 0, 0, 0]),
    },
    "shape-cone": {
      "a cone that stands on its centre": changing("cone", "center", (_, cone) => [0, cone.height / 2, 0]),
    },
    "shape-frustum": {
      "a frustum that looks along +z": changing("frustum", "rotation", () => [0, 1, 0, 0]),
      "height over width": changing("frustum", "aspect", (aspect) => 1 / aspect),
    },
    "shape-polygon": {
      "a concave polygon filled as a fan": fanned,
      "an extrusion the other way": changing("polygon", "extrude", (sweep) => sweep?.map((part) => -part)),
    },
    "shape-triangles": {
      "indices that are ignored": without("triangles", "indices"),
      "one colour a triangle": inShapes("triangles", ({ colors }) => colors?.fill(colors[0])),
      "corners that are always opaque": changing("triangles", "colors", (all) => all?.map((hex) => hex.slice(0, 7))),
    },
    "ghost-blocks": {
      "one colour for all blocks": inShapes("ghost_blocks", ({ colors }) => colors?.fill(colors[0])),
      "a box's colour that is ignored": inShapes(
        "ghost_blocks",
        ({ fill }) => fill?.forEach((box) => delete box.color),
      ),
    },
    "point-count": {
      "spare points dropped": changing(
        "bezier",
        "points",
        (points) => points.length === 5 ? points.slice(0, 4) : points,
      ),
    },
    "polygon-simple": {
      "crossed sides accepted": {
        answer: (result, { ops }) =>
          result === "invalid" && ops.some((op) => op?.shape?.kind === "polygon" && op.shape.points.length > 3)
            ? "ok"
            : result,
      },
    },
  }),
);
