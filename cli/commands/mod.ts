import type { Command } from "../command.ts";

export type Permission = Deno.PermissionDescriptor["name"];

/** sharp is a native library. It reads its settings from the environment, and asks which C library the system has. */
export const PNG = ["read", "env", "sys", "ffi"] as const;

type Listed = { load(): Promise<{ command: Command }>; readonly needs: readonly Permission[] };

/** Every command, in the order of the help, with the permissions that it keeps. */
export const COMMANDS: Readonly<Record<string, Listed>> = {
  validate: { load: () => import("./validate.ts"), needs: ["read"] },
  profile: { load: () => import("./profile.ts"), needs: ["read"] },
  replay: { load: () => import("./replay.ts"), needs: [...PNG, "write"] },
  pick: { load: () => import("./pick.ts"), needs: ["read"] },
  inspect: { load: () => import("./inspect.ts"), needs: ["read"] },
  explain: { load: () => import("./explain.ts"), needs: PNG },
  view: { load: () => import("./view.ts"), needs: ["read", "write", "env", "sys", "run", "net"] },
  trim: { load: () => import("./trim.ts"), needs: ["read", "write"] },
  shrink: { load: () => import("./shrink.ts"), needs: [...PNG, "write"] },
  diff: { load: () => import("./diff.ts"), needs: [...PNG, "write"] },
  conform: { load: () => import("./conform.ts"), needs: [...PNG, "write"] },
  merge: { load: () => import("./merge.ts"), needs: [...PNG, "write"] },
  target: { load: () => import("./target.ts"), needs: PNG },
  schema: { load: () => import("./schema.ts"), needs: [] },
  doctor: { load: () => import("./doctor.ts"), needs: [...PNG, "run"] },
};

/** Loads the command of this name or, if there is none, all of them. */
export async function loadCommands(wanted = ""): Promise<Record<string, Command>> {
  const names = Object.hasOwn(COMMANDS, wanted) ? [wanted] : Object.keys(COMMANDS);
  const load = async (name: string) => [name, (await COMMANDS[name].load()).command];
  return Object.fromEntries(await Promise.all(names.map(load)));
}
