import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { overlay, ROOT, scratchFolder, unixTest } from "../testing.ts";
import { startViewer } from "../viewer/testing.ts";

const FILE = "fixtures/good-log.jsonl";
const TEXT = Deno.readTextFileSync(join(ROOT, FILE));

const textAt = async (url) => await (await fetch(url)).text();

async function statusAt(url, headers = {}) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  await once(response.resume(), "end");
  return response.statusCode;
}

Deno.test("view serves its page and the file on loopback, and nothing else", async () => {
  await using viewer = await startViewer([FILE, "--no-open"]);
  const { url } = viewer;
  const { hostname, origin, port } = new URL(url);
  assert.equal(hostname, "127.0.0.1");
  const page = await fetch(url);
  assert.match(await page.text(), /<canvas/);
  assert.match(page.headers.get("content-security-policy"), /^default-src 'none'/);
  assert.doesNotMatch(page.headers.get("content-security-policy"), /unsafe/);
  assert.equal(await textAt(`${url}capture`), TEXT);
  for (const path of ["deno.json", "..%2fdeno.json", FILE, "constructor"]) {
    assert.equal(await statusAt(url + path), 404);
  }
  assert.equal(await statusAt(`${origin}/capture`), 404);
  assert.equal(await statusAt(`${url}capture`, { host: `example.test:${port}` }), 403);

  const second = await overlay(["view", FILE, "--no-open", "--port", port]);
  assert.deepEqual([second.code, /is in use/.test(second.stderr)], [2, true]);
});

unixTest("signals", "view ends with 0 on Ctrl-C", async () => {
  await using viewer = await startViewer([FILE, "--no-open"]);
  assert.equal(await statusAt(viewer.url), 200);
  Deno.kill(viewer.child.pid, "SIGINT");
  assert.deepEqual(await viewer.ended, { code: 0, stderr: "Press Ctrl-C to stop.\n" });
});

Deno.test("view reads a file afresh for each load, inflates gzip, and passes on where that is cut off", async () => {
  using folder = scratchFolder();
  const path = join(folder.path, "log.jsonl.gz");
  Deno.writeFileSync(path, gzipSync(TEXT));
  await using viewer = await startViewer([path, "--no-open"]);
  const damage = async () => JSON.parse(await textAt(`${viewer.url}about.json`)).damage?.message;
  assert.deepEqual([await textAt(`${viewer.url}capture`), await damage()], [TEXT, undefined]);
  Deno.writeFileSync(path, gzipSync(TEXT).subarray(0, -40));
  assert.ok(TEXT.startsWith(await textAt(`${viewer.url}capture`)));
  assert.match(await damage(), /cut off/);
});

Deno.test("view keeps standard input for every load, and says when it has no browser", async () => {
  await using viewer = await startViewer(["-"], { OVERLAY_CHROMIUM: join(ROOT, "no-such-browser") });
  viewer.child.stdin.write(TEXT.slice(0, 100));
  const early = await fetch(`${viewer.url}capture`);
  viewer.child.stdin.end(TEXT.slice(100));
  assert.deepEqual([await early.text(), await textAt(`${viewer.url}capture`)], [TEXT, TEXT]);
  while (!viewer.stderr().includes("Open the address in any browser")) await once(viewer.child.stderr, "data");
});

Deno.test("view refuses a wrong call before it serves anything", async () => {
  for (const args of [["missing.jsonl"], ["fixtures"], [FILE, "--port", "70000"], [FILE, "--profile", FILE]]) {
    const { code, stdout } = await overlay(["view", "--no-open", ...args]);
    assert.deepEqual([code, stdout], [2, ""], args.join(" "));
  }
});

Deno.test("view --out keeps its input, and ends with 1 for gzip that is cut off", async () => {
  using folder = scratchFolder();
  const [path, page] = ["cut.jsonl.gz", "page.html"].map((name) => join(folder.path, name));
  const cut = new Uint8Array(gzipSync("[]\n").subarray(0, -4));
  Deno.writeFileSync(path, cut);
  assert.deepEqual([(await overlay(["view", path, "--out", path])).code, Deno.readFileSync(path)], [2, cut]);
  const { code, stderr } = await overlay(["view", path, "--out", page]);
  assert.equal(code, 1);
  assert.match(stderr, /cut off.*The page holds what came before/);
  assert.match(Deno.readTextFileSync(page), /<\/html>\s*$/);
});
