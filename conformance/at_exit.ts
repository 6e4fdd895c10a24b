/**
 * Removes temporary files and ends child processes, however this program ends.
 *
 * A signal listener on the main thread would wait for a slow frame to finish. So a second thread listens. It asks the
 * main thread to exit and, if that is busy, cleans up itself and lets the signal end the process. That thread
 * never ends, so a program that uses this must call `Deno.exit`. One of Node's would, but starts four times as slowly.
 */
import process from "node:process";

/** A file or a folder, or a process with all that it started. */
export type Leftover = { readonly path: string } | { readonly pid: number };

const STATUS_BY_SIGNAL = process.platform === "win32"
  ? { SIGINT: 130, SIGBREAK: 149 }
  : { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
const LAST_EVENTS = ["unload", "error", "unhandledrejection"];
const START_TIMEOUT_MS = 5000;

const pending = new Map<() => void, Leftover>();
let watcher: Worker | undefined;

/** Holds this thread until the second one listens. Call it before making a leftover whose name is not known yet. */
export function waitForWatcher(): Worker {
  return watcher ??= startWatcher();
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
  const source = `(${watch})(${discard}, ${JSON.stringify(STATUS_BY_SIGNAL)})`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  // A turn later, so that a command's own listener comes first.
  worker.onmessage = ({ data: status }) => setTimeout(() => Deno.exit(status));
  for (const event of LAST_EVENTS) {
    addEventListener(event, () => [...pending.keys()].reverse().forEach((cleanUp) => cleanUp()));
  }
  const ready = new Int32Array(new SharedArrayBuffer(4));
  worker.postMessage(ready);
  Atomics.wait(ready, 0, 0, START_TIMEOUT_MS);
  return worker;
}

/** The second thread. It too runs from its text. Its first message is the flag that says that it listens. */
function watch(discard: (leftover: Leftover) => void, statuses: Record<Deno.Signal, number>): void {
  const PATIENCE_MS = 100;
  const main = self as unknown as Worker;
  let leftovers: Leftover[] = [];
  for (const [signal, status] of Object.entries(statuses) as [Deno.Signal, number][]) {
    Deno.addSignalListener(signal, function onSignal() {
      main.postMessage(status);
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
  main.onmessage = ({ data: ready }) => {
    main.onmessage = ({ data }) => leftovers = data;
    Atomics.store(ready, 0, 1);
    Atomics.notify(ready, 0);
  };
}
