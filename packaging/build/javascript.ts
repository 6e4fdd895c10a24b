import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { buildHarfBuzz } from "./harfbuzz.ts";
import { folderOfPackage } from "./packages.ts";

const COMMON: esbuild.BuildOptions = {
  bundle: true,
  format: "esm",
  platform: "neutral",
  target: "node20.10",
  tsconfigRaw: {}, // A tsconfig.json in a folder above must not change the build.
};
const POLYFILLS = fileURLToPath(new URL("polyfills.js", import.meta.url));

/**
 * One module for each source file that the entries reach. A user's bundler leaves out whole modules, as package.json's
 * `sideEffects` allows; it could not leave out a schema or a table that shares a module with something that is used.
 */
export async function buildJavaScript(entries: readonly string[], out: string): Promise<void> {
  const library = { ...COMMON, outdir: out, outbase: ".", packages: "external" } as const;
  const { metafile } = await esbuild.build({ ...library, entryPoints: [...entries], write: false, metafile: true });
  const sources = Object.keys(metafile.inputs).filter((path) => path.endsWith(".ts"));
  await esbuild.build({ ...library, entryPoints: sources, plugins: [keepApart(await polyfilledNames())] });
  await buildPolyfills(join(out, "polyfills.js"));
  await buildHarfBuzz(join(out, "core/render/pictures/text/harfbuzz.js"), COMMON);
  await esbuild.stop();
}

/** Leaves imports of our own modules as imports, and adds one of the polyfills to each module that may need them. */
function keepApart(polyfilled: RegExp): esbuild.Plugin {
  return {
    name: "keep-apart",
    setup(build) {
      build.onResolve({ filter: /^\..*\.[tj]s$/ }, ({ kind, path }) => {
        return kind === "entry-point" ? undefined : { path: path.replace(/ts$/, "js"), external: true };
      });
      build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const code = await Deno.readTextFile(path);
        const root = relative(dirname(path), ".").replaceAll("\\", "/") || ".";
        return { contents: polyfilled.test(code) ? `import "${root}/polyfills.js";\n${code}` : code, loader: "ts" };
      });
    },
  };
}

/** Matches each use of a polyfilled method, such as `.flatMap` for `es.iterator.flat-map`, and some that are none. */
async function polyfilledNames(): Promise<RegExp> {
  const modules = [...(await Deno.readTextFile(POLYFILLS)).matchAll(/modules\/es\.[\w-]+\.([\w-]+)/g)];
  return new RegExp(`\\bIterator\\b|\\.(${modules.map(([, name]) => name.replaceAll("-", "")).join("|")})\\b`, "i");
}

/** They are bundled apart and minified, which leaves out the paths of the machine that builds. */
async function buildPolyfills(outfile: string): Promise<void> {
  const coreJs = await folderOfPackage("core-js");
  await esbuild.build({
    ...COMMON,
    entryPoints: [POLYFILLS],
    outfile,
    alias: { "core-js": coreJs },
    minify: true,
    banner: { js: `/*! core-js\n${await Deno.readTextFile(join(coreJs, "LICENSE"))}*/` },
  });
}
