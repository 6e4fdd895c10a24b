import assert from "node:assert/strict";
import { Client } from "../../client.ts";
import { errorAt, FindingError } from "../../base/finding.ts";
import { locate } from "./locate.ts";
import { eachRecord, readRecords } from "./read_records.ts";
import { outline, readAll } from "./testing.ts";

const BATCH = '{"type":"batch","ops":[{"op":"clear"}]}';
const RECORDS = [
  { type: "header", version: 1 },
  { type: "batch", owner: 'a"]}\\é😀', ops: [{ op: "clear" }, { op: "remove", id: 1 }] },
  { type: "frame", size: [2, 2], camera: {} },
];
const encode = (text: string) => new TextEncoder().encode(text);
const sample = (name: string) => Deno.readFileSync(new URL(`samples/${name}.txt`, import.meta.url));

Deno.test("every form of a file gives the same records, in chunks of any size", async () => {
  const lines = RECORDS.map((record) => JSON.stringify(record));
  const forms = [
    lines.join("\n"),
    lines.join(""),
    `\ufeff${lines.join("\r\n\r\n")}\r\n`,
    lines.map((line) => `\ufeff${line}\n`).join(""),
    RECORDS.map((record) => JSON.stringify(record, null, 2)).join("\n"),
    JSON.stringify(RECORDS),
    JSON.stringify(RECORDS, null, "\t"),
    `[\n${lines.join(",\n")}\n]\n`,
    `[ ${lines.join("\n, ")}\n]`,
    lines.map((line) => `[${line}]\n[]\n`).join(""),
  ];
  for (const form of forms) {
    for (const size of [1, 7, Infinity]) {
      assert.deepEqual((await readAll(form, [size])).map(({ record }) => record), RECORDS, form);
    }
  }
});

Deno.test("an array is one batch if it starts with an op, and otherwise a list", async () => {
  const opCounts = async (text: string) =>
    (await readAll(text)).map(({ record }) => record?.type === "batch" && record.ops.length);
  assert.deepEqual(await opCounts('[{"id":1,"op":"remove"},"Clear"]'), [2]);
  assert.deepEqual(await opCounts('[\n  "Clear",\n  {"Remove": {"id": 1}}\n]'), [2]);
  assert.deepEqual(await opCounts('[["Clear"],[],{"ops":["Clear","Clear"]}]\n'), [1, 0, 2]);
  assert.deepEqual(await opCounts('[{"Create":5},"Clear"]'), [2]);
  const points = JSON.stringify(Array(200_000).fill([1, 2, 3]));
  const large = `{"id":1,"shape":{"points":${points},"kind":"segments"},"op":"create"}`;
  assert.deepEqual(await opCounts(`[${large},"Clear"]`), [2]);
  assert.deepEqual(await opCounts(`[{"ops":[${large}]},{"ops":[]}]`), [1, 0]);
});

Deno.test("a file on one line is streamed, with the right columns", async () => {
  const item = '{"owner":"é😀","ops":[]},';
  const entries = await readAll(`[${item.repeat(100_000)}{"type":"x"}]`, [65_537]);
  assert.equal(entries.filter(({ record }) => record?.type === "batch" && record.owner === "é😀").length, 100_000);
  assert.deepEqual(outline(entries.slice(-1)), [`1:${100_000 * item.length + 10} malformed`]);
});

Deno.test("a record is given as soon as its line is whole", async () => {
  async function* endless() {
    yield encode(`${BATCH}\n{"type":`);
    await new Promise(() => {});
  }
  assert.equal((await readRecords(endless()).next()).value[0].type, "batch");
});

Deno.test("damage costs only the record that has it", async () => {
  const cases: [string, string, RegExp][] = [
    ['{"ops":[{"op":"clear"},]}', "2:23", /trailing comma; the record on line 2 is skipped/],
    ['{"ops":[{"op":"cle', "2:1", /not closed.*; line 2 is skipped/],
    ['{"ops":[', "2:1", /not closed/],
    ['{"ops":', "2:1", /not closed/],
    ['[{"op":"clear"},{"op', "2:1", /not closed/],
    ['{"ops":[{"op":"clear"}}', "2:23", /expected/],
    ['{\n  "ops": [\n    {"op": "clear"}\n}', "5:1", /lines 2 to 5 are skipped/],
    ['{\n  "ops": [\n    {"op": "clear"}\n    {"op": "clear"}\n  ]\n}', "5:5", /comma.*lines 2 to 7/],
    ['{\n  "ops": [] // none\n}', "3:13", /no comments/],
    ["# a note", "2:1", /no comments/],
    ['{"ops":[{"id":NaN}]}', "2:15", /bare NaN/],
    ['{"ops":[{"id":-Infinity}]}', "2:15", /bare NaN or Infinity/],
    ["{ops:[]}", "2:2", /double quotes/],
    ['{"owner":"C:\\mods","ops":[]}', "2:10", /backslash/],
    [`[12:00:01] [INFO] ${BATCH}\n[12:00:02] [INFO] ${BATCH}\n`, "2:1", /logger's prefix.*lines 2 to 3/],
    ["}", "2:1", /closes nothing/],
  ];
  for (const [damaged, place, message] of cases) {
    const entries = await readAll(`${BATCH}\n${damaged}\n${BATCH}\n${BATCH}\n`, [5]);
    assert.deepEqual(outline(entries), ["batch", `${place} syntax`, "batch", "batch"], damaged);
    assert.match(entries[1].findings[0].message, message);
  }
});

Deno.test("a damaged list keeps its other records", async () => {
  const cases: [string, string[]][] = [
    [`[${BATCH},]`, ["batch", "1:41 syntax"]],
    [`[\n${BATCH}\n${BATCH}\n${BATCH}\n]`, ["batch", "3:1 syntax", "batch", "batch"]],
    [`[\n  {"type":"batch","ops":[{"op,\n  ${BATCH},\n  ${BATCH}\n]`, ["2:3 syntax", "batch", "batch"]],
    [`[\n  // first\n  ${BATCH},\n  ${BATCH}\n]`, ["2:3 syntax", "batch", "batch"]],
    [`[${BATCH},true,${BATCH}]`, ["batch", "1:42 malformed", "batch"]],
    [`${BATCH},\n${BATCH}`, ["batch", "1:40 syntax", "batch"]],
  ];
  for (const [text, expected] of cases) assert.deepEqual(outline(await readAll(text)), expected, text);
});

Deno.test("a file cut at any byte gives all that came before, and one finding", async () => {
  const items = RECORDS.map((record) => JSON.stringify(record, null, 1));
  for (const [open, between, close] of [["", "\n", ""], ["[\n", ",\n", "\n]"]]) {
    const bytes = encode(open + items.join(between) + close);
    const ends = items.map((_, index) => encode(open + items.slice(0, index + 1).join(between)).length);
    for (let length = 1; length < bytes.length; length++) {
      const entries = await readAll(bytes.subarray(0, length));
      const whole = ends.filter((end) => end <= length).length;
      const isClean = !open && (ends.includes(length) || ends.includes(length - 1));
      assert.deepEqual(entries.slice(0, whole).map(({ record }) => record), RECORDS.slice(0, whole));
      assert.deepEqual(entries.slice(whole).map(({ findings }) => findings[0].rule), isClean ? [] : ["syntax"]);
    }
  }
});

Deno.test("an unreadable frame still has its type", async () => {
  assert.equal((await readAll('{"type":"Frame","size":[NaN,1]}'))[0].type, "frame");
});

Deno.test("nesting is allowed to 64 deep, on one line or many", async () => {
  for (const gap of ["", "\n "]) {
    const nested = (depth: number) => `[${gap}`.repeat(depth) + "]".repeat(depth);
    for (const [wrap, outer] of [['{"ops":[],"x":@}', 1], ['{"ops":[{"op":"clear","x":@}]}', 3]] as const) {
      const isRefused = async (depth: number) => {
        const [first, second] = await readAll(`${wrap.replace("@", nested(depth - outer))}\n${BATCH}\n`);
        assert.equal(second.record?.type, "batch");
        return first.findings[0].rule === "limit";
      };
      assert.deepEqual([await isRefused(64), await isRefused(65), await isRefused(300_000)], [false, true, true]);
    }
  }
});

Deno.test("a record past a limit that is never closed costs no other", async () => {
  assert.deepEqual(outline(await readAll(`${"[".repeat(100)}\n${BATCH}\n`)), ["1:2 limit", "batch"]);
});

Deno.test("a fault is found past a very long run of spaces", async () => {
  assert.deepEqual(outline(await readAll(`{"ops":[${" ".repeat(2e7)}NaN]}`)), ["1:20000009 syntax"]);
});

Deno.test("too many points, ops or values are refused before they are parsed", async () => {
  for (const [item, millions] of [["[],", 6], ["{},", 2], ["0,", 41]]) {
    const ops = Array(millions).fill(encode(item.repeat(1e6)));
    const chunks = [encode('{"ops":['), ...ops, encode(`"Clear"]}\n${BATCH}\n`)];
    assert.deepEqual(outline(await Array.fromAsync(eachRecord(chunks))), ["1:1 limit", "batch"]);
  }
});

Deno.test("a frame's side, a block or a ray's origin breaks a limit however large it is", async () => {
  for (const number of ["2147483648", "1e30", "1e400"]) {
    const entries = await readAll(`{"type":"frame","size":[${number},1],"camera":{}}
      {"type":"blocks","set":[[0,${number},0,1]]}
      {"type":"raycast","origin":[0,0,${number}],"dir":[1,0,0],"max":1e400}`);
    const findings = entries.flatMap((entry) => new Client().accept(entry).findings);
    assert.deepEqual(findings.map(({ rule }) => rule), ["limit", "limit", "limit"]);
    assert.match(findings[0].message, /at most 8192,/);
    assert.match(findings[1].message, /at most 2147483647,/);
  }
});

Deno.test("a key that is given twice is a warning at its last value, once a name", async () => {
  const twice = '{"ops":["Clear",{"op":"remove","id" :1,"\\u0069d":2}]}';
  const entries = await readAll(`${twice}\n${twice}\n{"owner":"a\\": :","ops":[{"op":"clear"},{"op":"clear"}]}`);
  assert.deepEqual(outline(entries), ["1:50 duplicate-key", "batch", "batch"]);
  assert.equal(locate(entries[0], entries[0].findings[0].path).pointer, "/ops/1/id");
});

Deno.test("a fault in a serde variant's tag is at the variant, though it has only one field", () => {
  const entry = { position: { line: 1, column: 1 }, text: '[{"SetShape":[1,{"Segments":{"points":[]}}]}]' };
  assert.equal(locate(entry, ["ops", 0, "shape", "kind"]).pointer, "/0/SetShape/1/Segments");
});

Deno.test("a record of more than 256 MB is refused, and the next is read", async () => {
  const megabyte = new Uint8Array(2 ** 20).fill(0x41);
  const chunks = [encode('{"type":"frame","color":"'), ...Array(256).fill(megabyte), encode(`"}\n${BATCH}\n`)];
  const entries = await Array.fromAsync(eachRecord(chunks));
  assert.deepEqual(outline(entries), ["1:1 limit", "batch"]);
  assert.equal(entries[0].type, "frame");
});

Deno.test("an unknown key is a warning once a name, and an unknown version stops the file", async () => {
  const text = `{"ops":[],"tick":1}\n{"type":"header","tick":2,"t":0}\n{"type":"header","version":2}\n${BATCH}\n`;
  assert.deepEqual(outline(await readAll(text)), ["1:18 unknown-key", "2:31 unknown-key", "3:28 unknown-version"]);
});

Deno.test("a file with no records is a finding, and so is damage that the source reports", async () => {
  for (const text of ["", "\ufeff\r\n", "[]"]) assert.deepEqual(outline(await readAll(text)), ["1:1 no-records"]);
  function* damaged() {
    yield encode(BATCH);
    throw new FindingError(errorAt([], "syntax", "cut off"));
  }
  assert.deepEqual(outline(await Array.fromAsync(eachRecord(damaged()))), ["batch", "2:1 syntax"]);
});

Deno.test("a replacement character that the file really has is kept", async () => {
  assert.deepEqual(outline(await readAll('{"owner":"\ufffd","ops":[]}')), ["batch"]);
});

Deno.test("one log gives the same verdicts as jq, Python and PowerShell write it", async () => {
  for (const name of ["jq", "jq-sorted", "jq-seq", "python", "python-unindented", "powershell"]) {
    const entries = await readAll(sample(name), [3]);
    const client = new Client();
    assert.deepEqual(entries.map((entry) => client.accept(entry).answer), [undefined, "ok", "invalid", "ok"], name);
    assert.deepEqual([...client.scene.owners.keys()], ["acme:règle"]);
    const { line, column, pointer } = locate(entries[2], entries[2].findings[0].path);
    assert.equal(pointer, "/ops/0/style/width");
    assert.match(new TextDecoder().decode(sample(name)).split("\n")[line - 1].slice(column - 1), /^100\b/, name);
  }
});

Deno.test("serde_json's own output is read, and located as it is spelled", async () => {
  const client = new Client();
  const results = (await readAll(sample("serde"))).map((entry) => {
    const { answer, findings } = client.accept(entry);
    return [answer, ...findings.map(({ rule, path }) => `${rule} ${locate(entry, path).pointer}`)];
  });
  assert.deepEqual(results, [
    ["ok"],
    ["invalid", "non-finite /ops/0/SetStyle/style/width_px"],
    ["ok"],
    ["invalid", "unknown-id /1/Remove"],
  ]);
});

Deno.test("what those tools write by mistake is named, with its fix", async () => {
  const causes = {
    "powershell-shallow": /-Depth 10/,
    "powershell-utf16": /UTF-16.*-Encoding utf8/,
    "powershell-latin1": /not UTF-8/,
    "python-print": /double quotes.*json\.dumps/,
  };
  for (const [name, cause] of Object.entries(causes)) {
    const [{ message, help }] = (await readAll(sample(name))).flatMap(({ findings }) => findings);
    assert.match(`${message} ${help}`, cause);
  }
});
