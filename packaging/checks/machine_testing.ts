/** A stranger's machine, in a scratch folder: it has Node and the system's programs, no Deno, and empty caches. */
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { ROOT } from "../../cli/testing.ts";

const NOT_IN_A_CLONE = [".git", "node_modules", "out", "dist"];

export class Machine {
  /** Programs put here are found first. */
  readonly bin: string;
  env: Record<string, string>;

  constructor(readonly home: string) {
    this.bin = join(home, "prefix", "bin");
    const system = join(home, "system");
    for (const folder of [this.bin, system, join(home, "prefix", "lib")]) mkdirSync(folder, { recursive: true });
    const linked = new Set(["deno", "overlay"]);
    for (const folder of Deno.env.get("PATH")!.split(delimiter).filter((folder) => existsSync(folder))) {
      for (const name of readdirSync(folder)) {
        if (!linked.has(name)) symlinkSync(join(folder, name), join(system, name));
        linked.add(name);
      }
    }
    this.env = {
      // What npm and npx tell their children is about this run, and would mislead the ones started here.
      ...Object.fromEntries(
        Object.entries(Deno.env.toObject()).filter(([name]) =>
          !/^npm_(package|config_(call|local|global|prefix))/.test(name)
        ),
      ),
      PATH: [this.bin, system].join(delimiter),
      DENO_DIR: join(home, "deno"),
      XDG_CACHE_HOME: join(home, "cache"),
      npm_config_prefix: join(home, "prefix"),
      npm_config_audit: "false",
      NO_COLOR: "1",
    };
  }

  start(line: string, cwd = this.home): Deno.ChildProcess {
    const streams = { stdin: "null", stdout: "piped", stderr: "piped" } as const;
    return new Deno.Command("bash", { args: ["-c", line], cwd, env: this.env, clearEnv: true, ...streams }).spawn();
  }

  /** Runs a shell line, which must end with `status`, and gives its output. */
  async run(line: string, cwd = this.home, status = 0): Promise<{ stdout: string; stderr: string }> {
    const output = await this.start(line, cwd).output();
    const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) => new TextDecoder().decode(bytes));
    assert.equal(output.code, status, `${line}\n${stdout.slice(-2000)}\n${stderr.slice(-2000)}`);
    return { stdout, stderr };
  }

  /** A repository that holds the working tree as it is now. */
  async clone(): Promise<string> {
    const clone = join(this.home, "clone");
    cpSync(ROOT, clone, { recursive: true, filter: (path) => !NOT_IN_A_CLONE.includes(relative(ROOT, path)) });
    await this.run("git init -q && git add -A && git -c user.name=test -c user.email= commit -qm test", clone);
    return clone;
  }

  /** A folder with an npm project of the user's own, and a copy of the fixtures. */
  project(): string {
    const project = join(this.home, "my project");
    cpSync(join(ROOT, "fixtures"), join(project, "fixtures"), { recursive: true });
    Deno.writeTextFileSync(join(project, "package.json"), '{"private":true,"type":"module"}');
    return project;
  }
}
