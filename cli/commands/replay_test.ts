import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { chromiumTest } from "../../conformance/testing.ts";
import { litPixels, pixelAt } from "../../conformance/oracle/testing.ts";
import { encodePicture } from "../../core/render/frame/recorded_images.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { nativeCodecs } from "../codecs.ts";
import { overlay, scratchFolder } from "../testing.ts";

const LINE = {
  op: "create",
  id: 1,
  shape: { kind: "segments", points: [[-1, 0, -5], [1, 0, -5]] },
  style: { color: "#ffffff", width: 4 },
};
const FRAME = { type: "frame", size: [200, 200], camera: { fov_y: 90 } };
const NO_ADAPTER = { DENO_WEBGPU_BACKEND: "vulkan", VK_DRIVER_FILES: "none.json", VK_ICD_FILENAMES: "none.json" };

const read = async (path) => nativeCodecs.decodePng(await Deno.readFile(path));
const filesIn = (folder) => [...Deno.readDirSync(folder)].map(({ name }) => name).sort();

function replay(records, folder, args = ["--renderer", "cpu"], env = {}) {
  const stdin = records.map((record) => typeof record === "string" ? record : JSON.stringify(record)).join("\n");
  return overlay(["replay", "-", "--out", folder.path, "--format", "json", ...args], { stdin, env });
}

gpuTest("replay draws on the GPU, and names the adapter", async ({ description }) => {
  using folder = scratchFolder();
  const { code, stderr, json } = await replay([FRAME, { ops: [LINE] }, FRAME], folder, []);
  assert.deepEqual([code, stderr], [0, `Drawing with ${description}.\n`]);
  const paths = ["frame-000000.png", "frame-000001.png"].map((name) => join(folder.path, name));
  assert.deepEqual(json(), paths.map((path, index) => ({ type: "frame", index, path })));
  assert.deepEqual([litPixels(await read(paths[0])).count, litPixels(await read(paths[1])).count], [0, 176]);
});

Deno.test("with no adapter, auto says that it uses the CPU, and gpu ends with status 3", async () => {
  using folder = scratchFolder();
  const auto = await replay([{ ops: [LINE] }, FRAME], folder, [], NO_ADAPTER);
  assert.match(auto.stderr, /CPU rasteriser, as there is no WebGPU adapter/);
  assert.equal(litPixels(await read(auto.json()[0].path)).count, 176);
  assert.equal((await replay([FRAME], folder, ["--renderer", "gpu"], NO_ADAPTER)).code, 3);
});

Deno.test("frames keep their numbers in a range, and past a frame that is refused", async () => {
  using folder = scratchFolder();
  const records = [FRAME, FRAME, { ...FRAME, size: [9000, 1] }, { ...FRAME, color: "AAAA" }, FRAME, FRAME];
  const { code, stderr } = await replay(records, folder, ["--renderer", "cpu", "--frames", "1..4"]);
  assert.deepEqual([code, filesIn(folder.path)], [1, ["frame-000001.png", "frame-000004.png"]]);
  assert.match(stderr, /limit[^]*not a PNG/);
  const beyond = await replay([FRAME], folder, ["--renderer", "cpu", "--frames", "1..4"]);
  assert.equal(beyond.code, 2);
  assert.match(beyond.stderr, /has 1 frame, numbered from 0, so no frame 1/);
});

Deno.test("replay goes on past a refused batch, says so, and ends with status 0", async () => {
  using folder = scratchFolder();
  const { code, stderr, json } = await replay([{ ops: [LINE, LINE] }, FRAME], folder);
  assert.deepEqual([code, litPixels(await read(json()[0].path)).count], [0, 0]);
  assert.match(stderr, /duplicate-id.*refused as invalid/);
});

Deno.test("a screenshot with one wrong pixel diverges, and a picture shows where", async () => {
  using folder = scratchFolder();
  const image = await read((await replay([{ ops: [LINE] }, FRAME], folder)).json()[0].path);
  const withScreenshot = async () =>
    replay(
      [{ ops: [LINE] }, { ...FRAME, background: "#000000", result: await encodePicture(image, nativeCodecs) }],
      folder,
    );
  assert.equal((await withScreenshot()).code, 0);
  image.data.fill(0, 4 * (100 * 200 + 90), 4 * (100 * 200 + 90) + 3);
  const { code, stderr, json } = await withScreenshot();
  assert.equal(code, 1);
  assert.match(stderr, /1 pixel that the rules do not allow; at 90,100 .* edge of node mod\/1/);
  assert.deepEqual(pixelAt(await read(json()[0].difference), 90, 100), [255, 32, 32]);
});

chromiumTest(
  "a browser plays every frame of an animation, also when the window was resized",
  async (executablePath) => {
    using folder = scratchFolder();
    await using browser = await chromium.launch({ executablePath });
    const page = await browser.newPage();
    const path = join(folder.path, "all.png");
    for (const firstWidth of [200, 100]) {
      const records = [{ ...FRAME, size: [firstWidth, 200], background: "#ff0000" }, { ops: [LINE] }, FRAME];
      assert.equal((await replay(records, folder, ["--renderer", "cpu", "--animation", path, "--fps", "4"])).code, 0);
      await page.goto(pathToFileURL(path).href);
      const frames = await page.evaluate(async (base64) => {
        const decoder = new ImageDecoder({ data: Uint8Array.fromBase64(base64), type: "image/png" });
        await decoder.tracks.ready;
        const context = new OffscreenCanvas(200, 200).getContext("2d");
        const seen = [];
        for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
          const { image } = await decoder.decode({ frameIndex });
          context.drawImage(image, 0, 0);
          seen.push([image.duration, ...context.getImageData(90, 100, 1, 1).data]);
        }
        return seen;
      }, Deno.readFileSync(path).toBase64());
      assert.deepEqual(frames, [[250_000, 255, 0, 0, 255], [250_000, 255, 255, 255, 255]]);
    }
  },
);

Deno.test("an earlier run's pictures go, nothing else does, and --animation - is a PNG alone", async () => {
  using folder = scratchFolder();
  const others = ["frame-1.png", "frame-000002.png.bak", "notes.txt"];
  for (const name of ["frame-000007.png", "diff-000000.png", ...others]) {
    Deno.writeTextFileSync(join(folder.path, name), "");
  }
  const args = ["replay", "-", "--out", folder.path, "--renderer", "cpu", "--animation", "-"];
  const { code, stdout, stderr } = await overlay(args, { stdin: '{"type":"frame","size":[2,2],"camera":{}}' });
  assert.equal(code, 0);
  assert.match(stdout, /^.PNG[^]*IEND.{1,4}$/s);
  assert.match(stderr, /frame-000000\.png/);
  const left = Array.from(Deno.readDirSync(folder.path), ({ name }) => name);
  assert.deepEqual(left.sort(), ["frame-000000.png", ...others].sort());
});

Deno.test("an earlier run's animation or difference does not outlive a run that makes none", async () => {
  using folder = scratchFolder();
  const [picture, log] = [join(folder.path, "old.png"), "fixtures/good-log.jsonl"];
  const replay = ["replay", log, "--out", folder.path, "--renderer", "cpu", "--animation", picture];
  for (const args of [replay, ["diff", log, log, "--out", picture]]) {
    Deno.writeTextFileSync(picture, "");
    await overlay(args);
    assert.deepEqual([...Deno.readDirSync(folder.path)], [], args[0]);
  }
});
