import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { isError } from "../../core/base/finding.ts";
import { eachRecord } from "../../core/format/read/read_records.ts";
import { overlay, ROOT } from "../testing.ts";

const schema = JSON.parse((await overlay(["schema"])).stdout);
const ajv = new Ajv({ allowUnionTypes: true });
const accepts = ajv.compile(schema);

const box = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
const creating = (fields) => ({ type: "batch", ops: [{ op: "create", id: 1, shape: box, ...fields }] });

Deno.test("the schema accepts each sound record of the fixtures, in its canonical spelling", async () => {
  const types = new Set();
  for (const path of globSync("fixtures/*.jsonl", { cwd: ROOT }).map((name) => join(ROOT, name))) {
    for await (const { record, findings, position } of eachRecord([readFileSync(path)])) {
      if (!record || findings.some(isError)) continue;
      assert.ok(accepts(record), `${path}:${position.line}: ${ajv.errorsText(accepts.errors)}`);
      types.add(record.type);
    }
  }
  assert.ok(types.size > 10);
});

Deno.test("the schema accepts a list of records, and null for an optional field", () => {
  assert.ok(accepts([{ type: "header" }, creating({ style: null })]));
});

for (
  const [mistake, record] of Object.entries({
    "an unknown record type": { type: "fram" },
    "a later version": { type: "header", version: 2 },
    "an unknown op": { type: "batch", ops: [{ op: "destroy", id: 1 }] },
    "a missing shape": { type: "batch", ops: [{ op: "create", id: 1 }] },
    "a negative id": creating({ id: -1 }),
    "a misspelt key": creating({ pickible: true }),
    "a camelCase key": creating({ style: { widthPx: 2 } }),
    "a vector as an object": creating({ transform: { translation: { x: 0, y: 0, z: 0 } } }),
    "a vector of two": creating({ shape: { ...box, min: [0, 0] } }),
    "a vector of four": creating({ shape: { ...box, min: [0, 0, 0, 1] } }),
    "a short hex colour": creating({ style: { color: "#fff" } }),
    "a byte above 255": creating({ style: { color: { srgba8: [256, 0, 0, 255] } } }),
    "a null width": creating({ style: { width: null } }),
    "a width of 100": creating({ style: { width: 100 } }),
    "an unknown depth mode": creating({ style: { depth: "on_top" } }),
    "a frame that is too large": { type: "frame", size: [9000, 1], camera: {} },
    "a mistake within a list": [{ type: "header" }, creating({ id: 1.5 })],
  })
) {
  Deno.test(`the schema refuses ${mistake}`, () => assert.equal(accepts(record), false));
}

Deno.test("each definition has a name and a description", () => {
  assert.ok("create_op" in schema.definitions);
  for (const [name, { description }] of Object.entries(schema.definitions)) {
    assert.match(name, /^[a-z]/);
    assert.ok(description, `${name} needs a description`);
  }
});

Deno.test("--format json gives the same schema on one line", async () => {
  assert.deepEqual((await overlay(["schema", "--format", "json"])).json(), [schema]);
});
