/** Child processes that never outlive this one, with all that they start in turn. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { constants } from "node:os";
import process from "node:process";

const IS_WINDOWS = process.platform === "win32";
const SIGNALS = IS_WINDOWS ? ["SIGINT", "SIGBREAK"] as const : ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const LAST_EVENTS = ["unload", "error", "unhandledrejection"];

const cleanUps = new Set<() => void>();
const signalListeners = SIGNALS.map((signal) => [signal, () => Deno.exit(128 + constants.signals[signal])] as const);

function runCleanUps(): void {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
}

/** Returns a function that runs `cleanUp` once. It runs by itself if the program exits, fails or is interrupted first. */
export function atExit(cleanUp: () => void): () => void {
  const runOnce = (): void => {
    if (!cleanUps.delete(runOnce)) return;
    if (cleanUps.size === 0) {
      for (const [signal, listener] of signalListeners) Deno.removeSignalListener(signal, listener);
      for (const event of LAST_EVENTS) removeEventListener(event, runCleanUps);
    }
    cleanUp();
  };
  if (cleanUps.size === 0) {
    for (const [signal, listener] of signalListeners) Deno.addSignalListener(signal, listener);
    for (const event of LAST_EVENTS) addEventListener(event, runCleanUps);
  }
  cleanUps.add(runOnce);
  return runOnce;
}

/** A running program. */
export interface Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** How it ended, once its output has closed. */
  readonly ended: Promise<Ending>;
  /** Ends it and its own children at once. */
  kill(): void;
}

export interface Ending {
  readonly status: number | null;
  /** Such as "exited with status 101". */
  readonly description: string;
}

/** Starts a program with piped streams. With no `args`, `command` is a line for the system's shell. */
export function startChild(command: string, args?: readonly string[]): Child {
  // A process group of its own lets one signal reach a shell, a build tool and the program that they started.
  const child = spawn(command, args ?? [], { shell: !args, detached: !IS_WINDOWS, windowsHide: true });
  const kill = atExit(() => killTree(child));
  child.stdin.on("error", () => {}); // A program that stops reading is noticed by its exit or its silence.
  child.on("exit", kill);
  const ended = new Promise<Ending>((resolve) => {
    child.on("error", (error) => {
      kill();
      resolve({ status: null, description: `could not be started: ${error.message}` });
    });
    child.on("close", (status, signal) => {
      resolve({ status, description: signal ? `was ended by ${signal}` : `exited with status ${status}` });
    });
  });
  return {
    process: child,
    ended,
    kill() {
      kill();
      // A daemon that left the group could hold these open for ever.
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    },
  };
}

function killTree({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  // Windows finds children through their living parent, and soon gives a dead one's id to another program.
  if (pid === undefined || (IS_WINDOWS && exitCode !== null)) return;
  if (IS_WINDOWS) return void spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  try {
    process.kill(-pid, "SIGKILL");
  } catch (error) {
    // The group has gone already. macOS says EPERM while its members wait to be reaped.
    if (!["ESRCH", "EPERM"].includes((error as { code?: string }).code ?? "")) throw error;
  }
}
