/** The `--target` flag, and opening what it names. */
import type { Target } from "../conformance/targets/target.ts";
import { nativeCodecs } from "./codecs.ts";
import { CommandError, type Flag } from "./command.ts";
import { notice } from "./io/terminal.ts";

const EXEC = "exec:";
const BUILT_IN = ["auto", "gpu", "cpu", "browser"] as const;
const DEFAULT_TIMEOUT_SECONDS = 10;
const LONGEST_TIMEOUT_SECONDS = 86_400;

export type TargetChoice = typeof BUILT_IN[number] | `${typeof EXEC}${string}`;

export const TARGET_FLAG: Flag = {
  usage: "--target <target>",
  description: `${BUILT_IN.join(", ")}, or exec:COMMAND for a program that speaks the target protocol`,
  default: "auto",
  parse(text) {
    if ((BUILT_IN as readonly string[]).includes(text) || /^exec:\s*\S/.test(text)) return text;
    throw new CommandError(`Give ${BUILT_IN.join(", ")} or 'exec:COMMAND'.`);
  },
};

export const TIMEOUT_FLAG: Flag = {
  usage: "--timeout <seconds>",
  description: "how long an exec: or browser target may stay silent",
  default: DEFAULT_TIMEOUT_SECONDS,
  parse(text) {
    if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT_SECONDS) return Number(text);
    throw new CommandError("Give a number of seconds, above 0 and at most a day.");
  },
};

export function isExec(choice: TargetChoice): choice is `exec:${string}` {
  return choice.startsWith(EXEC);
}

/** Opens a target. The caller closes it. */
export async function openTarget(choice: TargetChoice, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS): Promise<Target> {
  if (isExec(choice)) {
    const { execTarget } = await import("../conformance/targets/exec.ts");
    return execTarget(choice.slice(EXEC.length), 1000 * timeoutSeconds);
  }
  if (choice === "browser") {
    const { browserTarget } = await import("../conformance/targets/browser.ts");
    const target = await browserTarget(nativeCodecs, 1000 * timeoutSeconds);
    notice(`Drawing with ${target.description}.`);
    return target;
  }
  const [{ localTarget }, { openRenderer }] = await Promise.all([
    import("../conformance/targets/local.ts"),
    import("./renderer.ts"),
  ]);
  return localTarget(await openRenderer(choice), nativeCodecs);
}
