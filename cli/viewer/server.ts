/** The viewer's server. It hands over the page and the file's bytes; all the work is done in the browser. */
import { basename } from "node:path";
import { bundleForBrowser } from "../../conformance/browser/bundle.ts";
import { fontRoutes } from "../../conformance/browser/font_routes.ts";
import { type Loopback, serveOnLoopback, textResponse } from "../../conformance/browser/loopback.ts";
import { errorAt, type Finding, FindingError } from "../../core/base/finding.ts";
import type { HeaderRecord } from "../../core/format/records/header.ts";
import { nativeCodecs } from "../codecs.ts";
import { CommandError } from "../command.ts";
import html from "./page/index.html" with { type: "text" };
import css from "./page/style.css" with { type: "text" };
import { type About, PATHS } from "./protocol.ts";
import { openRereadable } from "./rereadable.ts";

/** With Trusted Types required, the page cannot turn any string into markup, even by mistake. */
const PAGE_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; " +
  "trusted-types worker";
/** The worker has no document. It compiles the format's schema and HarfBuzz, and nothing that a file holds. */
const WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval'; connect-src 'self'";

/** Serves the viewer for one file. Throws a `CommandError` if the file cannot be opened or the port cannot be had. */
export async function serveViewer(path: string, profile?: HeaderRecord, port?: number): Promise<Loopback> {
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

  const routes = new Map<string, () => Response | Promise<Response>>([
    ["", () => textResponse(html, "text/html")],
    ["style.css", () => textResponse(css, "text/css")],
    ["page.js", () => textResponse(page, "text/javascript")],
    [PATHS.worker, () => textResponse(worker, "text/javascript")],
    ...fontRoutes(nativeCodecs),
    [PATHS.about, () => Response.json({ name: basename(path), profile, damage } satisfies About)],
    [PATHS.capture, () => new Response(ReadableStream.from(capture()))],
  ]);

  async function answer(route: string, { method }: Request): Promise<Response> {
    const response = method !== "GET"
      ? new Response("The viewer only reads.", { status: 405, headers: { allow: "GET" } })
      : await routes.get(route)?.() ?? new Response("The viewer has no such page.", { status: 404 });
    response.headers.set("content-security-policy", route === PATHS.worker ? WORKER_POLICY : PAGE_POLICY);
    response.headers.set("x-content-type-options", "nosniff");
    response.headers.set("cross-origin-resource-policy", "same-origin");
    response.headers.set("cache-control", "no-store");
    return response;
  }

  try {
    return serveOnLoopback(answer, port);
  } catch (error) {
    if (!(error instanceof Deno.errors.AddrInUse || error instanceof Deno.errors.PermissionDenied)) throw error;
    const reason = error instanceof Deno.errors.AddrInUse ? "is in use" : "is not open to this user";
    throw new CommandError(`port ${port} ${reason}; leave out --port to take a free one`);
  }
}
