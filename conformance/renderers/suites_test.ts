import assert from "node:assert/strict";
import { gpuTest } from "../../gpu/testing.ts";
import { localTarget } from "../targets/local.ts";
import { codecs, unpassedCases } from "../testing.ts";

gpuTest("the GPU renderer passes every case", async (renderer) => {
  assert.deepEqual(await unpassedCases(localTarget(renderer, codecs)), []);
});
