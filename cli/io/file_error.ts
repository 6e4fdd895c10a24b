import { CommandError } from "../command.ts";

/** The system's reason for a failure with a file, as one plain message that ends the command. */
export function fileError(action: "open" | "read" | "write", path: string, error: unknown): CommandError {
  const [reason] = (error instanceof Error ? error.message : String(error)).split(" (os error");
  return new CommandError(`cannot ${action} ${path}: ${reason.replace(/^\w/, (first) => first.toLowerCase())}`);
}
