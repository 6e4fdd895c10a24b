import type { Command } from "../command.ts";

/** Every command, in the order of the help. */
const MODULES: Readonly<Record<string, () => Promise<{ command: Command }>>> = {
  validate: () => import("./validate.ts"),
  profile: () => import("./profile.ts"),
  replay: () => import("./replay.ts"),
  pick: () => import("./pick.ts"),
  inspect: () => import("./inspect.ts"),
  explain: () => import("./explain.ts"),
  view: () => import("./view.ts"),
  trim: () => import("./trim.ts"),
  shrink: () => import("./shrink.ts"),
  diff: () => import("./diff.ts"),
  conform: () => import("./conform.ts"),
  merge: () => import("./merge.ts"),
  target: () => import("./target.ts"),
  schema: () => import("./schema.ts"),
  doctor: () => import("./doctor.ts"),
};

/** Loads the command of this name or, if there is none, all of them. */
export async function loadCommands(wanted = ""): Promise<Record<string, Command>> {
  const names = Object.hasOwn(MODULES, wanted) ? [wanted] : Object.keys(MODULES);
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, (await MODULES[name]()).command])));
}
