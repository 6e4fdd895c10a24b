import type { Shape, Transform } from "../../../core/format/types.ts";
import { suite, test } from "../../case.ts";
import { WHITE } from "../kit/colors.ts";
import { layered, lone } from "../kit/nodes.ts";
import { CAMERAS, frame, OBLIQUE } from "../kit/scenery.ts";
import { probedShapes } from "./probed.ts";

const placed = { center: [0.2, -0.1, 0.3] } satisfies Partial<Shape>;
const posed = { ...placed, rotation: [0.2, 0.4, 0.6, 1.5] } satisfies Partial<Shape>;

/** Each shape, with the segments that it costs and the triangles that it costs when filled. */
const SHAPES = {
  oriented_box: { shape: { kind: "oriented_box", ...posed, half_extents: [1.4, 0.5, 0.9] }, costs: [12, 12] },
  sphere: { shape: { kind: "sphere", ...placed, radius: 2 }, costs: [96, 0] },
  capsule: { shape: { kind: "capsule", ...posed, radius: 0.8, half_height: 1.1 }, costs: [68, 0] },
  capped: { shape: { kind: "capsule", ...posed, radius: 0.8, half_height: 1.1, caps: true }, costs: [132, 0] },
  cross: { shape: { kind: "cross", ...placed, size: 1.5 }, costs: [3, 0] },
  octahedron: { shape: { kind: "octahedron", ...placed, size: 1.7 }, costs: [12, 8] },
} satisfies Record<string, { shape: Shape; costs: [number, number] }>;

const TRANSFORMS = {
  none: {},
  mirrored: { translation: [0.3, 0, -0.4], rotation: [0, 0.5, 0.1, 1], scale: [-1.2, 0.6, 1] },
} satisfies Record<string, Transform>;

const WITH_LENGTH = {
  "oriented_box.half_extents": (length) => ({ kind: "oriented_box", half_extents: [1, 1, length] }),
  "sphere.radius": (radius) => ({ kind: "sphere", radius }),
  "capsule.radius": (radius) => ({ kind: "capsule", radius, half_height: 1 }),
  "capsule.half_height": (half_height) => ({ kind: "capsule", radius: 1, half_height }),
  "cross.size": (size) => ({ kind: "cross", size }),
  "octahedron.size": (size) => ({ kind: "octahedron", size }),
} satisfies Record<string, (length: number) => Shape>;

/** The shape kinds that the debug builders lower through. */
export const shapes = suite("shapes", { portable: false }, () => [
  probedShapes,
  test("edges", {
    rules: ["debug-shapes"],
    params: { kind: SHAPES, camera: CAMERAS, transform: TRANSFORMS },
    records: ({ kind, camera, transform }) => [lone(kind.shape, { transform, style: { color: WHITE } }), frame(camera)],
  }),
  test("filled", {
    rules: ["debug-shapes"],
    params: { kind: SHAPES },
    records: ({ kind }) => [frame(OBLIQUE, layered(kind.shape, { color: WHITE, fill: "#ff800060", width: 1 }))],
  }),
  test("cost", {
    rules: ["debug-shapes", "budget"],
    params: { kind: SHAPES, resource: ["segments", "triangles"], spare: [0, -1] },
    where: ({ kind, resource, spare }) => resource === "segments" || kind.costs[1] + spare >= 0,
    records: ({ kind: { shape, costs }, resource, spare }) => [
      { type: "header", budget: { [resource]: costs[Number(resource === "triangles")] + spare } },
      lone(shape, { style: { fill: WHITE } }, spare < 0 ? "budget_exceeded" : "ok"),
    ],
  }),
  test("length", {
    rules: ["inverted-geometry", "debug-shapes"],
    params: { of: WITH_LENGTH, length: [0, -0.001] },
    records: ({ of, length }) => [lone(of(length), {}, length < 0 ? "invalid" : "ok")],
  }),
  test("zero_rotation", {
    rules: ["zero-rotation", "debug-shapes"],
    params: { kind: { oriented_box: SHAPES.oriented_box, capsule: SHAPES.capsule } },
    records: ({ kind }) => [lone({ ...kind.shape, rotation: [0, 0, 0, 0] }, {}, "invalid")],
  }),
]);
