import assert from "node:assert/strict";
import { encodePicture } from "../../core/render/frame/recorded_images.ts";
import { CpuRenderer } from "../../core/render/raster/cpu_renderer.ts";
import type { CaseRecord } from "../case.ts";
import { localTarget } from "../targets/local.ts";
import type { Target, WireRecord } from "../targets/target.ts";
import { caseOf, codecs, LINE, runAltered, withRedPixel } from "../testing.ts";
import type { CaseResult } from "./result.ts";
import { runCase, runCases } from "./run_cases.ts";

const BOX = { op: "create", id: 2 ** 53 - 1, shape: { kind: "box", min: [0, 0, 0], max: [1, 1, 1] }, pickable: true };
const PICK: CaseRecord[] = [
  { type: "batch", ops: [BOX] },
  { type: "raycast", origin: [0.5, 0.5, -2], dir: [0, 0, 1], max: 9, include_overlays: true },
];
const HIT = { kind: "overlay", id: BOX.id, normal: [0, 0, -1], distance: 2 };

function failureOf(result: CaseResult) {
  assert.equal(result.status, "failed");
  return result.failure;
}

const answering = (result: unknown) => runAltered(caseOf(PICK), (reply, index) => index === 1 ? { result } : reply);

Deno.test("one wrong pixel fails, with its place, its value and what is allowed", async () => {
  assert.equal((await runAltered(caseOf(LINE))).status, "passed");
  const { record, place, actual, allowed, pictures } = failureOf(await runAltered(caseOf(LINE), withRedPixel(80, 99)));
  assert.deepEqual({ record, place, actual, allowed, pixel: pictures?.pixel }, {
    record: 2,
    place: "pixel 80,99, the only wrong one",
    actual: "(255, 0, 0)",
    allowed: "(254–255, 254–255, 254–255)",
    pixel: [80, 99],
  });
});

Deno.test("a hit agrees within its margin and in any spelling, and its id exactly", async () => {
  assert.equal((await answering({ ...HIT, kind: "Overlay", distance: 2.0001 })).status, "passed");
  const far = failureOf(await answering({ ...HIT, distance: 2.00011 }));
  assert.deepEqual([far.place, far.actual, far.allowed], ["result.distance", "2.00011", "2 ± 0.000102"]);
  assert.equal(failureOf(await answering({ ...HIT, id: BOX.id - 1 })).place, "result.id");
  assert.equal(failureOf(await answering({ ...HIT, normal: [0, 0, 1] })).place, "result.normal[2]");
  for (const wrong of [null, "ok", [], { ...HIT, distance: "2" }]) {
    assert.equal(failureOf(await answering(wrong)).place, "result");
  }
});

Deno.test("a stated result outranks the reference's, and a wrong verdict cites the rule that it breaks", async () => {
  const stated = failureOf(await runAltered(caseOf([{ type: "batch", ops: [], result: "invalid" }])));
  assert.deepEqual([stated.actual, stated.allowed], ['"ok"', '"invalid"']);
  const twice = caseOf([{ type: "batch", ops: [BOX, BOX] }], { rules: ["unknown-id", "duplicate-id"] });
  assert.equal(failureOf(await runAltered(twice, () => ({ result: "ok" }))).rule, "duplicate-id");
  assert.equal((await runAltered(twice, () => ({ result: "Invalid" }))).status, "passed");
  assert.equal(failureOf(await runAltered(twice, () => ({ result: null }))).actual, "null");
});

Deno.test("a frame's answer must be a PNG of its size", async () => {
  const small = await encodePicture({ width: 1, height: 1, data: new Uint8Array(4) }, codecs);
  for (
    const [result, told] of [[small, /1×1 pixels/], ["!", /not base64/], ["AAAA", /not a PNG/], [7, /^7$/]] as const
  ) {
    const failure = failureOf(await runAltered(caseOf(LINE), (reply) => "image" in reply ? { result } : reply));
    assert.match(failure.actual, told);
  }
});

Deno.test("unsupported skips a case, unless an earlier answer was wrong", async () => {
  const skipped = await runAltered(caseOf(LINE), (reply) => "image" in reply ? { unsupported: "no lines" } : reply);
  assert.deepEqual(skipped.status === "skipped" && skipped.reason, "no lines");
  const wrong = await runAltered(
    caseOf(LINE),
    (reply) => "image" in reply ? { unsupported: "" } : { result: "invalid" },
  );
  assert.equal(failureOf(wrong).record, 1);
});

Deno.test("a target gets a header with the profile in it, encoded pixels and no result", async () => {
  let sent: readonly WireRecord[] = [];
  const cpu = localTarget(new CpuRenderer(), codecs);
  const target: Target = { ...cpu, run: (records) => cpu.run(sent = records) };
  const records: CaseRecord[] = [
    { type: "batch", ops: [], result: "ok" },
    { type: "frame", size: [1, 1], camera: {}, depth: Float32Array.of(0.5) },
    { type: "theme", tokens: {} },
  ];
  const result = await runCase(caseOf(records), target, { codecs, profile: { type: "header", blend: "srgb" } });
  assert.equal(result.status, "passed");
  assert.deepEqual(sent.slice(0, 2), [{ type: "header", version: 1, blend: "srgb" }, { type: "batch", ops: [] }]);
  assert.deepEqual(sent.slice(2).map((record) => record.type === "frame" && typeof record.depth), ["string"]);
});

Deno.test("a case whose shapes the engine refuses is skipped, not passed on an empty picture", async () => {
  const options = { codecs, profile: { type: "header" as const, shapes: ["box"] } };
  const result = await runCase(caseOf(LINE), localTarget(new CpuRenderer(), codecs), options);
  assert.match(result.status === "skipped" ? result.reason : "", /does not apply under this profile/);
});

Deno.test("a capture's own screenshot is judged too", async () => {
  const black = await encodePicture({ width: 200, height: 200, data: new Uint8Array(160_000) }, codecs);
  const capture = caseOf([LINE[0], { ...LINE[1], result: black } as CaseRecord], { recorded: true });
  assert.match(failureOf(await runAltered(capture)).notes[0], /the capture's own screenshot/);
});

Deno.test("cases overlap, and their results keep their order", async () => {
  let [running, most] = [0, 0];
  const target: Target = {
    description: "slow",
    async run() {
      most = Math.max(most, ++running);
      await new Promise((resolve) => setTimeout(resolve, 20 - running % 20));
      running--;
      return { replies: [{ result: "ok" }] };
    },
    close: () => Promise.resolve(),
  };
  const cases = Array.from({ length: 150 }, (_, at) => caseOf([{ type: "batch", ops: [] }], { name: `a/${at}` }));
  assert.deepEqual((await Array.fromAsync(runCases(cases, target, { codecs }))).map((each) => each.case), cases);
  assert.ok(most > 16 && most <= 64, `${most} in flight`);
});

Deno.test("the profile's list of what is unsupported is not sent to the target", async () => {
  const cpu = localTarget(new CpuRenderer(), codecs);
  let sent: readonly WireRecord[] = [];
  const target: Target = { ...cpu, run: (records) => cpu.run(sent = records) };
  await runCase(caseOf(LINE), target, { codecs, profile: { type: "header", unsupported: ["raycast"] } });
  assert.deepEqual(sent[0], { type: "header", version: 1 });
});
