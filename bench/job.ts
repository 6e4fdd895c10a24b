import { fileURLToPath } from "node:url";

/** One side of a comparison. It does the job once, and gives the milliseconds that count. */
export type Contender = () => Promise<number>;

export interface Contest {
  readonly ours: Contender;
  readonly peer?: Contender;
  /** Throws unless the last run of each side gave the right answer. */
  verify(): void | Promise<void>;
}

/** One row of the benchmark. */
export interface Job {
  /** Also what selects it on the command line. */
  readonly name: string;
  readonly peer?: string;
  /** Generates the input in `folder`, which every job of a run shares. */
  prepare(folder: string): Contest | Promise<Contest>;
}

const CONFIG = fileURLToPath(new URL("../deno.json", import.meta.url));

export const OVERLAY = fileURLToPath(new URL("../cli/main.ts", import.meta.url));

export function program(name: string): string {
  return fileURLToPath(new URL(`programs/${name}.ts`, import.meta.url));
}

/** A program that is run in a process of its own, so that neither side warms up, or litters, for the other. */
export class Process {
  /** What its last run printed. */
  output = "";

  constructor(readonly args: readonly string[]) {}

  /** Times the whole process. */
  readonly whole: Contender = async () => {
    const args = ["run", "-A", "--config", CONFIG, ...this.args];
    const command = new Deno.Command(Deno.execPath(), { args, env: { NODEVICE_SELECT: "1" } });
    const start = performance.now();
    const { success, stdout, stderr } = await command.output();
    const elapsed = performance.now() - start;
    this.output = new TextDecoder().decode(stdout);
    if (!success) throw new Error(`${args.join(" ")} failed: ${new TextDecoder().decode(stderr)}${this.output}`);
    return elapsed;
  };

  /** Takes the time that the program reports, as `ms` in the JSON of its last line. */
  readonly reported: Contender = async () => {
    await this.whole();
    return this.report<{ ms: number }>().ms;
  };

  report<Report>(): Report {
    return JSON.parse(this.output.trimEnd().split("\n").at(-1)!);
  }
}
