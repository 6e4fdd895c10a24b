import * as fc from "fast-check";
import assert from "node:assert/strict";
import { isError } from "../../base/finding.ts";
import { fuzzSettings } from "../../base/testing.ts";
import { record } from "../records/mod.ts";
import { Validator } from "../../tools/lint/validator.ts";
import { toJson } from "../write.ts";
import { locate } from "./locate.ts";
import { outline, readAll } from "./testing.ts";

const FUZZ = fuzzSettings(300);
const FIXTURES = new URL("../../../fixtures/", import.meta.url);
const LINES = [...Deno.readDirSync(FIXTURES)].map(({ name }) => name).filter((name) => name.endsWith(".jsonl")).sort()
  .flatMap((name) => Deno.readTextFileSync(new URL(name, FIXTURES)).split("\n").slice(0, 60))
  .filter((line) => line.length > 0 && line.length < 3000 && !line.includes("NaN"));
const DEBRIS = [...'{}[]",:\\\n\r\t -0é\ufeff\0', "\n{", "\n[", '\n{"type":', "null", "1e400", "//", "[".repeat(70)];

const records = fc.array(fc.constantFrom(...LINES).map((line) => JSON.parse(line)), { minLength: 1, maxLength: 6 });
const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1, maxLength: 4 });
const form = fc.constantFrom<(values: unknown[]) => string>(
  (values) => values.map((value) => `${JSON.stringify(value)}\n`).join(""),
  (values) => values.map((value) => JSON.stringify(value, null, 1)).join("\r\n"),
  (values) => JSON.stringify(values),
  (values) => JSON.stringify(values, null, 2),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom("", ...DEBRIS)), { minLength: 1, maxLength: 5 });

function edited(text: string, changes: [number, number, string][]): string {
  return changes.reduce((result, [place, length, insert]) => {
    const at = place % (result.length + 1);
    return result.slice(0, at) + insert + result.slice(at + length);
  }, text);
}

Deno.test("damaged text reads the same in any chunks, and each entry is where it says", async () => {
  await fc.assert(
    fc.asyncProperty(records, form, edits, sizes, async (values, write, changes, chunkSizes) => {
      const text = edited(write(values), changes).toWellFormed();
      const entries = await readAll(text);
      assert.deepEqual(await readAll(text, chunkSizes), entries);
      assert.ok(outline(entries).length > 0);
      const lines = text.split("\n");
      const validator = new Validator();
      for (const entry of entries) {
        assert.ok(entry.record || entry.findings.some(isError));
        for (const { path } of validator.accept(entry).findings) {
          assert.ok(locate(entry, path).line <= lines.length + 1);
        }
        const line = lines[entry.position.line - 1] ?? "";
        if (!line.includes("\ufeff")) assert.ok(line.startsWith(entry.text.split("\n")[0], entry.position.column - 1));
      }
    }),
    FUZZ,
  );
});

Deno.test("a line of JSON Lines that is cut short costs no other line", async () => {
  await fc.assert(
    fc.asyncProperty(records, fc.array(fc.option(fc.nat(), { freq: 2 })), async (values, cuts) => {
      const lines = values.map((value) => JSON.stringify(value));
      const kept = lines.map((line, i) => cuts[i] == null ? line : line.slice(0, 1 + cuts[i] % (line.length - 1)));
      const entries = await readAll(kept.join("\n"));
      const read = entries.filter(({ errorOffset }) => errorOffset === undefined).map(({ text }) => text);
      assert.deepEqual(read, lines.filter((_, i) => cuts[i] == null));
    }),
    FUZZ,
  );
});

Deno.test("any value in any place of a record gets an answer, and what passes fits the declaration", async () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(null, Infinity, -1, 0, 0.5, 2 ** 31, 1e39, "", "Clear", "__proto__", "constructor", { Box: [] }),
  );
  await fc.assert(
    fc.asyncProperty(records, fc.array(fc.tuple(fc.nat(), value), { maxLength: 3 }), async (shared, changes) => {
      const values = structuredClone(shared);
      for (const [place, replacement] of changes) {
        const slots = slotsOf(values);
        const [holder, key] = slots[place % slots.length];
        holder[key] = structuredClone(replacement);
      }
      const validator = new Validator({ partial: changes.length % 2 === 0 });
      for (const entry of await readAll(values.map(toJson).join("\n"))) {
        if (!entry.findings.some(isError)) assert.equal(record.safeParse(entry.record).error, undefined);
        const { answer, findings } = validator.accept(entry);
        // A `result` is no part of the request, so an error in it does not refuse the batch.
        const isRefused = entry.findings.some((finding) => isError(finding) && finding.path[0] !== "result");
        if (entry.record?.type === "batch" && isRefused) assert.equal(answer, "invalid");
        for (const { path } of findings) assert.ok(locate(entry, path).start <= entry.text.length);
      }
    }),
    FUZZ,
  );
});

function slotsOf(value: unknown): [Record<string, unknown>, string][] {
  if (typeof value !== "object" || value === null) return [];
  const holder = value as Record<string, unknown>;
  return Object.keys(holder).flatMap((key) => [[holder, key] as [typeof holder, string], ...slotsOf(holder[key])]);
}
