/** Finds, and where it can installs, the programs that the tests need. */
import { existsSync, globSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { adviceHere } from "../cli/doctor/advice.ts";
import { MUST_RUN_ALL } from "../cli/testing.ts";

export const SWIFTSHADER_DRIVER = "/usr/lib/chromium/vk_swiftshader_icd.json";
export const DEBIAN_CRATES = "/usr/share/cargo/registry";

const FIREFOX = "/usr/bin/firefox-esr";
const MESA_PACKAGES = ["mesa-vulkan-drivers", "libvulkan1"];
/** What examples/rust-engine depends on. With these packages it builds offline. */
const CRATES = ["base64", "flate2", "png", "serde", "serde_derive", "serde_json"];
const TOOLS = resolve("out/tools");
const PROBE = `import { requestGpu } from "${
  import.meta.resolve("../gpu/device.ts")
}"; Deno.exit(await requestGpu() ? 0 : 1)`;

function succeeds(program: string, args: string[], stderr: "inherit" | "null" = "null"): boolean {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  try {
    return new Deno.Command(program, { args, env, stdout: "null", stderr }).outputSync().success;
  } catch {
    return false;
  }
}

export const has = (program: string, flag = "--version"): boolean => succeeds(program, [flag]);
const hasCrate = (name: string): boolean => globSync(`${DEBIAN_CRATES}/${name}-[0-9]*`).length > 0;
export const hasDebianCrates = (): boolean => CRATES.every(hasCrate);
/** Debian's Firefox, if it can be given a network of its own. */
export const findFirefox = (): string | undefined =>
  existsSync(FIREFOX) && succeeds("unshare", ["--map-root-user", "--net", "ip", "link"]) ? FIREFOX : undefined;
const hasAdapter = (): boolean => succeeds(Deno.execPath(), ["eval", PROBE]);

function installWithApt(packages: string[]): void {
  if (packages.length === 0 || !has("apt-get") || Deno.uid() !== 0) return;
  console.error(`Installing ${packages.join(", ")}.`);
  succeeds("apt-get", ["update"], "inherit");
  succeeds("apt-get", ["install", "-y", "--no-install-recommends", ...packages], "inherit");
}

/** Debian has no package of it. The test of the manual's workflows needs it. */
function installActionlint(): void {
  if (has("actionlint") || !has("micromamba")) return;
  console.error("Installing actionlint.");
  succeeds("micromamba", ["create", "-y", "-p", TOOLS, "-c", "conda-forge", "actionlint"], "inherit");
}

/** Installs Mesa if there is no driver and, under CI, every other program that a test would be skipped without. */
export async function prepareSystem(): Promise<void> {
  Deno.env.set("PATH", [Deno.env.get("PATH"), resolve(TOOLS, "bin")].join(delimiter));
  const hadAdapter = hasAdapter();
  // Chromium's package also holds SwiftShader.
  const forCi = {
    chromium: existsSync(SWIFTSHADER_DRIVER),
    xvfb: has("Xvfb", "-help"),
    "firefox-esr": existsSync(FIREFOX),
    iproute2: has("ip", "-V"),
    procps: has("ps"),
    git: has("git"),
    cargo: has("cargo"),
    rustfmt: succeeds("cargo", ["fmt", "--version"]),
    "rust-clippy": succeeds("cargo", ["clippy", "--version"]),
    ...Object.fromEntries(CRATES.map((name) => [`librust-${name.replaceAll("_", "-")}-dev`, hasCrate(name)])),
  };
  installWithApt([
    ...(hadAdapter ? [] : MESA_PACKAGES),
    ...(MUST_RUN_ALL ? Object.entries(forCi).filter(([, isThere]) => !isThere).map(([name]) => name) : []),
  ]);
  if (MUST_RUN_ALL) installActionlint();
  if (hadAdapter || hasAdapter()) return;
  const outcome = MUST_RUN_ALL ? "fail, as CI is set" : "be skipped";
  console.error(
    `There is no WebGPU adapter, so the GPU tests will ${outcome}. To get one, ${(await adviceHere()).driver}.`,
  );
}

if (import.meta.main) await prepareSystem();
