import assert from "node:assert/strict";
import { Client } from "../../core/client.ts";
import { requestGpu } from "../../gpu/device.ts";
import { ErrorWatch } from "../../gpu/errors.ts";
import { OverlayPass } from "../../gpu/overlay_pass.ts";
import { GpuRenderer } from "../../gpu/renderer.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { assertAllowed, frameOf, litPixels } from "../oracle/testing.ts";
import { Host } from "./host_testing.ts";

const { RENDER_ATTACHMENT, TEXTURE_BINDING, COPY_SRC } = GPUTextureUsage;
const SIZE = { width: 32, height: 32 };
/** One block is one pixel. */
const FRAME = { type: "frame", size: [32, 32], camera: { position: [0, 0, 10], ortho_height: 32 } };
const FORMATS = { color: "bgra8unorm", depth: "depth24plus" };

/** A square 4 px wide, in the middle unless it is moved. */
const dot = (color = "#ffffff") => ({
  ops: [{
    op: "create",
    id: 1,
    shape: { kind: "segments", points: [[0, 0, 0], [0, 0, 0]] },
    style: { color, width: 4 },
  }],
});
const moveTo = (x) => ({ ops: [{ op: "set_transform", id: 1, transform: { translation: [x, 0, 0] } }] });
const rgbaAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

function assertNear(actual, expected) {
  assert.ok(actual.every((level, at) => Math.abs(level - expected[at]) <= 1), `${actual} is not ${expected}`);
}

function hostTest(name, test) {
  gpuTest(name, async ({ gpu: { device } }) => {
    const [host, pass] = [new Host(device), new OverlayPass(device)];
    const errors = new ErrorWatch(device);
    /** Submits what `record` adds to an encoder, and gives the first sample of each texture that it returns. */
    const run = async (record) => {
      const encoder = device.createCommandEncoder();
      const reads = [await record(encoder)].flat().map((texture) => host.read(encoder, texture));
      return await errors.guard(() => {
        device.queue.submit([encoder.finish()]);
        return Promise.all(reads.map((read) => read()));
      });
    };
    await test({ device, host, pass, run });
    pass.destroy();
    host.free();
  });
}

hostTest("each view in one encoder keeps its own camera, size, nodes and layers", async ({ host, pass, run }) => {
  const client = new Client();
  client.apply(dot());
  for (let round = 0; round < 3; round++) {
    const images = await run(async (encoder) => {
      const colors = [];
      for (let view = 0; view < 12; view++) {
        // A layer's shapes are in another row for each view, and so is its chrome.
        const y = 2 + view;
        const layers = { a: [{ shape: { kind: "segments", points: [[view - 8, y, 0], [view - 8, y, 0]] } }] };
        const chrome = [{ kind: "circle", center: [16.5, 18.5 + view], radius: 0.5 }];
        const camera = { ...FRAME.camera, position: [round, 0, 10] };
        const frame = await frameOf(
          [moveTo(view), { ...FRAME, size: [32 + 2 * view, 32], camera, layers, chrome }],
          client,
        );
        const target = host.draw(encoder, frame, FORMATS);
        pass.encode(encoder, frame, target);
        colors.push(target.color);
      }
      return colors;
    });
    images.forEach((image, view) => {
      const middle = 16 + view - round;
      const columns = [Math.min(16, middle + view - 9), Math.max(16, middle + view + 1)];
      assert.deepEqual(litPixels(image), { count: 16 + 4 + 1, columns, rows: [13 - view, 18 + view] });
    });
  }
});

hostTest("encoders may be submitted together, out of order or never", async ({ device, host, pass, run }) => {
  const client = new Client();
  client.apply(dot());
  const encode = async (encoder, x) => {
    const frame = await frameOf(x === undefined ? [FRAME] : [moveTo(x), FRAME], client);
    const target = host.draw(encoder, frame, FORMATS);
    pass.encode(encoder, frame, target);
    return target.color;
  };
  const encoders = Array.from({ length: 8 }, () => device.createCommandEncoder());
  const colors = [];
  for (const [x, encoder] of encoders.entries()) colors.push(await encode(encoder, x));
  device.queue.submit(encoders.toReversed().map((encoder) => encoder.finish()));
  await encode(device.createCommandEncoder(), -5);
  const images = await run(async (encoder) => [...colors, await encode(encoder)]);
  assert.deepEqual(images.map((image) => litPixels(image).columns[0]), [14, 15, 16, 17, 18, 19, 20, 21, 9]);
});

hostTest("a view with an origin draws as it does alone, and only in its own rectangle", async ({ host, pass, run }) => {
  const frame = await frameOf([
    { type: "mesh", id: 1, positions: [-9, -9, 0, 9, -9, 0, 0.1, 30.3, -9] },
    { type: "viewport", overlays: { outline: true, wireframe: true }, selection: [1] },
    { type: "viewport", display: { show_outline: true, wireframe_overlay: true } },
    { ops: [{ op: "create", id: 1, shape: { kind: "billboard", icon: "light", center: [12, 0, 0], size: 16 } }] },
    { ...FRAME, chrome: [{ kind: "line", from: [-50, 20], to: [90, 30], width: 3 }] },
  ]);
  const [alone, whole] = await run((encoder) => {
    const small = host.draw(encoder, frame, { color: "bgra8unorm", depth: "depth32float", usage: COPY_SRC });
    // The same backdrop, 40 px right and 8 px down in larger textures.
    const camera = { position: [-16, 0, 10], ortho_height: 48 };
    return frameOf([
      { type: "mesh", id: 1, positions: [-9, -9, 0, 9, -9, 0, 0.1, 30.3, -9] },
      { type: "viewport", overlays: { outline: true }, display: { show_outline: true }, selection: [1] },
      { ...FRAME, size: [80, 48], camera },
    ]).then((wide) => {
      const large = host.draw(encoder, wide, { color: "bgra8unorm", depth: "depth32float" });
      pass.encode(encoder, frame, small);
      pass.encode(encoder, frame, { ...large, origin: [40, 8] });
      return [small.color, large.color];
    });
  });
  const backdropColors = new Set();
  for (let y = 0; y < 48; y++) {
    for (let x = 0; x < 80; x++) {
      if (x >= 40 && x < 72 && y >= 8 && y < 40) assertNear(rgbaAt(whole, x, y), rgbaAt(alone, x - 40, y - 8));
      else backdropColors.add(String(rgbaAt(whole, x, y)));
    }
  }
  assert.equal(backdropColors.size, 2, "only the background and the mesh");
  assertAllowed(frame, alone);
});

hostTest("a transparent target gets premultiplied colour, with no usage but drawing", async ({ host, pass, run }) => {
  const frame = await frameOf([dot("#ff800080"), FRAME]);
  // Half of 255 and of 128: as levels for a canvas, and as light for a texture that a shader will composite.
  const expected = {
    "bgra8unorm": [128, 64, 0, 128],
    "rgba8unorm-srgb": [188, 93, 0, 128],
    "rgba16float": [188, 93, 0, 128],
  };
  for (const [format, levels] of Object.entries(expected)) {
    const [image] = await run((encoder) => {
      const color = host.texture(SIZE, { format, sampleCount: 4, usage: RENDER_ATTACHMENT });
      const resolveTarget = host.texture(SIZE, { format, usage: RENDER_ATTACHMENT | TEXTURE_BINDING });
      pass.encode(encoder, frame, { color, resolveTarget, clear: [0, 0, 0, 0] });
      return resolveTarget;
    });
    assertNear(rgbaAt(image, 16, 16), levels);
    assert.deepEqual(rgbaAt(image, 0, 0), [0, 0, 0, 0]);
  }
});

hostTest(
  "half white over black is 188 in linear light and 128 in sRGB, by every route",
  async ({ host, pass, run }) => {
    for (const [blend, level] of [["linear", 188], ["srgb", 128]]) {
      const frame = await frameOf([{ type: "header", blend }, dot("#ffffff80"), FRAME]);
      for (
        const formats of [
          { color: "bgra8unorm", usage: COPY_SRC },
          { color: "bgra8unorm", viewFormats: ["bgra8unorm-srgb"] },
          { color: "rgba8unorm-srgb", viewFormats: ["rgba8unorm"] },
          { color: "rgba16float", samples: 4 },
          { color: "rgb10a2unorm" },
        ]
      ) {
        const [image] = await run((encoder) => {
          const target = host.draw(encoder, frame, formats);
          pass.encode(encoder, frame, target);
          return target.color;
        });
        assertNear(rgbaAt(image, 16, 16), [level, level, level, 255]);
      }
    }
  },
);

hostTest("`colorSpace` says that an 8-bit texture holds linear light", async ({ host, pass, run }) => {
  const frame = await frameOf([dot("#bcbcbc"), FRAME]);
  const [image] = await run((encoder) => {
    const target = host.draw(encoder, frame, { color: "rgba8unorm" });
    pass.encode(encoder, frame, { ...target, colorSpace: "linear" });
    return target.color;
  });
  assertNear(rgbaAt(image, 16, 16), [128, 128, 128, 255]);
});

hostTest(
  "the outline follows the host's ids with no mesh, and depth is left as it was",
  async ({ host, pass, run }) => {
    const selection = [0xffff_fff0, 3, 900, 41, 7];
    const display = { show_outline: true, selection_color: "#ffffff" };
    const ids = new Uint32Array(32 * 32);
    // Squares of 3×3, of which the last is not selected.
    [...selection, 8].forEach((id, index) =>
      [1, 2, 3].forEach((y) => ids.fill(id, 32 * y + 4 * index + 1, 32 * y + 4 * index + 4))
    );
    const frame = await frameOf([{ type: "viewport", overlays: { outline: true }, display, selection }, FRAME]);
    const near = await frameOf([dot(), { ...FRAME, chrome: [{ kind: "circle", center: [16, 16], radius: 9 }] }]);
    const far = await frameOf([dot("#ff0000"), { ...FRAME, camera: { ...FRAME.camera, position: [0, 0, 50] } }]);
    const [outlined, both] = await run((encoder) => {
      const [first, second] = [0, 1].map(() => host.draw(encoder, frame, FORMATS));
      pass.encode(encoder, frame, { ...first, objectIds: host.upload(SIZE, "r32uint", ids) });
      for (const each of [near, far]) pass.encode(encoder, each, second);
      return [first.color, second.color];
    });
    assert.deepEqual(litPixels(outlined), { count: 5 * 8, columns: [1, 19], rows: [1, 3] });
    assert.deepEqual(rgbaAt(both, 16, 16), [255, 0, 0, 255]);
  },
);

hostTest("a texture that cannot work gets an error that says what to change", async ({ device, host, pass }) => {
  const texture = (format, more = {}, size = SIZE) => host.texture(size, { format, usage: RENDER_ATTACHMENT, ...more });
  const color = texture("bgra8unorm");
  const [opaque, translucent] = [await frameOf([dot(), FRAME]), await frameOf([dot("#ffffff80"), FRAME])];
  const cursor = await frameOf([{ type: "header", blend: "srgb" }, { ...FRAME, cursor_target: [0, 0, 0] }]);
  const encoder = device.createCommandEncoder();
  for (
    const [frame, target, message] of [
      [opaque, { color: color.createView() }, /`color` must be a GPUTexture/],
      [opaque, { color: texture("r8unorm") }, /format r8unorm; use rgba8unorm or/],
      [opaque, { color: texture("rgba8unorm", { usage: COPY_SRC }) }, /add GPUTextureUsage.RENDER_ATTACHMENT/],
      [opaque, { color: texture("rgba8unorm", {}, { width: 64, height: 64 }) }, /frame is 32×32 and `color` is 64×64/],
      [opaque, { color, origin: [1, 0] }, /`origin` is 1,0/],
      [opaque, { color, depth: texture("r32float") }, /`depth` has the format r32float; use depth16unorm or/],
      [opaque, { color, depth: texture("depth24plus", {}, { width: 8, height: 8 }) }, /`depth` is 8×8 .* resize/],
      [opaque, { color, depth: texture("depth24plus", { sampleCount: 4 }) }, /more samples than `color`; add/],
      [opaque, { color: texture("rgba8unorm", { sampleCount: 4 }), depth: texture("depth24plus") }, /of 1; make it 4/],
      [opaque, { color, objectIds: texture("rgba8unorm") }, /use r32uint/],
      [opaque, { color, resolveTarget: color }, /leave `resolveTarget` out/],
      [translucent, { color }, /`color` must be read .* COPY_SRC .*"blend":"srgb"/],
      [cursor, { color, depth: texture("depth24plus") }, /`depth` must be read .*TEXTURE_BINDING/],
    ]
  ) assert.throws(() => pass.encode(encoder, frame, target), { name: "RendererError", message });
  await new ErrorWatch(device).guard(async () => {
    pass.encode(encoder, opaque, { color, depth: texture("depth24plus") });
    await device.queue.submit([encoder.finish()]);
  });
});

/** The text of a WGSL function and of all that it calls. */
function reachedFrom(code, name, seen = new Set()) {
  const body = !seen.has(name) && code.match(new RegExp(`^fn ${name}\\([^]*?^}`, "m"))?.[0];
  seen.add(name);
  return body
    ? body + [...body.matchAll(/(\w+)\(/g)].map(([, called]) => reachedFrom(code, called, seen)).join("")
    : "";
}

gpuTest("no pipeline is given an override constant that its entry point does not use", async () => {
  const gpu = await requestGpu();
  const { device } = gpu;
  const [codeOf, given] = [new Map(), []];
  const watch = (method, note) => {
    const original = device[method].bind(device);
    device[method] = (descriptor) => {
      const made = original(descriptor);
      note(descriptor, made);
      return made;
    };
  };
  watch("createShaderModule", ({ code }, module) => codeOf.set(module, code));
  watch("createRenderPipeline", ({ vertex, fragment }) => given.push(vertex, fragment));
  watch("createComputePipeline", ({ compute }) => given.push(compute));
  const renderer = new GpuRenderer(gpu);
  const lines = await Deno.readTextFile(new URL("../../fixtures/every-layer.jsonl", import.meta.url));
  const records = lines.trim().split("\n").map((line) => JSON.parse(line));
  const label = { ops: [{ op: "create", id: 9999, shape: { kind: "text", text: "a" }, style: { depth: "xray" } }] };
  await renderer.render(await frameOf(records.toSpliced(-1, 0, label)));
  renderer.destroy();
  const entryPoints = given.map(({ entryPoint }) => entryPoint);
  for (const name of ["figure_color", "glyph_color", "surface_color", "outline_color"]) {
    assert.ok(entryPoints.includes(name));
  }
  for (const { module, entryPoint, constants } of given) {
    const text = reachedFrom(codeOf.get(module), entryPoint);
    for (const name of Object.keys(constants ?? {})) assert.ok(text.includes(name), `${entryPoint} has no ${name}`);
  }
});
