import { CommandError } from "../command.ts";

/** The system's reason for a failure with a file, as one plain message that ends the command. */
export function fileError(action: "open" | "read" | "write", path: string, error: unknown): CommandError {
  const [reason] = (error instanceof Error ? error.message : String(error)).split(" (os error");
  return new CommandError(`cannot ${action} ${path}: ${reason.replace(/^\w/, (first) => first.toLowerCase())}`);
}

/** The same for standard output. A closed pipe stays as it is, and ends the command in silence. */
export function outputError(error: unknown): Error {
  return error instanceof Deno.errors.BrokenPipe ? error : fileError("write", "the output", error);
}
