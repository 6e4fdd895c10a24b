import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findChromium } from "../../conformance/browser/chromium.ts";
import { serveOnLoopback, textResponse } from "../../conformance/browser/loopback.ts";
import config from "../../deno.json" with { type: "json" };
import { checkInEditor, checkTreeShaking } from "./api_testing.ts";
import type { Machine } from "./machine_testing.ts";

const EXPECTED = {
  rules: ["unknown-id", "syntax", "missing-glyph"],
  distance: 4,
  corner: [10, 20, 30, 255],
  wrong: 0,
  statuses: ["passed"],
};

/** Uses the library that npm has installed in `project`, as steps of a test. */
export async function checkLibrary(t: Deno.TestContext, machine: Machine, project: string): Promise<void> {
  const run = (line: string) => machine.run(line, project);
  const write = (name: string, text: string) => Deno.writeTextFile(join(project, name), text);
  const deno = JSON.stringify(Deno.execPath());
  cpSync(new URL("consumer", import.meta.url), project, { recursive: true });
  await run(`npm install ${[config.imports.typescript, config.imports.esbuild].join(" ").replaceAll("npm:", "")}`);
  const program = (file: string, stride: number) => `
    import { nativeCodecs } from "@overlay/overlay/codecs";
    import { useLibrary } from "./${file}";
    console.log(JSON.stringify(await useLibrary(nativeCodecs, undefined, ${stride})));`;

  await t.step("the library has its types, and passes every case in Node", async () => {
    await run("npx tsc --strict --module nodenext --target es2022 --lib es2023,dom,esnext.disposable use_library.ts");
    await write("in_node.js", program("use_library.js", 1));
    assert.deepEqual(JSON.parse((await run("node in_node.js")).stdout), EXPECTED);
  });

  await t.step("an editor finds each typo and explains each key", () => checkInEditor(join(project, "use_types.ts")));

  await t.step("a bundle holds only what is imported", () =>
    checkTreeShaking(async (text) => {
      await write("one_import.js", text);
      return (await run("npx esbuild --bundle --minify --format=esm one_import.js")).stdout;
    }));

  await t.step("the manual's test of a mod passes in Node", async () => {
    const docs = new URL("../../docs/", import.meta.url);
    cpSync(new URL("images/testing-a-mod.png", docs), join(project, "docs/images/testing-a-mod.png"));
    await write(
      "mod_test.mts",
      /```ts\n([^]*?)```/.exec(await Deno.readTextFile(new URL("testing-a-mod.md", docs)))![1],
    );
    await run("npx esbuild mod_test.mts --outfile=mod_test.mjs");
    await run("node mod_test.mjs");
  });

  await t.step("the library has its types, and works in Deno", async () => {
    await write("in_deno.ts", program("use_library.ts", 40));
    assert.deepEqual(JSON.parse((await run(`${deno} run -A --check in_deno.ts`)).stdout), EXPECTED);
  });

  await t.step("the library bundles, and works in a browser with WebGPU", async () => {
    await write(
      "in_browser.js",
      `import { GpuRenderer, requestGpu } from "@overlay/overlay";
      import { browserCodecs } from "@overlay/overlay/browser-codecs";
      import { useLibrary } from "./use_library.ts";
      globalThis.result = requestGpu().then((gpu) => useLibrary(browserCodecs, new GpuRenderer(gpu), 40));`,
    );
    const { stdout: script } = await run("npx esbuild --bundle --platform=browser in_browser.js");
    const fonts = new Map([["font.ttf", "DejaVuSansMono.ttf"], ["font-sans.ttf", "DejaVuSans.ttf"]]);
    const server = serveOnLoopback((path) => {
      if (fonts.has(path)) {
        return new Response(Deno.readFileSync(join(project, "node_modules/dejavu-fonts-ttf/ttf", fonts.get(path)!)));
      }
      return path
        ? textResponse(script, "text/javascript")
        : textResponse('<script src="page.js"></script>', "text/html");
    });
    const browser = await chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-webgpu"] });
    try {
      const page = await browser.newPage();
      await page.goto(server.url);
      assert.deepEqual(await page.evaluate("result"), EXPECTED);
    } finally {
      await Promise.all([browser.close(), server.close()]);
    }
  });
}
