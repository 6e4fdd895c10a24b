import assert from "node:assert/strict";
import { vec3d } from "wgpu-matrix";
import { kindOf, lower } from "./table.ts";

const line = (count) => Array.from({ length: count }, (_, at) => [at, at * at, 0]);

function* shapesOf(resolution) {
  const round = { radius: 1, resolution };
  yield { kind: "circle", ...round };
  yield { kind: "ellipse", half_size: [1, 0], resolution };
  yield { kind: "ellipsoid", half_size: [1, 2, 0], resolution };
  for (const angle of [0, 1, -95, 360]) yield { kind: "arc", ...round, angle, start_angle: 33 };
  for (const points of [3, 4, 10].map(line)) yield { kind: "bezier", points, resolution };
  for (const size of [0, 0.5, 1]) {
    yield { kind: "disc", ...round, inner_radius: size };
    yield { kind: "rectangle", size: [1, 2], corner_radius: size, resolution };
  }
  for (const side_lines of [undefined, 0, 5, 64]) {
    yield { kind: "cone", ...round, height: 1, side_lines };
    yield { kind: "cylinder", ...round, half_height: 1, side_lines, rings: resolution };
    yield { kind: "conical_frustum", radius_top: 0, radius_bottom: 1, height: 1, side_lines, resolution };
  }
  const count = resolution ?? 1;
  for (const flag of [false, true]) {
    yield { kind: "sphere", ...round, solid: flag };
    for (const caps of [false, true]) yield { kind: "capsule", ...round, half_height: 1, caps, solid: flag };
    yield { kind: "arrow", start: [0, 0, 0], end: [0, count - 1, 0], double_ended: flag };
    yield { kind: "grid", cell_count: [count, 2], spacing: [1, 1], outer_edges: flag };
    yield { kind: "grid_3d", cell_count: [2, count, 3], spacing: [1, 1, 1], outer_edges: flag };
    yield { kind: "polygon", points: line(count + 2), extrude: flag ? [0, 0, 1] : undefined };
  }
  yield { kind: "axes", length: count - 1 };
  yield { kind: "frustum", far: count };
  yield { kind: "triangles", points: line(3 * count) };
}

/** Counted as they are made, since a quad of no size looks like a triangle. */
function trianglesOf(shape) {
  const out = lower({ kind: "segments", points: [] });
  let triangles = 0;
  out.quad = () => triangles += 2;
  out.triangle = () => triangles++;
  kindOf(shape).lower(shape, out);
  return triangles;
}

function facesOf(shape) {
  const { faces } = lower(shape);
  const corner = (at) => faces.slice(at, at + 3);
  return Array.from({ length: faces.length / 12 }, (_, face) => [0, 3, 6, 9].map((at) => corner(12 * face + at)));
}

Deno.test("each shape costs what it lowers to, at any resolution", () => {
  for (const shape of [undefined, 3, 4, 5, 6, 7, 31, 32].flatMap((resolution) => [...shapesOf(resolution)])) {
    const { segments, faces } = lower(shape);
    const lowered = { segments: segments.length / 6, faceTriangles: trianglesOf(shape), spriteTriangles: 0 };
    assert.deepEqual(kindOf(shape).cost(shape), lowered, JSON.stringify(shape));
    assert.ok([...segments, ...faces].every(Number.isFinite), JSON.stringify(shape));
  }
});

Deno.test("a solid is closed: each edge of a face has the very same ends as an edge of one other face", () => {
  const placed = { center: [0.1, 0.2, 0.3], rotation: [1, 2, 3, 4], resolution: 7 };
  for (
    const shape of [
      { kind: "sphere", radius: 0.7, solid: true, ...placed },
      { kind: "ellipsoid", half_size: [0.3, 0.7, 1.1], ...placed },
      { kind: "capsule", radius: 0.7, half_height: 0.3, caps: true, solid: true, ...placed },
      { kind: "cylinder", radius: 0.7, half_height: 0.3, ...placed },
      { kind: "cone", radius: 0.7, height: 0.3, ...placed },
      { kind: "polygon", points: [[0, 0, 0], [2, 0, 1], [4, 0, 0], [2, 0, 5]], extrude: [0.1, 0.7, 0] },
    ]
  ) {
    const edges = facesOf(shape).flatMap((face) => face.map((from, at) => [`${from}`, `${face[(at + 1) % 4]}`].sort()));
    const uses = Map.groupBy(edges.filter(([from, to]) => from !== to), String);
    assert.deepEqual(new Set([...uses.values()].map(({ length }) => length)), new Set([2]), shape.kind);
  }
});

Deno.test("a polygon's triangles have its area, in any plane, either way round and from any first point", () => {
  // A comb of area 20, with points in the middle of two sides.
  // deno-fmt-ignore
  const comb = [[0, 0], [3, 0], [7, 0], [7, 2], [7, 4], [6, 4], [6, 2], [4, 2], [4, 4], [3, 4], [3, 2], [1, 2], [1, 4], [0, 4]];
  for (const place of [([a, b]) => [a, b, 5], ([a, b]) => [a, -1, b], ([a, b]) => [0.6 * a, b, -0.8 * a]]) {
    for (const outline of [comb, comb.toReversed()]) {
      for (let first = 0; first < comb.length; first++) {
        const shape = { kind: "polygon", points: [...outline.slice(first), ...outline.slice(0, first)].map(place) };
        assert.equal(kindOf(shape).check(shape), undefined);
        const areas = facesOf(shape).map(([a, b, c]) =>
          vec3d.length(vec3d.cross(vec3d.sub(b, a), vec3d.sub(c, a))) / 2
        );
        assert.ok(Math.abs(areas.reduce((sum, area) => sum + area) - 20) < 1e-9);
      }
    }
  }
});

Deno.test("ghost blocks take the colour of the last entry that gives them, and hide the faces between colours", () => {
  const [red, green, blue] = ["#ff0000", "#00ff00", "#0000ff"];
  const { faceColors, faces } = lower({
    kind: "ghost_blocks",
    fill: [{ min: [0, 0, 0], max: [2, 0, 0], color: red }, { min: [3, 0, 0], max: [3, 0, 0] }],
    blocks: [[1, 0, 0], [1, 0, 0]],
    colors: [green, blue],
  });
  const ofFaces = Array.from({ length: faces.length / 12 }, (_, face) => faceColors[4 * face]);
  assert.deepEqual(ofFaces, [...Array(9).fill(red), ...Array(5).fill(undefined), ...Array(4).fill(blue)]);
});

Deno.test("an arc of a whole turn is closed, and keeps its cost", () => {
  const pathOf = (angle, resolution) => {
    const [{ count, closed }] = lower({ kind: "arc", radius: 1, angle, resolution }).paths;
    return [count, closed];
  };
  assert.deepEqual([pathOf(360), pathOf(-360, 2)], [[32, true], [2, true]]);
  assert.deepEqual([pathOf(359), pathOf(360, 1)], [[32, false], [1, false]]);
});
