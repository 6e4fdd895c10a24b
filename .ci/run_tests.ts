/** Runs the tests, then those that draw once more on SwiftShader, and ends with the totals. CI gets coverage too. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { MUST_RUN_ALL } from "../cli/testing.ts";
import { printCoverage } from "./coverage.ts";
import { prepareSystem, SWIFTSHADER_DRIVER } from "./system.ts";

// Without a terminal, Deno gives each dot a line.
const REPORTER = Deno.stdout.isTerminal() ? "dot" : "pretty";
const totals = { passed: 0, failed: 0, skipped: 0 };

async function runTests(args: string[], env: Record<string, string> = {}): Promise<void> {
  const folder = await Deno.makeTempDir();
  const report = join(folder, "junit.xml");
  const { success, signal } = await new Deno.Command(Deno.execPath(), {
    args: ["test", "-A", "--no-check", "--parallel", `--reporter=${REPORTER}`, `--junit-path=${report}`, ...args],
    env,
  }).spawn().status;
  if (signal) console.error(`FAILED: \`deno test ${args.join(" ")}\` was ended by ${signal}.`);
  const xml = existsSync(report) ? await Deno.readTextFile(report) : "";
  await Deno.remove(folder, { recursive: true });
  const count = (tag: RegExp) => xml.match(tag)?.length ?? 0;
  const [failed, skipped] = [count(/<(failure|error)\b/g), count(/<skipped\b/g)];
  totals.passed += count(/<testcase\b/g) - failed - skipped;
  // A module that does not load fails the run without a test to its name.
  totals.failed += success ? failed : Math.max(1, failed);
  totals.skipped += skipped;
}

await prepareSystem();
if (Deno.args.length > 0) await runTests(Deno.args);
else {
  const profiles = MUST_RUN_ALL ? await Deno.makeTempDir() : undefined;
  await runTests([...profiles ? [`--coverage=${profiles}`, "--coverage-raw-data-only"] : [], ".", ".ci"]);
  await runTests(["--doc", "--ignore=**/*_test.ts", "mod.ts", "core", "gpu", "conformance", "README.md", "docs"]);
  if (existsSync(SWIFTSHADER_DRIVER)) {
    await runTests(["conformance/renderers"], { VK_DRIVER_FILES: SWIFTSHADER_DRIVER });
  } else {
    console.error("The tests on SwiftShader did not run. Debian's chromium package has that driver.");
    totals[MUST_RUN_ALL ? "failed" : "skipped"]++;
  }
  if (profiles) await printCoverage(profiles).finally(() => Deno.remove(profiles, { recursive: true }));
}
if (totals.skipped > 0) {
  console.log(`${totals.skipped} skipped; \`deno task overlay doctor\` says what this system lacks`);
}
console.log(`${totals.passed} passed, ${totals.failed} failed`);
Deno.exit(totals.failed > 0 ? 1 : 0);
