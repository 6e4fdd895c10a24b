import assert from "node:assert/strict";
import { choicesOf, fieldsOf, isRequired, partsOf } from "../core/format/check/declaration.ts";
import { nameOf } from "../core/format/named.ts";
import { record } from "../core/format/records/mod.ts";
import { descriptionOf, formatTypes, TYPES_FILE } from "./format_types.ts";

/** Each field of the format but the tags, with a name such as `Style.width`. */
function* fieldsWithin(schema, parent = "") {
  const name = nameOf(schema) ?? parent;
  const fields = fieldsOf(schema);
  if (fields.size === 0) { for (const part of partsOf(schema)) yield* fieldsWithin(part, name); }
  for (const [key, field] of fields) {
    if (choicesOf(field).length !== 1) yield [`${name}.${key}`, field];
    yield* fieldsWithin(field, `${name}.${key}`);
  }
}

const fields = [...new Map(fieldsWithin(record))];
const namesWhere = (isWrong) => fields.filter(([, field]) => isWrong(field)).map(([name]) => name);

Deno.test("core/format/types.ts is what `deno task types` writes", () => {
  assert.ok(Deno.readTextFileSync(TYPES_FILE) === formatTypes(), "It is stale. Run `deno task types`.");
});

Deno.test("each field of the format has a description", () => {
  assert.ok(fields.length > 300);
  assert.deepEqual(namesWhere((field) => !descriptionOf(field)), []);
});

Deno.test('each optional field says "Default: …", or what it means when "left out"', () => {
  assert.deepEqual(namesWhere((field) => !isRequired(field) && !/Default: |left out/i.test(descriptionOf(field))), []);
});
