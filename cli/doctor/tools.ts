/** The checks of the programs and libraries that commands lean on. */
import { CHROMIUM_SETTING, findChromium } from "../../conformance/browser/chromium.ts";
import config from "../../deno.json" with { type: "json" };
import { nativeCodecs } from "../codecs.ts";
import { loadSharp } from "../load_sharp.ts";
import type { Advice } from "./advice.ts";
import { attempt, type Check } from "./check.ts";

const VERSION_TIMEOUT_MS = 10_000;

export function describeVersions(): Check {
  const details = { overlay: config.version, deno: Deno.version.deno, system: Deno.build.target };
  const message = `overlay ${details.overlay} on Deno ${details.deno}, ${details.system}`;
  return { name: "versions", status: "ok", message, details };
}

export function checkPng(): Promise<Check> {
  return attempt("png", async () => {
    const data = Uint8Array.of(1, 2, 3, 255);
    const back = await nativeCodecs.decodePng(await nativeCodecs.encodePng({ width: 1, height: 1, data }));
    if (back.data.join() !== data.join()) throw new Error(`the pixel ${data.join()} came back as ${back.data.join()}`);
    const { sharp, vips } = (await loadSharp()).versions;
    return { status: "ok", message: `sharp ${sharp}, with libvips ${vips}`, details: { sharp, libvips: vips } };
  }, "sharp is a native library: run `deno clean` to fetch it again, and allow ffi if you choose Deno's permissions");
}

/** Only two uses need a browser, so the lack of one is no failure. */
export async function checkChromium(advice: Advice): Promise<Check> {
  const path = findChromium();
  const help = `${advice.browser}; or name its program in ${CHROMIUM_SETTING}`;
  const check = await attempt("chromium", async () => {
    if (!path) throw new Error("there is none");
    const version = await versionOf(path);
    return { status: "ok", message: `${version} at ${path}`, details: { path, version } };
  }, help);
  if (check.status === "ok") return check;
  const message = `${check.message}; \`conform --target browser\` needs it, and \`view\` opens it`;
  return { ...check, status: "warning", message };
}

async function versionOf(program: string): Promise<string> {
  // There, asking for the version opens a window.
  if (Deno.build.os === "windows") return await Deno.stat(program).then(() => "a browser");
  const signal = AbortSignal.timeout(VERSION_TIMEOUT_MS);
  const { success, stdout } = await new Deno.Command(program, { args: ["--version"], signal }).output();
  if (!success) throw new Error(`${program} does not start`);
  return new TextDecoder().decode(stdout).trim();
}
