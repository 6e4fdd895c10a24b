/** The words that start this program again in the way that it was started. */
import { posix, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import { type Host, searchPath, THIS_HOST } from "../../conformance/host.ts";

/** The task in deno.json sets `OVERLAY_STARTED_BY` to "task", and npm's launcher to its own path. */
export function startedAs(host: Host = THIS_HOST, main: string = fileURLToPath(Deno.mainModule)): string[] {
  const { OVERLAY_STARTED_BY: starter, npm_execpath: npm } = host.env;
  const { dirname, join } = host.platform === "win32" ? win32 : posix;
  const folders = searchPath(host);
  // npm puts what it runs on the path for that one call only.
  if (starter === "task") {
    return [...npm ? ["npx", "-y", `deno@${Deno.version.deno}`] : ["deno"], "task", "-q", "overlay"];
  }
  if (starter) return npm ? ["npx", "overlay"] : folders.includes(dirname(starter)) ? ["overlay"] : ["node", starter];
  // `deno install` keeps a copy of the configuration beside its script.
  const isInstalled = folders.some((folder) => host.exists(join(folder, ".overlay")));
  return isInstalled ? ["overlay"] : ["deno", "run", "-A", main];
}
