/**
 * HarfBuzz as one plain module. As published it has a top-level `await`, imports Node's modules and looks for its
 * WebAssembly beside itself, and each of those breaks some bundler of a user's page.
 */
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import "harfbuzzjs";

const START = "init(await createHarfBuzz());";

/** Writes a module that exports what `core/render/pictures/text/harfbuzz.ts` does. */
export async function buildHarfBuzz(outfile: string, common: esbuild.BuildOptions): Promise<void> {
  const index = fileURLToPath(import.meta.resolve("harfbuzzjs"));
  const folder = dirname(index);
  const source = await Deno.readTextFile(index);
  if (!source.includes(START)) throw new Error(`harfbuzzjs no longer starts with \`${START}\`.`);
  const start = `import wasmBinary from "./harfbuzz.wasm";
    export const ready = createHarfBuzz({ wasmBinary, locateFile: String }).then(init);`;
  await esbuild.build({
    ...common,
    stdin: {
      contents: 'import * as hb from "./index.mjs"; export const harfBuzz = hb.ready.then(() => hb);',
      resolveDir: folder,
    },
    plugins: [{
      name: "harfbuzz",
      setup(build) {
        build.onLoad({ filter: /index\.mjs$/ }, () => ({ contents: source.replace(START, start) }));
        build.onResolve({ filter: /^module$/ }, ({ path }) => ({ path, namespace: "none" }));
        build.onLoad({ filter: /^module$/, namespace: "none" }, () => ({ contents: "export let createRequire;" }));
      },
    }],
    loader: { ".wasm": "binary" },
    define: { "process": "undefined", "import.meta.url": '""' },
    outfile,
    minify: true,
    banner: { js: `/*! harfbuzzjs\n${await Deno.readTextFile(join(folder, "../LICENSE"))}*/` },
  });
}
