import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { ROOT } from "../cli/testing.ts";

const MAY_IMPORT = {
  core: ["core"],
  gpu: ["core", "gpu"],
  conformance: ["core", "gpu", "conformance"],
  cli: ["core", "gpu", "conformance", "cli", "deno.json"],
};
const isForTests = (path) => /(_test|testing)\.ts$/.test(path);

const sources = globSync(`{${Object.keys(MAY_IMPORT)}}/**/*.ts`, { cwd: ROOT }).filter((path) => !isForTests(path))
  .map((path) => {
    const code = Deno.readTextFileSync(join(ROOT, path)).replace(/\/\*[^]*?\*\/|^\s*\/\/.*$/gm, "");
    const imports = [...code.matchAll(/(?:\bfrom |\bimport\(|^import )"([^"]+)"/gm)].map(([, specifier]) => specifier);
    return { path, folder: path.split(sep)[0], code, imports };
  });

Deno.test("imports go one way, and never to what serves the tests", () => {
  assert.ok(sources.filter(({ imports }) => imports.length > 0).length > 200);
  const wrong = sources.flatMap(({ path, folder, imports }) =>
    imports.filter((specifier) => specifier.startsWith(".")).map((specifier) =>
      relative(ROOT, join(ROOT, path, "..", specifier))
    )
      .filter((target) => !MAY_IMPORT[folder].includes(target.split(sep)[0]) || isForTests(target))
      .map((target) => `${path} imports ${target}`)
  );
  assert.deepEqual(wrong, []);
});

Deno.test("the core and the GPU code use nothing of Deno's or Node's, but to open a device in Deno", () => {
  const pathsWhere = (uses) =>
    sources.filter(({ folder }) => folder === "core" || folder === "gpu").filter(uses).map(({ path }) => path);
  const usesNode = ({ code, imports }) =>
    /\b(process|Buffer)\.\w/.test(code) || imports.some((name) => name.startsWith("node:"));
  assert.deepEqual(pathsWhere(usesNode), []);
  assert.deepEqual(pathsWhere(({ code }) => /\bDeno\.\w/.test(code)), [join("gpu", "device.ts")]);
});
