/** Child processes that never outlive this one, with all that they start in turn. */
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import process from "node:process";
import { atExit, discard, waitForWatcher } from "./at_exit.ts";

const IS_WINDOWS = process.platform === "win32";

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
  waitForWatcher();
  // A process group of its own lets one signal reach a shell, a build tool and the program that they started.
  const child = spawn(command, args ?? [], { shell: !args, detached: !IS_WINDOWS, windowsHide: true });
  const { pid } = child;
  const kill = pid === undefined ? () => {} : atExit({ pid }, () => {
    // Windows finds children through their living parent, and soon gives a dead one's id to another program.
    if (!IS_WINDOWS || child.exitCode === null) discard({ pid });
  });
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
