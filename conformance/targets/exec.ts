import { type Child, startChild } from "../child_process.ts";
import { ProtocolTarget } from "./protocol.ts";
import type { Listener, Transport } from "./session.ts";
import type { Target } from "./target.ts";

const GRACE_MS = 1000;
// What sh and cmd.exe exit with when they cannot find or run a program.
const CANNOT_RUN = [126, 127, 9009];

/** Any program that speaks the protocol. `command` is a line for the system's shell. */
export function execTarget(command: string, timeoutMs: number): Target {
  return new ProtocolTarget(command, (listener) => transportOf(startChild(command), listener), timeoutMs);
}

function transportOf(child: Child, listener: Listener): Transport {
  const { stdin, stdout, stderr } = child.process;
  stdout.setEncoding("utf8").on("data", listener.output);
  stderr.setEncoding("utf8").on("data", listener.log);
  child.ended.then(({ status, description }) => listener.ended(description, CANNOT_RUN.includes(status ?? 0)));
  return {
    send: (text) => void stdin.write(text),
    async close(gently) {
      stdin.end();
      const timer = setTimeout(child.kill, gently ? GRACE_MS : 0);
      await child.ended;
      clearTimeout(timer);
    },
  };
}
