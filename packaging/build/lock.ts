import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import manifest from "../../package.json" with { type: "json" };

/** What the installed program imports. The library has no use for commander, so npm does not install that. */
export const RUN_TIME_PACKAGES: readonly string[] = [...Object.keys(manifest.dependencies), "commander"];

/**
 * Writes the installed program's configuration and lock file. Deno fetches all that a lock file lists, so these are
 * the project's own, less what only development needs.
 */
export async function buildLock(out: string): Promise<void> {
  const imports = Object.entries(config.imports).filter(([name]) => RUN_TIME_PACKAGES.includes(name));
  const path = join(out, "deno.json");
  await Deno.writeTextFile(path, JSON.stringify({ nodeModulesDir: "none", imports: Object.fromEntries(imports) }));
  await Deno.copyFile("deno.lock", join(out, "deno.lock"));
  const args = ["install", "--quiet", "--lockfile-only", "--config", path];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) throw new Error("The program's lock file could not be made.");
}
