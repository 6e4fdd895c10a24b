/** Captures of stock three.js on WebGL, with its own matrices and depth buffer, replay as it drew them. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { nativeCodecs } from "../../cli/codecs.ts";
import { overlay, scratchFolder } from "../../cli/testing.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { bundleForBrowser } from "../browser/bundle.ts";
import { findChromium } from "../browser/chromium.ts";
import { chromiumTest } from "../testing.ts";

const SHOTS = [
  { camera: "perspective" },
  { camera: "perspective", floatDepth: true },
  { camera: "orthographic" },
  { camera: "inside_orthographic" },
  { camera: "off_centre" },
  { camera: "oblique" },
];
/** Four blocks are eight steps of the depth buffer at the far wall. */
const MUTANT = { camera: "perspective", pull: 4 };
const HEADER = { type: "header", clip: "opengl" };

async function recordInChromium() {
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  await using browser = await chromium.launch({ executablePath: findChromium(), args });
  const page = await browser.newPage();
  const content = await bundleForBrowser(new URL("three_webgl_testing.ts", import.meta.url));
  await page.addScriptTag({ content, type: "module" });
  await page.waitForFunction("globalThis.record");
  const [batch, mutant, ...frames] = await page.evaluate((shots) => globalThis.record(shots), [MUTANT, ...SHOTS]);
  return { batch, mutant, frames };
}

let recording;
const recorded = () => recording ??= recordInChromium();

async function replay(records, renderer) {
  using folder = scratchFolder();
  const capture = join(folder.path, "capture.jsonl");
  Deno.writeTextFileSync(capture, records.map((record) => JSON.stringify(record) + "\n").join(""));
  const run = await overlay(["replay", capture, "--renderer", renderer, "--out", folder.path]);
  const paths = run.stdout.split("\n").filter((path) => /frame-\d+\.png$/.test(path));
  return { ...run, images: await Promise.all(paths.map((path) => nativeCodecs.decodePng(Deno.readFileSync(path)))) };
}

/** The indices of the pixels that have a colour. */
function pixelsOf({ data }, color) {
  const all = Array.from({ length: data.length / 4 }, (_, pixel) => pixel);
  return new Set(all.filter((pixel) => color.every((level, channel) => data[4 * pixel + channel] === level)));
}

async function assertReplays(renderer) {
  const { batch, frames } = await recorded();
  const { code, stderr, images } = await replay([HEADER, batch, ...frames], renderer);
  assert.equal(code, 0, stderr);
  assert.doesNotMatch(stderr, /warning|not in full/i);
  for (const [index, frame] of frames.entries()) {
    const screenshot = await nativeCodecs.decodePng(Uint8Array.fromBase64(frame.result));
    const { camera } = SHOTS[index];
    assert.equal(pixelsOf(images[index], [255, 0, 0]).size, 0, `${camera}: the box behind the wall shows`);
    for (const color of [[0, 255, 0], [0, 0, 255]]) {
      const [ours, theirs] = [images[index], screenshot].map((image) => pixelsOf(image, color));
      assert.ok(theirs.size > 300, `${camera}: three.js drew ${theirs.size} pixels of ${color}`);
      assert.ok(ours.symmetricDifference(theirs).size < theirs.size / 20, `${camera}: ${color} is elsewhere`);
    }
  }
}

chromiumTest("three.js's WebGL frames replay on the CPU", () => assertReplays("cpu"));
if (findChromium()) gpuTest("three.js's WebGL frames replay on the GPU", () => assertReplays("gpu"));

chromiumTest("three.js's screenshot diverges under another clip, and when its far overlay is too near", async () => {
  const { batch, mutant, frames } = await recorded();
  const forward = { ...frames[2], camera: { ...frames[2].camera, clip: "forward" } };
  const { code, stderr } = await replay([HEADER, batch, mutant, forward], "cpu");
  assert.equal(code, 1);
  assert.deepEqual(stderr.match(/(?<=jsonl:)\d+(?=:\d+: error\[divergence\])/g), ["3", "4"], stderr);
});
