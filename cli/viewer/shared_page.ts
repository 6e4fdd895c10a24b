/** The viewer and one capture as a single page, which opens from disk and asks nothing of the network. */
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import type { ViewerFiles } from "./files.ts";
import { PATHS } from "./protocol.ts";

const STYLE_TAG = `<link rel="stylesheet" href="${PATHS.style}">`;
const SCRIPT_TAG = `<script type="module" src="${PATHS.script}"></script>`;
/** No string has to hold a whole long file. */
const BYTES_PER_ELEMENT = 3 << 20;

/** All that a file gave is in base64, so none of it can be taken for markup. */
export async function* sharedPage(files: ViewerFiles): AsyncGenerator<string> {
  const inline = [PATHS.html, PATHS.style, PATHS.script, PATHS.worker];
  const [html, style, script, worker] = await Promise.all(
    inline.map(async (path) => (await files.get(path)!()).text()),
  );
  const [start, end] = html.replace(SCRIPT_TAG, "").split(STYLE_TAG);
  yield `${start}<meta http-equiv="content-security-policy" content="${policyFor(style, script)}">\n`;
  yield `<style>${style}</style>\n<script type="module">${script}</script>\n`;
  yield* held(PATHS.worker, new Response(asClassicScript(worker), { headers: { "content-type": "text/javascript" } }));
  for (const [path, answer] of files) if (!inline.some((each) => each === path)) yield* held(path, await answer());
  yield end;
}

/** A worker that is made from a blob has its page's policy, and the workers compile the format's schema and HarfBuzz. */
function policyFor(style: string, script: string): string {
  const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return `default-src 'none'; script-src ${hash(script)} 'unsafe-eval'; style-src ${hash(style)}; worker-src blob:; ` +
    "img-src data:; base-uri 'none'; form-action 'none'";
}

/** A page on disk can start no module as a worker. Addresses that the script builds lead to the held files. */
function asClassicScript(module: string): string {
  return `"use strict"; (async () => {\n${module.replaceAll("import.meta.url", '"held:/"')}\n})();`;
}

async function* held(path: string, { body, headers }: Response): AsyncGenerator<string> {
  const element = (parts: Uint8Array[]) =>
    `<script type="text/plain" data-path="${path}" data-type="${headers.get("content-type") ?? ""}">` +
    `${Buffer.concat(parts).toString("base64")}</script>\n`;
  const parts: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body!.pipeThrough(new CompressionStream("gzip"))) {
    parts.push(chunk);
    if ((length += chunk.length) < BYTES_PER_ELEMENT) continue;
    yield element(parts.splice(0));
    length = 0;
  }
  yield element(parts);
}
