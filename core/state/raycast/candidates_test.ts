import assert from "node:assert/strict";
import { Client } from "../../client.ts";
import { rayCandidates } from "./candidates.ts";

Deno.test("each candidate of a ray has its reason, the winner first", () => {
  const client = new Client();
  const cube = (z, x = 0) => ({ min: [x, 0, z], max: [x + 1, 1, z + 1] });
  const node = (id, z, more) => ({ op: "create", id, shape: { kind: "box", ...cube(z) }, pickable: true, ...more });
  client.submit("other", [node(1, 1)]);
  client.submit("mod", [
    node(2, 2, { visible: false }),
    node(3, 3, { pickable: false }),
    node(4, 0, { shape: { kind: "segments", points: [[0, 0.5, 4], [1, 0.5, 4]] } }),
    node(5, 5, { order: 1 }),
    node(6, 5),
    node(7, 7),
    node(8, 20),
    node(9, 0, { shape: { kind: "box", ...cube(1, 3) } }),
    node(10, 0, { shape: { kind: "segments", points: [] } }),
  ]);
  client.apply({ type: "entities", set: [{ id: 11, ...cube(-0.5) }, { id: 12, ...cube(5) }] });
  client.apply({ type: "blocks", set: [[0, 0, 6, 1]] });
  const ray = { origin: [0.5, 0.5, 0], dir: [0, 0, 1], max: 10 };
  const fatesOf = (query) =>
    rayCandidates(client.picker, query).map(({ fate, node, entity }) => `${(node ?? entity)?.id ?? "block"} ${fate}`);

  assert.deepEqual(fatesOf({ ...ray, include_overlays: true, include_entities: true }), [
    "5 won",
    "11 started_inside",
    "1 other_owner",
    "2 hidden",
    "3 not_pickable",
    "4 not_a_box",
    "6 lost_tie",
    "12 lost_tie",
    "block farther",
    "7 farther",
    "8 beyond_max",
    "10 not_a_box",
    "9 missed",
  ]);
  assert.deepEqual(fatesOf(ray).slice(0, 3), ["block won", "11 entities_excluded", "1 overlays_excluded"]);
});
