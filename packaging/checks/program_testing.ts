import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { PATHS } from "../../cli/viewer/protocol.ts";
import { allRead, shows } from "../../cli/viewer/testing.ts";
import { findChromium } from "../../conformance/browser/chromium.ts";
import config from "../../deno.json" with { type: "json" };
import type { Machine } from "./machine_testing.ts";

/** As `checkProgram`, with an empty cache and a registry that has nothing. */
export async function checkBundledProgram(t: Deno.TestContext, machine: Machine, cwd: string): Promise<void> {
  await machine.run("overlay --version", cwd); // It may have to fetch Deno itself.
  const asked: string[] = [];
  await using registry = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    asked.push(url);
    return new Response(null, { status: 404 });
  });
  const online = machine.env;
  const address = `http://127.0.0.1:${registry.addr.port}/`;
  const cache = join(machine.home, "empty");
  machine.env = { ...online, DENO_DIR: cache, NPM_CONFIG_REGISTRY: address, npm_config_registry: address };
  await checkProgram(t, machine, cwd);
  machine.env = online;
  assert.deepEqual([...asked, ...globSync("{npm,dl,remote}/*", { cwd: cache })], [], "the program fetched these");
}

/** Does the main job with the `overlay` on the machine's path, as steps of a test. */
export async function checkProgram(t: Deno.TestContext, machine: Machine, cwd: string): Promise<void> {
  const run = (line: string, status?: number) => machine.run(line, cwd, status);

  await t.step("gives its version", async () => {
    assert.equal((await run("overlay --version")).stdout, `${config.version}\n`);
  });

  await t.step("validates files, standard input and a shell's substitution", async () => {
    const summary = /"type":"summary".*"invalid":0/;
    for (const input of ["$log", "- < $log", "/dev/stdin < $log", "<(cat $log)", "/dev/fd/40 40< $log"]) {
      const { stdout, stderr } = await run(`log=fixtures/good-log.jsonl; overlay validate --format json ${input}`);
      assert.match(stdout, summary);
      assert.equal(stderr.replace(/^Download .*\n/gm, ""), "");
    }
    assert.match((await run("overlay validate fixtures/format-v1-extended.jsonl")).stdout, /0 warnings/);
    await run("overlay validate fixtures/mistakes.jsonl", 1);
    assert.match((await run("overlay validate absent.jsonl", 2)).stderr, /cannot open absent.jsonl/);
  });

  await t.step("replays a capture with text in it", async () => {
    assert.match(await Deno.readTextFile(join(cwd, "fixtures/building-tool.jsonl")), /"kind":"text"/);
    const { stdout } = await run("overlay replay fixtures/building-tool.jsonl --out frames --renderer gpu");
    const png = await Deno.readFile(join(cwd, stdout.trim().split("\n").at(-1)!));
    assert.equal(new TextDecoder().decode(png.subarray(1, 4)), "PNG");
  });

  await t.step("reports in a page, and finds the system sound", async () => {
    await run("overlay conform caps --shard 1/20 --target cpu --html report.html && overlay doctor && overlay schema");
    assert.match(await Deno.readTextFile(join(cwd, "report.html")), /<script>/);
  });

  for (const target of ["gpu", "browser", "exec:overlay target"]) {
    await t.step(`conforms on ${target}`, async () => {
      const { stdout } = await run(`overlay conform labels scripts --shard 1/10 --timeout 60 --target '${target}'`);
      assert.match(stdout, /^[1-9]\d* passed, 0 failed, 0 skipped$/m);
    });
  }

  await t.step("writes a page that opens from disk, and sets text there", async () => {
    const path = join(machine.home, "shared.html");
    await run(`overlay view fixtures/format-v1-extended.jsonl --out '${path}'`);
    await using browser = await chromium.launch({ executablePath: findChromium() });
    const page = await browser.newPage({ offline: true });
    await page.goto(`${pathToFileURL(path)}#owner=acme:signs&id=1`);
    await allRead(page);
    await shows(page, "#node .verdict", "It is visible");
  });

  await t.step("serves the viewer, and ends on a signal", async () => {
    for (const [signal, ending] of [["SIGINT", [0, null]], ["SIGTERM", [143, "SIGTERM"]]] as const) {
      await using viewer = machine.start("exec overlay view fixtures/bug-report.jsonl --no-open", cwd);
      const { value } = await viewer.stdout.pipeThrough(new TextDecoderStream()).getReader().read();
      const script = new URL("page.js", value!.trim());
      assert.match(await (await fetch(new URL(PATHS.worker, script))).text(), /postMessage/);
      assert.match(await (await fetch(script)).text(), /document\./);
      viewer.kill(signal);
      const status = await viewer.status;
      assert.deepEqual([status.code, status.signal], ending);
      await assert.rejects(fetch(script), "the server outlived the program");
    }
  });
}
