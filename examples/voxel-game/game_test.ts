/** Plays the game in Chromium with real mouse events, saves a bug report and replays it. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import process from "node:process";
import { gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { createCamera, encodePicture, project } from "@overlay/overlay";
import { nativeCodecs as codecs } from "@overlay/overlay/codecs";
import { has } from "../../.ci/system.ts";
import { overlay, ROOT, scratchFolder, testNeeding } from "../../cli/testing.ts";
import { findChromium } from "../../conformance/browser/chromium.ts";

const [WIDTH, HEIGHT, PIXEL_RATIO] = [480, 320, 1.5];
/** Headless Chromium has no WebGPU canvas. */
const FLAGS = [
  "--enable-unsafe-webgpu",
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
];
const X_HANDLE = [0xf0, 0x47, 0x5a];
const CAMERA = createCamera({ position: [15, 17, 24], look_at: [0, 3, 0], fov_y: 50 }, [WIDTH, HEIGHT]);

/** Starts a program, and gives the first thing that it prints. */
async function start(program, args) {
  const child = spawn(program, args, { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "close");
  const [printed] = await Promise.race([once(child.stdout, "data"), ended]);
  return { printed: String(printed).trim(), [Symbol.asyncDispose]: () => (child.kill(), ended) };
}

/** The frame's screenshot, with the backdrop in place of all that has one colour. */
async function without(levels, { color, result }) {
  const [before, after] = await Promise.all([color, result].map((png) => codecs.decodePng(Uint8Array.fromBase64(png))));
  for (let at = 0; at < after.data.length; at += 4) {
    const isHit = levels.every((level, channel) => Math.abs(after.data[at + channel] - level) <= 1);
    if (isHit) after.data.set(before.data.subarray(at, at + 4), at);
  }
  return await encodePicture(after, codecs);
}

const found = has("Xvfb", "-help") ? findChromium() : undefined;
testNeeding(
  "Chromium with Xvfb",
  found,
  "a player moves blocks, and the bug report replays in full",
  async (executablePath) => {
    using folder = scratchFolder();
    await using screen = await start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
    await using server = await start(Deno.execPath(), ["run", "-A", "examples/voxel-game/serve.ts"]);
    const env = { ...process.env, DISPLAY: `:${screen.printed}` };
    await using browser = await chromium.launch({ executablePath, headless: false, args: FLAGS, env });
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, deviceScaleFactor: PIXEL_RATIO });
    const { mouse, keyboard } = page;
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /error|warning/.test(message.type()) && errors.push(message.text()));
    await page.goto(/http\S+/.exec(server.printed)[0]);
    await page.waitForFunction((width) => document.querySelector("canvas").width === width, WIDTH * PIXEL_RATIO);

    /** Waits until the game draws. It stands still while its font loads. */
    const tick = () =>
      page.evaluate(() =>
        new Promise((done) => {
          const context = document.querySelector("canvas").getContext("webgpu");
          context.getCurrentTexture = () => (done(), GPUCanvasContext.prototype.getCurrentTexture.call(context));
        })
      );
    const moveTo = (point) => mouse.move(...project(CAMERA, point).slice(0, 2));
    const drag = async (from, to) => {
      await moveTo(from);
      await mouse.down();
      await tick();
      await moveTo(to);
      await tick();
    };
    const release = () => mouse.up().then(tick);

    // The gold blocks: select them, move them 5 along X, and start to lift them.
    await drag([-1.5, 5, 3.5], [1, 3.5, 5.5]);
    await release();
    await drag([3.5, 4, 4.5], [8.5, 4, 4.5]);
    await release();
    await moveTo([3.5, 5, 5.5]);
    await drag([4.5, 8, 4.5], [4.5, 11, 4.5]);
    const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), keyboard.press("b")]);
    const report = join(folder.path, download.suggestedFilename());
    await download.saveAs(report);
    await browser.close();
    assert.deepEqual(errors, []);

    const records = String(gunzipSync(Deno.readFileSync(report))).trim().split("\n").map((line) => JSON.parse(line));
    const of = (type) => records.filter((record) => record.type === type);
    const events = of("take_events").flatMap(({ result }) => result.events);
    assert.deepEqual(events.find(({ kind }) => kind === "release").transform.translation, [4.5, 4, 4.5]);
    assert.deepEqual(events.at(-1).offset, [0, 3, 0]);
    assert.equal(of("batch").at(-1).ops.at(-1).shape.blocks.length, 18, "the blocks are in their new place");
    assert.deepEqual(of("blocks"), []);

    const last = of("frame").at(-1);
    assert.ok(last.color && last.depth && last.result);
    const replay = await overlay(["replay", report, "--out", folder.path]);
    assert.equal(replay.code, 0, replay.stdout + replay.stderr);
    assert.match(replay.stderr, /(\d+) recorded results: \1 compared in full/);

    last.result = await without(X_HANDLE, last);
    const stdin = records.map((record) => JSON.stringify(record)).join("\n");
    const spoiled = await overlay(["replay", "-", "--out", folder.path], { stdin });
    assert.equal(spoiled.code, 1);
    assert.match(spoiled.stdout + spoiled.stderr, /the rules do not allow.*viewport:gizmos/);
  },
);
