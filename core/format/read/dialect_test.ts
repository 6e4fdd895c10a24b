import assert from "node:assert/strict";
import * as fc from "fast-check";
import { fuzzSettings } from "../../base/testing.ts";
import { Client } from "../../client.ts";
import { checkRecord } from "../check/check_record.ts";
import { Spelling } from "../check/spelling.ts";
import { DirectReader } from "./direct/direct_reader.ts";
import { locate } from "./locate.ts";
import { outline, readAll } from "./testing.ts";

const DIALECT = {
  names: { mod_id: "owner", edge: "color", Spawn: "create", t: ["op", "kind"] },
  levels: ["node"],
  colors: "srgba8",
  ignore: ["message"],
};
const LOGGED = { ...DIALECT, record: ["fields"] };
const BOX = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
const read = (text, dialect) => readAll(text, undefined, { profile: { type: "header", dialect } });

Deno.test("spellings that can mean only one thing need no dialect, in the check and in the compiled reader", async () => {
  const empty = { op: "create", id: 1, shape: { kind: "segments", points: [] }, style: {} };
  const turn = { op: "set_transform", id: 7, transform: { translation: [1, 2, 3], rotation: [0, 0, 0, 1] } };
  const cases = [
    ['{"ops":null}', { ops: [] }],
    ['{"Type":"Batch","Owner":12,"Ops":{}}', { owner: "12", ops: [] }],
    ['[{"kind":"create","id":"1","shape":{"type":"Segments","points":{}},"style":[]}]', { ops: [empty] }],
    ['[{"op":"create","data":{"ID":1,"shape":{"op":"segments","value":{"points":null}},"style":{}}}]', {
      ops: [empty],
    }],
    [
      '[{"c":{"id":7,"transform":{"translation":{"z":3,"y":2,"x":1},"rotation":{"w":1,"x":0,"y":0,"z":0}}},"type":"set-transform"}]',
      { ops: [turn] },
    ],
    ['{"ops":[],"result":{"Ok":null}}', { ops: [], result: "ok" }],
    ['{"ops":[],"result":{"Err":"BudgetExceeded"}}', { ops: [], result: "budget_exceeded" }],
    ['{"ops":[],"result":{"Err":{"Invalid":"no such id"}}}', { ops: [], result: "invalid" }],
  ];
  for (const [text, fields] of cases) {
    const expected = { type: "batch", record: { type: "batch", ...fields }, findings: [] };
    assert.deepEqual(checkRecord(JSON.parse(text)), expected, text);
    assert.deepEqual((await readAll(text)).map(({ record }) => record), [expected.record], text);
  }
});

Deno.test("what could mean something else is still an error", () => {
  const ops = [
    { op: "remove", idd: 7 },
    { op: "remove", id: "07" },
    { op: "remove", id: 1, ID: 2 },
    { op: "clear", meta: {} },
    { id: 7 },
    { op: "create", id: 1, shape: { kind: "sphere", size: 2 } },
    { op: "create", id: 1, shape: BOX, width: 2 },
    { op: "create", id: 1, node: { shape: BOX } },
    { op: "set_style", id: 1, style: { color: [1, 0, 0, 1] } },
    { op: "set_transform", id: 1, transform: { scale: { x: 1, y: 1, z: 1, w: 1 } } },
  ];
  for (const op of ops) {
    const reader = new DirectReader();
    assert.ok(!reader.readWhole(JSON.stringify({ ops: [op] })) || reader.wrongOps, JSON.stringify(op));
    assert.equal(checkRecord({ ops: [op] }).findings[0].rule, "malformed", JSON.stringify(op));
  }
});

Deno.test("a result that cannot be read is an error, and its batch still applies", () => {
  const client = new Client();
  const { answer, applied, findings } = client.apply({
    ops: [{ op: "create", id: 1, shape: BOX }],
    result: { Err: "Ok" },
  });
  assert.deepEqual([answer, applied, findings.map(({ path }) => path)], ["ok", true, [["result"]]]);
  assert.equal(client.apply({ ops: [{ op: "remove", id: 1 }] }).answer, "ok");
});

Deno.test("an error in a dialect points at the file's own text, and uses its own names", async () => {
  const cases = [
    [{ edgee: "brass" }, "unknown key `edgee`", "did you mean `edge`?", '\\"brass', "edgee"],
    [{ edge: [1, 2, 300, 4] }, "`srgba8[2]` must be at most 255, and this is 300", undefined, "300", "edge/2"],
    [{ edge: true }, "`edge` must be a token name", undefined, "true", "edge"],
    [{ WidthPx: "é" }, "`WidthPx` must be a number", undefined, '\\"é', "WidthPx"],
  ];
  for (const [style, message, help, text, pointer] of cases) {
    const ops = JSON.stringify([{ Spawn: { id: 1, node: { shape: BOX, style } } }]);
    const [entry] = await read(JSON.stringify({ level: "INFO", fields: { ops } }), LOGGED);
    const [finding] = entry.findings;
    const place = locate(entry, finding.path);
    assert.deepEqual(
      [
        finding.message.slice(0, message.length),
        finding.help,
        entry.text.substr(place.column - 1, text.length),
        place.pointer,
      ],
      [message, help, text, `/fields/ops/0/Spawn/node/style/${pointer}`],
    );
  }
});

Deno.test("a logger's other lines are counted, but ops that are cut off or misplaced are errors", async () => {
  const ops = '[{"Remove":1}]';
  const lines = [{ fields: { message: "up" } }, { fields: { ops } }, { fields: { opz: ops } }, { ops: 3 }, {
    fields: { ops: ops.slice(0, 9) },
  }, { other: { ops } }];
  let others = 0;
  const options = { profile: { type: "header", dialect: LOGGED }, onOtherLine: () => others++ };
  const entries = await readAll(lines.map((line) => JSON.stringify(line)).join("\n"), undefined, options);
  assert.deepEqual([outline(entries).map((text) => text.split(":")[0]), others], [["batch", "3", "5", "6"], 2]);
  assert.deepEqual(outline(await read('{"fields":{}}', LOGGED)), ["2:1 no-records"]);
});

Deno.test("a header's dialect holds until the next header, in a file and in a client", async () => {
  const batch = { mod_id: "a", ops: [{ t: "Clear" }] };
  const records = [{ type: "header", dialect: DIALECT }, batch, { type: "header" }, batch];
  const entries = await readAll(records.map((record) => JSON.stringify(record)).join("\n"));
  assert.deepEqual(entries.map(({ findings }) => findings.length), [0, 0, 0, 2]);
  const client = new Client();
  assert.deepEqual(records.map((record) => client.apply(record).applied), [true, true, true, false]);
  assert.equal(new Client({ profile: records[0] }).apply(batch).answer, "ok");
});

Deno.test("bare colours are read as the dialect says", () => {
  const colorIn = (colors, color) =>
    checkRecord([{ op: "set_style", id: 1, style: { color } }], { colors }).record.ops[0].style?.color;
  assert.deepEqual(colorIn("srgb", { r: 1, g: 0.5, b: 0 }), { srgba8: [255, 128, 0, 255] });
  assert.deepEqual(colorIn("linear", [1, 0.5, 0]), { linear: [1, 0.5, 0, 1] });
  assert.equal(colorIn("srgb", [255, 0, 0, 255]), undefined);
});

Deno.test("whatever is read directly in a dialect after damage, the check reads the same", async () => {
  const linesOf = (name) =>
    Deno.readTextFileSync(new URL(`samples/engines/${name}.jsonl`, import.meta.url)).split("\n", 3);
  const cases = [
    ["tracing-fields", LOGGED],
    ["tracing-message", { ...DIALECT, record: ["fields", "message"] }],
    ["serde-untagged", { untagged: true, colors: "srgba8" }],
    ["serde-flatten", { flat: ["shape", "transform", "style"] }],
    ...["own-names", "adjacent-own-keys", "adjacent-tuples", "tuples"].map((name) => [`serde-${name}`, DIALECT]),
  ].flatMap(([name, dialect]) => linesOf(name).map((line) => [line, dialect]));
  const pieces = [
    ...'{}[]",:\\ 0-',
    "",
    "null",
    '"node":{',
    '"node":{},',
    '"c":{},',
    '"id":2,',
    '"t":"Clear",',
    '"message":{},',
    "\\u0022",
  ];
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(3), fc.constantFrom(...pieces)), {
    minLength: 1,
    maxLength: 2,
  });
  const settings = fuzzSettings(20_000);
  let count = 0;
  const property = fc.property(fc.constantFrom(...cases), edits, ([clean, dialect], edits) => {
    const text = edits.reduce(
      (text, [at, cut, piece]) => text.slice(0, at % text.length) + piece + text.slice(at % text.length + cut),
      clean,
    );
    const record = new DirectReader(new Set(), Spelling.of(dialect)).readWhole(text);
    if (!record) return;
    count++;
    assert.deepEqual(checkRecord(JSON.parse(text), dialect), { type: "batch", record, findings: [] }, text);
  });
  await fc.assert(property, settings);
  assert.ok(count > settings.numRuns / 100, `${count} read`);
});

Deno.test("a slip for a field that a record lacks is an error, and any other unknown key a warning", async () => {
  const severities = async (text, dialect) =>
    (await read(text, dialect)).flatMap(({ findings }) => findings.map(({ severity }) => severity));
  for (const fields of ['"reslut":"invalid"', '"verdict":"invalid"', '"mod_id":"a"']) {
    assert.deepEqual(await severities(`{"ops":[],${fields}}\n`.repeat(2)), ["error", "error"], fields);
  }
  assert.deepEqual(await severities('{"type":"header","budgets":{"nodes":1}}'), ["error"]);
  assert.deepEqual(await severities('{"type":"frame","size":[1,1],"camera":{},"screenshot":"AA"}'), ["error"]);
  assert.deepEqual(await severities('{"ops":[],"result":"ok","results":3,"tick":1}'), ["warning", "warning"]);
  assert.deepEqual(await severities('{"ops":[],"results":3}', { ignore: ["results"] }), []);
  const { respelled } = checkRecord({ ops: [], reslut: "invalid" });
  assert.equal(checkRecord(respelled).findings[0].severity, "error");
});

Deno.test("Go's variants, a bare empty batch, a mesh's id as a string and a Result as text are read", async () => {
  const remove = { type: "batch", ops: [{ op: "remove", id: 7 }] };
  const answered = (result) => ({ type: "batch", ops: [], result });
  const cases = [
    ['[{"create":null,"remove":{"id":7},"clear":null}]', remove],
    ["null", { type: "batch", ops: [] }],
    ["{}", { type: "batch", ops: [] }],
    ['{"type":"remove_mesh","id":"7"}', { type: "remove_mesh", id: 7 }],
    ['{"ops":[],"result":"Ok(())"}', answered("ok")],
    ['{"ops":[],"result":"Err(BudgetExceeded)"}', answered("budget_exceeded")],
    ['{"ops":[],"result":"Err(Invalid(\\"id (7)\\"))"}', answered("invalid")],
    ['{"fields":{"ops":[],"result":"{\\"Err\\":\\"Invalid\\"}"}}', answered("invalid"), LOGGED],
  ];
  for (const [text, expected, dialect] of cases) {
    const entries = await read(`${text}\n`, dialect);
    assert.deepEqual(entries.map(({ record, findings }) => [record, findings]), [[expected, []]], text);
  }
  assert.equal(checkRecord({ ops: [{ remove: { id: 7 }, clear: {} }] }).findings[0].rule, "malformed");
});

Deno.test("a logger's line that holds a record in any form is never passed over", async () => {
  const after = async (line) =>
    outline(await read(`{"fields":{"ops":[]}}\n${JSON.stringify(line)}\n`, LOGGED)).slice(1);
  assert.deepEqual(await after({ frame: { type: "frame", size: [1, 1], camera: {} } }), ["frame"]);
  assert.deepEqual(await after({ frame: { type: "frame", size: [0, 1], camera: {} } }), ["2:34 malformed"]);
  for (const fields of [{ ops: "[Remove { id: 9 }]" }, { ops: "[Clear]" }, { ops: "[Array]" }, { opps: ["Clear"] }]) {
    assert.match((await after({ fields })).join(), /malformed/, JSON.stringify(fields));
  }
  for (
    const line of [{ job: { type: "mesh", count: 3 } }, { fields: { ops: "[net] up" } }, { passes: ["clear", "sky"] }]
  ) {
    assert.deepEqual(await after(line), []);
  }
  const headerAlone = await read('{"type":"header"}\n{"fields":{"message":"hello"}}\n', LOGGED);
  assert.deepEqual(outline(headerAlone), ["header", "3:1 no-records"]);
});
