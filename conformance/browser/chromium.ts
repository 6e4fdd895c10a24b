/** Finds Chromium, and starts it with WebGPU on and a profile that is thrown away afterwards. */
import { existsSync, realpathSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import process from "node:process";
import { atExit, discard } from "../at_exit.ts";
import { type Child, startChild } from "../child_process.ts";

/** The environment variable that names the browser's program. */
export const CHROMIUM_SETTING = "OVERLAY_CHROMIUM";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge"];
const FLAGS = [
  "--enable-unsafe-webgpu",
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** The program in `OVERLAY_CHROMIUM`, or else the first Chromium, Chrome or Edge on PATH or in its usual place. */
export function findChromium(): string | undefined {
  const { [CHROMIUM_SETTING]: setting, PATH = "", ProgramFiles = "" } = process.env;
  if (setting) return setting;
  const ending = process.platform === "win32" ? ".exe" : "";
  const folders = PATH.split(delimiter).filter(Boolean);
  const candidates = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program + ending)));
  if (process.platform === "darwin") candidates.push("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome");
  if (process.platform === "win32") candidates.push(join(ProgramFiles, "Google/Chrome/Application/chrome.exe"));
  return candidates.find((candidate) => existsSync(candidate));
}

/** Starts `program` with `args`, such as `--headless` and an address. The caller reads or resumes its output. */
export function startChromium(program: string, args: readonly string[]): Child {
  const profile = Deno.makeTempDirSync({ prefix: "overlay-chromium-" });
  const cleanUp = atExit({ path: profile }, () => removeProfile(profile));
  // Chromium refuses to start as root with its sandbox on.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const child = startChild(program, [...FLAGS, ...sandbox, `--user-data-dir=${profile}`, ...args]);
  return { ...child, ended: child.ended.finally(cleanUp) };
}

function removeProfile(profile: string): void {
  // A Chromium that is killed also leaves the temporary folder that holds this socket.
  const link = join(profile, "SingletonSocket");
  const holder = existsSync(link) ? dirname(realpathSync(link)) : "";
  const beside = /^\.?(org\.chromium|com\.google|com\.microsoft)\./.test(basename(holder)) ? [holder] : [];
  for (const path of [...beside, profile]) discard({ path });
}
