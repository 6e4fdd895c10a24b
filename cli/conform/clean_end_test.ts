import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { MAIN, scratchFolder, unixTest } from "../testing.ts";
import { ADAPTER, execOf, writeCaptures } from "./testing.ts";

async function eventually<Value>(read: () => Value): Promise<Value> {
  for (let tries = 0;; tries++) {
    try {
      return read();
    } catch (error) {
      if (tries === 400) throw error;
      await sleep(50);
    }
  }
}

/** A killed process stays listed, as Z, until something reaps it. */
function isRunning(pid: number): boolean {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", `${pid}`] }).outputSync();
  return /^\s*[^Z\s]/.test(new TextDecoder().decode(stdout));
}

/** Runs captures of these owners on a target that starts a helper of its own, and checks that neither is left. */
async function ending(owners: string[], args: string[], disturb?: (run: Deno.ChildProcess) => unknown) {
  using folder = scratchFolder();
  writeCaptures(folder.path, Object.fromEntries(owners.map((owner, at) => [`${at}.json`, { owner, ops: [] }])));
  const pidFile = join(folder.path, "pids");
  const run = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", MAIN, "conform", "bugs", "--format", "json", "--target", execOf(ADAPTER, pidFile), ...args],
    cwd: folder.path,
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const pids: number[] = await eventually(() => JSON.parse(Deno.readTextFileSync(pidFile)));
  await disturb?.(run);
  const [{ code }, stderr] = await Promise.all([run.status, run.stderr.text()]);
  await run.stdout.cancel();
  await eventually(() => assert.deepEqual(pids.filter(isRunning), []));
  assert.doesNotMatch(stderr, /^\s+at /m);
  return code;
}

unixTest(
  "process groups and ps",
  "a target that outstays the end of its input is ended, with its children",
  async () => {
    assert.equal(await ending(["mod"], []), 0);
  },
);

unixTest("process groups and ps", "Ctrl-C and a request to stop end the target and its children", async () => {
  assert.equal(await ending(["hang"], [], (run) => run.kill("SIGINT")), 130);
  assert.equal(await ending(["hang"], [], (run) => run.kill("SIGTERM")), 143);
});

unixTest("process groups and ps", "a closed pipe ends the target and its children", async () => {
  await ending(["mod", "hang"], ["--timeout", "2"], (run) => run.stdout.cancel());
});

unixTest("process groups and ps", "a failure that cannot be saved ends the target and its children", async () => {
  assert.equal(await ending(["mod", "crash", "hang"], ["--out", join("bugs", "0.json")]), 2);
});
