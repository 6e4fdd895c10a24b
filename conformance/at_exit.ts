/**
 * Removes temporary files and ends child processes, however this program ends.
 *
 * A signal listener on the main thread would wait for a slow frame to finish. So a second thread listens. It asks the
 * main thread to exit and, if that is busy, cleans up itself and lets the signal end the process.
 */
import process from "node:process";
import type { Worker } from "node:worker_threads";

/** A file or a folder, or a process with all that it started. */
export type Leftover = { readonly path: string } | { readonly pid: number };

const STATUS_BY_SIGNAL = process.platform === "win32"
  ? { SIGINT: 130, SIGBREAK: 149 }
  : { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
const LAST_EVENTS = ["unload", "error", "unhandledrejection"];
const START_TIMEOUT_MS = 5000;

const pending = new Map<() => void, Leftover>();
const ready = new Int32Array(new SharedArrayBuffer(4));
let watcher: Worker | undefined;

/** Starts the second thread, so that it gets ready beside other work. */
export function startWatching(): Worker {
  return watcher ??= startWatcher();
}

/** Holds this thread until the second one listens. Call it before making a leftover whose name is not known yet. */
export function waitForWatcher(): Worker {
  const started = startWatching();
  Atomics.wait(ready, 0, 0, START_TIMEOUT_MS);
  return started;
}

/**
 * Returns a function that runs `cleanUp` once. It runs by itself if the program exits, fails or is interrupted first.
 * A program that is too busy for that has `leftover` discarded instead.
 */
export function atExit(leftover: Leftover, cleanUp: () => void = () => discard(leftover)): () => void {
  const tellWatcher = () => waitForWatcher().postMessage([...pending.values()]);
  const runOnce = (): void => {
    if (!pending.delete(runOnce)) return;
    cleanUp();
    tellWatcher();
  };
  pending.set(runOnce, leftover);
  tellWatcher();
  return runOnce;
}

/** The watcher runs this from its text, so it must use nothing else of this module. */
export function discard(leftover: Leftover): void {
  const { process } = globalThis;
  if ("path" in leftover) {
    // A process that was just killed may still be finishing a write, so the first tries can fail.
    const options = { recursive: true, force: true, maxRetries: 10, retryDelay: 20 };
    return process.getBuiltinModule("node:fs").rmSync(leftover.path, options);
  }
  if (process.platform === "win32") {
    const args = ["/pid", String(leftover.pid), "/t", "/f"];
    return void process.getBuiltinModule("node:child_process").spawnSync("taskkill", args);
  }
  try {
    process.kill(-leftover.pid, "SIGKILL");
  } catch (error) {
    // The group has gone already. macOS says EPERM while its members wait to be reaped.
    if (!["ESRCH", "EPERM"].includes((error as { code?: string }).code ?? "")) throw error;
  }
}

function startWatcher(): Worker {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const worker = new Worker(`(${watch})(${discard})`, {
    eval: true,
    workerData: { ready, statuses: STATUS_BY_SIGNAL },
  });
  // A turn later, so that a command's own listener comes first.
  worker.on("message", (status: number) => setTimeout(() => Deno.exit(status))).unref();
  for (const event of LAST_EVENTS) {
    addEventListener(event, () => [...pending.keys()].reverse().forEach((cleanUp) => cleanUp()));
  }
  return worker;
}

/** The second thread. It too runs from its text. */
function watch(discard: (leftover: Leftover) => void): void {
  const PATIENCE_MS = 100;
  const { parentPort, workerData } = globalThis.process.getBuiltinModule("node:worker_threads");
  let leftovers: Leftover[] = [];
  parentPort!.on("message", (latest: Leftover[]) => leftovers = latest);
  for (const [signal, status] of Object.entries(workerData.statuses) as [Deno.Signal, number][]) {
    Deno.addSignalListener(signal, function onSignal() {
      parentPort!.postMessage(status);
      setTimeout(() => {
        try {
          leftovers.reverse().forEach((leftover) => discard(leftover));
        } finally {
          Deno.removeSignalListener(signal, onSignal);
          Deno.kill(Deno.pid, Deno.build.os === "windows" ? "SIGKILL" : signal);
        }
      }, PATIENCE_MS);
    });
  }
  Atomics.store(workerData.ready, 0, 1);
  Atomics.notify(workerData.ready, 0);
}
