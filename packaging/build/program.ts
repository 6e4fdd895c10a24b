/** The program with its libraries and its pages, bundled, so that an installed copy starts fast and fetches nothing. */
import { join } from "node:path";
import "commander";

/** A native library, fonts and WebAssembly cannot be bundled. npm installs them. */
const EXTERNAL = ["sharp", "dejavu-fonts-ttf", "dejavu-fonts-ttf/*", "harfbuzzjs"];
/** Each script for a browser, at the path by which the program asks `bundleForBrowser` for it. */
const BROWSER_SCRIPTS = {
  "page/main.js": "cli/viewer/page/main.ts",
  "worker/main.js": "cli/viewer/worker/main.ts",
  "browser_page.js": "conformance/targets/browser_page.ts",
};

export async function buildProgram(out: string): Promise<void> {
  await bundle("cli/main.ts", "--code-splitting", `--outdir=${out}`, ...EXTERNAL.map((name) => `--external=${name}`));
  for (const [path, entry] of Object.entries(BROWSER_SCRIPTS)) {
    await bundle(entry, "--platform=browser", `--output=${join(out, path)}`);
  }
  // npm installs the other bundled libraries too, with their licences.
  await Deno.copyFile(new URL("LICENSE", import.meta.resolve("commander")), join(out, "LICENSE-commander"));
}

async function bundle(entry: string, ...flags: string[]): Promise<void> {
  // With the lock file, Deno would fetch all that development needs.
  const args = ["bundle", "--quiet", "--no-lock", "--minify", ...flags, entry];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) throw new Error(`${entry} could not be bundled.`);
}
