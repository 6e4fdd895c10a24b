import { join } from "node:path";
import { atExit } from "../../conformance/at_exit.ts";
import { type Ending, startChild } from "../../conformance/child_process.ts";
import { couldNotStart, quoteWord } from "../../conformance/shell.ts";
import { CommandError, EXIT } from "../command.ts";

const PLACEHOLDER = /(["']?)\{\}\1/g;
const ERROR_TEXT_KEPT = 300;

/** A user's command line, which the system's shell runs on one candidate after another. */
export class TestCommand implements Disposable {
  readonly #removeFolder: () => void;
  readonly #path: string;
  readonly #line: string;
  #errorText = "";

  constructor(command: string, readonly timeoutSeconds: number) {
    if (command.trim() === "") throw new CommandError("--test needs a command");
    const folder = Deno.makeTempDirSync({ prefix: "overlay-shrink-" });
    this.#removeFolder = atExit({ path: folder });
    this.#path = join(folder, "candidate.jsonl");
    const quoted = quoteWord(this.#path);
    this.#line = command.includes("{}") ? command.replace(PLACEHOLDER, () => quoted) : `${command} ${quoted}`;
  }

  [Symbol.dispose](): void {
    this.#removeFolder();
  }

  /** Runs it on a file with these bytes. Running out of time is one more way to fail. */
  async run(bytes: Uint8Array): Promise<Ending> {
    await Deno.writeFile(this.#path, bytes);
    const child = startChild(this.#line);
    this.#errorText = "";
    child.process.stdin.end();
    child.process.stdout.resume();
    child.process.stderr.on("data", (chunk) => this.#errorText = `${this.#errorText}${chunk}`.slice(-ERROR_TEXT_KEPT));
    let isLate = false;
    const timer = setTimeout(() => (isLate = true, child.kill()), 1000 * this.timeoutSeconds);
    const ending = await child.ended;
    clearTimeout(timer);
    return isLate ? { status: null, description: `ran past the --timeout of ${this.timeoutSeconds} s` } : ending;
  }

  /** Ends the command unless the run on the whole file was a failure worth keeping. */
  requireFailure({ status, description }: Ending, path: string): void {
    if (status === 0) {
      throw new CommandError(`the command passes on ${path}, so there is nothing to shrink`, EXIT.finding);
    }
    if (couldNotStart(this.#line, status)) {
      throw new CommandError(`the shell could not start the command (it ${description}): ${this.#errorText.trim()}`);
    }
  }
}
