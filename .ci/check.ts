/** Type-checks the source, and not the tests, which need no annotations. */
import { globSync } from "node:fs";

const sources = globSync(["mod.ts", "{.ci,bench,cli,conformance,core,gpu,packaging}/**/*.ts", "packaging/*.js"]).filter(
  (path) => !/(_test|testing)\.ts$|^packaging.checks/.test(path),
);
const { code } = await new Deno.Command(Deno.execPath(), { args: ["check", "--quiet", ...sources] }).spawn().status;
if (code === 0) console.log(`Checked ${sources.length} source files`);
Deno.exit(code);
