import assert from "node:assert/strict";
import { join } from "node:path";
import { linuxTest, ROOT } from "../cli/testing.ts";
import { gpuTest } from "./testing.ts";

const SETTINGS = ["DENO_WEBGPU_BACKEND", "NODEVICE_SELECT", "XDG_RUNTIME_DIR"];

/** Runs a user's program, which has opened `gpu`, without the settings that this process has been given. */
async function runWithGpu(code, { env = {}, permissions = ["-A"] } = {}) {
  const program = `import { requestGpu } from "${import.meta.resolve("../mod.ts")}";
    const gpu = await requestGpu(); ${code}`;
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) => !SETTINGS.includes(name));
  const address = `data:text/javascript,${encodeURIComponent(program)}`;
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", ...permissions, "-c", join(ROOT, "deno.json"), address],
    clearEnv: true,
    env: { ...Object.fromEntries(inherited), NO_COLOR: "1", ...env },
  }).output();
  const [printed, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes).trim());
  assert.ok(success, errors);
  return { printed, errors };
}

const mesaTest = (name, test) => Deno.build.os === "linux" ? gpuTest(name, test) : linuxTest("Mesa", name, test);

mesaTest("opening the GPU loads no OpenGL, whose clean-up can abort the process, and prints nothing", async () => {
  const { printed, errors } = await runWithGpu(`console.log(Deno.readTextFileSync("/proc/self/maps"))`);
  assert.match(printed, /libvulkan/);
  assert.doesNotMatch(printed, /libEGL\.so/);
  assert.equal(errors, "");
});

mesaTest("Mesa's device selection stays on when the user has chosen a device", async () => {
  const code = `console.log(Deno.env.get("NODEVICE_SELECT"))`;
  for (const env of [{ MESA_VK_DEVICE_SELECT: "10005:0" }, { DRI_PRIME: "1" }]) {
    assert.equal((await runWithGpu(code, { env })).printed, "undefined");
  }
});

linuxTest(
  "a system whose only driver is Vulkan",
  "with no Vulkan driver there is no GPU, so that the caller draws on the CPU",
  async () => {
    const env = { VK_DRIVER_FILES: "none.json", VK_ICD_FILENAMES: "none.json" };
    assert.equal((await runWithGpu("console.log(gpu?.description)", { env })).printed, "undefined");
  },
);

Deno.test("a backend that the user chose is kept", async () => {
  const env = { DENO_WEBGPU_BACKEND: "metal" };
  assert.equal((await runWithGpu(`console.log(Deno.env.get("DENO_WEBGPU_BACKEND"))`, { env })).printed, "metal");
});

gpuTest("the GPU opens in a program that may not touch the environment", async () => {
  const { printed } = await runWithGpu("console.log(gpu.device instanceof GPUDevice)", { permissions: ["-R"] });
  assert.equal(printed, "true");
});
