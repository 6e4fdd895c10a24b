import assert from "node:assert/strict";
import { hexAt } from "../../../core/base/words.ts";
import { Client } from "../../../core/client.ts";
import { encodePicture } from "../../../core/render/frame/recorded_images.ts";
import { resolveFrame } from "../../../core/render/resolve.ts";
import { rasterize } from "../../../core/render/raster/cpu_renderer.ts";
import { eachRecord } from "../../../core/format/read/read_records.ts";
import { requestGpu } from "../../../gpu/device.ts";
import { gpuTest } from "../../../gpu/testing.ts";
import { nativeCodecs as codecs } from "../../codecs.ts";
import { Archive } from "./archive.ts";
import { Indexer } from "./indexer.ts";
import { Player } from "./player.ts";

const FRAME = { type: "frame", size: [48, 32], background: "#000000", camera: { position: [0, 0, 6] } };
const shape = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
const create = (id, color = "#ffffff") => ({ op: "create", id, shape, style: { color, fill: color } });
const move = (id, x, y = 0) => ({ op: "set_transform", id, transform: { translation: [x, y, 0] } });
const viewOf = (record, more = {}) => ({ record, hidden: [], picture: "replay", ...more });
const lines = (records) => records.map((record) => JSON.stringify(record)).join("\n");
const bytesOf = (text) => [new TextEncoder().encode(text)];

async function open(text, options = {}) {
  const player = new Player({ codecs, ...options });
  const index = { frames: [], marks: [], checkpoints: [] };
  await new Indexer({ codecs, spacing: 1, ...options }, (progress) => {
    player.add(progress);
    for (const key in index) index[key].push(...progress[key]);
  }).index(bytesOf(text));
  return { player, ...index };
}

/** The frames' pictures, from one pass with no checkpoints. */
async function replay(text, profile) {
  const client = new Client({ profile });
  const pictures = [];
  for await (const entry of eachRecord(bytesOf(text))) {
    client.accept(entry);
    if (entry.type === "frame") pictures.push(rasterize(await resolveFrame(client, entry.record, codecs)).data);
  }
  return pictures;
}

const LONG = [
  { owner: "a", ops: [create(1, "accent")] },
  { owner: "b", ops: [create(1, "#00ff0080")] },
  ...Array.from({ length: 60 }, (_, at) => [
    { owner: "a", ops: [move(1, at / 10 - 3)] },
    { owner: "b", ops: [move(1, 0, at % 4 - 2), ...at % 7 === 3 ? [create(1)] : []] },
    ...at === 20 ? [{ type: "theme", tokens: { accent: "#0000ff" } }] : [],
    ...at === 40 ? [{ type: "header" }, { owner: "a", ops: [create(1, "accent")] }] : [],
    FRAME,
  ]).flat(),
];

for (const [form, text] of [["lines", lines(LONG)], ["one pretty array", JSON.stringify(LONG, null, 1)]]) {
  Deno.test(`in ${form}, a seek in any order gives the picture of a straight replay`, async () => {
    const profile = { type: "header", tokens: { accent: "#ff0000" } };
    const { player, frames, checkpoints } = await open(text, { profile });
    const expected = await replay(text, profile);
    assert.ok(checkpoints.length > 5);
    for (let turn = 0; turn < 120; turn++) {
      const frame = turn < 60 ? 59 - turn : turn * 37 % 60;
      assert.deepEqual((await player.draw(viewOf(frames[frame]))).image.data, expected[frame], `frame ${frame}`);
    }
  });
}

Deno.test("a log in a dialect is drawn as its canonical twin, in any order", async () => {
  const profile = { type: "header", dialect: { record: ["log"], names: { mod_id: "owner", edge: "color" } } };
  const twin = LONG.slice(0, 20);
  const logged = twin.map((record) => ({ log: lines([record]).replace("owner", "mod_id").replace("color", "edge") }));
  const { player, frames } = await open(lines([{ log: "started" }, ...logged]), { profile });
  const expected = await replay(lines(twin));
  for (const frame of [5, 0, 3]) {
    assert.deepEqual((await player.draw(viewOf(frames[frame]))).image.data, expected[frame]);
  }
});

for (const name of ["building-tool", "every-layer"]) {
  Deno.test(`checkpoints keep all that ${name}.jsonl draws`, async () => {
    const fixture = Deno.readTextFileSync(new URL(`../../../fixtures/${name}.jsonl`, import.meta.url));
    // Text that changes nothing brings a checkpoint right before each frame.
    const padding = `{"type":"theme","tokens":{}${" ".repeat(1 << 20)}}\n`;
    const { player, frames, checkpoints } = await open(fixture.replace(/^(?=.*"type": ?"frame")/gm, padding));
    const expected = await replay(fixture);
    assert.ok(frames.every((frame) => checkpoints.some(({ records }) => records === frame)));
    for (let frame = frames.length - 1; frame >= 0; frame--) {
      const { data } = (await player.draw(viewOf(frames[frame]))).image;
      assert.ok(data.every((level, at) => level === expected[frame][at]), `frame ${frame}`);
    }
  });
}

Deno.test("a node keeps its own lines across a checkpoint", async () => {
  const changes = [{ ops: [create(1), create(2)] }, { ops: [move(1, 9), move(2, 1)] }];
  const { player, frames, checkpoints } = await open(lines([...changes, ...Array(50).fill(FRAME)]));
  assert.ok(checkpoints.at(-1).records > 10);
  const { history } = await player.node(viewOf(frames.at(-1)), { owner: "mod", id: 2 });
  assert.deepEqual(
    history.map(({ quote }) => [quote.line, JSON.parse(quote.value)]),
    [[1, create(2)], [2, move(2, 1)]],
  );
  assert.match((await player.pixel(viewOf(frames.at(-1)), 30, 14))[1].detail, /from line 2,/);
});

Deno.test("a node is explained and outlined at each record, in any order, as it comes and goes", async () => {
  const records = [
    { ops: [create(9)] },
    { ops: [create(1), { op: "remove", id: 8 }] },
    { ops: [create(1), move(1, 2)] },
    { ops: [{ op: "set_visible", id: 1, visible: false }] },
    { ops: [{ op: "clear" }] },
  ];
  const { player, frames } = await open(lines(records.flatMap((record) => [record, FRAME])));
  const expected = [
    ["not_yet_created", [3], false, 24],
    ["refused", [3], false, 24],
    ["visible", [], true, 32],
    ["hidden", [7], true, 32],
    ["cleared", [9], false, 32],
  ];
  for (const frame of [4, 0, 2, 1, 3, 2, 4, 3, 0]) {
    const [view, node] = [viewOf(frames[frame]), { owner: "mod", id: 1 }];
    const { reasons: [{ cause, spots }] } = await player.node(view, node);
    const { isLive, segments } = await player.outline(view, node);
    const left = Math.round(Math.min(...segments.flatMap(([from, , to]) => [from, to])));
    assert.deepEqual([cause, spots.map(({ line }) => line), isLive, left], expected[frame]);
  }
});

Deno.test("an outline is cut off at the picture's sides, and has nothing of what is behind the camera", async () => {
  const line = { kind: "segments", points: [[0, -1, -1e6], [0, -1, 1e6], [0, 0, 7], [1, 0, 7]] };
  const { player } = await open(lines([{ ops: [{ op: "create", id: 1, shape: line }] }, FRAME]));
  const { segments } = await player.outline(viewOf(1), { owner: "mod", id: 1 });
  assert.deepEqual(segments.map((ends) => ends.map(Math.round)), [[24, 16, 24, 32]]);
});

Deno.test("a text is outlined at its anchor, as an icon is", async () => {
  const shapes = [{ kind: "text", text: "here" }, { kind: "billboard" }];
  const ops = shapes.map((shape, id) => ({ op: "create", id, shape: { ...shape, center: [1, 0, -1] } }));
  const { player } = await open(lines([{ ops }, FRAME]));
  const outlineOf = async (id: number) => (await player.outline(viewOf(1), { owner: "mod", id })).segments;
  assert.equal((await outlineOf(0)).length, 1);
  assert.deepEqual(await outlineOf(0), await outlineOf(1));
});

Deno.test("a line is found within a pretty record, and not past the last", async () => {
  const { player } = await open(JSON.stringify([{ ops: [create(1)] }, FRAME], null, 1));
  const { record, quote, nodes } = await player.line({ line: 5 });
  assert.deepEqual([record, quote.value, nodes.first], [0, '"op": "create",', [{ owner: "mod", id: 1 }]]);
  assert.equal(await player.line({ line: 999 }), undefined);
});

Deno.test("a pixel lists each face of an xray box once, and then the engine's screenshot", async () => {
  const result = await encodePicture({ width: 48, height: 32, data: new Uint8Array(48 * 32 * 4).fill(17) }, codecs);
  const style = { fill: "#ff0000", depth: "xray", width: 0.5 };
  const { player } = await open(lines([{ ops: [{ ...create(1), style }] }, { ...FRAME, result }]));
  assert.deepEqual((await player.pixel(viewOf(1), 25, 14)).map(({ title, color }) => `${title} ${color}`), [
    "backdrop #000000",
    "node mod/1 #ff0000",
    "node mod/1 #ff0000",
    "the engine's screenshot #111111",
  ]);
  assert.equal(await player.pixel(viewOf(1), 48, 0), undefined);
});

Deno.test("a pixel lists a gizmo's handle after the chrome that it covers", async () => {
  const chrome = [{ kind: "line", from: [0, 16], to: [48, 16], width: 20, color: "#0000ff" }];
  const { player } = await open(lines([{ type: "gizmo", id: 1, mode: "translate" }, { ...FRAME, chrome }]));
  const steps = await player.pixel(viewOf(1), 44, 16);
  assert.deepEqual([steps[1].title, steps[1].color], ["outline or 2D chrome", "#0000ff"]);
  assert.equal(steps.at(-1).color, hexAt((await player.draw(viewOf(1))).image.data, 16 * 48 + 44));
  assert.notEqual(steps.at(-1).color, "#0000ff");
});

Deno.test("the difference passes over a multisampled screenshot's mixed pixels, as its verdict does", async () => {
  const data = new Uint8Array(48 * 32 * 4).map((_, at) => at % 4 === 3 ? 255 : 0);
  data.set([90, 90, 90, 254]);
  const result = (await codecs.encodePng({ width: 48, height: 32, data })).toBase64();
  const { player, marks } = await open(lines([{ ...FRAME, pass: { samples: 4 }, result }]));
  assert.deepEqual(marks, []);
  assert.match((await player.draw(viewOf(0, { picture: "difference" }))).notes[0], /^Red: 0 .*Blue: 1 /);
});

Deno.test("a pixel gives the op's own line in a pretty-printed file", async () => {
  const { player } = await open(JSON.stringify([{ ops: [create(1)] }, FRAME], null, 1));
  assert.match((await player.pixel(viewOf(1), 25, 14))[1].detail, /from line 4,/);
});

Deno.test("checkpoints stay within their memory, and evenly spread", () => {
  const archive = new Archive(1000);
  const state = new Blob(["x".repeat(50)]);
  for (let at = 1; at <= 2000; at++) archive.add({ blocks: [], checkpoints: [{ records: at, offset: at, state }] });
  assert.equal(archive.checkpoints.length, 20);
  for (let record = 0; record <= 2000; record++) {
    assert.ok(record - (archive.checkpointBefore(record)?.records ?? 0) <= 200);
  }
});

Deno.test("the first frame is reported before the rest of the file is asked for", async () => {
  const frames = [];
  function* file() {
    yield* bytesOf(lines([{ ops: [create(1)] }, FRAME]) + "\n");
    assert.deepEqual(frames, [1]);
    yield* bytesOf(lines([FRAME]));
  }
  await new Indexer({ codecs }, (progress) => frames.push(...progress.frames)).index(file());
  assert.deepEqual(frames, [1, 2]);
});

Deno.test("each kind of problem is marked at the frame that shows it, with its line and its text", async () => {
  const result = await encodePicture({ width: 48, height: 32, data: new Uint8Array(48 * 32 * 4) }, codecs);
  const { player, marks, frames } = await open([
    lines([{ ops: [create(1)] }, FRAME, { ops: [create(1)] }, { ops: [create(2)], result: "invalid" }]),
    '{"type":"frame","size":oops}',
    lines([{ ...FRAME, tick: 1 }, { ...FRAME, result }]),
  ].join("\n"));
  const problems = await player.problems(marks);
  assert.deepEqual(marks.map(({ kind, frame }, at) => [kind, frame, problems[at].findings[0].quote.line]), [
    ["refusal", 1, 3],
    ["divergence", 1, 4],
    ["error", 1, 5],
    ["warning", 2, 6],
    ["divergence", 3, 7],
  ]);
  const [{ quote, notes }] = problems[0].findings;
  assert.deepEqual([quote.before.slice(-5), quote.value, notes[0].quote.line], ['"id":', "1", 1]);
  assert.equal(problems[1].headline, "batch from mod, refused by the engine");
  assert.match((await player.draw(viewOf(frames[1]))).notes[0], /No usable frame/);
  assert.match((await player.draw(viewOf(frames[3], { picture: "difference" }))).notes[0], /^Red: [1-9]/);
});

Deno.test("the free camera leaves out recorded colour, and says so; damaged colour is left out too", async () => {
  const color = await encodePicture({ width: 48, height: 32, data: new Uint8Array(48 * 32 * 4).fill(200) }, codecs);
  const { player } = await open(lines([{ ...FRAME, color }, { ...FRAME, color: "AAAA" }]));
  const middle = ({ image }) => image.data[4 * (16 * 48 + 24)];
  assert.equal(middle(await player.draw(viewOf(0))), 200);
  const free = await player.draw(
    viewOf(0, { orbit: await player.orbit(viewOf(0)), hidden: ["layer:viewer:recorded_camera"] }),
  );
  assert.equal(middle(free), 0);
  assert.match(free.notes.join(" "), /a plain background is drawn instead/);
  assert.match((await player.draw(viewOf(1))).notes[0], /`color` is not a PNG/);
});

gpuTest("when the GPU device is lost, the CPU draws that frame and the next, and says why", async () => {
  const gpu = (await requestGpu())!;
  const { player, frames } = await open(lines(LONG), { gpu });
  const expected = await replay(lines(LONG));
  assert.match((await player.draw(viewOf(frames[0]))).renderer, /^WebGPU on/);
  gpu.device.destroy();
  for (const frame of [1, 2]) {
    const { image, renderer } = await player.draw(viewOf(frames[frame]));
    assert.match(renderer, /^CPU rasteriser: WebGPU failed \(.+\)/);
    assert.deepEqual(image.data, expected[frame]);
  }
});

gpuTest("while a file plays, a hidden owner draws as if it had sent nothing, and comes back", async ({ gpu }) => {
  const { player, frames } = await open(lines(LONG), { gpu });
  const without = await open(lines(LONG.filter(({ owner }) => owner !== "b")), { gpu });
  const draw = async (from, record, hidden) => (await from.draw(viewOf(record, { hidden }))).image.data;
  for (let frame = 0; frame < 25; frame++) {
    assert.deepEqual(
      await draw(player, frames[frame], ["owner:b"]),
      await draw(without.player, without.frames[frame], []),
    );
  }
  assert.notDeepEqual(await draw(player, frames[24], []), await draw(without.player, without.frames[24], []));
});
