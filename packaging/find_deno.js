// @ts-check
/** Finds a Deno that is new enough: the user's own, or else the pinned one, which npm fetches once. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";

const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
const PINNED = engines.deno.replace(">=", "");

/** @returns {string} The program to start. */
export function findDeno() {
  const { stdout } = spawnSync("deno", ["-V"], { encoding: "utf8" });
  const version = /^deno (\d+\.\d+\.\d+)/.exec(stdout ?? "")?.[1];
  return version && version.localeCompare(PINNED, "en", { numeric: true }) >= 0 ? "deno" : pinnedDeno();
}

/** npx takes a second to start a program that it already has, so the program's path is noted. */
function pinnedDeno() {
  const caches = process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache");
  const note = join(caches, "overlay", `deno-${PINNED}-${process.platform}-${process.arch}.txt`);
  const noted = existsSync(note) && readFileSync(note, "utf8");
  if (noted && existsSync(noted)) return noted;
  const program = fetchDeno();
  try {
    mkdirSync(dirname(note), { recursive: true });
    writeFileSync(`${note}.${process.pid}`, program);
    renameSync(`${note}.${process.pid}`, note);
  } catch {
    // Where nothing can be written, npx is asked each time.
  }
  return program;
}

function fetchDeno() {
  console.error(`overlay runs on Deno ${PINNED} or later, and found none on PATH. Fetching it with npm.`);
  // On Windows npx is a script, which only a shell can start.
  const { stdout, status } = spawnSync(`npx --yes --loglevel=error deno@${PINNED} run -`, {
    shell: true,
    input: "console.log(Deno.execPath())",
    stdio: ["pipe", "pipe", "inherit"],
    encoding: "utf8",
    cwd: tmpdir(), // Away from the settings of the user's project.
  });
  if (status !== 0) throw new Error(`npm could not fetch Deno ${PINNED}; install Deno yourself, and put it on PATH`);
  return stdout.trim();
}
