import assert from "node:assert/strict";
import { Client } from "../../client.ts";

const text = await Deno.readTextFile(new URL("../../../fixtures/building-tool.jsonl", import.meta.url));
const records = text.trim().split("\n").map((line) => JSON.parse(line));

Deno.test("the building tool's recorded results hold, from the start and from a snapshot at any record", () => {
  const whole = new Client();
  for (const [cut, record] of records.entries()) {
    assert.deepEqual(whole.apply(record).findings, [], `line ${cut + 1}`);
    const restored = new Client();
    for (const each of [...whole.snapshot(), ...records.slice(cut + 1)]) {
      assert.deepEqual(restored.apply(each).findings, [], `cut after line ${cut + 1}`);
    }
  }
});

Deno.test("the building tool moves its selection five blocks, and the menu swallows its last click", () => {
  const client = new Client();
  const answers = records.map((record) => client.apply(record).answer);
  const events = answers.flatMap((answer) =>
    typeof answer === "object" && answer && "events" in answer ? answer.events : []
  );
  const onGizmo = events.filter(({ gizmo }) => gizmo === 1);
  assert.deepEqual(onGizmo.map(({ kind }) => kind), ["enter", "press", "drag", "drag", "release", "leave", "enter"]);
  assert.deepEqual(onGizmo[4].transform?.translation, [3.5, 1, 0]);

  const click = records.findLastIndex(({ edges }) => edges);
  assert.deepEqual(answers[click + 1], { held: [], pressed: ["left"], released: ["left"], modifiers: [] });
  assert.partialDeepStrictEqual(answers[click + 2], { buttons_to_mods: false, target: null });
});
