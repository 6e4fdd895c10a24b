/** Files of a few kilobytes that stand for a great deal. Each must be drawn or refused within 1 GB. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { gpuTest } from "../gpu/testing.ts";
import { linuxTest, MAIN, overlay, scratchFolder } from "./testing.ts";

const MOST_KILOBYTES = 1_000_000;
const TELL_PEAK = 'onunload = () => console.error("peak", process.resourceUsage().maxRSS)';
const FRAME = { type: "frame", size: [640, 360], camera: {} };

const times = (length, make) => Array.from({ length }, (_, index) => make(index));
const lines = (...records) => [...records, FRAME].map((record) => JSON.stringify(record)).join("\n");
const fills = (fill) => ({ type: "blocks", fill: fill.map((box) => ({ ...box, value: 1 })) });
const nodes = (count, shape, z, style) => ({
  ops: times(count, (id) => ({ op: "create", id, shape, style, transform: { translation: [id % 9, 0, z] } })),
});
const sheet = (half) => fills([{ min: [-half, -3, -half], max: [half, -3, half] }]);
/** Boxes that cross each other, along x and along z. */
const lattice = (count, gap, height) =>
  times(count, (at) => [
    { min: [gap * at, 0, -gap * count], max: [gap * at, height, 0] },
    { min: [0, 0, -gap * at], max: [gap * count, height, -gap * at] },
  ]).flat();
const GRID = { kind: "grid", cell_count: [2048, 2048], spacing: [0.01, 0.01] };
const RINGS = { kind: "cylinder", radius: 0.3, half_height: 0.3, resolution: 64, rings: 64 };

/** Each has the file, what is said if it is refused, and the commands to run if not just `replay`. */
const FILES = {
  "30 million empty ops": [() => gzipSync(`{"ops":[${"{},".repeat(3e7)}{}]}`), /2 million ops/],
  "a record of 16 million segments": [
    () =>
      gzipSync(`{"ops":[{"op":"create","id":1,"shape":{"kind":"segments","points":[${"[0,0,0],".repeat(32e6)}[]]}}]}`),
    /6 million points/,
  ],
  "a floor a million blocks wide": [
    () => lines({ type: "header", chunk_size: 1024 }, sheet(500_001)),
    /:3:1: error\[limit\]: .*131072 regions/,
  ],
  "400 walls that cross": [() => lines(fills(lattice(200, 5, 255)))],
  "150,000 spheres behind the camera": [() => lines(nodes(150_000, { kind: "sphere", radius: 1 }, 50))],
  "4 MB of text behind the camera": [() => lines(nodes(1000, { kind: "text", text: "x".repeat(4000) }, 50))],
  "4 million segments of cylinders in view": [() => lines(nodes(1000, RINGS, -90))],
  "ghost blocks that cut each other up": [
    () => lines(nodes(1, { kind: "ghost_blocks", fill: lattice(700, 2, 0) }, -9)),
    /cut into \d+ edges and faces/,
  ],
  "a curve of 15 million segments": [
    () => lines(nodes(1, { kind: "bezier", resolution: 256, points: times(180_001, (at) => [at % 7, 0, 0]) }, -9)),
    /1,?024/,
  ],
  "a wide line that crosses the view 20,000 times": [
    () =>
      lines(
        nodes(1, { kind: "polyline", points: times(20_000, (at) => [at % 2 ? 9 : -9, at % 5, 0]) }, -9, { width: 64 }),
      ),
    /segments of one line cover more than/,
    [["explain", "--node", "mod/0"]],
  ],
  "25 million dashes": [
    () => lines(nodes(20, GRID, -10, { dash: [0.5, 0.5] })),
    /more than 500000 dashes/,
    [["replay", "--out", "."], ["replay", "--out", ".", "--renderer", "cpu"]],
  ],
};

/** Runs the program, and gives its peak memory in kilobytes too. */
async function measured(words, cwd) {
  const args = ["run", "-A", "--preload", `data:text/javascript,${TELL_PEAK}`, MAIN, ...words];
  // A child of this process would start from its peak, so a shell stands between.
  const options = { args: ["-c", '"$0" "$@"; exit $?', Deno.execPath(), ...args], cwd, env: { NO_COLOR: "1" } };
  const output = await new Deno.Command("sh", options).output();
  const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code: output.code, stdout, stderr, peak: Number(stderr.match(/^peak (\d+)$/m)?.[1]) };
}

for (const [name, [make, refusal, commands = [["replay", "--out", "."]]]] of Object.entries(FILES)) {
  linuxTest("Linux's count of memory", `${name}: ${refusal ? "refused" : "drawn"} within 1 GB`, async () => {
    using folder = scratchFolder();
    const content = make(), file = typeof content === "string" ? "in.jsonl" : "in.jsonl.gz";
    await Deno.writeFile(join(folder.path, file), new Blob([content]).stream());
    for (const command of commands) {
      const { code, stdout, stderr, peak } = await measured([...command, file], folder.path);
      assert.equal(code, refusal ? 1 : 0, stderr);
      assert.match(refusal ? stderr : stdout, refusal ?? /frame-000000.png/);
      assert.ok(peak > 10_000 && peak < MOST_KILOBYTES, `${command.join(" ")} took ${peak} kB`);
    }
  });
}

linuxTest("Linux's count of memory", "replay's memory does not grow with the frames that it draws", async () => {
  using folder = scratchFolder();
  const boxes = nodes(200, { kind: "box", min: [0, 0, 0], max: [1, 1, 1] }, -9);
  Deno.writeTextFileSync(join(folder.path, "in"), lines(boxes, ...times(1000, () => ({ ...FRAME, size: [64, 36] }))));
  const peakOf = async (frames) =>
    (await measured(["replay", "in", "--out", ".", "--frames", frames], folder.path)).peak;
  const growth = await peakOf("0..1000") - await peakOf("0..200");
  assert.ok(growth < 100_000, `800 more frames took ${growth} kB`);
});

const TOO_MANY_PATCHES = {
  "400,000 long styled lines": nodes(100, GRID, -10, { width_blocks: 0.01 }),
  "20,000 segments as wide as the view": nodes(20, { kind: "circle", radius: 1, resolution: 1024 }, -10, {
    width_blocks: 64,
    join: "round",
  }),
};

for (const [name, batch] of Object.entries(TOO_MANY_PATCHES)) {
  gpuTest(`a frame of ${name} is refused at its line, and the GPU draws the next`, async () => {
    using folder = scratchFolder();
    const stdin = lines(batch, FRAME, { ops: [{ op: "clear" }] });
    const { code, stdout, stderr } = await overlay(["replay", "-", "--out", folder.path], { stdin });
    assert.match(stderr, /:2:1: error\[limit\]: .* than a GPU can be given/);
    assert.deepEqual([code, stdout.trim()], [1, join(folder.path, "frame-000001.png")]);
  });
}
