/** Runs the tests, then those that draw once more on SwiftShader, and ends with the totals. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { prepareSystem, SWIFTSHADER_DRIVER } from "./system.ts";

const isCi = Deno.env.get("CI") === "true";
const totals = { passed: 0, failed: 0, skipped: 0 };

async function runTests(args: string[], env: Record<string, string> = {}): Promise<void> {
  const folder = await Deno.makeTempDir();
  const report = join(folder, "junit.xml");
  const { success } = await new Deno.Command(Deno.execPath(), {
    args: ["test", "-A", "--no-check", "--parallel", "--reporter=dot", `--junit-path=${report}`, ...args],
    env,
  }).spawn().status;
  const xml = existsSync(report) ? await Deno.readTextFile(report) : "";
  await Deno.remove(folder, { recursive: true });
  const count = (tag: RegExp) => xml.match(tag)?.length ?? 0;
  const [failed, skipped] = [count(/<(failure|error)\b/g), count(/<skipped\b/g)];
  totals.passed += count(/<testcase\b/g) - failed - skipped;
  // A module that does not load fails the run without a test to its name.
  totals.failed += success ? failed : Math.max(1, failed);
  totals[isCi ? "failed" : "skipped"] += skipped;
}

prepareSystem(isCi);
if (Deno.args.length > 0) await runTests(Deno.args);
else {
  await runTests([".", ".ci"]);
  await runTests(["--doc", "--ignore=**/*_test.ts", "mod.ts", "core", "gpu", "conformance"]);
  if (existsSync(SWIFTSHADER_DRIVER)) {
    await runTests(["conformance/renderers"], { VK_DRIVER_FILES: SWIFTSHADER_DRIVER });
  } else totals[isCi ? "failed" : "skipped"]++;
}
console.log(
  `${totals.passed} passed, ${totals.failed} failed${totals.skipped > 0 ? `, ${totals.skipped} skipped` : ""}`,
);
Deno.exit(totals.failed > 0 ? 1 : 0);
