import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ROOT, scratchFolder } from "../cli/testing.ts";
import config from "../deno.json" with { type: "json" };
import { folderOfPackage } from "./build/packages.ts";
import { checkInEditor, checkTreeShaking } from "./checks/api_testing.ts";

Deno.test("from the source, an editor finds each typo and explains each key", async () => {
  const paths = { zod: [await folderOfPackage("zod")] };
  for (const [entry, path] of Object.entries(config.exports)) paths[config.name + entry.slice(1)] = [join(ROOT, path)];
  checkInEditor(join(ROOT, "packaging/checks/consumer/use_types.ts"), paths);
});

Deno.test("from the source, a bundle holds only what is imported", async () => {
  using folder = scratchFolder();
  const file = join(folder.path, "program.ts");
  await checkTreeShaking((program) => {
    Deno.writeTextFileSync(file, program);
    return execFileSync(Deno.execPath(), ["bundle", "--quiet", "--minify", "--config=deno.json", file], { cwd: ROOT });
  });
});
