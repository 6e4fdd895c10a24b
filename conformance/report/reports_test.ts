/// <reference lib="dom" />
import assert from "node:assert/strict";
import { chromium, type Page } from "playwright-core";
import { chromiumTest } from "../testing.ts";
import { htmlReport } from "./html.ts";
import { junitReport } from "./junit.ts";
import { HOSTILE, sampleReport } from "./testing.ts";

const SPELLED_OUT = HOSTILE.replace("\x1b", "\\u001b").replace("\0", "\\u0000").replace("\ud800", "\\ud800");

async function withPage(executablePath: string, use: (page: Page) => Promise<void>): Promise<void> {
  const browser = await chromium.launch({ executablePath });
  try {
    await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

chromiumTest(
  "the HTML report shows causes first, zooms to the pixel, and keeps text as text",
  (program) =>
    withPage(program, async (page) => {
      const problems: string[] = [];
      page.on("pageerror", (error) => problems.push(error.message));
      page.on("console", (message) => problems.push(message.text()));
      page.on("request", (request) => request.url().startsWith("data:") || problems.push(request.url()));
      await page.setContent(htmlReport(await sampleReport()));
      const texts = (selector: string) => page.locator(selector).allTextContents();
      assert.deepEqual(await texts("h2"), [
        "Causes",
        "Failures",
        "Unexpected passes",
        "Expected failures",
        "Suites",
        "Skipped",
        "Passed",
      ]);
      assert.deepEqual(await texts("header code"), [SPELLED_OUT]);
      assert.equal((await texts(".repeat"))[0], "overlay conform 'caps/square:width=4'");

      await page.getByText("200 px across").waitFor();
      assert.deepEqual(await texts("#causes tbody :is(th, td)"), [SPELLED_OUT, "line-caps", "1"]);
      assert.deepEqual(await texts("#rules tbody th"), ["divergence"]);
      assert.deepEqual(await texts(".cause figure output"), ["255, 0, 0", "255, 255, 255", "255, 32, 32"]);
      await page.getByRole("button", { name: "Wrong pixel" }).click();
      const actual = page.locator("canvas").first();
      const nearMiddle = (canvas: HTMLCanvasElement) => [...canvas.getContext("2d")!.getImageData(368, 368, 1, 1).data];
      assert.deepEqual(await actual.evaluate(nearMiddle), [255, 0, 0, 255]);
      const { width } = (await actual.boundingBox())!;
      await actual.hover({ position: { x: width / 2 - 3 * width / 24, y: width / 2 } });
      assert.deepEqual(await texts(".cause .place"), ["pixel 77,99; 24 px across"]);
      assert.equal((await texts("figure output"))[0], "0, 0, 0");

      assert.deepEqual(problems, []);
    }),
);

chromiumTest(
  "the HTML report's filter takes any case and patterns, counts what it keeps, and leaves no trace",
  (program) =>
    withPage(program, async (page) => {
      await page.setContent(htmlReport(await sampleReport()));
      const texts = (selector: string) => page.locator(selector).allTextContents();
      const shown = () => texts("[data-name]:visible > :is(summary, code)");
      const filter = async (text: string) => (await page.getByRole("searchbox").fill(text), await shown());
      await page.locator(".group[data-rule=budget] > summary").click();
      const before = await shown();
      assert.deepEqual(before, ["caps/fixed", "caps/known"]);

      assert.deepEqual(await filter("BUDGET"), ["caps/known"]);
      assert.deepEqual(await texts("section:visible > h2"), ["Expected failures"]);
      assert.deepEqual(await filter("caps/*"), ["caps/square:width=4", "caps/fixed", "caps/known", "caps/fine"]);
      assert.deepEqual(await filter("'caps/square:width=4'"), ["caps/square:width=4"]);
      assert.deepEqual([await texts(".count:visible"), await texts("#matches")], [["1 of 1"], ["1 case matches."]]);
      assert.deepEqual([await filter("nothing*here"), await texts("#matches")], [[], ["No case matches."]]);
      await page.locator("#causes [data-filter]").click();
      assert.deepEqual(await shown(), ["caps/square:width=4"]);

      assert.deepEqual(await filter(""), before);
      assert.deepEqual([new Set(await texts(".count")), await texts("#matches")], [new Set(["1"]), [""]]);
    }),
);

chromiumTest(
  "the JUnit report is well-formed XML whose counts match its cases",
  (program) =>
    withPage(program, async (page) => {
      const read = await page.evaluate((text) => {
        const xml = new DOMParser().parseFromString(text, "text/xml");
        const root = xml.documentElement;
        return {
          counts: ["tests", "failures", "errors", "skipped", "time"].map((name) => root.getAttribute(name)),
          cases: Array.from(xml.querySelectorAll("testcase"), (each) => each.firstElementChild?.tagName ?? "passed"),
          times: [
            ...new Set(Array.from(xml.querySelectorAll("testcase[name^=cap]"), (each) => each.getAttribute("time"))),
          ],
          cause: xml.querySelector("property[name='cause.1']")?.getAttribute("value"),
          log: xml.querySelector("system-err")?.textContent,
          malformed: xml.querySelector("parsererror")?.textContent,
        };
      }, junitReport({ ...await sampleReport(), stoppedBy: HOSTILE }));
      assert.deepEqual(read, {
        counts: ["6", "2", "1", "2", "1.2500"],
        times: ["0.2500"],
        cause: `${SPELLED_OUT} (line-caps): 1 of 1 failure`,
        cases: ["passed", "skipped", "failure", "failure", "skipped", "error"],
        log: SPELLED_OUT,
        malformed: undefined,
      });
    }),
);
