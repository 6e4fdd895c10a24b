import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../cli/testing.ts";
import config from "../deno.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };

const read = (path) => readFileSync(join(ROOT, path), "utf8");

Deno.test("package.json and deno.json describe one package", () => {
  for (const key of ["name", "version", "license"]) assert.equal(manifest[key], config[key]);
  const built = Object.entries(config.exports).map(([name, path]) => [name, `./dist/${path.slice(2, -3)}.js`]);
  assert.deepEqual(manifest.exports, Object.fromEntries(built));
  for (const [name, version] of Object.entries(manifest.dependencies)) {
    assert.equal(config.imports[name], `npm:${name}@${version}`);
  }
});

Deno.test("every file that pins Deno pins the same one", () => {
  const pinned = manifest.engines.deno.replace(">=", "");
  assert.ok(read(".ci/run").includes(`deno@${pinned}`));
  for (const path of ["package.json", ".ci/run", ...globSync(["*.md", "docs/*.md"], { cwd: ROOT })]) {
    for (const [, version] of read(path).matchAll(/\bdeno@([\d.]*\d)/g)) assert.equal(version, pinned, path);
  }
});

Deno.test("an installed copy gets the packages that the program imports, and no others", () => {
  const imported = new Set(["dejavu-fonts-ttf"]); // Its file is read, not imported.
  const sources = globSync("{cli,conformance,core,gpu}/**/*.ts", { cwd: ROOT })
    .filter((path) => !/(_test|testing)\.ts$|adapters/.test(path));
  for (const path of sources) {
    for (const [, name] of read(path).matchAll(/(?:^(?:import .*|\}) from |import\()"([\w-][\w.-]*)["/]/gm)) {
      imported.add(name);
    }
  }
  // Only the program uses commander, and has it bundled.
  assert.deepEqual(imported, new Set([...Object.keys(manifest.dependencies), "commander"]));
});

Deno.test("the lock file names no registry, so it serves behind any mirror", () => {
  assert.doesNotMatch(read("deno.lock"), /https?:/);
});
