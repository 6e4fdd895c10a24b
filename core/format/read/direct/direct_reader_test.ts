import assert from "node:assert/strict";
import * as fc from "fast-check";
import { withSortedKeys } from "../../../../bench/inputs/logs.ts";
import { checkRecord } from "../../check/check_record.ts";
import { fuzzSettings } from "../../../base/testing.ts";
import { repeatedKey } from "../../json/text.ts";
import { eachRecord } from "../read_records.ts";
import { outline, readAll } from "../testing.ts";
import { DirectReader } from "./direct_reader.ts";

const FUZZ = fuzzSettings(20_000);

const fixture = Deno.readTextFileSync(new URL("../../../../fixtures/format-v1.jsonl", import.meta.url));
const STORED = fixture.trim().split("\n").map((line) => JSON.parse(line)).flatMap(({ ops }) => ops ?? [])
  .filter(({ shape }) => shape?.kind !== "image" && shape?.kind !== "text").map((op) => ({ type: "batch", ops: [op] }));
const FAULTLESS = [
  ...STORED.flatMap((
    record,
  ) => [JSON.stringify(record), JSON.stringify(record, null, 2), withSortedKeys(JSON.stringify(record))]),
  '[{"Create":{"id":1,"shape":{"Box":{"min":[0,0,0],"max":[1,1,1]}},"style":{"color":{"Token":"Brass"},"fill":null,"depth":"XRay"}}},"Clear"]',
  '{"tick": 7, "owner": "a\\u00e9", "ops": [{"op": "SetStyle", "id": 1, "style": {"color": {"Srgba8": [1, 2, 3, 4]}}}], "result": "Ok"}',
  '{"owner":"é☃😀","ops":[{"id":1,"op":"create","shape":{"text":"naïve","kind":"text"},"transform":{"scale":[1e2,1,1]}}]}',
  '{"ops":[{"op":"set_transform","id":9007199254740991,"transform":{"translation":[-0,1E+30,0.30000000000000004],"scale":[1e-7,2.50,-3]}}]}',
];

const reader = new DirectReader(new Set(["tick", "owner"]));
const direct = (text) => reader.readWhole(text);

function assertSameAsChecked(record, text) {
  const checked = checkRecord(JSON.parse(text));
  assert.deepEqual(record, checked.record, text);
  assert.deepEqual(checked.findings.filter(({ path }) => path.join() !== "tick"), [], text);
  assert.equal(repeatedKey(text, JSON.parse(text)), undefined, text);
}

Deno.test("faultless batches are read directly, in any spelling, as the check reads them", () => {
  for (const text of FAULTLESS) assertSameAsChecked(direct(text), text);
});

const PIECES = [
  ...'{}[]",:.-+eE019 \n\0\\x',
  "null",
  "1e400",
  "4e38",
  "0.49",
  "65",
  "-1",
  "00",
  '"op"',
  '"id":2,',
  '"width":1,',
  '"op":"remove",',
  '"tick":"x",',
  '"own\\u0065r":1,',
  '"__proto__":1,',
  ",[0,0,0]",
  "é",
];

Deno.test("whatever is read directly after damage, the check reads the same", async () => {
  const edit = fc.tuple(fc.noBias(fc.nat(9999)), fc.nat(3), fc.constantFrom("", ...PIECES));
  let [read, partly, passedOn] = [0, 0, 0];
  const property = fc.property(
    fc.constantFrom(...FAULTLESS),
    fc.array(edit, { minLength: 1, maxLength: 2 }),
    (clean, edits) => {
      const text = edits.reduce(
        (text, [at, cut, piece]) => text.slice(0, at % text.length) + piece + text.slice(at % text.length + cut),
        clean,
      ).toWellFormed();
      const value = direct(text);
      if (!value) return void passedOn++;
      if (!reader.wrongOps) return void (read++, assertSameAsChecked(value, text));
      partly++;
      const [ours, usual] = [value, JSON.parse(text)].map((each) => checkRecord(each));
      assert.deepEqual(ours.record, usual.record, text);
      assert.deepEqual(ours.findings, usual.findings.filter(({ path }) => path.join() !== "tick"), text);
      assert.equal(repeatedKey(text, JSON.parse(text)), undefined, text);
    },
  );
  await fc.assert(property, FUZZ);
  assert.ok(
    Math.min(read, partly) > FUZZ.numRuns / 50 && passedOn > FUZZ.numRuns / 2,
    `${read} read, ${passedOn} passed on`,
  );
});

Deno.test("every number is read to the same bits as JSON.parse gives", async () => {
  const written = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fc.tuple(fc.noBias(fc.double({ min: -1e9, max: 1e9, noNaN: true })), fc.nat(18)).map(([value, digits]) =>
      value.toFixed(digits)
    ),
    fc.stringMatching(/^-?[1-9]\d{0,9}\.\d{1,9}$/),
  );
  const property = fc.property(written, (number) => {
    const { ops } = direct(`[{"op":"set_transform","id":1,"transform":{"translation":[${number},0,0]}}]`);
    assert.equal(ops[0].transform.translation[0], JSON.parse(number));
  });
  await fc.assert(property, FUZZ);
});

Deno.test("a fault late in a long file is still found", async () => {
  const before = 2000;
  const lines = [...Array(before).fill(FAULTLESS[0]), FAULTLESS[0].replace('"width":2', '"width":64.5')];
  const entries = await Array.fromAsync(eachRecord([new TextEncoder().encode(lines.join("\n"))]));
  assert.deepEqual(entries.flatMap(({ findings, position }) => findings.map(({ rule }) => [position.line, rule])), [[
    before + 1,
    "width-range",
  ]]);
  assert.deepEqual(entries[before - 1].record, entries[0].record);
});

Deno.test("a batch that is read where it stands has its place and its text, in any layout and chunks", async () => {
  const texts = FAULTLESS.filter((text) => !text.includes("tick"));
  const file = `[${texts.join(", ")}\n]`;
  for (const sizes of [[Infinity], [1000, 77]]) {
    const entries = await readAll(file, sizes);
    assert.deepEqual(entries.map(({ text }) => text), texts);
    let at = 0;
    for (const { position, text, record } of entries) {
      const before = file.slice(0, at = file.indexOf(text, at + 1)).split("\n");
      assert.deepEqual(position, { line: before.length, column: before.at(-1).length + 1 });
      assertSameAsChecked(record, text);
    }
  }
});

Deno.test("records keep the declared order of keys, and share nothing", () => {
  const text =
    '{"result":"ok","ops":["Clear",{"op":"set_style","id":1,"style":{"color":{"Linear":[1,0,0,1]}}}],"owner":"a"}';
  const first = direct(text);
  assert.deepEqual(Object.keys(first), ["type", "owner", "ops", "result"]);
  first.ops[0].op = "changed";
  first.ops[1].style.color.linear[3] = 0.5;
  assertSameAsChecked(direct(text), text);
});

Deno.test("a repeated key is found wherever it is", async () => {
  const texts = [
    '{"owner":"a","ops":[],"owner":"b"}',
    '[{"op":"remove","id":1,"id":2}]',
    '[{"op":"clear","op":"clear"}]',
    '[{"id":1,"op":"remove","op":"remove"}]',
    '[{"op":"set_style","id":1,"style":{"fill":null,"fill":"brass"}}]',
    '[{"op":"set_style","id":1,"style":{"color":{"Token":"a","Token":"b"}}}]',
  ];
  for (const text of texts) {
    assert.match(
      outline(await readAll(text)).join(),
      /^\d+:\d+ duplicate-key$/,
      text,
    );
  }
});
