/**
 * What each command may do. An installed program has one set of Deno flags for all of its commands, so it starts with
 * every permission, and gives up those that the command does not need before it opens any file.
 */

/** Deno's kinds of permission. */
export const PERMISSIONS = ["read", "write", "env", "sys", "ffi", "run", "net", "import"] as const;

export type Permission = typeof PERMISSIONS[number];

/** sharp is a native library. It reads its settings from the environment, and asks which C library the system has. */
const PNG = ["read", "env", "sys", "ffi"] as const;

/** Every command, with its own needs. */
export const NEEDS_OF_COMMAND: Readonly<Record<string, readonly Permission[]>> = {
  validate: ["read"],
  profile: ["read"],
  replay: [...PNG, "write"],
  pick: ["read"],
  inspect: ["read"],
  explain: PNG,
  view: ["read", "write", "env", "sys", "run", "net"],
  trim: ["read", "write"],
  shrink: [...PNG, "write"],
  diff: [...PNG, "write"],
  conform: [...PNG, "write"],
  merge: [...PNG, "write"],
  target: PNG,
  schema: [],
  doctor: [...PNG, "run"],
};

/** What an option adds, when its value starts with `value`. */
export const NEEDS_OF_OPTION: readonly { option: string; value: string; needs: readonly Permission[] }[] = [
  { option: "target", value: "", needs: [...PNG, "write"] },
  { option: "target", value: "exec:", needs: ["run"] },
  { option: "target", value: "browser", needs: ["run", "net"] },
  { option: "test", value: "", needs: ["run"] },
];

/** Devices, kernel files, and Windows' pipes and shares. Deno opens these only for a program that may do anything. */
const GUARDED = /^(\/(dev|proc|sys)(\/|$)|\\\\)/;

type Options = Readonly<Record<string, unknown>>;

/** The permissions that one call of a command needs. */
export function permissionsFor(command: string, options: Options): Permission[] {
  const added = NEEDS_OF_OPTION.filter(({ option, value }) => options[option]?.toString().startsWith(value));
  const needs = [...NEEDS_OF_COMMAND[command], ...added.flatMap(({ needs }) => needs)];
  return PERMISSIONS.filter((permission) => needs.includes(permission));
}

/** Gives up, for good, each permission that this call does not need. */
export function dropPermissions(command: string, operands: readonly string[], options: Options): void {
  const words = [...operands, ...Object.values(options).filter((value) => typeof value === "string")];
  if (Deno.permissions.querySync({ name: "read" }).state === "granted" && words.some(needsEverything)) return;
  const needs = permissionsFor(command, options);
  for (const name of PERMISSIONS) if (!needs.includes(name)) Deno.permissions.revokeSync({ name });
}

/** Whether `word`, taken as a path, leads to a guarded place. A file that is yet to be made is where its folder is. */
function needsEverything(word: string): boolean {
  if (word === "/dev/null" || word === "-") return false;
  if (GUARDED.test(word)) return true;
  try {
    return GUARDED.test(Deno.realPathSync(word));
  } catch {
    const folder = word.replace(/[\\/]*[^\\/]*$/, "") || ".";
    return folder !== word && needsEverything(folder);
  }
}
