/** Builds `dist/`, which npm packs: the library as JavaScript with its types, and the bundled program. */
import { rmSync } from "node:fs";
import { buildDeclarations } from "./build/declarations.ts";
import { undoLinkToTemporaryClone } from "./build/global_install.ts";
import { buildJavaScript } from "./build/javascript.ts";
import { buildProgram } from "./build/program.ts";
import config from "../deno.json" with { type: "json" };

const OUT = "dist";
const entries = Object.values(config.exports);

Deno.chdir(new URL("..", import.meta.url));
undoLinkToTemporaryClone();
rmSync(OUT, { recursive: true, force: true });
await buildJavaScript(entries, OUT);
await buildDeclarations(entries, OUT);
await buildProgram(`${OUT}/program`);
