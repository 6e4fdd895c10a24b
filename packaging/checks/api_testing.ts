/** What a user's editor and bundler make of the library. Both checks run on the source and on the installed package. */
import assert from "node:assert/strict";
import ts from "typescript";

/** Opens `consumer/use_types.ts`, or a copy of it, in TypeScript's language service. */
export function checkInEditor(file: string, paths = {}): void {
  const options = {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    allowImportingTsExtensions: true,
    types: [],
    paths,
  };
  const editor = ts.createLanguageService({
    ...ts.sys,
    useCaseSensitiveFileNames: () => true,
    getCompilationSettings: () => options,
    getScriptFileNames: () => [file],
    getScriptVersion: () => "1",
    getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(ts.sys.readFile(path) ?? ""),
    getDefaultLibFileName: ts.getDefaultLibFilePath,
  });
  assert.equal(ts.formatDiagnostics(editor.getSemanticDiagnostics(file), ts.createCompilerHost({})), "");

  const text = ts.sys.readFile(file)!;
  const keys = [...text.slice(0, text.indexOf("// Keys below")).matchAll(/(?<=[{,] )\w+(?=: )/g)];
  const hovers = keys.map(({ 0: key, index }) => {
    return `${key}: ${ts.displayPartsToString(editor.getQuickInfoAtPosition(file, index)?.documentation)}`;
  });
  assert.ok(hovers.length > 40);
  assert.deepEqual(hovers.filter((hover) => hover.endsWith(": ")), []);
  assert.ok(hovers.includes("width: The width of its edges, in pixels from 0.5 to 64. Default: 2."), hovers.join("\n"));
  assert.ok(hovers.includes("kind: A label that faces the camera, or lies in a plane."));
  assert.ok(hovers.some((hover) => /^fov_y: .*in degrees.*Default: 70/.test(hover)));
}

/**
 * An import, and the most kilobytes that it may add to a minified bundle. `Client` has about 400. In the package, most
 * modules bring 52 of polyfills.
 */
const BUNDLE_LIMITS = [
  ["project", "", 2],
  ["RULES", "", 30],
  ["createCamera", "", 120],
  ["MARGINS", "/conformance", 60],
  ["browserCodecs", "/browser-codecs", 120], // All of that entry, and none of the client.
] as const;

/** `bundle` takes a program's text, and gives it bundled and minified. */
export async function checkTreeShaking(bundle): Promise<void> {
  for (const [name, entry, limit] of BUNDLE_LIMITS) {
    const { length } = await bundle(`export { ${name} } from "@overlay/overlay${entry}";`);
    assert.ok(length > 50 && length < 1000 * limit, `\`${name}\` alone costs ${length} bytes`);
  }
}
