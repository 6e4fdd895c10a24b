/** An HTTP server that only this machine's user, and only its own pages, can use. */

/** A running server. */
export interface Loopback {
  /** Ends in a secret folder and a slash, so pages must use relative addresses. */
  readonly url: string;
  close(): Promise<void>;
}

/** `path` is what follows the server's `url`, with no query: "" for the page itself. */
export type Handler = (path: string, request: Request) => Response | Promise<Response>;

/** Serves on 127.0.0.1. Port 0 takes a free one. Throws `Deno.errors.AddrInUse` when the port is taken. */
export function serveOnLoopback(handler: Handler, port = 0): Loopback {
  const root = `/${crypto.randomUUID()}/`;
  const stop = new AbortController();
  const server = Deno.serve({ hostname: "127.0.0.1", port, signal: stop.signal, onListen() {} }, (request) => {
    // Another site can point a name of its own at 127.0.0.1, or open a socket from its page. Both show here.
    const host = request.headers.get("host") ?? "";
    const origin = request.headers.get("origin") ?? `http://${host}`;
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) || origin !== `http://${host}`) {
      return new Response("This server answers only its own pages.", { status: 403 });
    }
    const { pathname } = new URL(request.url);
    if (!pathname.startsWith(root)) return new Response("Open the whole address that was printed.", { status: 404 });
    return handler(pathname.slice(root.length), request);
  });
  return {
    url: `http://127.0.0.1:${server.addr.port}${root}`,
    async close() {
      stop.abort();
      await server.finished;
    },
  };
}

/** A response of text, such as `text/html` or `text/javascript`. */
export function textResponse(text: string, type: string): Response {
  return new Response(text, { headers: { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" } });
}
