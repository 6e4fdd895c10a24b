/** How a page of ours gets from its server all that it needs to draw text as the server's process does. */
import { readFile } from "node:fs/promises";
import type { Codecs } from "../../core/base/image.ts";
import { fonts } from "../../core/render/pictures/text/fonts.ts";
import { FONT_PATH, SANS_FONT_PATH } from "./codecs.ts";
import { ADDED_FONTS_PATH } from "./added_fonts.ts";

/** Each path, with its answer. HarfBuzz looks for its WebAssembly beside the script that it is bundled in. */
export function fontRoutes(codecs: Codecs): Map<string, () => Promise<Response>> {
  const route = (path: string, read: () => Uint8Array | Promise<Uint8Array>, type = "application/octet-stream") =>
    [path, async () => new Response(await read() as BodyInit, { headers: { "content-type": type } })] as const;
  return new Map([
    route(FONT_PATH, () => codecs.font("DejaVuSansMono")),
    route(SANS_FONT_PATH, () => codecs.font("DejaVuSans")),
    route("harfbuzz.wasm", harfBuzzWasm, "application/wasm"),
    [ADDED_FONTS_PATH, () => Promise.resolve(Response.json(fonts.addedFiles.length))],
    ...fonts.addedFiles.map((file, index) => route(`${ADDED_FONTS_PATH}-${index}`, () => file)),
  ]);
}

async function harfBuzzWasm(): Promise<Uint8Array> {
  // With no lock file, Deno resolves into a package only once something has imported it.
  await import("../../core/render/pictures/text/harfbuzz.ts").then(({ harfBuzz }) => harfBuzz);
  return await readFile(new URL(import.meta.resolve("harfbuzzjs/dist/harfbuzz.wasm")));
}
