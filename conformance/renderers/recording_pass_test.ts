import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { CLIPS } from "../../core/base/math/clip.ts";
import { Client } from "../../core/client.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { ErrorWatch } from "../../gpu/errors.ts";
import { RecordingPass } from "../../gpu/recording_pass.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { judgePixels } from "../oracle/judge.ts";
import { checkScreenshot } from "../oracle/screenshot.ts";
import { codecs } from "../testing.ts";
import { Host } from "./host_testing.ts";

const { COPY_SRC, TEXTURE_BINDING, RENDER_ATTACHMENT } = GPUTextureUsage;
const PLAIN = { color: "bgra8unorm", depth: "depth24plus" };
const box = (id, min, max, style) => ({ op: "create", id, shape: { kind: "box", min, max }, style });
/** The game's world, which the client that records is not given. */
const WORLD = [
  {
    type: "blocks",
    fill: [{ min: [-4, -1, -4], max: [3, -1, 3], value: 1 }, { min: [0, 0, 0], max: [0, 1, 0], value: 2 }],
  },
  { type: "mesh", id: 5, positions: [-3, 0, 1, -1, 0, 1, -2, 2, 1] },
];
const OVERLAYS = [
  { type: "viewport", selection: [5], overlays: { outline: true }, display: { show_outline: true } },
  { type: "gizmo", id: 1, mode: "translate", size: 30, transform: { translation: [2, 1, 0] } },
  {
    ops: [
      box(1, [-1.5, -0.5, -1.5], [1.5, 1.2, 0.5], { color: "brass", fill: "#20c0ff60", width: 3 }),
      { op: "create", id: 2, shape: { kind: "text", text: "Hi", center: [0, 3, 0] } },
    ],
  },
];
const frameOf = (step = 0, clip = "forward", size = [120, 80]) => ({
  type: "frame",
  size,
  background: "#406080",
  camera: { position: [3 + step / 100, 4, 6], look_at: [0, 0.5, 0], near: 1, far: 50, clip },
  cursor_target: [2, -1, 2],
});

/** A game that draws its own world, and our pass over it. */
function startGame(device, options) {
  const [client, engine, host, errors] = [new Client(), new Client(), new Host(device), new ErrorWatch(device)];
  const pass = new RecordingPass(device, { client, codecs, ...options });
  for (const record of [...WORLD, OVERLAYS[0]]) assert.ok(engine.apply(record).applied);
  for (const record of OVERLAYS) assert.ok(client.apply(record).applied);
  return {
    client,
    pass,
    host,
    async draw(record, formats = PLAIN, change = (target) => target, submits = true) {
      assert.ok(client.apply(record).applied);
      const [frame, world] = [await resolveFrame(client, record, codecs), await resolveFrame(engine, record, codecs)];
      await errors.guard(() =>
        Promise.try(() => {
          const encoder = device.createCommandEncoder();
          pass.encode(encoder, frame, change(host.draw(encoder, world, formats), encoder, world));
          if (submits) device.queue.submit([encoder.finish()]);
        })
      );
      host.free();
    },
    [Symbol.dispose]: () => pass.destroy(),
  };
}

const recordsOf = ({ bytes }) => String(gunzipSync(bytes)).trim().split("\n").map((line) => JSON.parse(line));
const framesOf = (report) => recordsOf(report).filter(({ type }) => type === "frame");

/** What a replay finds of each screenshot. */
async function replay(records) {
  const [client, found] = [new Client(), []];
  for (const record of records) {
    assert.deepEqual(client.apply(record).findings, []);
    if (record.type !== "frame" || !record.result) continue;
    const { compared, divergence } = await checkScreenshot(record, await resolveFrame(client, record, codecs), codecs);
    found.push(divergence?.finding.message ?? compared);
  }
  return found;
}

const COLORS = ["bgra8unorm", "rgba8unorm-srgb", "rgba16float", "rgba8unorm", "bgra8unorm-srgb", "rgb10a2unorm"];
const DEPTHS = ["depth24plus", "depth32float", "depth16unorm", "depth24plus-stencil8", undefined];

for (const samples of [1, 4]) {
  gpuTest(`pictures of every format and convention replay, with ${samples} samples`, async ({ gpu }) => {
    using game = startGame(gpu.device, { frames: 1 });
    for (let at = 0; at < CLIPS.length * DEPTHS.length; at++) {
      const formats = {
        color: COLORS[at % 6],
        depth: DEPTHS[at % 5],
        samples,
        usage: at % 4 ? TEXTURE_BINDING : COPY_SRC,
      };
      await game.draw(frameOf(at, CLIPS[at % 3]), formats);
      const records = recordsOf(await game.pass.save());
      assert.deepEqual(await replay(records), [samples === 1 ? "full" : "part"], JSON.stringify(formats) + at);
      const lacksBox = records.toSpliced(-1, 0, { ops: [{ op: "remove", id: 1 }] });
      if (at === 0) assert.match((await replay(lacksBox))[0], /the rules do not allow/);
    }
  });
}

gpuTest(
  "a transparent target, a part of a texture, no ids, and depth with more samples all replay",
  async ({ gpu }) => {
    using game = startGame(gpu.device, { frames: 1 });
    const changes = [
      (target) => ({ ...target, clear: [0, 0, 0, 0] }),
      (target) => ({ ...target, clear: [1, 0.5, 0, 0.5], objectIds: undefined }),
      ({ color: texture }, encoder) => {
        const usage = RENDER_ATTACHMENT | TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
        const color = game.host.texture({ width: 200, height: 100 }, { format: texture.format, usage });
        encoder.copyTextureToTexture({ texture }, { texture: color, origin: [70, 9] }, [120, 80]);
        return { color, origin: [70, 9] };
      },
      (target, encoder, world) => ({
        ...target,
        depth: game.host.draw(encoder, world, { ...PLAIN, samples: 4 }).depth,
      }),
    ];
    for (const change of changes) {
      await game.draw(frameOf(), { ...PLAIN, usage: COPY_SRC }, change);
      assert.deepEqual(await replay(recordsOf(await game.pass.save())), ["full"]);
    }
  },
);

/** Triangles that cut through each other, so that a pixel's samples differ in colour and in depth. */
const TRIANGLES = `
  fn hash(n: u32) -> f32 { return f32((n * n * 2654435761u) >> 16) / 65536; }
  struct Corner { @builtin(position) at: vec4f, @location(0) @interpolate(flat) color: vec4f }
  @vertex fn corner(@builtin(vertex_index) n: u32) -> Corner {
    let at = vec3f(hash(3 * n + 1), hash(3 * n + 2), hash(3 * n + 3));
    return Corner(vec4f(at.xy * 2.6 - 1.3, 0.2 + 0.6 * at.z, 1), vec4f(f32(n / 3 % 2), 0.4, 0.2, 1));
  }
  @fragment fn paint(corner: Corner) -> @location(0) vec4f { return corner.color; }`;

gpuTest("the grid over a multisampled scene replays, and is still judged", async ({ gpu: { device } }) => {
  using game = startGame(device, { frames: 1 });
  game.client.apply({ type: "viewport", display: { show_grid: true } });
  const module = device.createShaderModule({ code: TRIANGLES });
  const pipeline = device.createRenderPipeline({
    layout: "auto",
    vertex: { module },
    fragment: { module, targets: [{ format: PLAIN.color }] },
    depthStencil: { format: PLAIN.depth, depthWriteEnabled: true, depthCompare: "less" },
    multisample: { count: 4 },
  });
  const camera = { position: [3, 4, 9], look_at: [0, 0, 0], ortho_height: 10, near: 1, far: 20, clip: "forward" };
  for (let scene = 0; scene < 6; scene++) {
    await game.draw({ type: "frame", size: [320, 240], camera }, { ...PLAIN, samples: 4 }, (target, encoder) => {
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view: target.color.createView(), loadOp: "load", storeOp: "store" }],
        depthStencilAttachment: { view: target.depth.createView(), depthLoadOp: "load", depthStoreOp: "store" },
      });
      pass.setPipeline(pipeline);
      pass.draw(24, 1, 24 * scene);
      pass.end();
      return target;
    });
    const records = recordsOf(await game.pass.save());
    assert.deepEqual(await replay(records), ["part"]);
    const lacksGrid = records.toSpliced(-1, 0, { type: "viewport", display: { show_grid: false } });
    if (scene === 0) assert.match((await replay(lacksGrid))[0], /the rules do not allow/);
  }
});

gpuTest("the look of a gizmo is judged, and the GPU draws the outline from the recorded ids", async (renderer) => {
  using game = startGame(renderer.gpu.device);
  await game.draw(frameOf());
  const records = recordsOf(await game.pass.save());
  assert.match((await replay(records.toSpliced(-1, 0, { ...OVERLAYS[1], size: 36 })))[0], /the rules do not allow/);
  const client = new Client();
  for (const record of records) client.apply(record);
  const frame = await resolveFrame(client, records.at(-1), codecs);
  assert.ok(frame.backdrop.objectIds.includes(5));
  assert.equal(judgePixels(frame, await renderer.render(frame)).wrong, 0);
});

gpuTest("every frame keeps its camera, a few their pictures, and the last always", async ({ gpu }) => {
  using game = startGame(gpu.device, { frames: 30, pictures: 3, pendingEncoders: 1 });
  for (let step = 0; step < 45; step++) await game.draw(frameOf(step, "forward", step < 35 ? [60, 40] : [48, 48]));
  game.client.apply(frameOf(99));
  const saving = game.pass.save();
  await game.draw(frameOf(100));
  const report = await saving;
  const steps = (frames) => frames.map(({ camera }) => Math.round(100 * (camera.position[0] - 3)));
  assert.deepEqual(steps(framesOf(report)), Array.from({ length: 29 }, (_, at) => 16 + at));
  assert.deepEqual(steps(framesOf(report).filter(({ result }) => result)), [30, 40, 44]);
  assert.deepEqual([report.frames, report.pictures], [29, 3]);
  assert.deepEqual(await replay(recordsOf(report)), ["full", "full", "full"]);
});

gpuTest("to fit `maxBytes`, a report gives up older pictures, and then older frames", async ({ gpu }) => {
  const save = async (maxBytes) => {
    using game = startGame(gpu.device, { frames: 12, maxBytes });
    for (let step = 0; step < 12; step++) {
      const points = Array.from({ length: 40 }, (_, at) => [1, 2, 3].map((axis) => Math.sin(axis * at + step * 0.37)));
      game.client.submit("acme:noise", [{ op: "clear" }, { op: "create", id: 1, shape: { kind: "segments", points } }]);
      await game.draw(frameOf(step));
    }
    const report = await game.pass.save();
    assert.ok(report.bytes.length <= maxBytes);
    assert.deepEqual(await replay(recordsOf(report)), Array(report.pictures).fill("full"));
    assert.ok(framesOf(report).at(-1).result);
    return report;
  };
  const whole = await save(1e6);
  const fewer = await save(whole.bytes.length - 1);
  const shorter = await save(whole.bytes.length * 0.4);
  assert.deepEqual([whole.frames, whole.pictures, fewer.frames, shorter.pictures], [12, 4, 12, 1]);
  assert.ok(fewer.pictures < 4 && shorter.frames < 12);
});

gpuTest("a texture that cannot be read, and a frame that was not submitted, are errors", async ({ gpu }) => {
  using game = startGame(gpu.device);
  await game.draw(frameOf());
  await game.draw(frameOf(1), PLAIN, undefined, false);
  await assert.rejects(game.pass.save(), /submit its encoder/);
  const frame = await resolveFrame(game.client, frameOf(), codecs);
  const color = game.host.texture(frame.camera, { format: "rgba8unorm", usage: RENDER_ATTACHMENT });
  assert.throws(() => game.pass.encode(gpu.device.createCommandEncoder(), frame, { color }), /to be recorded; add/);
  game.host.free();
});
