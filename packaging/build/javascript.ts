import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { folderOfPackage } from "./packages.ts";

const COMMON: esbuild.BuildOptions = {
  bundle: true,
  format: "esm",
  platform: "neutral",
  target: "node20.10",
  tsconfigRaw: {}, // A tsconfig.json in a folder above must not change the build.
};

/** One module for each entry point, with what they have in common in shared chunks, so that each class exists once. */
export async function buildJavaScript(entries: readonly string[], out: string): Promise<void> {
  const polyfills = join(out, "polyfills.js");
  await buildPolyfills(polyfills);
  await esbuild.build({
    ...COMMON,
    entryPoints: [...entries],
    outdir: out,
    outbase: ".",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    packages: "external",
    inject: [polyfills],
  });
  await Deno.remove(polyfills);
  await esbuild.stop();
}

/** They are bundled apart and minified, which leaves out the paths of the machine that builds. */
async function buildPolyfills(outfile: string): Promise<void> {
  const coreJs = await folderOfPackage("core-js");
  await esbuild.build({
    ...COMMON,
    entryPoints: [fileURLToPath(new URL("polyfills.js", import.meta.url))],
    outfile,
    alias: { "core-js": coreJs },
    minify: true,
    banner: { js: `/*! core-js\n${await Deno.readTextFile(join(coreJs, "LICENSE"))}*/` },
  });
}
