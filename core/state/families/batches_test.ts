import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Client } from "../../client.ts";

const BOX = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
const create = (id, more = {}) => ({ op: "create", id, shape: BOX, ...more });
const lines = (count) => ({ kind: "segments", points: Array(2 * count).fill([0, 0, 0]) });
const rulesOf = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const withBudget = (budget) => new Client({ profile: { type: "header", budget } });

Deno.test("a batch whose second op has a null translation applies neither op", () => {
  const client = new Client();
  const outcome = client.submit("a", [create(1), create(2, { transform: { translation: [null, 0, 0] } })]);
  assert.equal(outcome.answer, "invalid");
  assert.deepEqual(rulesOf(outcome), ["error non-finite"]);
  assert.equal(client.scene.node("a", 1), undefined);
});

Deno.test("one batch may create, change, remove and create an id again", () => {
  const client = new Client();
  const ops = [
    create(1),
    { op: "set_style", id: 1, style: { fill: "#ffffff" } },
    { op: "remove", id: 1 },
    create(1, { shape: lines(3) }),
  ];
  assert.equal(client.submit("a", ops).answer, "ok");
  assert.deepEqual(client.scene.usage, { nodes: 1, segments: 3, triangles: 0 });
});

Deno.test("an unknown id is explained by the op that lost it", () => {
  const client = new Client();
  const at = (line, ops) =>
    client.accept({ record: { type: "batch", ops }, findings: [], position: { line, column: 1 } });
  at(1, [create(1), create(2)]);
  at(2, [{ op: "set_visible", id: 2, visible: false }, { op: "remove", id: 1 }]);
  at(3, [create(3), create(2)]);
  const notes = at(4, [{ op: "remove", id: 1 }, { op: "remove", id: 3 }]).findings.map(({ notes: [note] }) => note);
  assert.deepEqual(notes.map(({ place }) => [place.record.line, place.op]), [[2, 1], [3, 0]]);
  assert.match(notes[1].message, /refused/);
});

Deno.test("a bad create is reported once, not again at each later use of its id", () => {
  const outcome = new Client().submit("a", [create(1, { style: { width: 65 } }), { op: "remove", id: 1 }]);
  assert.deepEqual(rulesOf(outcome), ["error width-range"]);
});

Deno.test("the budget holds after the whole batch, counts hidden nodes, and spares the platform", () => {
  const client = withBudget({ segments: 24, triangles: 12 });
  const filled = { style: { fill: "#ffffff" } };
  assert.equal(client.submit("a", [create(1, filled), create(2), create(3), { op: "remove", id: 3 }]).answer, "ok");
  assert.equal(client.submit("a", [create(3, { shape: lines(1), visible: false })]).answer, "budget_exceeded");
  assert.equal(client.submit("a", [{ op: "set_style", id: 2, ...filled }]).answer, "budget_exceeded");
  assert.equal(client.submit("manifold:a", [create(1), create(2), create(3)]).answer, "ok");
});

Deno.test("a refusal for the budget names the nodes that use the most", () => {
  const client = withBudget({ segments: 100 });
  client.submit("a", [create(1), create(2, { shape: lines(80) })]);
  const [{ notes }] = client.submit("a", [create(3, { shape: lines(9) })]).findings;
  assert.deepEqual(notes.slice(1).map(({ message }) => message), [
    "node 2 uses 80 segments",
    "node 1 uses 12 segments",
    "node 3 uses 9 segments",
  ]);
});

Deno.test("a limit that the header does not give is a warning, once an owner", () => {
  const client = new Client();
  assert.deepEqual(rulesOf(client.submit("a", [create(1, { shape: lines(65_536) })])), []);
  assert.deepEqual(rulesOf(client.submit("a", [create(2)])), ["warning budget"]);
  assert.deepEqual(rulesOf(client.submit("a", [create(3)])), []);
});

Deno.test("state follows the engine's recorded answer, unless the batch is invalid", () => {
  const client = withBudget({ nodes: 1 });
  const apply = (ops, result) => {
    const { answer, applied, findings } = client.apply({ ops, result });
    return [answer, applied, findings[0]?.rule];
  };
  assert.deepEqual(apply([create(1)], "budget_exceeded"), ["ok", false, "divergence"]);
  assert.deepEqual(apply([create(1), create(2)], "ok"), ["budget_exceeded", true, "divergence"]);
  assert.deepEqual(apply([create(1)], "ok"), ["invalid", false, "divergence"]);
  assert.equal(client.scene.usage.nodes, 2);
});

Deno.test("an unknown token is a warning until the header lists the tokens", () => {
  const op = create(1, { style: { color: "Bras" } });
  const lenient = new Client().submit("a", [op]);
  assert.deepEqual([lenient.answer, ...rulesOf(lenient)], ["ok", "warning unknown-token"]);
  const strict = new Client({ profile: { type: "header", tokens: {} } }).submit("a", [op]);
  assert.deepEqual([strict.answer, strict.findings[0].help], ["invalid", 'did you mean "brass"?']);
});

Deno.test("a header resets the scene, and takes the profile's settings as its defaults", () => {
  const client = new Client({ profile: { type: "header", budget: { nodes: 1, segments: 5 }, blend: "srgb" } });
  client.submit("a", [create(1, { shape: lines(1) })]);
  client.apply({ type: "header", budget: { segments: 50 }, blend: null });
  assert.equal(client.scene.usage.nodes, 0);
  assert.deepEqual([client.settings.budget, client.settings.blend], [{ nodes: 1, segments: 50 }, "srgb"]);
});

Deno.test("changing an op after submitting it does not change the scene", () => {
  const client = new Client();
  const translation = new Float64Array([1, 2, 3]);
  client.submit("a", [create(1, { transform: { translation } })]);
  translation[0] = 9;
  assert.deepEqual(client.scene.node("a", 1).transform.translation, [1, 2, 3]);
});

const id = fc.nat(5);
const shape = fc.constantFrom(BOX, BOX, lines(2), lines(20), { ...BOX, min: [2, 0, 0] });
const style = fc.constantFrom({}, { fill: "brass" }, { width: 0.5 }, { width: 0.49 });
const anyOp = fc.oneof(
  { weight: 4, arbitrary: fc.record({ op: fc.constant("create"), id, shape, style }) },
  fc.record({ op: fc.constant("set_shape"), id, shape }),
  fc.record({ op: fc.constant("set_style"), id, style }),
  fc.record({ op: fc.constant("set_visible"), id, visible: fc.boolean() }),
  fc.record({ op: fc.constant("remove"), id }),
  fc.constant({ op: "clear" }),
);

Deno.test("a refused batch leaves the state unchanged, and a snapshot rebuilds any state", async () => {
  const seen = new Set();
  const batches = fc.array(fc.tuple(fc.constantFrom("a", "b"), fc.array(anyOp, { maxLength: 4 })), {
    minLength: 20,
    maxLength: 40,
  });
  const property = fc.property(batches, (list) => {
    const client = withBudget({ nodes: 4, segments: 40, triangles: 12 });
    const stateOf = (of) => JSON.stringify([[...of.snapshot()], of.scene.usage]);
    for (const [owner, ops] of list) {
      const before = stateOf(client);
      const { answer } = client.submit(owner, ops);
      seen.add(answer);
      if (answer !== "ok") assert.equal(stateOf(client), before);
    }
    const copy = new Client();
    for (const record of client.snapshot()) assert.deepEqual(copy.apply(record).findings, []);
    assert.equal(stateOf(copy), stateOf(client));
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  assert.equal(seen.size, 3);
});
