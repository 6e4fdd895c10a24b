/** The `--target` flag, and opening what it names. */
import { execTarget } from "../conformance/targets/exec.ts";
import { browserTarget } from "../conformance/targets/browser.ts";
import { localTarget } from "../conformance/targets/local.ts";
import type { Target } from "../conformance/targets/target.ts";
import { nativeCodecs } from "./codecs.ts";
import { CommandError, type Flag } from "./command.ts";
import { notice } from "./io/terminal.ts";
import { openRenderer } from "./renderer.ts";

const EXEC = "exec:";
const PAGE = "browser:";
const BUILT_IN = ["auto", "gpu", "cpu", "browser"] as const;
const LONGEST_TIMEOUT_SECONDS = 86_400;

export type TargetChoice = typeof BUILT_IN[number] | `${typeof EXEC | typeof PAGE}${string}`;

export const TARGET_FLAG: Flag = {
  usage: "--target <target>",
  description: `${BUILT_IN.join(", ")}, exec:COMMAND for a program that speaks the target protocol, or browser:SCRIPT`,
  default: "auto",
  parse(text) {
    if ((BUILT_IN as readonly string[]).includes(text) || /^(exec:\s*\S|browser:[^?])/.test(text)) return text;
    throw new CommandError(`Give ${BUILT_IN.join(", ")}, 'exec:COMMAND' or browser:SCRIPT.`);
  },
};

export const TIMEOUT_FLAG: Flag = {
  usage: "--timeout <seconds>",
  description: "how long an exec: or browser target may stay silent",
  default: 10,
  parse(text) {
    if (Number(text) > 0 && Number(text) <= LONGEST_TIMEOUT_SECONDS) return Number(text);
    throw new CommandError("Give a number of seconds, above 0 and at most a day.");
  },
};

/** Whether it is an engine's adapter, and not one of this project's renderers. */
export function isAdapter(choice: TargetChoice): choice is Exclude<TargetChoice, typeof BUILT_IN[number]> {
  return choice.startsWith(EXEC) || choice.startsWith(PAGE);
}

/** Opens a target. The caller closes it. */
export async function openTarget(choice: TargetChoice, timeoutSeconds: number): Promise<Target> {
  if (choice.startsWith(EXEC)) return execTarget(choice.slice(EXEC.length), 1000 * timeoutSeconds);
  if (isAdapter(choice)) return await browserTarget(nativeCodecs, 1000 * timeoutSeconds, choice.slice(PAGE.length));
  if (choice === "browser") {
    const target = await browserTarget(nativeCodecs, 1000 * timeoutSeconds);
    notice(`Drawing with ${target.description}.`);
    return target;
  }
  return localTarget(await openRenderer(choice), nativeCodecs);
}
