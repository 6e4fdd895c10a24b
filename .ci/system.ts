/** Finds, and where it can installs, the programs that the tests need. */
import { existsSync } from "node:fs";

export const SWIFTSHADER_DRIVER = "/usr/lib/chromium/vk_swiftshader_icd.json";

const MESA_PACKAGES = ["mesa-vulkan-drivers", "libvulkan1"];
const PROBE = "Deno.exit(await navigator.gpu.requestAdapter() ? 0 : 1)";

function succeeds(program: string, args: string[], output: "inherit" | "null" = "null"): boolean {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  try {
    return new Deno.Command(program, { args, env, stdout: "null", stderr: output }).outputSync().success;
  } catch {
    return false;
  }
}

function hasAdapter(): boolean {
  // With no Vulkan driver Deno falls back to Mesa's OpenGL, which cannot read depth back.
  const backend = Deno.build.os === "linux" ? { DENO_WEBGPU_BACKEND: "vulkan" } : undefined;
  return new Deno.Command(Deno.execPath(), { args: ["eval", PROBE], env: backend }).outputSync().success;
}

/** Installs Mesa if there is no driver and, under CI, Chromium, whose package also holds SwiftShader. */
export function prepareSystem(isCi: boolean): void {
  const missing = [
    ...(hasAdapter() ? [] : MESA_PACKAGES),
    ...(isCi && !existsSync(SWIFTSHADER_DRIVER) ? ["chromium"] : []),
  ];
  if (missing.length === 0) return;
  if (Deno.uid() === 0 && succeeds("apt-get", ["--version"])) {
    console.error(`Installing ${missing.join(", ")}.`);
    succeeds("apt-get", ["update"], "inherit");
    if (succeeds("apt-get", ["install", "-y", "--no-install-recommends", ...missing], "inherit")) return;
  }
  console.error(
    `Tests that need ${missing.join(", ")} will be ${isCi ? "failed" : "skipped"}. On Debian or Ubuntu, run ` +
      `\`sudo apt-get install ${missing.join(" ")}\`; \`deno task overlay doctor\` says what other systems need.`,
  );
}
