/**
 * One pass through the viewer in the Firefox that the first argument names. It throws if anything is wrong. Playwright
 * drives only a Firefox of its own making, so this uses Puppeteer.
 */
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import puppeteer from "puppeteer-core";
import { judgePixels } from "../../conformance/oracle/judge.ts";
import { frameOf } from "../../conformance/oracle/testing.ts";
import { overlay, ROOT, scratchFolder } from "../testing.ts";
import { PATIENCE_MS, pixelsOf, SETTLED, startViewer } from "./testing.ts";

const FILE = join(ROOT, "fixtures/missing-box.jsonl");
const LABELLED = [
  { ops: [{ op: "create", id: 1, shape: { kind: "text", text: "Hi", size: 30, center: [0, 0, -5] } }] },
  { type: "frame", size: [80, 48], camera: {} },
];
const extraPrefsFirefox = {
  "dom.webgpu.enabled": true,
  "gfx.webgpu.ignore-blocklist": true,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

using folder = scratchFolder();
const [shared, labelled] = ["report.html", "label.jsonl.gz"].map((name) => join(folder.path, name));
Deno.writeFileSync(labelled, gzipSync(LABELLED.map((record) => JSON.stringify(record)).join("\n")));
assert.equal((await overlay(["view", FILE, "--out", shared])).code, 0);
await using viewer = await startViewer([FILE, "--no-open"]);
await using browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: Deno.args[0],
  extraPrefsFirefox,
  env: { ...Deno.env.toObject(), HOME: folder.path },
  timeout: PATIENCE_MS,
});
const page = await browser.newPage();
const errors: unknown[] = [];
page.setDefaultTimeout(PATIENCE_MS);
page.on("pageerror", (error) => errors.push(error));

async function shows(selector: string, text: RegExp): Promise<void> {
  const holds = (settled: string, selector: string, source: string) =>
    document.querySelector(settled) && new RegExp(source).test(document.querySelector(selector)!.textContent);
  await page.waitForFunction(holds, { polling: "mutation" }, SETTLED, selector, text.source);
}

for (const url of [viewer.url, pathToFileURL(shared).href]) {
  await page.goto(url);
  await shows("#status", /^7 frames, 18 records$/);
  assert.match(await page.$eval("#renderer", ({ textContent }) => textContent), /^WebGPU on/);
  await page.keyboard.type("n/acme:survey/5\n");
  await shows("#node", /not visible in frame 4.*refused:/);
  assert.match(await page.$eval("#node-marker", (path) => path.getAttribute("d")!), /^M/);
}
await (await page.$("input#chooser"))!.uploadFile(labelled);
await shows("#status", /^1 frame, 2 records$/);
const data = Uint8Array.fromBase64(await page.$eval("canvas#picture", pixelsOf));
assert.equal(judgePixels(await frameOf(LABELLED), { width: 80, height: 48, data }).wrong, 0);
assert.deepEqual(errors, []);
