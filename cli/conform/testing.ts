import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The `--target` of a Deno program. */
export function execOf(script: string, ...args: string[]): string {
  return `exec:${[Deno.execPath(), "run", "-A", script, ...args].map((word) => `"${word}"`).join(" ")}`;
}

export const ADAPTER = fileURLToPath(new URL("adapter_testing.ts", import.meta.url));

/** Writes each capture into the folder `bugs` under `root`. */
export function writeCaptures(root: string, captures: Record<string, string | object>): void {
  Deno.mkdirSync(join(root, "bugs"), { recursive: true });
  for (const [name, content] of Object.entries(captures)) {
    Deno.writeTextFileSync(join(root, "bugs", name), typeof content === "string" ? content : JSON.stringify(content));
  }
}
