/** Finds Chromium, and starts it with WebGPU on and a profile that is thrown away afterwards. */
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, posix, win32 } from "node:path";
import process from "node:process";
import { atExit, discard } from "../at_exit.ts";
import { type Child, startChild } from "../child_process.ts";
import { type Host, searchPath, THIS_HOST } from "../host.ts";

/** The environment variable that names the browser's program. */
export const CHROMIUM_SETTING = "OVERLAY_CHROMIUM";

const PROGRAMS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];
const FLAGS = [
  "--enable-unsafe-webgpu",
  "--enable-unsafe-swiftshader",
  "--no-first-run",
  "--no-default-browser-check",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

/** The program in `OVERLAY_CHROMIUM`, or else the first Chromium, Chrome or Edge on PATH or in its usual place. */
export function findChromium(host: Host = THIS_HOST): string | undefined {
  const { platform, env } = host;
  if (env[CHROMIUM_SETTING]) return env[CHROMIUM_SETTING];
  const { join } = platform === "win32" ? win32 : posix;
  const within = (folders: (string | undefined)[], names: string[]) =>
    names.flatMap((name) => folders.flatMap((folder) => folder ? [join(folder, name)] : []));
  const candidates = within(searchPath(host), PROGRAMS.map((name) => platform === "win32" ? `${name}.exe` : name));
  if (platform === "darwin") {
    candidates.push(...within(["/", env.HOME], MAC_APPS.map((app) => `Applications/${app}.app/Contents/MacOS/${app}`)));
  } else if (platform === "win32") {
    candidates.push(...within([env.LOCALAPPDATA, env.ProgramFiles, env["ProgramFiles(x86)"]], WINDOWS_APPS));
  }
  return candidates.find((candidate) => host.exists(candidate));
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
