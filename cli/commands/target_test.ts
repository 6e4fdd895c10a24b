import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { LINE } from "../../conformance/testing.ts";
import { decodePicture } from "../../core/render/frame/recorded_images.ts";
import { nativeCodecs } from "../codecs.ts";
import { MAIN, overlay } from "../testing.ts";

const TARGET = ["target", "--renderer", "cpu"];
const RAY = { type: "raycast", origin: [-0.5, 3, -0.5], dir: [0, -1, 0], max: 9 };

const answersTo = (records: readonly unknown[]) =>
  overlay(TARGET, { stdin: records.map((each) => typeof each === "string" ? each : JSON.stringify(each)).join("\n") });

Deno.test("each batch, raycast and frame gets one answer, in order", async () => {
  const run = await answersTo([
    { type: "header" },
    ...LINE,
    LINE[0],
    RAY,
    { type: "blocks", set: [[-1, -1, -1, 1]] },
    RAY,
  ]);
  const [created, frame, ...rest] = run.json();
  const block = { kind: "block", position: [-1, -1, -1], normal: [0, 1, 0], value: 1, distance: 3 };
  assert.deepEqual([created, ...rest], ["ok", "invalid", null, block].map((result) => ({ result })));
  const { data } = await decodePicture("result", frame.result, [200, 200], nativeCodecs);
  assert.equal(data.filter((level, at) => at % 4 === 0 && level === 255).length, 176);
  assert.equal(run.code, 0);
});

Deno.test("an invalid ray, camera or backdrop is unsupported, and later records are still answered", async () => {
  const frames = [{ camera: { near: 2, far: 1 } }, { size: [9000, 1] }, { depth: "AAAA" }];
  const run = await answersTo([{ ...RAY, dir: [0, 0, 0] }, ...frames.map((wrong) => ({ ...LINE[1], ...wrong })), RAY]);
  assert.deepEqual(run.json().flatMap(Object.keys), [...Array(4).fill("unsupported"), "result"]);
  assert.equal(run.code, 0);
});

Deno.test("a recorded result changes neither the answer nor the state", async () => {
  const run = await answersTo([{ ...LINE[0], result: "invalid" }, LINE[0]]);
  assert.deepEqual(run.json(), [{ result: "ok" }, { result: "invalid" }]);
});

Deno.test("a line that is no record is told on standard error, and gets no answer", async () => {
  const run = await answersTo(['{"type":"weather"}', { type: "batch", ops: 7 }]);
  assert.deepEqual([run.code, run.json()], [1, [{ result: "invalid" }]]);
  assert.match(run.stderr, /-:1:\d+: error/);
});

Deno.test("each answer comes while the input is still open", async () => {
  const child = spawn(Deno.execPath(), ["run", "-A", MAIN, ...TARGET], { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  for (const record of [...LINE, RAY]) {
    child.stdin.write(`${JSON.stringify(record)}\n`);
    assert.ok("result" in JSON.parse((await lines.next()).value!));
  }
  child.stdin.end();
  assert.deepEqual(await once(child, "close"), [0, null]);
});
