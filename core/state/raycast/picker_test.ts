import assert from "node:assert/strict";
import { Client } from "../../client.ts";
import { FindingError } from "../../base/finding.ts";

const UNIT = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };

function clientWith(...records) {
  const client = new Client();
  for (const record of records) assert.deepEqual(client.apply(record).findings, []);
  return client;
}

function boxes(...fields) {
  const ops = fields.map((each, index) => ({ op: "create", id: index + 1, shape: UNIT, pickable: true, ...each }));
  return { type: "batch", ops };
}

function blocks(...set) {
  return { type: "blocks", set };
}

function cast(client, origin, dir, more = {}) {
  return client.raycast({ origin, dir, max: 64, include_overlays: true, ...more });
}

Deno.test("a ray along a face, with -0.0 in its direction, hits the box", () => {
  assert.deepEqual(cast(clientWith(boxes({})), [0, 0.5, -2], [-0.0, 0, 1]), {
    kind: "overlay",
    id: 1,
    normal: [0, 0, -1],
    distance: 2,
  });
});

Deno.test("a ray from inside a box hits where it leaves", () => {
  assert.deepEqual(cast(clientWith(boxes({})), [0.5, 0.5, 0.5], [1, 0, 0]), {
    kind: "overlay",
    id: 1,
    normal: [1, 0, 0],
    distance: 0.5,
  });
});

Deno.test("a block at negative coordinates is hit on its top", () => {
  assert.deepEqual(cast(clientWith(blocks([-1, -1, -1, 1])), [-0.5, 3, -0.5], [0, -1, 0]), {
    kind: "block",
    position: [-1, -1, -1],
    normal: [0, 1, 0],
    value: 1,
    distance: 3,
  });
});

Deno.test("a ray through an exact edge steps along X first", () => {
  assert.deepEqual(cast(clientWith(blocks([1, 0, 0, 1], [0, 1, 0, 1])), [0.5, 0.5, 0.5], [1, 1, 0]), {
    kind: "block",
    position: [1, 0, 0],
    normal: [-1, 0, 0],
    value: 1,
    distance: Math.SQRT1_2,
  });
});

Deno.test("an overlay wins a tie with a block", () => {
  const shape = { kind: "box", min: [-1, -1, -1], max: [1, 1, 1] };
  const transform = { translation: [0.5, 0.5, -3.5], scale: [0.5, 0.5, 0.5] };
  const client = clientWith(boxes({ shape, transform }), blocks([0, 0, -4, 1]));
  assert.deepEqual(cast(client, [0.5, 0.5, 0], [0, 0, -1]), { kind: "overlay", id: 1, normal: [0, 0, 1], distance: 3 });
});

Deno.test("a quarter turn is exact, so a ray along a turned face hits", () => {
  const client = clientWith(boxes({ transform: { rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] } }));
  for (const z of [0, -1]) {
    assert.deepEqual(cast(client, [-9, 1, z], [1, 0, 0]), { kind: "overlay", id: 1, normal: [-1, 0, 0], distance: 9 });
  }
});

Deno.test("the normal on a flat box opposes a ray that leaves it within its plane", () => {
  const client = clientWith(boxes({ transform: { scale: [1, 0, 1] } }));
  assert.deepEqual(cast(client, [0.25, 0, 0.5], [1, 0, 0]).normal, [-1, 0, 0]);
});

Deno.test("a direction of any length gives the same hit", () => {
  const client = clientWith(boxes({}), blocks([0, 0, 5, 1]));
  for (const length of [5e-324, 1e-200, 1e200, Number.MAX_VALUE]) {
    assert.equal(cast(client, [0.5, 0.5, -2], [0, 0, length]).distance, 2);
    assert.equal(cast(client, [0.5, 0.5, 3], [0, 0, length]).distance, 2);
  }
});

Deno.test("a hit at max counts though rounding put it past", () => {
  assert.equal(cast(clientWith(blocks([1, 0, 0, 1])), [0.7, 0, 0], [1, 0, 0], { max: 0.3 })?.kind, "block");
});

Deno.test("an infinite max acts as 4,096", () => {
  const client = clientWith(blocks([4096, 0, 0, 1]));
  const from = (x) => client.apply({ type: "raycast", origin: [x, 0, 0], dir: [1, 0, 0], max: Infinity }).answer;
  assert.deepEqual([from(0).distance, from(-0.01)], [4096, null]);
});

Deno.test("a ray does not wrap round the end of i32", () => {
  const [low, high] = [-(2 ** 31), 2 ** 31 - 1];
  for (const [from, to, step] of [[high, low, 1], [low, high, -1]]) {
    const client = clientWith(blocks([to, 0, 0, 1], [from, 1, 0, 1]));
    assert.equal(cast(client, [from - 20 * step, 0.5, 0.5], [step, 0, 0]), null);
    assert.deepEqual(cast(client, [from - 20 * step, 1.5, 0.5], [step, 0, 0]).position, [from, 1, 0]);
  }
});

Deno.test("an invalid ray is a finding with no answer, or an error from the library", () => {
  const client = new Client();
  const rays = [
    [{ origin: [0, 0, 0], dir: [0, -0, 0] }, "ray-direction", ["dir"]],
    [{ origin: [0, 2 ** 31, 0], dir: [1, 0, 0] }, "limit", ["origin", 1]],
  ];
  for (const [ray, rule, path] of rays) {
    const { answer, applied, findings } = client.apply({ type: "raycast", max: 1, ...ray });
    assert.deepEqual([answer, applied, findings[0].rule, findings[0].path], [undefined, false, rule, path]);
    assert.throws(() => client.raycast({ max: 1, ...ray }), FindingError);
  }
  assert.throws(() => cast(client, [NaN, 0, 0], [1, 0, 0]), FindingError);
  assert.throws(() => cast(client, [0, 0, 0], [NaN, 0, 0]), FindingError);
  assert.throws(() => cast(client, [0, 0, 0], [1, 0, 0], { max: NaN }), FindingError);
});

Deno.test("a recorded result diverges at the field that differs", () => {
  const client = clientWith(blocks([0, 0, 2, 7]));
  const hit = { kind: "block", position: [0, 0, 2], normal: [0, 0, -1], value: 7, distance: 2 };
  const pathsFor = (result) =>
    client.apply({ type: "raycast", origin: [0, 0, 0], dir: [0, 0, 1], max: 9, result }).findings.map((f) => f.path);
  assert.deepEqual(pathsFor(undefined), []);
  assert.deepEqual(pathsFor({ ...hit, distance: 2.000101, normal: [0.0001, -0, -1] }), []);
  assert.deepEqual(pathsFor(null), [["result"]]);
  const changes = { distance: 2.000103, normal: [0, 0.00011, -1], value: 8, position: [0, 0, 3] };
  for (const [field, value] of Object.entries(changes)) {
    assert.deepEqual(pathsFor({ ...hit, [field]: value }), [["result", field]]);
  }
});

Deno.test("a recorded block hit is not comparable until blocks are recorded", () => {
  const result = { kind: "block", position: [0, 0, 2], normal: [0, 0, -1], value: 7, distance: 2 };
  const record = { type: "raycast", origin: [0, 0, 0], dir: [0, 0, 1], max: 9, result };
  const client = new Client();
  assert.match(client.apply(record).notComparable, /no blocks were recorded/);
  assert.deepEqual(client.apply(record).findings, []);
  client.apply(blocks([5, 5, 5, 0]));
  assert.equal(clientWith(...client.snapshot()).apply(record).findings[0].rule, "divergence");
});

Deno.test("the nearest node is found among all owners, behind blocks only on request", () => {
  const client = clientWith({ ...boxes({}), owner: "b" }, { ...boxes({}, {}), owner: "a" });
  const ray = { origin: [0.5, 0.5, -3], dir: [0, 0, 1], max: 9 };
  assert.equal(client.picker.nearestNode(ray).node, client.scene.node("b", 1));
  client.submit("b", [{ op: "clear" }]);
  client.apply(blocks([0, 0, -2, 1]));
  assert.equal(client.picker.nearestNode(ray), undefined);
  assert.equal(client.picker.nearestNode(ray, { throughBlocks: true }).node, client.scene.node("a", 2));
});
