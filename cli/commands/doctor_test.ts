import assert from "node:assert/strict";
import { CpuRenderer } from "../../core/render/raster/cpu_renderer.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { adviceFor } from "../doctor/advice.ts";
import { drawTestFrame } from "../doctor/test_frame.ts";
import { linuxTest, overlay } from "../testing.ts";

const byName = (result) => Object.fromEntries(result.json().map((check) => [check.name ?? check.type, check]));

gpuTest("doctor names the adapter and its limits, and passes its test frame", async ({ description }) => {
  const result = await overlay(["doctor", "--format", "json"]);
  const { adapter, limits, test_frame, png, summary } = byName(result);
  assert.equal(adapter.details.adapter, description);
  assert.ok(limits.details.max_texture_side >= 8192);
  assert.deepEqual(test_frame.details, { renderer: description, pixels: 256 * 192, wrong: 0 });
  assert.deepEqual([png.status, summary.failed, result.code], ["ok", 0, 0]);
});

linuxTest(
  "a system whose only driver is Vulkan",
  "with no driver and no browser, doctor says what to install",
  async () => {
    const env = { VK_DRIVER_FILES: "absent.json", OVERLAY_CHROMIUM: "absent-browser" };
    const { code, stdout } = await overlay(["doctor"], { env });
    assert.match(stdout, /^warning +adapter .*drawn on the CPU.*\n +help: .*vulkan.*VK_DRIVER_FILES=absent.json/im);
    assert.match(stdout, /^ok +test frame +the CPU rasteriser/m);
    assert.match(stdout, /^warning +chromium .*absent-browser.*\n +help: .*OVERLAY_CHROMIUM/m);
    assert.equal(code, 0);
  },
);

Deno.test("a PNG library that does not load is a failure, and the other checks still run", async () => {
  const result = await overlay(["doctor", "--format", "json"], { permissions: ["-A", "--deny-ffi"] });
  const { png, chromium, summary } = byName(result);
  assert.deepEqual([png.status, chromium.type, summary.failed, result.code], ["failed", "check", 1, 3]);
});

Deno.test("the test frame catches a renderer that draws nothing, or ignores depth", async () => {
  const faults = [
    ({ camera: { width, height } }) => ({ width, height, data: new Uint8Array(4 * width * height) }),
    (frame) => {
      const { width, height } = frame.camera;
      return new CpuRenderer().render({
        ...frame,
        backdrop: { ...frame.backdrop, depth: new Float32Array(width * height) },
      });
    },
  ];
  for (const render of faults) assert.equal((await drawTestFrame({ description: "faulty", render })).status, "failed");
});

Deno.test("the advice fits the system, or the nearest one that it derives from", () => {
  for (
    const [os, release, driver, browser] of [
      ["linux", 'NAME="Debian"\nVERSION_ID="12"\nID=debian\n', /apt-get install mesa-vulkan/, /apt-get/],
      ["linux", 'ID=linuxmint\nID_LIKE="ubuntu debian"', /apt-get install mesa-vulkan/, /snap/],
      ["linux", 'ID="rocky"\nID_LIKE="rhel centos fedora"', /dnf install mesa-vulkan/, /dnf/],
      ["linux", "ID=manjaro\nID_LIKE=arch", /pacman -S vulkan-icd-loader/, /pacman/],
      ["linux", "ID=constructor", /Vulkan loader/, /^install Chromium/],
      ["darwin", "", /Metal/, /brew/],
      ["windows", "", /Direct3D 12/, /winget/],
    ]
  ) {
    assert.match(adviceFor(os, release).driver, driver);
    assert.match(adviceFor(os, release).browser, browser);
  }
});
