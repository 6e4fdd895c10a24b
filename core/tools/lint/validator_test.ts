import assert from "node:assert/strict";
import { readAll } from "../../format/read/testing.ts";
import { Validator, type ValidatorOptions } from "./validator.ts";

const BOX = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
const LINE = { kind: "segments", points: [[0, 0, 0], [1, 1, 1]] };
const FRAME = { type: "frame", size: [4, 4], camera: {} };

const create = (id: number, fields = {}) => ({ op: "create", id, shape: BOX, ...fields });
const move = (id: number, x: number) => ({ op: "set_transform", id, transform: { translation: [x, 0, 0] } });
const remove = (id: number) => ({ op: "remove", id });
const times = (count: number, make: (index: number) => unknown[]) =>
  Array.from({ length: count }, (_, index) => make(index)).flat();

/** Each finding as `line rule path`. */
async function findings(records: unknown[], options?: ValidatorOptions) {
  const validator = new Validator(options);
  return (await readAll(records.map((record) => JSON.stringify(record)).join("\n"))).flatMap((entry) =>
    validator.accept(entry).findings.map(({ rule, path }) => `${entry.position.line} ${rule} ${path.join("/")}`)
  );
}

Deno.test("a node with nothing to draw is warned of, unless it is a target for rays", async () => {
  const color = "#ffffff00";
  const log = [
    [create(1, { style: { color, fill: "#ffffff40" } }), create(2, { style: { color }, pickable: true })],
    [create(3, { shape: LINE, style: { color, fill: "#ffffff" } })],
    [create(4, { style: { color } })],
  ];
  assert.deepEqual(await findings(log), ["2 never-visible ops/0/style/color", "2 ignored-style ops/0/style/fill"]);
});

Deno.test("a pickable line is warned of, however it came to be one", async () => {
  assert.deepEqual(await findings([[create(1, { shape: LINE, pickable: true })]]), ["1 unpickable ops/0/pickable"]);
  const reshape = (id: number) => [{ op: "set_shape", id, shape: LINE }];
  const log = [[create(1), create(2, { pickable: true })], reshape(1), reshape(2)];
  assert.deepEqual(await findings(log), ["3 unpickable ops/0/shape"]);
});

Deno.test("an owner that only grows is warned of, but not one that builds its scene or tidies up", async () => {
  assert.deepEqual(await findings(times(300, (id) => [FRAME, [create(id)]])), ["200 node-leak ops/0"]);
  assert.deepEqual(await findings(times(1200, (id) => [[create(id)]])), ["1000 node-leak ops/0"]);
  assert.deepEqual(await findings([FRAME, ...times(1200, (id) => [[create(id)]])]), []);
  assert.deepEqual(await findings(times(300, (id) => [FRAME, [create(id), ...id ? [remove(id - 1)] : []]])), []);
});

Deno.test("an op that changes nothing on every frame is warned of, among ops that do", async () => {
  const start = [create(1), create(2)];
  const rules = async (log: unknown[]) => (await findings([start, ...log])).map((text) => text.replace(/^\d+ /, ""));
  assert.deepEqual(await rules(times(80, (i) => [FRAME, [move(1, i), move(2, 5)]])), ["redundant-op ops/1"]);
  assert.deepEqual(await rules(times(80, (i) => [[move(1, i)], [move(2, 5)], FRAME])), ["redundant-op ops/0"]);
  assert.deepEqual(await rules(times(80, () => [[{ op: "set_visible", id: 1, visible: true }]])), [
    "redundant-op ops/0",
  ]);
  assert.deepEqual(await rules(times(300, (i) => [FRAME, [move(1, i >> 3)]])), []);
  assert.deepEqual(await rules(times(300, () => [FRAME, [move(1, 0), move(1, 1)]])), []);
  assert.deepEqual(await rules(times(100, () => [FRAME, FRAME, FRAME, [move(1, 0)]])), []);
});

Deno.test("ops that repeat but do change something hide no redundant one", async () => {
  const blinking = (frame) => times(50, (id) => [{ op: "set_visible", id, visible: frame % 2 === 0 }]);
  const log = [times(51, (id) => [create(id)]), ...times(60, (frame) => [FRAME, [...blinking(frame), move(50, 1)]])];
  assert.match((await findings(log)).join(), /^\d+ redundant-op ops\/50$/);
});

Deno.test("a redundant op is found whatever the ids of the ops beside it", async () => {
  const show = (id) => ({ op: "set_visible", id, visible: true });
  for (const ids of [[1, 17], [256, 512, 768, 1024], [2 ** 32, 2 ** 33]]) {
    const log = [ids.map((id) => create(id)), ...times(40, () => [ids.map(show)])];
    assert.match((await findings(log)).join(), /^\d+ redundant-op ops\/\d$/, `${ids}`);
  }
});

Deno.test("a transparent node that its batch goes on to restyle is not warned of", async () => {
  const style = { color: "#00000000" };
  for (const keepsGeometry of [true, false]) {
    const restyled = [create(1, { style }), { op: "set_style", id: 1, style: {} }];
    const replaced = [create(2, { style }), remove(2), create(2)];
    const log = [restyled, replaced, [create(3, { style })]];
    assert.deepEqual(await findings(log, { keepsGeometry }), ["3 never-visible ops/0/style/color"]);
  }
});

Deno.test("of nodes that cost the same, an owner over budget is shown its oldest", async () => {
  const validator = new Validator({ profile: { type: "header", budget: { nodes: 20 } } });
  const log = times(21, (id) => [JSON.stringify([create(100 - id)])]).join("\n");
  const { notes } = (await readAll(log)).flatMap((entry) => validator.accept(entry).findings)[0];
  assert.deepEqual(notes.slice(1).map(({ place }) => place.record.line), [1, 2, 3]);
});

Deno.test("in a partial log only an id that was never seen is taken to be live", async () => {
  const log = [
    { type: "header" },
    [move(7, 1), create(8), remove(2 ** 53 - 1)],
    [create(7)],
    [move(2 ** 53 - 1, 1)],
    [{ op: "clear" }, move(9, 1)],
    [move(9, 1), { op: "clear" }],
    [move(10, 1)],
    { owner: "other", ops: [move(10, 1)] },
    { type: "header" },
    { owner: "other", ops: [move(11, 1)] },
  ];
  assert.deepEqual(await findings(log, { partial: true }), [
    "3 duplicate-id ops/0/id",
    "4 unknown-id ops/0/id",
    "5 unknown-id ops/1/id",
    "7 unknown-id ops/0/id",
    "10 unknown-id ops/0/id",
  ]);
});

Deno.test("peaks outlast a header, with the budget that held then", async () => {
  const validator = new Validator();
  const log = [{ type: "header", budget: { nodes: 5 } }, [create(1), create(2)], { type: "header" }, [create(1)]];
  for (const entry of await readAll(JSON.stringify(log))) validator.accept(entry);
  assert.deepEqual(validator.peaks().get("mod")?.nodes, { used: 2, budget: 5 });
});
