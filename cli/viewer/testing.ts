/** Starts `overlay view` as a user would, and opens its page in Chromium. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { chromium, type Page } from "playwright-core";
import { MAIN, ROOT } from "../testing.ts";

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

export async function openPage(
  executablePath: string,
  url: string,
  { webgpu = false, width = 1440, height = 860 } = {},
) {
  const args = ["--disable-quic", ...webgpu ? ["--enable-unsafe-webgpu"] : ["--disable-gpu"]];
  const browser = await chromium.launch({ executablePath, args });
  const page = await browser.newPage({ viewport: { width, height } });
  /** Uncaught errors, and whatever the content security policy blocked. */
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(url);
  return { page, errors, [Symbol.asyncDispose]: () => browser.close() };
}

/** Waits until the page has a picture, and has caught up with all that was asked of it. */
export async function settled(page: Page): Promise<void> {
  await page.locator("body[aria-busy=false]:has(#renderer:not(:empty)):not(:has([aria-busy=true]))").waitFor();
}

export async function canvasPixels(page: Page): Promise<Uint8Array> {
  await settled(page);
  return Uint8Array.fromBase64(
    await page.locator("#picture").evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
      return new Uint8Array(data).toBase64();
    }),
  );
}
