import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import process from "node:process";
import { ROOT, scratchFolder, testNeeding, unixTest } from "../cli/testing.ts";

const LAUNCHER = join(ROOT, "packaging/overlay.js");
const PATH = [dirname(Deno.execPath()), process.env.PATH].join(delimiter);
const node = Deno.build.os === "windows"
  ? ""
  : spawnSync("sh", ["-c", "node -p process.execPath"], { encoding: "utf8" }).stdout.trim();
const launcherTest = (name, test) =>
  Deno.build.os === "windows" ? unixTest("signals and sh", name, test) : testNeeding("Node", node, name, test);

/** Starts a command that runs until it is stopped, in a process group of its own, as a shell does. */
async function follow() {
  const args = [LAUNCHER, "validate", "--follow", "--format", "json", "fixtures/mistakes.jsonl"];
  const child = spawn(node, args, { cwd: ROOT, env: { ...process.env, PATH }, detached: true });
  let stdout = "";
  child.stdout.on("data", (chunk) => stdout += chunk);
  await once(child.stdout, "data");
  // The pipe closes only when Deno has ended too.
  return { pid: child.pid, ended: once(child, "close").then(([code, signal]) => ({ code, signal, stdout })) };
}

for (const [whom, sign] of [["the launcher alone", 1], ["both, as from a terminal", -1]]) {
  launcherTest(`an interrupt sent to ${whom} ends the command cleanly`, async () => {
    const { pid, ended } = await follow();
    process.kill(sign * pid, "SIGINT");
    const { code, stdout } = await ended;
    assert.match(stdout, /"type":"summary"/);
    assert.equal(code, 1);
  });
}

launcherTest("the launcher passes a signal on, and dies of it too", async () => {
  const { pid, ended } = await follow();
  process.kill(pid, "SIGTERM");
  assert.equal((await ended).signal, "SIGTERM");
});

launcherTest("with no Deno and no way to fetch it, the launcher says so", async () => {
  using folder = scratchFolder();
  const env = { PATH: folder.path, XDG_CACHE_HOME: folder.path };
  const { code, stderr } = await new Deno.Command(node, { args: [LAUNCHER, "--version"], env }).output();
  assert.match(
    new TextDecoder().decode(stderr),
    /overlay: npm could not fetch Deno [\d.]+; install Deno yourself.*\n$/,
  );
  assert.equal(code, 2);
});
