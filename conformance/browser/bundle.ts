import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { RendererError } from "../../core/render/frame/frame.ts";

/**
 * A module of this package, and all that it imports, as one ES module for a browser. The npm package has it ready: list
 * each entry in `packaging/build/program.ts`.
 */
export async function bundleForBrowser(entry: URL): Promise<string> {
  if (import.meta.url.endsWith(".js")) return await Deno.readTextFile(new URL(entry.href.replace(/\.ts$/, ".js")));
  const config = fileURLToPath(new URL("../../deno.json", import.meta.url));
  return await bundleFile(fileURLToPath(entry), "--config", config);
}

/** Bundles any script for a browser. With no flags, its packages are those of the project that it is in. */
export async function bundleFile(path: string, ...flags: string[]): Promise<string> {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", "--quiet", "--platform=browser", "--no-lock", ...flags, resolve(path)],
    env: { NO_COLOR: "1" },
    stdin: "null",
  }).output();
  const decoder = new TextDecoder();
  if (!success) throw new RendererError(`${path} could not be bundled: ${decoder.decode(stderr).trim()}`);
  return decoder.decode(stdout);
}
