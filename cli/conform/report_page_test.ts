import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { htmlReport } from "../../conformance/report/html.ts";
import { sampleReport } from "../../conformance/report/testing.ts";
import { chromiumTest } from "../../conformance/testing.ts";
import { ROOT, scratchFolder } from "../testing.ts";
import { ADAPTER, execOf } from "./testing.ts";

chromiumTest("a report opens from disk, its command can be run, and a cause's rule filters", async (executablePath) => {
  using out = scratchFolder();
  const path = join(out.path, "report.html");
  const inClone = { cwd: ROOT, env: { npm_execpath: "" } };
  const conform = ["conform", "ops/create_twice", "--target", execOf(ADAPTER), "--timeout", "120", "--out", out.path];
  await new Deno.Command(Deno.execPath(), { args: ["task", "overlay", ...conform, "--html", path], ...inClone })
    .output();
  await using browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ offline: true });
  await page.goto(pathToFileURL(path).href);
  const repeat = await page.locator(".repeat").first().textContent();
  assert.match(repeat, /^deno task -q overlay conform /);
  // A task is read by Deno's own shell, which every system has.
  const args = ["task", "--eval", `${repeat} --out '${out.path}'`];
  const again = await new Deno.Command(Deno.execPath(), { args, ...inClone }).output();
  assert.match(new TextDecoder().decode(again.stdout), /^0 passed, 1 failed/m);

  // This case is aimed at another rule than that of its cause.
  await page.setContent(htmlReport(await sampleReport()));
  await page.getByRole("searchbox").fill("Line-Caps");
  assert.deepEqual(await page.locator(".case:visible > summary").allTextContents(), ["caps/square:width=4"]);
});
