import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const MAIN = fileURLToPath(new URL("main.ts", import.meta.url));

/** CI on Linux installs all that the tests need, so none may be skipped there. */
export const MUST_RUN_ALL = Deno.env.get("CI") === "true" && Deno.build.os === "linux";

// Coverage would nearly double the time of each program that a test starts.
Deno.env.delete("DENO_COVERAGE_DIR");

export interface RunOptions {
  readonly stdin?: string | Uint8Array;
  readonly env?: Record<string, string>;
  readonly cwd?: string;
  /** Deno's permission flags; by default all. */
  readonly permissions?: readonly string[];
}

export interface RunResult {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
  /** Standard output as JSON Lines. */
  // deno-lint-ignore no-explicit-any
  json(): any[];
}

/** Runs the program as a user would, by default from the project's root. */
export async function overlay(args: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  const { stdin, env, cwd = ROOT, permissions = ["-A"] } = options;
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", ...permissions, MAIN, ...args],
    cwd,
    env: { NO_COLOR: "1", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  // The program may rightly end before it has read all of its input.
  const sent = new Blob([stdin as BlobPart ?? ""]).stream().pipeTo(child.stdin).catch(() => {});
  const [output] = await Promise.all([child.output(), sent]);
  const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) => new TextDecoder().decode(bytes));
  return {
    code: output.code,
    stdout,
    stderr,
    json: () => stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line)),
  };
}

/** A folder that is removed at the end of the `using` scope. */
export function scratchFolder(): { readonly path: string } & Disposable {
  const path = Deno.makeTempDirSync({ prefix: "overlay-test-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** A test that needs something of the system's. Without it the test is skipped, which in CI on Linux is a failure. */
export function testNeeding<Found>(
  what: string,
  found: Found | undefined,
  name: string,
  test: (found: Found) => void | Promise<void>,
): void {
  Deno.test({ name, ignore: !found && !MUST_RUN_ALL }, () => {
    if (!found) throw new Error(`There is no ${what}, and under CI a test that needs it may not be skipped.`);
    return test(found);
  });
}

/** Declares tests that need what only some systems have. On the others, each is skipped with that reason in its name. */
function testOn(isHere: boolean): (needs: string, name: string, test: () => void | Promise<void>) => void {
  return (needs, name, fn) => Deno.test({ name: isHere ? name : `${name} (needs ${needs})`, ignore: !isHere, fn });
}

export const unixTest = testOn(Deno.build.os !== "windows");
export const linuxTest = testOn(Deno.build.os === "linux");
