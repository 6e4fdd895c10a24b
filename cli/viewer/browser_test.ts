import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Client } from "../../core/client.ts";
import { encodeDepth, encodePicture } from "../../core/render/frame/recorded_images.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { judgePixels } from "../../conformance/oracle/judge.ts";
import { frameOf } from "../../conformance/oracle/testing.ts";
import { SWIFTSHADER_DRIVER } from "../../.ci/system.ts";
import { addFont } from "../../mod.ts";
import { nativeCodecs } from "../codecs.ts";
import { MUST_RUN_ALL, overlay, ROOT, scratchFolder } from "../testing.ts";
import { allRead, canvasPixels, drop, pageTests, settled, shows, startViewer } from "./testing.ts";

const FAR = 30_000_000;
const SIZE = [200, 120];
const MARKUP = '</script><img src=x onerror="alert(1)">';
const PROFILE = { type: "header", tokens: { accent: "#00ff00" } };
const shape = { kind: "box", min: [-1, -1, -1], max: [1, 1, 1] };
const at = (x, y = 0) => ({ translation: [FAR + x, y, 0] });
const create = (id, more = {}) => ({ op: "create", id, shape, transform: at(0), ...more });
const PLAIN = { type: "frame", size: SIZE, camera: { position: [FAR, 0, 6] }, background: "#000000" };
const FRAME = {
  ...PLAIN,
  // This needs HarfBuzz, the second built-in font and that of --font.
  layers: { labels: [{ shape: { kind: "text", text: "𝐖 שלום", size: 24 }, transform: at(0, 3) }] },
  chrome: [{ kind: "circle", center: [12, 12], radius: 6, color: "#0000ff" }],
};
const RECORDS = [
  { owner: "acme:a", ops: [create(7, { style: { fill: "accent" } })] },
  { owner: MARKUP, ops: [create(1, { transform: at(4) })] },
  FRAME,
  FRAME,
  { owner: MARKUP, ops: [{ op: "remove", id: 2 }] },
  FRAME,
  { owner: "acme:a", ops: [{ op: "set_transform", id: 7, transform: at(-50) }] },
  FRAME,
];
const lines = (records) => records.map((record) => JSON.stringify(record) + "\n").join("");
const fixture = (name) => Deno.readTextFileSync(join(ROOT, "fixtures", name));
const colorAt = (data, x, y) => [...data.subarray(4 * (y * SIZE[0] + x)).subarray(0, 3)];
const hashOf = (page) => page.evaluate(() => location.hash);
const focusOf = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);

const folder = scratchFolder();
const saved = (
  name,
  content,
) => (Deno.writeFileSync(join(folder.path, name), Buffer.from(content)), join(folder.path, name));
const font = await nativeCodecs.font("DejaVuMathTeXGyre");
await addFont(font);
const ARGS = [
  saved("a.jsonl", lines(RECORDS)),
  "--profile",
  saved("p.json", lines([PROFILE])),
  "--font",
  saved("m.ttf", font),
];
const test = pageTests(() => startViewer([...ARGS, "--no-open"]));
Deno.test.afterAll(() => folder[Symbol.dispose]());

async function pageWith({ open, served }, content, options) {
  const page = await open(await served(), { ...options, capture: Array.isArray(content) ? lines(content) : content });
  await allRead(page);
  return page;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key), await settled(page);
}

async function search(page, query) {
  await page.fill("#search", query);
  await press(page, "Enter");
}

async function assertConforms(page, records) {
  const client = new Client({ profile: PROFILE });
  for (const record of records) client.apply(record);
  const image = { width: SIZE[0], height: SIZE[1], data: await canvasPixels(page) };
  assert.equal(judgePixels(await resolveFrame(client, FRAME, nativeCodecs), image).wrong, 0);
}

/** The bounds of a marker's path, as the picture's left, top, right and bottom. */
function marked(page, id) {
  return page.evaluate((id) => {
    const { x, y, width, height } = document.getElementById(id).getBBox();
    const { style, width: columns } = document.getElementById("picture");
    const [left, top, size] = [style.left, style.top, style.width].map(parseFloat);
    return [x - left, y - top, x + width - left, y + height - top].map((value) => Math.round(value * columns / size));
  }, id);
}

for (const [webgpu, renderer] of [[true, /^WebGPU on/], [false, /^CPU rasteriser/]]) {
  test(`a maintainer goes through a capture ${webgpu ? "with" : "without"} WebGPU`, async ({ open, served }) => {
    const page = await open(await served(), { webgpu });
    await shows(page, "#status", /^4 frames, 8 records$/);
    await assertConforms(page, RECORDS.slice(0, 2));
    await shows(page, "#renderer", renderer);
    const first = await canvasPixels(page);
    assert.deepEqual([colorAt(first, 100, 60), colorAt(first, 12, 12)], [[0, 255, 0], [0, 0, 255]]);

    await page.locator("#picture").click();
    await shows(page, "#pixel", /node acme:a\/7 → #00ff00.*from line 1/);
    await page.locator("#pixel").getByText("node acme:a/7").first().click();
    await shows(page, "#node", /line 1, before frame 0: create1:26/);

    await page.keyboard.press("n");
    await shows(page, ".problem.current", /refusal before frame 2.*5:\d+/);
    await page.keyboard.press("Space");
    await shows(page, "#place", "line 8");
    await assertConforms(page, RECORDS);
    await shows(page, "#node", /off screen/);
    await page.keyboard.press("f");
    await shows(page, "#notes", "Free camera");
    assert.deepEqual(colorAt(await canvasPixels(page), 100, 60), [0, 255, 0]);

    await page.keyboard.press("r");
    await page.locator("#timeline").click({ position: { x: 20, y: 20 } });
    assert.deepEqual(await canvasPixels(page), first);
    await page.click("#scene-tab");
    await page.getByLabel("acme:a", { exact: true }).uncheck();
    await assertConforms(page, RECORDS.slice(1, 2));

    const before = await canvasPixels(page);
    await page.locator("#picture").hover();
    await page.mouse.down();
    await page.mouse.move(760, 440, { steps: 3 });
    await page.mouse.up();
    await shows(page, "#notes", "Free camera");
    await settled(page);
    const orbited = await hashOf(page);
    await page.mouse.wheel(0, 200);
    await page.waitForFunction((orbited) => location.hash !== orbited, orbited);
    await press(page, "ArrowRight");
    assert.match(await hashOf(page), /frame=1&camera=/);
    const moved = await canvasPixels(page);
    assert.notDeepEqual(moved, before);
    await page.reload();
    await shows(page, "#place", "line 4");
    assert.deepEqual(await canvasPixels(page), moved);
  });
}

const swiftShaderTest = existsSync(SWIFTSHADER_DRIVER) || MUST_RUN_ALL ? test : Deno.test.ignore;
swiftShaderTest("the WebGPU picture is that of replay on the same driver", async (pages) => {
  const [path, env] = [join(ROOT, "fixtures/every-layer.jsonl"), { VK_DRIVER_FILES: SWIFTSHADER_DRIVER }];
  const replay = await overlay(["replay", path, "--renderer", "gpu", "--out", folder.path], { env });
  assert.match(replay.stdout + replay.stderr, /SwiftShader/i);
  const page = await pageWith(pages, fixture("every-layer.jsonl"), { webgpu: true });
  await shows(page, "#renderer", /WebGPU on .*swiftshader/i);
  const { data } = await nativeCodecs.decodePng(Deno.readFileSync(join(folder.path, "frame-000000.png")));
  assert.equal((await canvasPixels(page)).filter((level, at) => level !== data[at]).length, 0);
});

test("a refused node is explained as explain does, with links to its lines", async (pages) => {
  const page = await pageWith(pages, fixture("missing-box.jsonl"));
  await shows(page, ".problem.divergence", /It would have created\s*acme:survey\/5$/);
  await page.fill("#step", "5");
  await press(page, "Enter");
  await search(page, "acme:survey/5");
  const args = ["explain", "fixtures/missing-box.jsonl", "--frame", "5", "--node", "acme:survey/5", "--format", "json"];
  const { reasons: [{ message }] } = JSON.parse((await overlay(args)).stdout);
  await shows(page, "#node .reason", message.replaceAll("`", ""));
  assert.deepEqual(await page.locator("#node .event > .link").allTextContents(), ["line 14", "line 16"]);
  assert.doesNotMatch(await page.textContent("body"), /`/);
  await page.locator("#node .event .link").first().click();
  await shows(page, "#line mark", /^{"op":"create","id":5/);
  await shows(page, "#place", "frame 4");
});

test("the chosen node is marked whatever hides it, or as it would have been", async (pages) => {
  const page = await pageWith(pages, [
    { ops: [create(1, { visible: false }), create(2, { style: { color: "#ffffff00" } }), create(3)] },
    { type: "blocks", fill: [{ min: [FAR - 3, -3, 2], max: [FAR + 3, 3, 2], value: 1 }] },
    { owner: "refused:once", ops: [create(4), { op: "remove", id: 9 }] },
    { ops: [create(5, { style: { width: -1 } })] },
    PLAIN,
  ]);
  const unmarked = await canvasPixels(page);
  const causes = {
    "mod/5": "refused",
    "mod/1": "hidden",
    "mod/2": "transparent",
    "mod/3": "behind_scene",
    "refused:once/4": "refused",
  };
  for (const [name, cause] of Object.entries(causes)) {
    await search(page, name);
    await shows(page, "#node .reason", `${cause}:`);
    // The front face is 5 blocks away, and the lens spans 70°: 60 / tan 35° / 5 = 17 pixels.
    assert.deepEqual(await marked(page, "node-marker"), [83, 43, 117, 77], name);
  }
  assert.deepEqual(await canvasPixels(page), unmarked);
  await page.getByText("Bring it into sight").click();
  await shows(page, "#notes", "Free camera");
  const [left, top, right, bottom] = await marked(page, "node-marker");
  assert.ok(left + right === 200 && top + bottom === 120 && bottom - top > 60, "it fills the middle");
  await page.click("#scene-tab");
  await shows(page, ".switch", /refused:once0 live 1 refused/);
});

test("Problems has all that validate finds, in a dialect's own words too", async (pages) => {
  const text = fixture("mistakes.jsonl") + lines([
    { ops: [create(2, { style: { color: "#ffffff00" } }), create(3, { shape: { kind: "text", text: "漢" } })] },
    { ...PLAIN, depth: "AAAA" },
    { type: "header", dialect: { names: { size: "radius" } } },
    { ops: [create(1, { shape: { kind: "sphere", size: -1 } })] },
  ]);
  const { stdout } = await overlay(["validate", "-", "--format", "json", ...ARGS.slice(1)], { stdin: text });
  const found = stdout.trim().split("\n").slice(0, -1).map((line) => JSON.parse(line));
  assert.ok(found.some(({ rule }) => rule === "missing-glyph") && found.at(-1).message.includes("`size`"));
  const page = await pageWith(pages, text);
  const listed = await page.locator(".finding").evaluateAll((all) =>
    all.map((each) => [each.querySelector(".link").textContent, each.querySelector(".rule").textContent])
  );
  assert.deepEqual(listed.sort(), found.map(({ line, column, rule }) => [`${line}:${column}`, `[${rule}]`]).sort());
  await shows(page, ".finding", "size must not be negative");
  await page.locator(".finding .link").last().click();
  await shows(page, "#line mark", /^-1$/);
});

test("Problems counts what was compared in full, in part and not at all, as replay does", async (pages) => {
  const black = rasterize(await frameOf([PLAIN]));
  const ray = { type: "raycast", origin: [0, 0, 0], dir: [0, 0, -1], max: 9 };
  const text = lines([
    { ops: [], result: "ok" },
    { ...ray, result: { kind: "block", position: [0, 0, -3], normal: [0, 0, 1], value: 1, distance: 2 } },
    { ...PLAIN, result: await encodePicture(black, nativeCodecs) },
    { ...PLAIN, result: "AAAA" },
  ]);
  const page = await pageWith(pages, text);
  const { stderr } = await overlay(["replay", saved("c.jsonl", text), "--renderer", "cpu", "--out", folder.path]);
  const said = (await page.locator("#problem-summary p").allTextContents()).map((line) => line.trim());
  assert.equal(said[0], "4 recorded results: 2 compared in full, 1 in part, 1 not at all");
  assert.equal(said.length, 3);
  for (const line of said) assert.ok(stderr.includes(line), stderr);
});

test("the search keeps what is typed while the file plays, and one click shows one owner", async (pages) => {
  const other = { owner: "other", ops: [create(24500, { transform: at(3) })] };
  const thing = { owner: "mod2:thing", ops: [create(4500)] };
  const page = await pageWith(pages, [other, ...Array(20_000).fill(PLAIN), thing, FRAME]);
  await page.keyboard.press("Space");
  await page.keyboard.press("/");
  await page.keyboard.type("mod2:thing/4500", { delay: 20 });
  await page.keyboard.press("Enter");
  await shows(page, "#node", /mod2:thing\/4500.*not created yet.*line 20002/);
  assert.deepEqual([await page.inputValue("#search"), await page.textContent("#play")], ["mod2:thing/4500", "Pause"]);
  await press(page, "Space");
  await search(page, "line 20002");
  await shows(page, "#place", "frame 20000");
  await page.click("#scene-tab");
  await page.getByLabel("Only mod2:thing").click();
  assert.deepEqual(await canvasPixels(page), rasterize(await frameOf([thing, PLAIN])).data);
  await page.getByLabel("Only mod2:thing").click();
  await assertConforms(page, [other, thing]);
});

test("wrong pixels are marked and stepped through, and the picture zooms and pans", async (pages) => {
  const image = {
    width: 1920,
    height: 1080,
    data: new Uint8Array(new Uint32Array(1920 * 1080).fill(0xff000000).buffer),
  };
  const wrong = [[1900, 20], [300, 500], [301, 500], [302, 501], [1000, 1070]];
  for (const [x, y] of wrong) image.data[4 * (y * 1920 + x)] = 255;
  const [color, result] = await Promise.all(
    [{ ...image, data: image.data.map((_, at) => at % 4 === 3 ? 255 : 0) }, image].map((each) =>
      encodePicture(each, nativeCodecs)
    ),
  );
  const page = await pageWith(pages, [{ ...PLAIN, size: [1920, 1080], color, result }]);
  await shows(page, "#cluster", /^5 wrong pixels$/);
  assert.equal((await page.getAttribute("#cluster-markers", "d")).match(/M/g).length, 3);
  await page.getByText("Show the difference").click();
  const pointed = async (x, y) => (await page.mouse.move(x, y), await page.textContent("#pointed"));
  const stage = await page.locator("#stage").boundingBox();
  const middle = [stage.x + stage.width / 2, stage.y + stage.height / 2];

  const fitted = (await pointed(500, 300)).split(", ");
  await page.mouse.wheel(0, -900);
  await shows(page, "#scale", /^2\d\d%/);
  (await pointed(500, 300)).split(", ").forEach((value, axis) => assert.ok(Math.abs(value - fitted[axis]) <= 1));
  const held = await page.textContent("#pointed");
  await page.mouse.down();
  await page.mouse.move(620, 380, { steps: 2 });
  await page.mouse.up();
  assert.equal(await pointed(620, 380), held);
  assert.match(await hashOf(page), /^#frame=0&picture=difference&zoom=/);

  for (
    const [key, label, pixel] of [[".", "1 of 3: 1 wrong pixel", "1900, 20"], [
      ",",
      "3 of 3: 1 wrong pixel",
      "1000, 1070",
    ]]
  ) {
    await press(page, key);
    assert.deepEqual([await page.textContent("#cluster"), await pointed(...middle)], [label, pixel]);
  }
  await press(page, ",", "0", "z", "z", "z", "z");
  assert.deepEqual([await page.textContent("#scale"), await pointed(...middle)], ["400%", "300, 500"]);
  await shows(page, "#pixel", /300, 500.*screenshot → #ff0000/);
});

test("at each width the picture is large, nothing covers a control, and a click explains the pixel under it", async (pages) => {
  const page = await pageWith(pages, fixture("bug-report.jsonl"));
  await page.evaluate(() => location.hash = "picture=screenshot");
  for (const [width, least] of [[390, 380], [640, 540], [960, 600], [1440, 780]]) {
    await page.setViewportSize({ width, height: 800 });
    await page.mouse.move(0, 0);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    const box = await page.locator("#picture").boundingBox();
    assert.ok(box.width >= least, `the picture is ${box.width} wide at ${width}`);
    await page.locator("#picture").hover({ position: { x: box.width * 0.515, y: box.height * 0.55 } });
    const pixel = await page.textContent("#pointed");
    await page.mouse.down();
    await page.mouse.up();
    await shows(page, "#pixel h2", pixel);
    await settled(page);
    assert.deepEqual(await page.locator("#picture").boundingBox(), box);
    await page.locator("#pixel .steps .link").first().click();
    await shows(page, "#node .verdict", "visible");
    const unreachable = await page.locator(":is(header, nav, main, footer) :is(button, input, select), #node h2")
      .evaluateAll((all) =>
        all.filter((each) => {
          const { left, right, top, height } = each.getBoundingClientRect();
          return height > 0 &&
            [left + 5, right - 5].some((x) => !each.contains(document.elementFromPoint(x, top + height / 2)));
        }).map((each) => each.id || each.textContent)
      );
    assert.deepEqual(unreachable, [], `at ${width}`);
  }
});

test("the page and its timeline follow the system's light or dark", async (pages) => {
  const page = await pageWith(pages, fixture("missing-box.jsonl"), { colorScheme: "light" });
  const lanes = () => page.locator("#lanes").evaluate((canvas) => canvas.toDataURL());
  const back = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
  const light = await lanes();
  assert.ok(await back() > 200);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction((light) => document.getElementById("lanes").toDataURL() !== light, light);
  assert.ok(await back() < 50);
});

test("a typed number counts only with Enter, and the focus and the list of problems stay where they are", async (pages) => {
  const refusal = (id) => ({ ops: [{ op: "remove", id }] });
  const page = await pageWith(pages, [
    { ops: [create(1)] },
    ...Array.from({ length: 70 }, (_, id) => [refusal(id + 2), PLAIN]).flat(),
  ]);
  const isAt = async (frame) => {
    await settled(page);
    assert.deepEqual([await page.inputValue("#step"), (await hashOf(page)).split("&")[0]], [
      `${frame}`,
      `#frame=${frame}`,
    ]);
  };
  await page.fill("#step", "5500");
  await press(page, "Enter");
  await isAt(69);
  await page.fill("#step", "9");
  await press(page, "Escape");
  await isAt(69);
  await page.fill("#step", "9");
  await page.locator("#timeline").click({ position: { x: 8, y: 8 } });
  await isAt(0);

  await page.focus("#step");
  await press(page, "Tab", "ArrowDown");
  assert.deepEqual([await focusOf(page), await page.inputValue("#rate")], ["rate", "60"]);
  await search(page, "mod/1");
  await page.getByText("Bring it into sight").focus();
  await press(page, "ArrowRight");
  assert.equal(await focusOf(page), "Bring it into sight");
  await page.focus("#later");
  await press(page, "Enter");
  assert.deepEqual([await focusOf(page), await page.textContent("#page")], ["later", "31–60 of 70"]);

  const last = page.locator(".problem > .link").last();
  await last.scrollIntoViewIfNeeded();
  const box = await last.boundingBox();
  await last.click();
  await isAt(59);
  assert.deepEqual([await last.boundingBox(), await focusOf(page)], [box, "refusal before frame 59"]);
});

test("a pipe is shown while it is open, and a frame that is still to come is waited for", async ({ open }) => {
  await using viewer = await startViewer(["-", "--no-open"]);
  const { stdin } = viewer.child;
  stdin.write(lines(RECORDS.slice(0, 2)));
  const page = await open(viewer.url);
  await shows(page, "#place", "record 1 is at line 2");
  assert.ok(new Set(new Uint32Array((await canvasPixels(page)).buffer)).size > 1, "the nodes are in sight");

  await page.fill("#step", "3");
  await press(page, "Enter");
  await page.fill("#search", "line 6");
  await shows(page, "#results", "No such node, owner or line so far.");
  stdin.write(lines([PLAIN]));
  await shows(page, "#place", "Going to frame 3 once it has been read");
  stdin.write(lines(Array(5).fill(PLAIN)));
  await shows(page, "#place", "frame 3 is at line 6");
  await shows(page, "#results", /^line 6$/);
  await press(page, "Escape", "End");
  await shows(page, "#place", "Going to the end");
  stdin.end(`${lines([PLAIN, PLAIN])}{"type":"batch","ops":[`);
  await shows(page, "#place", "frame 7 is at line 10");
  await shows(page, "#status", /^8 frames, 11 records \(1 unreadable\)$/);
  await shows(page, ".problem.error", "after the last frame");
});

test("a shared page opens from disk with no network, keeps text as text, and opens dropped gzip", async ({ open }) => {
  const path = join(folder.path, "report.html");
  assert.equal((await overlay(["view", ...ARGS, "--out", path])).code, 0);
  const page = await open(`${pathToFileURL(path)}#frame=2`, { offline: true });
  await assertConforms(page, RECORDS.slice(0, 2));
  await shows(page, ".problem.current", MARKUP);
  await search(page, `${MARKUP}/1`);
  await shows(page, "#node h2", MARKUP);
  assert.equal(await page.locator("img").count(), 0);

  const members = [RECORDS.slice(0, 3), RECORDS.slice(3)].map((records) => gzipSync(lines(records)));
  await drop(page, `${MARKUP}.gz`, Buffer.concat(members));
  assert.deepEqual(await page.locator("#name, #status").allTextContents(), [`${MARKUP}.gz`, "4 frames, 8 records"]);
  await drop(page, "cut.gz", gzipSync(lines(RECORDS)).subarray(0, -4));
  await shows(page, "#status", /^4 frames, 8 records$/);
  await shows(page, ".problem.error", "the gzip data is cut off or damaged");
});

test("a dropped file that is no capture, or that needs a profile, says so", async (pages) => {
  const page = await pageWith(pages, [PLAIN]);
  await drop(page, "shot.png", Deno.readFileSync(join(ROOT, "docs/images/gizmos.png")));
  await shows(page, "#advice", "Nothing in this file reads as a capture or an op log");
  await drop(page, "engine.log", fixture("engine-log.jsonl"));
  await shows(page, "#advice", "run overlay profile FILE");
  await page.setInputFiles("#chooser", ARGS[0]);
  await shows(page, "#status", /^4 frames, 8 records$/);
  assert.ok(await page.isHidden("#advice"));
});

test("a dropped log in a dialect is searched and explained in its own words", async (pages) => {
  const dialect = { record: ["log"], names: { mod_id: "owner", Spawn: "create", handle: "id" } };
  const log = JSON.stringify({ mod_id: "far:mod", ops: [{ Spawn: { handle: 3, shape, visible: false } }] });
  const page = await pageWith(pages, [PLAIN]);
  await drop(page, "engine.log", lines([{ type: "header", dialect }, { log: "started" }, { log }]));
  await search(page, "far:mod/3");
  await shows(page, "#node", /hidden.*line 3: create3:\d+{\\"Spawn/);
  await shows(page, "#status", "no frames, 2 records, 1 other line passed over");
});

for (const clip of ["forward", "opengl"]) {
  test(`with ${clip} depth, a recorded wall hides what is behind it`, async (pages) => {
    // The left half has a wall 2 blocks away, and the right half nothing.
    const wall = 100 / 99 * (1 - 1 / 2);
    const depth = await encodeDepth(
      Float32Array.from({ length: 200 * 120 }, (_, at) => at % 200 < 100 ? wall : 1),
      nativeCodecs,
    );
    const [slope, offset] = clip === "forward" ? [-100 / 99, -100 / 99] : [-101 / 99, -200 / 99];
    const camera = {
      origin: [FAR, 0, 0],
      view: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -6, 1],
      projection: [0.9, 0, 0, 0, 0, 1.5, 0, 0, 0, 0, slope, -1, 0, 0, offset, 0],
    };
    const page = await pageWith(pages, [
      { type: "header", clip },
      { ops: [create(1, { style: { fill: "#ff0000" } })] },
      { ...PLAIN, camera, depth },
    ]);
    const pixels = await canvasPixels(page);
    assert.deepEqual([colorAt(pixels, 95, 60), colorAt(pixels, 105, 60)], [[0, 0, 0], [255, 0, 0]]);
    await page.evaluate(() => location.hash = "pixel=95,60");
    await shows(page, "#pixel", /the scene is 2\.0\d* blocks away.*5\.\d+ blocks away/);
    await page.click("#free");
    await shows(page, "#notes", "Free camera");
    assert.deepEqual(colorAt(await canvasPixels(page), 95, 65), [255, 0, 0], "it starts where the recorded one is");
  });
}
