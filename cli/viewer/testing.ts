/** Starts `overlay view` as a user would, and opens its page in Chromium. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { type Browser, type BrowserContextOptions, chromium, type Page, type Route } from "playwright-core";
import { chromiumTest } from "../../conformance/testing.ts";
import { MAIN, ROOT } from "../testing.ts";
import { PATHS } from "./protocol.ts";

/** Each wait is for a condition, so this only ends a test that would never pass. */
export const PATIENCE_MS = 180_000;

export async function startViewer(args: readonly string[], env: Record<string, string> = {}) {
  const child = spawn(Deno.execPath(), ["run", "-A", MAIN, "view", ...args], {
    cwd: ROOT,
    env: { ...process.env, NO_COLOR: "1", ...env },
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => stderr += chunk);
  const ended = once(child, "close").then(([code]) => ({ code, stderr }));
  const [line] = await Promise.race([once(child.stdout, "data"), ended.then(() => [undefined])]);
  assert.ok(line, stderr);
  return {
    url: String(line).trim(),
    child,
    ended,
    stderr: () => stderr,
    async [Symbol.asyncDispose]() {
      child.kill("SIGINT");
      await ended;
    },
  };
}

type Viewer = Awaited<ReturnType<typeof startViewer>>;

export interface Pages {
  /** A page of the one browser. It draws on the CPU, which starts sooner, unless `webgpu` is set. `capture` stands in for the server's file. */
  open(url: string, options?: BrowserContextOptions & { webgpu?: boolean; capture?: string }): Promise<Page>;
  /** The address of the one server. */
  served(): Promise<string>;
}

/** Returns what declares a test. All of them share a browser and a server, and fail if a page logs an error. */
export function pageTests(serve: () => Promise<Viewer>): (name: string, test: (pages: Pages) => Promise<void>) => void {
  let browser: Promise<Browser> | undefined;
  let viewer: Promise<Viewer> | undefined;
  Deno.test.afterAll(async () => {
    await (await browser)?.close();
    await (await viewer)?.[Symbol.asyncDispose]();
  });
  return (name, test) =>
    chromiumTest(name, async (executablePath) => {
      await using opened = new AsyncDisposableStack();
      /** Uncaught errors, and whatever the content security policy blocked. */
      const errors: string[] = [];
      await test({
        served: async () => (await (viewer ??= serve())).url,
        async open(url, { webgpu, capture: body, ...options } = {}) {
          browser ??= chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-webgpu"] });
          const page = opened.use(
            await (await browser).newPage({ viewport: { width: 1440, height: 860 }, ...options }),
          );
          page.setDefaultTimeout(PATIENCE_MS);
          page.on("pageerror", (error) => errors.push(error.message));
          page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
          if (!webgpu) await page.route(`**/${PATHS.worker}`, withoutWebGpu);
          if (body) await page.route(`**/${PATHS.capture}`, (route) => route.fulfill({ body }));
          await page.goto(url);
          return page;
        },
      });
      assert.deepEqual(errors, []);
    });
}

async function withoutWebGpu(route: Route): Promise<void> {
  const response = await fetch(route.request().url());
  const body = `delete WorkerNavigator.prototype.gpu;${await response.text()}`;
  await route.fulfill({ headers: Object.fromEntries(response.headers), body });
}

export function shows(page: Page, selector: string, hasText: string | RegExp): Promise<void> {
  return page.locator(selector, { hasText }).first().waitFor();
}

/** Drops a file on the page, and waits for it. */
export async function drop(page: Page, name: string, content: string | Uint8Array): Promise<void> {
  await page.locator("#name:not(:empty)").waitFor();
  const dataTransfer = await page.evaluateHandle(([name, base64]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.fromBase64(base64)], name));
    return data;
  }, [name, Buffer.from(content).toString("base64")]);
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
  await allRead(page);
}

/** Waits until all of the file is read and judged. */
export async function allRead(page: Page): Promise<void> {
  await shows(page, "#status", /\d record[^…]*$/);
  await settled(page);
}

/** The page has a picture, and has caught up with all that was asked of it. */
export const SETTLED = "body[aria-busy=false]:has(#renderer:not(:empty)):not(:has([aria-busy=true]))";

export async function settled(page: Page): Promise<void> {
  await page.locator(SETTLED).waitFor();
}

/** Runs in the page, and gives base64. */
export function pixelsOf(canvas: HTMLCanvasElement): string {
  return new Uint8Array(canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data).toBase64();
}

export async function canvasPixels(page: Page): Promise<Uint8Array> {
  await settled(page);
  return Uint8Array.fromBase64(await page.locator("#picture").evaluate(pixelsOf));
}
