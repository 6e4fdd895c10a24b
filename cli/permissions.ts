/**
 * What each command may do. An installed program has one set of Deno flags for all of its commands, so it starts with
 * every permission, and gives up those that the command does not need before it opens any file.
 */
import { COMMANDS, type Permission, PNG } from "./commands/mod.ts";

/** Deno's kinds of permission. */
export const PERMISSIONS = ["read", "write", "env", "sys", "ffi", "run", "net", "import"] as const;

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
  const needs = [...COMMANDS[command].needs, ...added.flatMap(({ needs }) => needs)];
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
