/** The viewer's server. It hands over the page and the file's bytes; all the work is done in the browser. */
import { type Loopback, serveOnLoopback } from "../../conformance/browser/loopback.ts";
import { CommandError } from "../command.ts";
import type { ViewerFiles } from "./files.ts";
import { PATHS } from "./protocol.ts";

/** With Trusted Types required, the page cannot turn any string into markup, even by mistake. */
const PAGE_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; " +
  "trusted-types worker";
/** The worker has no document. It compiles the format's schema and HarfBuzz, and nothing that a file holds. */
const WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval'; connect-src 'self'";

/** Throws a `CommandError` if the port cannot be had. */
export function serveViewer(files: ViewerFiles, port?: number): Loopback {
  async function answer(route: string, { method }: Request): Promise<Response> {
    const response = method !== "GET"
      ? new Response("The viewer only reads.", { status: 405, headers: { allow: "GET" } })
      : await files.get(route)?.() ?? new Response("The viewer has no such page.", { status: 404 });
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
