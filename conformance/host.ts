import { existsSync } from "node:fs";
import process from "node:process";

/** The system that programs are looked for on. A test hands in one that it is not running on. */
export interface Host {
  readonly platform: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  exists(path: string): boolean;
}

export const THIS_HOST: Host = { platform: process.platform, env: process.env, exists: existsSync };

/** The folders of `PATH`. On Windows they may be in quotes. */
export function searchPath({ platform, env: { PATH = "" } }: Host): string[] {
  return (platform === "win32" ? PATH.replaceAll('"', "").split(";") : PATH.split(":")).filter(Boolean);
}
