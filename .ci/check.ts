/** Type-checks the source, and not the tests, which need no annotations. Then checks that all that is public is documented. */
import { globSync } from "node:fs";
import config from "../deno.json" with { type: "json" };

async function deno(...args: string[]): Promise<void> {
  const { code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (code !== 0) Deno.exit(code);
}

const sources = globSync([
  "mod.ts",
  "{.ci,bench,cli,conformance,core,examples,gpu,packaging}/**/*.ts",
  "packaging/*.js",
]).filter(
  (path) => !/(_test|testing)\.ts$|^packaging.checks/.test(path),
);
await deno("check", "--quiet", ...sources);
await deno("check", "--quiet", "--doc-only", "README.md", ...globSync("docs/*.md"));
// The other entries take their types from the first, which must stand alone.
await deno("doc", "--quiet", "--lint", "mod.ts");
await deno("doc", "--quiet", "--lint", ...Object.values(config.exports));
console.log(`Checked ${sources.length} source files, the manual's programs and the library's comments`);
