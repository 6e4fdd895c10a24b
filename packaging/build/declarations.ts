/** The types come from the compiler itself: `deno pack` cannot infer, so each type of the format would be `any`. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import ts from "typescript";
import { folderOfPackage } from "./packages.ts";

/** The packages whose types appear in ours. */
const TYPED_PACKAGES = ["zod", "wgpu-matrix"];
const RELATIVE_IMPORT = /("\.\.?\/[^"]+)\.ts"/g;

export async function buildDeclarations(entries: readonly string[], out: string): Promise<void> {
  const paths: Record<string, string[]> = {};
  for (const name of TYPED_PACKAGES) paths[name] = [await folderOfPackage(name)];
  const program = ts.createProgram(entries, {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    paths,
    types: [],
    allowImportingTsExtensions: true,
    declaration: true,
    emitDeclarationOnly: true,
    noCheck: true, // That is `deno task check`'s job.
    rootDir: ".",
    outDir: out,
  });
  const { diagnostics } = program.emit(undefined, (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replace(RELATIVE_IMPORT, '$1.js"'));
  });
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
}
