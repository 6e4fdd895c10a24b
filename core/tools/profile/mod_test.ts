import assert from "node:assert/strict";
import { Client } from "../../client.ts";
import { checkRecord } from "../../format/check/check_record.ts";
import { Spelling } from "../../format/check/spelling.ts";
import { DirectReader } from "../../format/read/direct/direct_reader.ts";
import { readAll } from "../../format/read/testing.ts";
import { guessDialect } from "./mod.ts";

const SAMPLES = new URL("../../format/read/samples/engines/", import.meta.url);
const NEEDS_DIALECT = /own-|flatten|untagged|tracing|pino/;

const sample = (name) => Deno.readTextFileSync(new URL(name, SAMPLES));
const guess = (text) => guessDialect([new TextEncoder().encode(text)]);
const linesOf = (...records) => records.map((record) => JSON.stringify(record)).join("\n");

/** Each batch's verdict and rules, and the scene after it. */
async function story(text, dialect) {
  const profile = { type: "header", budget: { nodes: 3 }, dialect };
  const client = new Client({ profile });
  return (await readAll(text, [300], { profile })).map((entry) => {
    const { answer, findings } = client.accept(entry);
    // Tokens are names in any case.
    const scene = JSON.parse(JSON.stringify([...client.snapshot()]).toLowerCase());
    return { verdict: [answer, ...findings.map(({ rule }) => rule)].join(" "), result: entry.record?.result, scene };
  });
}

const TWIN = await story(sample("twin.jsonl"));

Deno.test("the canonical twin has every verdict", () => {
  const invalid = "duplicate-id unknown-id inverted-geometry odd-points non-finite zero-rotation width-range".split(
    " ",
  );
  assert.deepEqual(
    TWIN.map(({ verdict }) => verdict),
    ["ok", "ok", ...invalid.map((rule) => `invalid ${rule}`), "budget_exceeded budget", "ok", "ok", "ok", "ok"],
  );
});

for (const { name } of Deno.readDirSync(SAMPLES)) {
  if (!/^(serde|tracing|pino)-/.test(name)) continue;
  Deno.test(`${name} is read as its canonical twin`, async () => {
    const text = sample(name);
    const { dialect, unplaced } = await guess(text);
    assert.equal(dialect !== undefined, NEEDS_DIALECT.test(name));
    const told = await story(text, dialect);
    if (name === "serde-untagged.jsonl") {
      // With no tag, `set_shape` has the keys of a `create`.
      assert.deepEqual(unplaced, [{ line: 14, message: "op with no tag, and the keys id, shape" }]);
      assert.equal(told.at(-1).verdict, "invalid malformed divergence");
      assert.deepEqual(told.slice(0, -1), TWIN.slice(0, -1));
    } else assert.deepEqual([told, unplaced], [TWIN, []]);

    // The compiled reader takes the faultless batches, and reads them as the check does.
    const direct = new DirectReader(new Set(), Spelling.of(dialect));
    const read = text.trim().split("\n").filter((line) => {
      const whole = direct.readWhole(line), record = direct.wrongOps ? undefined : whole;
      if (record) assert.deepEqual(record, checkRecord(JSON.parse(line), dialect).record);
      return record;
    });
    assert.equal(read.length, name === "serde-untagged.jsonl" ? 8 : 9);
  });
}

const CREATE = {
  op: "create",
  id: 7,
  shape: { kind: "box", min: [0, 0, 0], max: [1, 2, 3] },
  transform: { translation: [4, 5, 6], rotation: [0, 0, 0, 1] },
  style: { color: { srgba8: [255, 128, 0, 255] }, width: 3 },
};
const XYZ = ([X, Y, Z]) => ({ X, Y, Z });
/** Each is that `create`, and then a `remove`, by the owner "a". */
const OTHER_ENGINES = {
  "C#, with type names": [{
    ModId: "a",
    Commands: [{
      $type: "Acme.Overlay.CreateOp, Acme",
      NodeId: 7,
      Geometry: { $type: "Acme.Overlay.BoxShape, Acme", Min: XYZ([0, 0, 0]), Max: XYZ([1, 2, 3]) },
      Transform: { Position: XYZ([4, 5, 6]), Rotation: { X: 0, Y: 0, Z: 0, W: 1, IsIdentity: true } },
      Style: { EdgeColor: { R: 255, G: 128, B: 0, A: 255 }, LineWidth: 3 },
    }, { $type: "Acme.Overlay.RemoveOp, Acme", NodeId: 7 }],
  }],
  "Go, with one struct for all ops, through slog": [{ time: "12:00", level: "INFO", msg: "up" }, {
    time: "12:01",
    level: "INFO",
    msg: "batch",
    plugin: "a",
    ops: [
      {
        Op: 0,
        ID: "7",
        Shape: { Kind: 1, Min: [0, 0, 0], Max: [1, 2, 3], Points: null },
        Transform: CREATE.transform,
        Style: CREATE.style,
      },
      { Op: 5, ID: "7", Shape: null, Transform: null, Style: null },
    ],
  }],
  "Lua, with short flat names": [{
    mod: "a",
    cmds: [
      {
        cmd: "add",
        handle: 7,
        geom: { aabb: { lo: [0, 0, 0], hi: [1, 2, 3] } },
        pos: [4, 5, 6],
        rot: [0, 0, 0, 1],
        look: { stroke: [255, 128, 0], thickness: 3 },
      },
      { cmd: "del", handle: 7 },
    ],
  }],
  "Python, with a record as a string": [{ levelname: "INFO", message: "up" }, {
    levelname: "INFO",
    message: JSON.stringify({
      author: "a",
      changes: [{ ...CREATE, op: undefined, action: "CREATE" }, { action: "DELETE", id: 7 }],
    }),
  }],
  "names that say nothing": [{
    owner: "a",
    stuff: [{
      Conjure: {
        id: 7,
        thing: { Brick: { min: [0, 0, 0], max: [1, 2, 3] } },
        where: CREATE.transform,
        how: CREATE.style,
      },
    }, { Banish: { id: 7 } }],
  }],
};

for (const [engine, records] of Object.entries(OTHER_ENGINES)) {
  Deno.test(`the dialect is worked out: ${engine}`, async () => {
    const { dialect, unplaced } = await guess(linesOf(...records));
    const entries = await readAll(linesOf(...records), undefined, { profile: { type: "header", dialect } });
    const expected = { type: "batch", owner: "a", ops: [CREATE, { op: "remove", id: 7 }] };
    assert.deepEqual(
      [unplaced, entries.map(({ record }) => record)],
      [[], [expected]],
      JSON.stringify([dialect, unplaced]),
    );
    assert.deepEqual(checkRecord(structuredClone(records.at(-1)), dialect).record, expected);
  });
}

Deno.test("a logger's lines in one array have the same dialect", async () => {
  const text = sample("tracing-fields.jsonl");
  assert.deepEqual(await guess(`[${text.trim().replaceAll("\n", ",")}]`), await guess(text));
});

Deno.test("an owner outside the record is not lost silently, and levels reach it", async () => {
  const text = linesOf({ level: "INFO", fields: { ops: '["Clear"]' }, span: { owner: "a", name: "mod" } });
  assert.match((await guess(text)).unplaced[0].message, /`owner` is outside the record/);
  const dialect = { record: [], levels: ["fields", "span"], ignore: ["level", "name"] };
  assert.deepEqual(checkRecord(JSON.parse(text), dialect).record, {
    type: "batch",
    owner: "a",
    ops: [{ op: "clear" }],
  });
});

Deno.test("a typo is not taken into the dialect", async () => {
  const styled = (style) => ({ ops: [{ op: "set_style", id: 1, style }] });
  const text = linesOf(
    styled({ edgee: "brass" }),
    styled({ edge: "brass", width: 1 }),
    styled({ edge: "error", widht: 2 }),
    {
      ops: [{ op: "set_styel", id: 1, style: {} }],
    },
  );
  const { dialect, unplaced } = await guess(text);
  assert.deepEqual(dialect, { names: { edge: "color" } });
  assert.deepEqual(unplaced.map(({ line }) => line), [1, 3, 4]);
});

Deno.test("a recorded answer is placed or listed, and never passed over", async () => {
  const frame = { type: "frame", size: [1, 1], camera: {} };
  const ray = { type: "raycast", origin: [0, 0, 0], dir: [0, 0, 1], max: 5 };
  const hit = { kind: "overlay", id: 1, distance: 1, normal: [0, 0, -1] };
  const named = await guess(linesOf({ ...frame, screenshot: "iVBORw0KGgo" }, { ...ray, hit }));
  assert.deepEqual(named.dialect, { names: { screenshot: "result", hit: "result" } });
  const unnamed = await guess(linesOf({ ...frame, grab: "iVBORw0KGgo" }, { ...ray, found: hit }));
  assert.deepEqual([unnamed.dialect, unnamed.unplaced.map(({ line }) => line)], [undefined, [1, 2]]);
  const outside = await guess(linesOf({ level: 30, batch: { owner: "a", ops: ["Clear"] }, result: "invalid" }));
  assert.match(outside.unplaced[0].message, /^`result` is outside the record/);
});
