import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { ROOT } from "../cli/testing.ts";

const MAY_IMPORT = {
  core: ["core"],
  gpu: ["core", "gpu"],
  conformance: ["core", "gpu", "conformance"],
  cli: ["core", "gpu", "conformance", "cli", "deno.json"],
};
/** Each imports only from those before it. */
const CORE_LAYERS = ["base", "format", "state", "render", "client.ts", "client_types.ts", "tools"];
const isForTests = (path) => /(_test|testing)\.ts$/.test(path);

const sources = globSync(`{${Object.keys(MAY_IMPORT)}}/**/*.ts`, { cwd: ROOT }).filter((path) => !isForTests(path))
  .map((path) => {
    const code = Deno.readTextFileSync(join(ROOT, path)).replace(/\/\*[^]*?\*\/|^\s*\/\/.*$/gm, "");
    const imports = [...code.matchAll(/(?:\bfrom |\bimport\(|^import )"([^"]+)"/gm)].map(([, specifier]) => specifier);
    const targets = imports.filter((specifier) => specifier.startsWith("."))
      .map((specifier) => relative(ROOT, join(ROOT, path, "..", specifier)));
    return { path, folder: path.split(sep)[0], code, imports, targets };
  });

Deno.test("imports go one way, and never to what serves the tests", () => {
  assert.ok(sources.filter(({ imports }) => imports.length > 0).length > 200);
  const layerOf = (path) => path.startsWith(`core${sep}`) ? CORE_LAYERS.indexOf(path.split(sep)[1]) : Infinity;
  assert.deepEqual(sources.filter(({ path }) => layerOf(path) < 0).map(({ path }) => path), []);
  const wrong = sources.flatMap(({ path, folder, targets }) =>
    targets.filter((target) =>
      !MAY_IMPORT[folder].includes(target.split(sep)[0]) || layerOf(target) > layerOf(path) || isForTests(target)
    ).map((target) => `${path} imports ${target}`)
  );
  assert.deepEqual(wrong, []);
});

/** Each circle among the files and folders of one parent, as the imports that make it. */
function circlesIn(files) {
  const edges = new Map();
  for (const { path, targets } of files) {
    for (const target of targets) {
      const [from, to] = [path.split(sep), target.split(sep)];
      const depth = from.findIndex((name, at) => name !== to[at]) + 1;
      const [source, goal] = [from, to].map((names) => names.slice(0, depth).join("/"));
      edges.set(source, (edges.get(source) ?? new Map()).set(goal, `${path} imports ${target}`));
    }
  }
  const [circles, done] = [[], new Set()];
  const visit = (place, trail) => {
    const start = trail.findIndex(([earlier]) => earlier === place);
    if (start >= 0) circles.push({ parent: dirname(place), imports: trail.slice(start).map(([, text]) => text) });
    if (start >= 0 || done.has(place)) return;
    for (const [next, text] of edges.get(place) ?? []) visit(next, [...trail, [place, text]]);
    done.add(place);
  };
  for (const place of edges.keys()) visit(place, []);
  return circles;
}

Deno.test("no files or folders of one parent import each other in a circle, not even for types", () => {
  const planted = [["a/b/x.ts", "a/c.ts"], ["a/c.ts", "a/b/y.ts"]]
    .map(([path, target]) => ({ path: join(path), targets: [join(target)] }));
  assert.deepEqual(circlesIn(planted).map(({ parent }) => parent), ["a"]);
  assert.deepEqual(circlesIn(sources), []);
});

Deno.test("the core and the GPU code use nothing of Deno's or Node's, but to open a device in Deno", () => {
  const pathsWhere = (uses) =>
    sources.filter(({ folder }) => folder === "core" || folder === "gpu").filter(uses).map(({ path }) => path);
  const usesNode = ({ code, imports }) =>
    /\b(process|Buffer)\.\w/.test(code) || imports.some((name) => name.startsWith("node:"));
  assert.deepEqual(pathsWhere(usesNode), []);
  assert.deepEqual(pathsWhere(({ code }) => /\bDeno\.\w/.test(code)), [join("gpu", "device.ts")]);
});

Deno.test("what the viewer runs does without `getOrInsert`, since its bundle has no polyfills", () => {
  const users = sources.filter(({ code }) => /\.getOrInsert\w*\(/.test(code)).map(({ path }) => path);
  assert.deepEqual(users.filter((path) => !path.startsWith(join("conformance", "adapters"))), []);
});
