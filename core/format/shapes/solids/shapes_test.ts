import assert from "node:assert/strict";
import { Client } from "../../../client.ts";
import { extentOf, segmentsOf } from "../../../render/layers/testing.ts";
import { kindOf, lower } from "../table.ts";
import type { Shape } from "../../types.ts";

const QUARTER_TURN_ABOUT_Z: [number, number, number, number] = [0, 0, 1, 1];

Deno.test("each debug shape costs what it lowers to", () => {
  const shapes: [Shape, segments: number, triangles: number, faces: number][] = [
    [{ kind: "oriented_box", half_extents: [1, 2, 3] }, 12, 12, 6],
    [{ kind: "sphere", radius: 1 }, 96, 0, 0],
    [{ kind: "capsule", radius: 1, half_height: 2 }, 68, 0, 0],
    [{ kind: "capsule", radius: 1, half_height: 2, caps: true }, 132, 0, 0],
    [{ kind: "cross", size: 1 }, 3, 0, 0],
    [{ kind: "octahedron", size: 1 }, 12, 8, 8],
  ];
  for (const [shape, segments, faceTriangles, faces] of shapes) {
    assert.deepEqual(kindOf(shape).cost(shape), { segments, faceTriangles, spriteTriangles: 0 });
    assert.deepEqual([lower(shape).segments.length / 6, lower(shape).faces.length / 12], [segments, faces]);
  }
});

Deno.test("an oriented box turns about its centre", () => {
  const shape: Shape = { kind: "oriented_box", center: [10, 0, 0], rotation: [0, 0, 1, 2], half_extents: [5, 0, 1] };
  assert.deepEqual(segmentsOf({ shape })[0], [[7, -4, -1], [13, 4, -1]]);
});

Deno.test("a sphere is three closed rings, one in each plane", () => {
  const segments = segmentsOf({ shape: { kind: "sphere", center: [1, 2, 3], radius: 2 } });
  assert.deepEqual(segments[0], [[3, 2, 3], [2.961571, 2.390181, 3]]);
  [[2, 3], [1, 2], [0, 1]].forEach(([flatAxis, coordinate], index) => {
    const ring = segments.slice(32 * index, 32 * index + 32);
    ring.forEach(([from, to], at) => {
      assert.equal(from[flatAxis], coordinate);
      assert.deepEqual(to, ring[(at + 1) % 32][0]);
      assert.ok(Math.abs(Math.hypot(from[0] - 1, from[1] - 2, from[2] - 3) - 2) < 1e-5);
    });
  });
});

Deno.test("a capsule lies along its own y, and its caps add its radius to each end", () => {
  const shape: Shape = { kind: "capsule", center: [0, 5, 0], radius: 1, half_height: 2 };
  assert.deepEqual(segmentsOf({ shape }).slice(64), [
    [[1, 3, 0], [1, 7, 0]],
    [[0, 3, 1], [0, 7, 1]],
    [[-1, 3, 0], [-1, 7, 0]],
    [[0, 3, -1], [0, 7, -1]],
  ]);
  assert.deepEqual(extentOf({ shape: { ...shape, rotation: QUARTER_TURN_ABOUT_Z } }), [[-2, 4, -1], [2, 6, 1]]);
  assert.deepEqual(extentOf({ shape: { ...shape, caps: true } }), [[-1, 2, -1], [1, 8, 1]]);
});

Deno.test("a cross and an octahedron reach their size each way", () => {
  assert.deepEqual(segmentsOf({ shape: { kind: "cross", center: [1, 2, 3], size: 2 } }), [
    [[-1, 2, 3], [3, 2, 3]],
    [[1, 0, 3], [1, 4, 3]],
    [[1, 2, 1], [1, 2, 5]],
  ]);
  const shape: Shape = { kind: "octahedron", size: 2 };
  const edges = segmentsOf({ shape });
  assert.deepEqual(extentOf({ shape }), [[-2, -2, -2], [2, 2, 2]]);
  assert.equal(new Set(edges.map((ends) => String(ends.toSorted()))).size, 12);
  for (const [a, b] of edges) assert.equal(a.reduce((sum, value, axis) => sum + (value - b[axis]) ** 2, 0), 8);
});

Deno.test("a negative length or a zero rotation makes the batch invalid, and a zero length does not", () => {
  const rulesOf = (shape: Shape) =>
    new Client().submit("mod", [{ op: "create", id: 1, shape }]).findings.map((f) => f.rule);
  assert.deepEqual(rulesOf({ kind: "sphere", radius: 0 }), []);
  assert.deepEqual(rulesOf({ kind: "sphere", radius: -1 }), ["inverted-geometry"]);
  assert.deepEqual(rulesOf({ kind: "capsule", radius: 1, half_height: -1 }), ["inverted-geometry"]);
  assert.deepEqual(rulesOf({ kind: "oriented_box", half_extents: [1, -1, 1] }), ["inverted-geometry"]);
  assert.deepEqual(rulesOf({ kind: "oriented_box", half_extents: [1, 1, 1], rotation: [0, 0, 0, 0] }), [
    "zero-rotation",
  ]);
});
