import assert from "node:assert/strict";
import { Client } from "../client.ts";
import { eachRecord } from "../format/read/read_records.ts";
import { at, batch, create, fixture, FRAME, picturesOf, readingOf, textOf } from "./testing.ts";
import { Trimmer } from "./trim.ts";

async function trim(records, options) {
  const client = new Client({ profile: options.profile });
  const trimmer = new Trimmer(client, options);
  const lines: string[] = [];
  for await (const entry of eachRecord([new TextEncoder().encode(textOf(records))])) {
    if (!trimmer.isDone) lines.push(...trimmer.take(entry) ?? []);
    client.accept(entry);
  }
  return lines;
}

async function assertEveryTailKeepsItsPixels(records, profile?) {
  const pictures = await picturesOf(records, profile);
  assert.ok(new Set(pictures.map((picture) => picture?.toBase64())).size > 1);
  for (let first = 0; first < pictures.length; first++) {
    const trimmed = await trim(records, { frames: { first, last: first + 2 }, profile });
    const same = (await picturesOf(trimmed)).map((picture, index) =>
      picture?.toBase64() === pictures[first + index]?.toBase64()
    );
    assert.deepEqual(same, pictures.slice(first, first + 3).map(() => true), `from frame ${first}`);
  }
}

for (const name of ["missing-box", "every-layer", "building-tool"]) {
  Deno.test(`${name} keeps its pixels from each frame on`, () => assertEveryTailKeepsItsPixels(fixture(name)));
}

Deno.test("a drag that is cut in the middle goes on to the same answers", async () => {
  let isMidDrag = false;
  for (let first = 0; first < 11; first++) {
    const trimmed = await trim(fixture("building-tool"), { frames: { first, last: Infinity } });
    isMidDrag ||= trimmed.some((line) => line.includes('"dragging":true'));
    for await (const { outcome } of readingOf(trimmed).steps) assert.deepEqual(outcome.findings, []);
  }
  assert.ok(isMidDrag);
});

Deno.test("a profile, themes, refusals and an engine that went over the budget all survive", () => {
  const profile = { type: "header", blend: "srgb", budget: { nodes: 1 }, tokens: { ink: "#ff000080" } };
  const inked = (id) => create(id, { style: { color: "ink", fill: "ink" }, transform: at(id, 0, -5) });
  return assertEveryTailKeepsItsPixels([
    { ...batch(inked(1), inked(2)), result: "ok" },
    FRAME,
    { type: "theme", tokens: { Ink: "#00ff0080" } },
    batch(inked(3)),
    FRAME,
    { ...batch({ op: "clear" }), result: "invalid" },
    '[{"Create":{"id":1,"shape":{"Box":{"min":[0,0,-3],"max":[1,1,-2]}}}},{"Remove":{"id":null}}]',
    { ...FRAME, camera: { fov_y: 0 } },
    '{"type":"frame","size":[200,200],}',
    FRAME,
    { type: "header", chunk_size: 8 },
    batch(inked(1)),
    batch(inked(2)),
    FRAME,
  ], profile);
});

Deno.test("history is left out, and results too on request", async () => {
  const moves = Array.from(
    { length: 50 },
    (_, x) => [batch({ op: "set_transform", id: 1, transform: at(x, 0, 0) }), FRAME],
  );
  const lines = await trim([batch(create(1)), ...moves.flat()], { frames: { first: 40, last: 40 }, dropResults: true });
  assert.deepEqual(lines.map((line) => JSON.parse(line)), [
    { type: "header", version: 1 },
    batch(create(1, { transform: at(40, 0, 0) })),
    FRAME,
  ]);
});
