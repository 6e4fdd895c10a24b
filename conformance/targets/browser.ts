/** A page in headless Chromium: this project's GPU code, or an adapter's. Timeouts and restarts are those of any protocol target. */
import { RendererError } from "../../core/render/frame/frame.ts";
import type { Codecs } from "../../core/base/image.ts";
import { bundleFile, bundleForBrowser } from "../browser/bundle.ts";
import { CHROMIUM_SETTING, findChromium, startChromium } from "../browser/chromium.ts";
import { fontRoutes } from "../browser/font_routes.ts";
import { serveOnLoopback, textResponse } from "../browser/loopback.ts";
import type { PageMessage } from "./page_socket.ts";
import { ProtocolTarget } from "./protocol.ts";
import type { Target } from "./target.ts";

const PAGE = '<!doctype html><title>overlay conform</title><script type="module" src="page.js"></script>';

/**
 * Starts Chromium, and waits until it has drawn a frame. Rejects with a `RendererError` if it cannot. `page` is the path
 * of an adapter's script, and perhaps a query.
 */
export async function browserTarget(codecs: Codecs, timeoutMs: number, page?: string): Promise<Target> {
  const program = findChromium();
  if (!program) throw new RendererError(`there is no Chromium on PATH; install it, or name it in ${CHROMIUM_SETTING}`);
  const [path, search = ""] = page?.split(/(\?.*)/s) ?? [];
  const script = await (path ? bundleFile(path) : bundleForBrowser(new URL("browser_page.ts", import.meta.url)));
  const target: ProtocolTarget = new ProtocolTarget(`${page} in Chromium`, (listener) => {
    const ready = Promise.withResolvers<WebSocket>();
    const server = serveOnLoopback(async (route, request) => {
      if (route === "") return textResponse(PAGE, "text/html");
      if (route === "page.js") return textResponse(script, "text/javascript");
      if (route !== "socket") return await fontRoutes(codecs).get(route)?.() ?? new Response(null, { status: 404 });
      const { socket, response } = Deno.upgradeWebSocket(request, { idleTimeout: 0 });
      socket.onclose = () => listener.ended("closed its page");
      socket.onmessage = ({ data }) => {
        const message: PageMessage = JSON.parse(data);
        if ("output" in message) return listener.output(message.output);
        if ("error" in message) return listener.ended(`broke: ${message.error}`, true);
        if (!page) target.description = `Chromium on ${message.adapter}`;
        ready.resolve(socket);
      };
      return response;
    });
    const browser = startChromium(program, ["--headless", server.url + search]);
    browser.process.stdout.resume();
    browser.process.stderr.setEncoding("utf8").on("data", listener.log);
    browser.ended.then(({ description }) => listener.ended(description, true));
    return {
      send: (text) => void ready.promise.then((socket) => socket.send(text)),
      async close() {
        browser.kill();
        await Promise.all([browser.ended, server.close()]);
      },
    };
  }, timeoutMs);
  try {
    while ((await target.run([{ type: "header" }, { type: "frame", size: [1, 1], camera: {} }])).death);
  } catch (error) {
    await target.close();
    throw error;
  }
  return target;
}
