import type { Host } from "./host.ts";

/** A system that has only these files. Windows and macOS ignore letter case in their names. */
export function hostWith(platform: string, env: Host["env"], ...files: string[]): Host {
  const fold = (path: string) => platform === "linux" ? path : path.toLowerCase();
  return { platform, env, exists: (path) => files.map(fold).includes(fold(path)) };
}
