import assert from "node:assert/strict";
import { array, assert as check, asyncProperty, constantFrom, integer, json, oneof, string } from "fast-check";
import { fuzzSettings } from "../../core/base/testing.ts";
import { RendererError } from "../../core/render/frame/frame.ts";
import { runCases } from "../run/run_cases.ts";
import { caseOf, codecs, LINE } from "../testing.ts";
import { findOutOfStep } from "./out_of_step.ts";
import { ProtocolTarget } from "./protocol.ts";
import type { Connect } from "./session.ts";

const FUZZ = fuzzSettings(40);
const TIMEOUT_MS = 1;
const HABITS = ["answer", "log", "die", "hang", "skip", "twice", "stray"] as const;

type Habit = typeof HABITS[number];

/** Answers each batch with its owner, through a buffer that is lost when it dies or hangs. */
function fake(habitOf: (owner: string) => Habit, pieceLength = Infinity): Connect {
  return (listener) => ({
    send(lines) {
      let buffer = "";
      for (const { owner } of lines.trim().split("\n").map((line) => JSON.parse(line))) {
        const habit = owner ? habitOf(owner) : "skip";
        if (habit === "die") return listener.log("panicked"), listener.ended("exited with status 101");
        if (habit === "hang") return;
        if (habit === "log") buffer += '[info] {"result":0}\n{ not json }\n\n[1]\n"text"\n';
        if (habit === "stray") buffer += '{"level":"info"}\n';
        buffer += `{"result":"${owner}"}\r\n`.repeat(habit === "skip" ? 0 : habit === "twice" ? 2 : 1);
      }
      for (let at = 0; at < buffer.length; at += pieceLength) listener.output(buffer.slice(at, at + pieceLength));
    },
    close: () => Promise.resolve(),
  });
}

async function runAll(connect: Connect, count: number) {
  const target = new ProtocolTarget("fake", connect, TIMEOUT_MS);
  const ask = (_: unknown, at: number) => target.run([{ type: "header" }, { type: "batch", owner: `${at}`, ops: [] }]);
  try {
    return await Promise.all(Array.from({ length: count }, ask));
  } finally {
    await target.close();
  }
}

Deno.test("only the case that breaks a target is blamed, and every other gets its own answer", async () => {
  const habits = array(oneof({ weight: 8, arbitrary: constantFrom("answer", "log") }, constantFrom(...HABITS)), {
    maxLength: 50,
    size: "max",
  });
  const isSound = (habit: Habit) => habit === "answer" || habit === "log";
  await check(
    asyncProperty(habits, async (later) => {
      // One answer too many and one too few cancel out when all have one form, and no runner could tell.
      const all: Habit[] = ["answer", ...later.filter((habit) => habit !== "twice" || !later.includes("skip"))];
      const exchanges = await runAll(fake((owner) => all[Number(owner)]), all.length);
      exchanges.forEach(({ replies, death }, at) => {
        if (all[at] === "twice") return assert.match(death ?? "", /more answers than it was asked for/);
        assert.deepEqual(replies, isSound(all[at]) ? [{ result: `${at}` }] : []);
        assert.equal(death === undefined, isSound(all[at]));
      });
    }),
    { ...FUZZ, examples: [[["twice", "stray"]]] },
  );
});

/** Runs cases of a batch and a frame on a target that writes one answer a turn, and gives the indices of the wrong. */
async function blamedWhen(framesAnswered: Record<number, number>): Promise<number[]> {
  const pictureOf = (index: number) => `iVBORw0KGg${index}`;
  const slow: Connect = (listener) => {
    let written = Promise.resolve();
    return {
      send(lines) {
        for (const { type, size } of lines.trim().split("\n").map((line) => JSON.parse(line))) {
          const results = type === "batch" ? ["ok"] : Array(framesAnswered[size[0]] ?? 1).fill(pictureOf(size[0]));
          for (const result of results) {
            written = written.then(() => new Promise((resolve) => setTimeout(resolve)))
              .then(() => listener.output(`${JSON.stringify({ result })}\n`));
          }
        }
      },
      close: () => written,
    };
  };
  const target = new ProtocolTarget("slow", slow, 200);
  const exchanges = await Promise.all(
    Array.from(
      { length: 20 },
      (_, at) => target.run([{ type: "batch", ops: [] }, { type: "frame", size: [at, 1], camera: {} }]),
    ),
  );
  await target.close();
  const isRight = (at: number) =>
    JSON.stringify(exchanges[at].replies) === JSON.stringify([{ result: "ok" }, { result: pictureOf(at) }]);
  return [...exchanges.keys()].filter((at) => !isRight(at));
}

Deno.test("an answer too many that comes late fails the next case, and no later one", async () => {
  assert.deepEqual(await blamedWhen({ 8: 2 }), [9]);
});

Deno.test("an answer too few is not made up for by one too many", async () => {
  assert.deepEqual(await blamedWhen({ 8: 0, 12: 2 }), [8, 13]);
});

Deno.test("ok is out of step for a ray, but not for another record that it answers", () => {
  assert.equal(findOutOfStep(["batch", "editor_context", "raycast"], Array(3).fill({ result: "ok" }))?.at, 2);
});

Deno.test("a target that says ok to everything is not started again for every case", async () => {
  let starts = 0;
  const agreeable: Connect = (listener) => (starts++, {
    send: (lines) => listener.output(lines.replace(/.+/g, '{"result":"ok"}')),
    close: () => Promise.resolve(),
  });
  const target = new ProtocolTarget("agreeable", agreeable, 1000);
  await Promise.all(Array.from({ length: 200 }, () => target.run([{ type: "frame", size: [1, 1], camera: {} }])));
  await target.close();
  assert.ok(starts < 20, `${starts} starts`);
});

Deno.test("output may come in pieces of any size", async () => {
  const exchanges = await runAll(fake(() => "log", 3), 10);
  assert.deepEqual(exchanges.map(({ replies }) => replies), exchanges.map((_, at) => [{ result: `${at}` }]));
});

Deno.test("a death that does not happen again still fails one case, with the target's last words", async () => {
  let hasDied = false;
  const exchanges = await runAll(fake((owner) => owner === "9" && !hasDied ? (hasDied = true, "die") : "answer"), 20);
  const [blamed, ...others] = exchanges.filter(({ death }) => death);
  assert.deepEqual(others, []);
  assert.match(blamed.death!, /exited with status 101, though not again/);
  assert.equal(blamed.log, "panicked");
});

Deno.test("a target that never answers is broken after three starts", async () => {
  const message = "the target gave no answer in 3 starts. It exited with status 101, saying: panicked";
  await assert.rejects(runAll(fake(() => "die"), 20), new RendererError(message));
});

Deno.test("no output of a target makes the runner throw, hang or pass a picture", async () => {
  const answer = oneof(json(), constantFrom('"ok"', '"iVBORw0KGgoAAAANSUhEUgAAAMgAAADI"', '{"__proto__":{}}', "1e400"));
  const line = oneof(
    string({ unit: "binary" }),
    json(),
    answer.map((value) => `{"result":${value}}`),
    answer.map((value) => `{"unsupported":${value}}`),
    integer({ min: 1, max: 50_000 }).map((depth) => `{"result":${"[".repeat(depth)}${"]".repeat(depth)}}`),
  );
  const ray = caseOf([{ type: "batch", ops: [] }, { type: "raycast", origin: [0, 0, 0], dir: [1, 0, 0], max: 1 }]);
  await check(
    asyncProperty(array(line, { minLength: 1, maxLength: 2 }), async (lines) => {
      const connect: Connect = (listener) => ({
        send: () => listener.output(`{"result":"ok"}\n${lines.join("\n")}\n`),
        close: () => Promise.resolve(),
      });
      const target = new ProtocolTarget("noise", connect, 1);
      const [picture] = await Array.fromAsync(runCases([caseOf(LINE), ray], target, { codecs }));
      await target.close();
      assert.notEqual(picture.status, "passed");
    }),
    { ...FUZZ, numRuns: 5 * FUZZ.numRuns },
  );
});

Deno.test("time in which the runner was too busy to listen is not silence", async () => {
  const late: Connect = (listener) => ({
    send: () => void setTimeout(() => listener.output('{"result":"ok"}\n'), 120),
    close: () => Promise.resolve(),
  });
  const target = new ProtocolTarget("late", late, 100);
  const exchange = target.run([{ type: "batch", ops: [] }]);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 150);
  assert.deepEqual((await exchange).replies, [{ result: "ok" }]);
  await target.close();
});
