import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Client } from "../../../client.ts";
import { kindOf, lower } from "../table.ts";

function pieces(numbers, size) {
  return Array.from({ length: numbers.length / size }, (_, index) => numbers.slice(index * size, (index + 1) * size));
}

function moved(point, axis, by) {
  return point.with(axis, point[axis] + by);
}

function expand({ blocks, fill }) {
  const all = new Map(blocks.map((block) => [block.join(), block]));
  for (const { min, max } of fill) {
    for (let x = min[0]; x <= max[0]; x++) {
      for (let y = min[1]; y <= max[1]; y++) {
        for (let z = min[2]; z <= max[2]; z++) all.set(`${x},${y},${z}`, [x, y, z]);
      }
    }
  }
  return all;
}

/** The centres of the block faces that a quad covers. */
function blockFacesIn(quad) {
  const [xs, ys, zs] = [0, 1, 2].map((axis) => {
    const [low, length] = [quad[axis], quad[axis + 6] - quad[axis]];
    return length === 0 ? [low] : Array.from({ length }, (_, step) => low + step + 0.5);
  });
  return xs.flatMap((x) => ys.flatMap((y) => zs.map((z) => [x, y, z])));
}

/** Takes each outer face, and each edge of it past which the face does not go on. */
function slowSurface(blocks) {
  const faces = [];
  const edges = new Map();
  for (const block of blocks.values()) {
    for (const [axis, way] of [0, 1, 2].flatMap((axis) => [[axis, -1], [axis, 1]])) {
      const shows = (at) => blocks.has(at.join()) && !blocks.has(moved(at, axis, way).join());
      if (!shows(block)) continue;
      faces.push(moved(block.map((at) => at + 0.5), axis, way / 2).join());
      for (const [across, to] of [1, 2].flatMap((turn) => [[(axis + turn) % 3, -1], [(axis + turn) % 3, 1]])) {
        const start = moved(moved(block, axis, Number(way > 0)), across, Number(to > 0));
        if (!shows(moved(block, across, to))) edges.set(`${3 - axis - across} ${start}`, [3 - axis - across, start]);
      }
    }
  }
  const segments = [];
  for (const [axis, start] of edges.values()) {
    if (edges.has(`${axis} ${moved(start, axis, -1)}`)) continue;
    let end = start;
    while (edges.has(`${axis} ${end}`)) end = moved(end, axis, 1);
    segments.push([...start, ...end].join());
  }
  return { faces: faces.sort(), segments: segments.sort() };
}

Deno.test("outlines and ghosts have the creases and outer faces that a slow search finds, and cost as many", async () => {
  const small = fc.integer({ min: -2, max: 2 });
  const point = fc.tuple(fc.integer({ min: -20, max: 20 }), small, small);
  const extent = fc.tuple(fc.nat(40), fc.nat(2), fc.nat(2));
  const box = fc.tuple(point, extent).map(([min, size]) => ({ min, max: min.map((at, axis) => at + size[axis]) }));
  const list = fc.record({
    blocks: fc.array(point, { maxLength: 400, size: "max" }),
    fill: fc.array(box, { maxLength: 3 }),
  });
  const property = fc.property(list, (blocks) => {
    const { faces, segments } = slowSurface(expand(blocks));
    for (const [kind, wanted] of [["voxel_outline", []], ["ghost_blocks", faces]]) {
      const shape = { kind, ...blocks };
      const geometry = lower(shape);
      const centres = pieces(geometry.faces, 12).flatMap(blockFacesIn);
      assert.deepEqual(pieces(geometry.segments, 6).map(String).sort(), segments);
      assert.deepEqual(centres.map(String).sort(), wanted);
      const cost = { segments: segments.length, faceTriangles: 2 * wanted.length, spriteTriangles: 0 };
      assert.deepEqual(kindOf(shape).cost(shape), cost);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});

Deno.test("the outline of blocks at both ends of i32 is two cubes", () => {
  const [low, high] = [-(2 ** 31), 2 ** 31 - 1];
  const geometry = lower({ kind: "voxel_outline", blocks: [[low, low, low], [high, high, high]] });
  assert.equal(geometry.segments.length, 24 * 6);
  assert.deepEqual(geometry.bounds(), { min: [low, low, low], max: [high + 1, high + 1, high + 1] });
});

Deno.test("a ghost of one box is six quads, whatever its size", () => {
  assert.equal(lower({ kind: "ghost_blocks", fill: [{ min: [0, 0, 0], max: [999, 0, 999] }] }).faces.length, 6 * 12);
});

Deno.test("a ghost is charged for its faces with no fill in its style", () => {
  const client = new Client();
  const shape = { kind: "ghost_blocks", fill: [{ min: [0, 0, 0], max: [2, 0, 1] }] };
  client.submit("mod", [{ op: "create", id: 1, shape }]);
  assert.deepEqual(client.scene.usage, { nodes: 1, segments: 12, triangles: 44 });
});

Deno.test("an inverted fill, and one block too many, are faults of the shape", () => {
  const faultOf = (fields) => {
    const shape = { kind: "voxel_outline", ...fields };
    return kindOf(shape).check(shape);
  };
  const fill = [{ min: [0, 0, 0], max: [255, 63, 255] }];
  assert.equal(faultOf({ fill }), undefined);
  assert.equal(faultOf({ fill, blocks: [[0, 0, 0]] }).rule, "limit");
  const { rule, path } = faultOf({ fill: [...fill, { min: [0, 1, 0], max: [0, 0, 0] }] });
  assert.deepEqual([rule, path], ["inverted-geometry", ["fill", 1]]);
});
