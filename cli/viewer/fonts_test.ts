import assert from "node:assert/strict";
import { join } from "node:path";
import { chromiumTest } from "../../conformance/testing.ts";
import { judgePixels } from "../../conformance/oracle/judge.ts";
import { frameOf } from "../../conformance/oracle/testing.ts";
import { addFont } from "../../mod.ts";
import { nativeCodecs } from "../codecs.ts";
import { scratchFolder } from "../testing.ts";
import { canvasPixels, openPage, startViewer } from "./testing.ts";

const shape = { kind: "text", text: "𝐖 שלום", size: 30, center: [0, 0, -5] };
const RECORDS = [{ ops: [{ op: "create", id: 1, shape }] }, { type: "frame", size: [160, 48], camera: {} }];

chromiumTest("the viewer sets text with the second built-in font, and with those of --font", async (program) => {
  using folder = scratchFolder();
  const [log, font] = [join(folder.path, "log.jsonl"), join(folder.path, "math.ttf")];
  await Deno.writeTextFile(log, RECORDS.map((record) => JSON.stringify(record)).join("\n"));
  await Deno.writeFile(font, await nativeCodecs.font("DejaVuMathTeXGyre"));
  await using viewer = await startViewer([log, "--no-open", "--font", font]);
  await using browser = await openPage(program, viewer.url);
  const image = { width: 160, height: 48, data: await canvasPixels(browser.page) };
  await addFont(await Deno.readFile(font));
  assert.equal(judgePixels(await frameOf(RECORDS), image).wrong, 0);
  assert.deepEqual(browser.errors, []);
});
