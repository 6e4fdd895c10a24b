import assert from "node:assert/strict";
import * as fc from "fast-check";
import { vec3d } from "wgpu-matrix";
import { Client } from "../../../client.ts";
import { FindingError } from "../../../base/finding.ts";
import { solidColor } from "../colors.ts";
import { blocksAround, CENTRES, isSolidValue, positionOf, WATER_HEADER, writeSlowly } from "../testing.ts";

function* facesOf(solids) {
  for (const { shape, transform, style } of solids) {
    for (let at = 0; at < shape.faces.length; at += 12) {
      const corners = [0, 3, 6, 9].map((i) => transform.translation.map((by, axis) => by + shape.faces[at + i + axis]));
      yield { corners, color: style.fill };
    }
  }
}

function tally(totals, key, amount) {
  const total = (totals.get(key) ?? 0) + amount;
  if (total === 0) totals.delete(key);
  else totals.set(key, total);
}

/** A surface has no crack when every edge is met by one that runs back between the same two points. */
function unmatchedEdges(solids) {
  const edges = new Map();
  for (const { corners } of facesOf(solids)) {
    corners.map(String).forEach((from, index, names) => {
      const to = names[(index + 1) % 4];
      if (from !== to) tally(edges, [from, to].sort().join(" "), from < to ? 1 : -1);
    });
  }
  return [...edges.keys()];
}

/** The area of each colour on each plane, by the way that it faces. */
function areasOf(solids) {
  const areas = new Map();
  for (const { corners: [a, b, c, d], color } of facesOf(solids)) {
    const normal = vec3d.cross(vec3d.subtract(c, a), vec3d.subtract(d, b));
    const axis = normal.findIndex((component) => component !== 0);
    tally(areas, `${color} ${axis} ${Math.sign(normal[axis])} ${a[axis]}`, Math.abs(normal[axis]) / 2);
  }
  return areas;
}

function slowAreas(blocks) {
  const areas = new Map();
  for (const [key, value] of blocks) {
    if (!isSolidValue(value)) continue;
    const at = positionOf(key);
    for (const [axis, way] of [[0, -1], [0, 1], [1, -1], [1, 1], [2, -1], [2, 1]]) {
      if (isSolidValue(blocks.get(at.with(axis, at[axis] + way).join()))) continue;
      const color = solidColor(WATER_HEADER.registry[value]?.color, value);
      tally(areas, `${color} ${axis} ${way} ${at[axis] + Number(way > 0)}`, 1);
    }
  }
  return areas;
}

Deno.test("after any edits the solids cover the exposed faces, with no crack", async () => {
  const edits = fc.constantFrom(...CENTRES).chain((centre) => fc.array(blocksAround(centre, 10), { maxLength: 4 }));
  const property = fc.property(edits, (records) => {
    const client = new Client({ profile: WATER_HEADER });
    const blocks = new Map();
    for (const record of records) {
      client.apply(record);
      writeSlowly(blocks, record);
      assert.deepEqual(areasOf(client.world.solids()), slowAreas(blocks));
      assert.deepEqual(unmatchedEdges(client.world.solids()), []);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 40 });
});

Deno.test("a large fill is a few shared faces, and an edit changes only its own group", () => {
  const client = new Client();
  client.apply({ type: "blocks", fill: [{ min: [-1000, -300, -1000], max: [999, 4, 999], value: 1 }] });
  const before = client.world.solids();
  assert.ok([...facesOf(before)].length < 1000);
  assert.ok(new Set(before.map(({ shape }) => shape)).size < 100);
  client.apply({ type: "blocks", set: [[60, 4, 60, 0]] });
  const after = client.world.solids();
  const changed = after.filter((solid) => !before.includes(solid)).map(({ transform }) => transform.translation);
  assert.ok(changed.length <= 3 && changed.some((corner) => corner.join() === "0,0,0"), changed.join(" "));
  assert.deepEqual(unmatchedEdges(after), []);
  assert.equal(areasOf(after).get("#8c8c8c 1 1 5"), 2000 * 2000 - 1);
});

Deno.test("blocks at the two ends of i32 do not cover each other", () => {
  const client = new Client();
  client.apply({ type: "blocks", set: [[2 ** 31 - 1, 0, 0, 1], [-(2 ** 31), 0, 0, 1]] });
  assert.equal([...facesOf(client.world.solids())].length, 12);
});

Deno.test("a translucent registry colour is drawn opaque", () => {
  const client = new Client({ profile: { type: "header", registry: { "1": { color: "#ff000080" } } } });
  client.apply({ type: "blocks", set: [[0, 0, 0, 1]] });
  assert.deepEqual(client.theme.resolve(client.world.solids()[0].style.fill), [1, 0, 0, 1]);
});

Deno.test("a world with too many faces is an error when it is drawn", () => {
  const client = new Client();
  const fill = [];
  for (let x = 0; x < 16; x += 2) fill.push({ min: [x, 0, 0], max: [x, 0, 2 ** 25 - 1], value: 1 });
  assert.equal(client.apply({ type: "blocks", fill }).applied, true);
  assert.throws(() => client.world.solids(), FindingError);
});
