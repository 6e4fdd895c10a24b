import assert from "node:assert/strict";
import { CpuRenderer } from "../../core/render/raster/cpu_renderer.ts";
import { chromiumTest, codecs, unpassedCases } from "../testing.ts";
import { browserTarget } from "./browser.ts";
import { localTarget } from "./local.ts";

Deno.test("the CPU rasteriser passes every case", async () => {
  assert.deepEqual(await unpassedCases(localTarget(new CpuRenderer(), codecs)), []);
});

chromiumTest("the GPU renderer passes every case in Chromium", async () => {
  const target = await browserTarget(codecs, 60_000);
  try {
    assert.deepEqual(await unpassedCases(target), []);
  } finally {
    await target.close();
  }
});
