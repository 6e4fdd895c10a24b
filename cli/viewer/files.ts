/** All that the page is made of and reads: a server sends these, and a shared page holds them. */
import { basename } from "node:path";
import { bundleForBrowser } from "../../conformance/browser/bundle.ts";
import { fontRoutes } from "../../conformance/browser/font_routes.ts";
import { textResponse } from "../../conformance/browser/loopback.ts";
import { errorAt, type Finding, FindingError } from "../../core/base/finding.ts";
import { nativeCodecs } from "../codecs.ts";
import { STANDARD_STREAM } from "../io/input.ts";
import html from "./page/index.html" with { type: "text" };
import css from "./page/style.css" with { type: "text" };
import { type About, PATHS, type Reading } from "./protocol.ts";
import { openRereadable } from "./rereadable.ts";

export type ViewerFiles = ReadonlyMap<string, () => Response | Promise<Response>>;

/** Each file by its address. Throws a `CommandError` if the capture cannot be opened. */
export async function viewerFiles(path: string, reading: Reading = {}): Promise<ViewerFiles> {
  const read = await openRereadable(path);
  const [page, worker] = await Promise.all(
    ["./page/main.ts", "./worker/main.ts"].map((entry) => bundleForBrowser(new URL(entry, import.meta.url))),
  );
  let damage: Finding | undefined;

  async function* capture(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of await read()) yield new Uint8Array(chunk);
      damage = undefined;
    } catch (error) {
      damage = error instanceof FindingError ? error.finding : errorAt([], "syntax", (error as Error).message);
    }
  }

  const name = path === STANDARD_STREAM ? "standard input" : basename(path);
  return new Map<string, () => Response | Promise<Response>>([
    [PATHS.html, () => textResponse(html, "text/html")],
    [PATHS.style, () => textResponse(css, "text/css")],
    [PATHS.script, () => textResponse(page, "text/javascript")],
    [PATHS.worker, () => textResponse(worker, "text/javascript")],
    ...fontRoutes(nativeCodecs),
    [PATHS.capture, () => new Response(ReadableStream.from(capture()))],
    // It comes after the capture, as it tells how the reading of that ended.
    [PATHS.about, () => Response.json({ name, ...reading, damage } satisfies About)],
  ]);
}
