import assert from "node:assert/strict";
import { join } from "node:path";
import { Client } from "../../core/client.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { judgePixels } from "../../conformance/oracle/judge.ts";
import { chromiumTest } from "../../conformance/testing.ts";
import { nativeCodecs } from "../codecs.ts";
import { scratchFolder } from "../testing.ts";
import { canvasPixels, openPage, settled, startViewer } from "./testing.ts";

const FAR = 30_000_000;
const SIZE = [200, 120];
const MARKUP = '<img src=x onerror="alert(1)">';
const PROFILE = { type: "header", tokens: { accent: "#00ff00" } };
const shape = { kind: "box", min: [-1, -1, -1], max: [1, 1, 1] };
const at = (x, y = 0) => ({ translation: [FAR + x, y, 0] });
const FRAME = {
  type: "frame",
  size: SIZE,
  camera: { position: [FAR, 0, 6] },
  layers: { labels: [{ shape: { kind: "text", text: "Hi" }, transform: at(0, 3) }] },
  chrome: [{ kind: "circle", center: [12, 12], radius: 6, color: "#0000ff" }],
};
const RECORDS = [
  { owner: "acme:a", ops: [{ op: "create", id: 7, shape, transform: at(0), style: { fill: "accent" } }] },
  { owner: MARKUP, ops: [{ op: "create", id: 1, shape, transform: at(4) }] },
  FRAME,
  FRAME,
  { owner: MARKUP, ops: [{ op: "remove", id: 2 }] },
  FRAME,
  { owner: "acme:a", ops: [{ op: "set_transform", id: 7, transform: at(-50) }] },
  FRAME,
];
const lines = (records) => records.map((record) => JSON.stringify(record) + "\n").join("");
const colorAt = (data, x, y) => [...data.subarray(4 * (y * SIZE[0] + x)).subarray(0, 3)];

async function assertConforms(page, records) {
  const client = new Client({ profile: PROFILE });
  for (const record of records) client.apply(record);
  const image = { width: SIZE[0], height: SIZE[1], data: await canvasPixels(page) };
  assert.equal(judgePixels(await resolveFrame(client, FRAME, nativeCodecs), image).wrong, 0);
}

for (const [webgpu, renderer] of [[true, /^WebGPU on/], [false, /^CPU rasteriser/]]) {
  chromiumTest(`a maintainer goes through a capture ${webgpu ? "with" : "without"} WebGPU`, async (program) => {
    using folder = scratchFolder();
    const [file, profile] = [RECORDS, [PROFILE]].map((records, index) => {
      const path = join(folder.path, `${index}.jsonl`);
      Deno.writeTextFileSync(path, lines(records));
      return path;
    });
    await using viewer = await startViewer([file, "--no-open", "--profile", profile]);
    await using browser = await openPage(program, viewer.url, { webgpu });
    const { page } = browser;
    const shows = (selector, text) => page.locator(selector, { hasText: text }).waitFor();

    await shows("#status", /^4 frames, 8 records$/);
    await assertConforms(page, RECORDS.slice(0, 2));
    await shows("#renderer", renderer);
    const first = await canvasPixels(page);
    assert.deepEqual([colorAt(first, 100, 60), colorAt(first, 12, 12)], [[0, 255, 0], [0, 0, 255]]);

    await page.locator("#picture").click();
    await shows("#pixel", /node acme:a\/7 → #00ff00.*from line 1/);
    await page.locator("#pixel").getByText("node acme:a/7").first().click();
    await shows("#node", /Created by1:26/);

    await page.keyboard.press("n");
    await shows(".problem.current", /refusal before frame 2.*5:\d+/);
    await shows(".problem.current", MARKUP);
    assert.equal(await page.locator("img").count(), 0);

    await page.keyboard.press("Space");
    await shows("#place", "line 8");
    await assertConforms(page, RECORDS);
    await shows("#node", /off screen/);
    await page.keyboard.press("f");
    await shows("#notes", "Free camera");
    assert.deepEqual(colorAt(await canvasPixels(page), 100, 60), [0, 255, 0]);

    await page.keyboard.press("r");
    await page.locator("#timeline").click({ position: { x: 20, y: 20 } });
    assert.deepEqual(await canvasPixels(page), first);
    await page.getByLabel("acme:a", { exact: true }).uncheck();
    await assertConforms(page, RECORDS.slice(1, 2));

    const before = await canvasPixels(page);
    await page.locator("#picture").hover();
    await page.mouse.down();
    await page.mouse.move(760, 440, { steps: 3 });
    await page.mouse.up();
    await page.mouse.wheel(0, 200);
    await shows("#notes", "Free camera");
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/frame=1&camera=/);
    const moved = await canvasPixels(page);
    assert.notDeepEqual(moved, before);
    await page.reload();
    await shows("#place", "line 4");
    assert.deepEqual(await canvasPixels(page), moved);
    assert.deepEqual(browser.errors, []);
  });
}

chromiumTest("a pipe is shown while it is open, by records until a frame comes, and past damage", async (program) => {
  await using viewer = await startViewer(["-", "--no-open"]);
  viewer.child.stdin.write(lines(RECORDS.slice(0, 2)));
  await using browser = await openPage(program, viewer.url);
  const { page } = browser;
  await page.locator("#place", { hasText: "line 2" }).waitFor();
  assert.equal(await page.textContent("#unit"), "Record");
  assert.ok(new Set(new Uint32Array((await canvasPixels(page)).buffer)).size > 1, "the nodes are in sight");

  viewer.child.stdin.end(`${lines([FRAME])}{"type":"batch","ops":[`);
  await page.locator("#status", { hasText: /^1 frame, 3 records$/ }).waitFor();
  await settled(page);
  assert.equal(await page.textContent("#unit"), "Frame");
  assert.match(await page.textContent(".problem.error"), /after the last frame/);
  assert.deepEqual(browser.errors, []);
});
