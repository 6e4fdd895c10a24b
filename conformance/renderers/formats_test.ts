/**
 * The drawing suites through `OverlayPass`, in each format, depth convention and sample count. Each set-up takes a
 * sample of the cases, a different one from the next. `OVERLAY_ALL_FORMATS=1` gives every set-up every case.
 */
import assert from "node:assert/strict";
import { type Clip, CLIPS } from "../../core/base/math/clip.ts";
import { Client } from "../../core/client.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { forEachStroke, sourcesOf } from "../../core/render/raster/strokes.ts";
import { isOnSurface } from "../../core/state/scene/drawable.ts";
import { ErrorWatch } from "../../gpu/errors.ts";
import { OverlayPass } from "../../gpu/overlay_pass.ts";
import { depthStepOf } from "../../gpu/target.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { judgePixels, PIXEL } from "../oracle/judge.ts";
import { captureOf } from "../run/prepare.ts";
import { SUITES } from "../suites/mod.ts";
import { codecs } from "../testing.ts";
import { Host, type HostFormats, SAMPLE_OFFSETS, seenFrom } from "./host_testing.ts";

const DRAWING_SUITES =
  /^(blending|cameras|caps|clipping|depth|fills|precision|width|order|transforms|lines|shapes|voxels|layers|meshes|chrome|icons|labels)$/;
const CASES = SUITES.filter(({ name }) => DRAWING_SUITES.test(name)).flatMap((
  suite,
) => [...suite.cases({ type: "header" })]);
/** Its line leaves most of its patches empty, where a float target would keep a NaN. */
const MOSTLY_EMPTY = CASES.find(({ name }) => name === "lines/probed-miter:edges=hard;limit=raised")!;
const STRIDE = Deno.env.get("OVERLAY_ALL_FORMATS") ? 1 : 61;

const COLORS = ["bgra8unorm", "rgba8unorm-srgb", "rgba16float", "rgba8unorm", "bgra8unorm-srgb"] as const;
const DEPTHS = ["depth24plus", "depth32float", "depth16unorm", "depth24plus-stencil8"] as const;

/** Every depth format in every convention. Colours come round with each sample count, and usages by turns. */
const SETUPS = DEPTHS.flatMap((depth) => CLIPS.map((clip) => ({ depth, clip }))).map((setup, index) => ({
  ...setup,
  color: COLORS[index % COLORS.length],
  samples: index % 2 === 0 ? 1 : 4,
  usage: index % 4 < 2 ? GPUTextureUsage.COPY_SRC : GPUTextureUsage.TEXTURE_BINDING,
}));

/** The frame as the host has it: a finished backdrop, with depth in the host's convention and steps. */
function hosted(frame: Frame, clip: Clip, format: GPUTextureFormat): Frame {
  const { image: color, depth } = drawBackdrop(frame);
  const depthStep = depthStepOf(format, clip !== "reversed");
  return { ...frame, camera: { ...frame.camera, clip }, backdrop: { ...frame.backdrop, color, depth, depthStep } };
}

async function wrongPixels(host: Host, pass: OverlayPass, frame: Frame, formats: HostFormats, sample: number) {
  const encoder = host.device.createCommandEncoder();
  const target = host.draw(encoder, frame, formats);
  pass.encode(encoder, frame, target);
  const read = host.read(encoder, target.color, sample);
  host.device.queue.submit([encoder.finish()]);
  const image = await read();
  host.free();
  const { wrong, pixels } = judgePixels(frame, image);
  if (wrong === 0 || formats.samples === 1) return wrong;
  // Edges and depth are taken at the sample, while sprites and chrome are shaded at the pixel's centre.
  const [atSample, atFirst] = [sample, 0].map((at) =>
    judgePixels({ ...frame, camera: seenFrom(frame.camera, SAMPLE_OFFSETS[at]) }, image).pixels
  );
  return pixels.filter((verdict, pixel) => {
    if (verdict !== PIXEL.wrong || atSample[pixel] !== PIXEL.wrong) return false;
    const near = fragmentsAround(frame, pixel);
    // What lies on a surface writes one depth for all samples, and SwiftShader gives it that of the first.
    if (near.some(({ item }) => isOnSurface(item)) && atFirst[pixel] !== PIXEL.wrong) return false;
    // Where a sprite shares a pixel with an edge or a fill, no one judgement fits.
    return new Set(near.map(({ part }) => part === "sprite")).size < 2;
  }).length;
}

function fragmentsAround(frame: Frame, pixel: number) {
  const [x, y] = [pixel % frame.camera.width, Math.floor(pixel / frame.camera.width)];
  const around = [-1, 0, 1].flatMap((right) => [-1, 0, 1].map((down) => [x + right, y + down]));
  const found = [];
  forEachStroke(frame, sourcesOf(frame), ({ source: { item }, part, footprint }) => {
    if (around.some(([column, row]) => footprint.covers(column, row))) found.push({ item, part });
  });
  return found;
}

SETUPS.forEach((setup, offset) => {
  gpuTest(
    `the pass draws into ${setup.color} ×${setup.samples}, with ${setup.clip} ${setup.depth}`,
    async ({ gpu }) => {
      const [host, pass, errors] = [new Host(gpu.device), new OverlayPass(gpu.device), new ErrorWatch(gpu.device)];
      const failures: string[] = [];
      let frames = 0;
      for (const each of [MOSTLY_EMPTY, ...CASES.filter((_, index) => index % STRIDE === 5 * offset % STRIDE)]) {
        const client = new Client();
        for (const record of await captureOf(each.records(), codecs)) {
          if (!client.apply(record).applied || record.type !== "frame") continue;
          const frame = hosted(await resolveFrame(client, record, codecs), setup.clip, setup.depth);
          const wrong = await errors.guard(() => wrongPixels(host, pass, frame, setup, frames++ % setup.samples));
          if (wrong > 0) failures.push(`${each.name}: ${wrong} wrong pixels`);
        }
      }
      pass.destroy();
      assert.ok(frames > 10);
      assert.deepEqual(failures, []);
    },
  );
});
