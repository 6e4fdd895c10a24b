import { CommandError } from "../command.ts";

type Action = "open" | "read" | "write";

/** The system's reason for a failure with a file, as one plain message that ends the command. */
export function fileError(action: Action, path: string, error: unknown): CommandError {
  const [reason] = (error instanceof Error ? error.message : String(error)).split(" (os error");
  return new CommandError(`cannot ${action} ${path}: ${reason.replace(/^\w/, (first) => first.toLowerCase())}`);
}

/** Does some work on a file. If it throws or rejects, that becomes a {@linkcode fileError}. */
export function onFile<Result>(action: Action, path: string, work: () => Result): Result {
  const fail = (error: unknown): never => {
    throw error instanceof CommandError ? error : fileError(action, path, error);
  };
  try {
    const result = work();
    return result instanceof Promise ? result.catch(fail) as Result : result;
  } catch (error) {
    return fail(error);
  }
}

/** A failure to write to standard output. A closed pipe stays as it is, and ends the command in silence. */
export function outputError(error: unknown): Error {
  return error instanceof Deno.errors.BrokenPipe ? error : fileError("write", "the output", error);
}
