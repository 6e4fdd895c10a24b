import { startChild } from "../child_process.ts";
import { couldNotStart } from "../shell.ts";
import { ProtocolTarget } from "./protocol.ts";
import type { Target } from "./target.ts";

const GRACE_MS = 1000;

/** Any program that speaks the protocol. `command` is a line for the system's shell. */
export function execTarget(command: string, timeoutMs: number): Target {
  return new ProtocolTarget(command, (listener) => {
    const child = startChild(command);
    const { stdin, stdout, stderr } = child.process;
    stdout.setEncoding("utf8").on("data", listener.output);
    stderr.setEncoding("utf8").on("data", listener.log);
    child.ended.then(({ status, description }) => listener.ended(description, couldNotStart(command, status)));
    return {
      send: (text) => void stdin.write(text),
      async close(gently) {
        stdin.end();
        const timer = setTimeout(child.kill, gently ? GRACE_MS : 0);
        await child.ended;
        clearTimeout(timer);
      },
    };
  }, timeoutMs);
}
