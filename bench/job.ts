import { dirname, join } from "node:path";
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

let installation: Promise<unknown> | undefined;

/** A call of the program as users have it: packed, installed in `folder` by npm, and started through Node. */
export async function installed(folder: string, args: string[]): Promise<Process> {
  installation ??= new Process(["install", "--install-links", "--prefix", folder, dirname(CONFIG)], "npm").whole();
  await installation;
  return new Process(args, join(folder, "node_modules/.bin/overlay"));
}

/** A call of the installed bundle, which Deno starts as it does the peers. */
export async function bundled(folder: string, args: string[]): Promise<Process> {
  await installed(folder, args);
  return new Process([join(folder, "node_modules/@overlay/overlay/dist/program/main.js"), ...args]);
}

export function program(name: string): string {
  return fileURLToPath(new URL(`programs/${name}.ts`, import.meta.url));
}

/** A program that is run in a process of its own, so that neither side warms up, or litters, for the other. */
export class Process {
  /** What its last run printed. */
  output = "";
  /** The exit status that it must give. */
  status = 0;

  /** `args` name a script for Deno, unless `executable` is given. */
  constructor(readonly args: readonly string[], readonly executable?: string) {}

  /** Times the whole process. */
  readonly whole: Contender = async () => {
    const args = this.executable ? [...this.args] : ["run", "-A", "--config", CONFIG, ...this.args];
    const command = new Deno.Command(this.executable ?? Deno.execPath(), { args, env: { NODEVICE_SELECT: "1" } });
    const start = performance.now();
    const { code, stdout, stderr } = await command.output();
    const elapsed = performance.now() - start;
    this.output = new TextDecoder().decode(stdout);
    if (code !== this.status) {
      throw new Error(`${args.join(" ")} failed: ${new TextDecoder().decode(stderr)}${this.output}`);
    }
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
