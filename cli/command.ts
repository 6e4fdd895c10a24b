/** What a file in `commands/` declares. Only `arguments.ts` knows the argument parser. */

export const EXIT = {
  ok: 0,
  /** The input has an error, or a result diverges. */
  finding: 1,
  /** A wrong call, or a file that cannot be opened or written. */
  usage: 2,
  /** The renderer or the target broke. */
  broken: 3,
  /** The reader of standard output went away, as `head` does. A shell gives this status for SIGPIPE. */
  closedPipe: 141,
} as const;

export type ExitStatus = typeof EXIT[keyof typeof EXIT];

/** Ends a command with one message on standard error, and no stack trace. */
export class CommandError extends Error {
  override readonly name = "CommandError";

  constructor(message: string, readonly status: ExitStatus = EXIT.usage) {
    super(message);
  }
}

export interface Flag {
  /** Such as `--out <dir>`. The value reaches `run` under the flag's name in camel case; `--no-x` gives `x`. */
  readonly usage: string;
  readonly description: string;
  readonly required?: boolean;
  readonly choices?: readonly string[];
  readonly default?: string | number;
  /** Each use adds to a list. */
  readonly repeatable?: boolean;
  /** Turns the text into the option's value. Throws a {@linkcode CommandError} that says what is wanted. */
  readonly parse?: (text: string) => unknown;
}

/** The options that every command takes. */
export interface CommonOptions {
  readonly profile?: string;
  readonly largeRecords?: boolean;
}

export interface Command<Options = never> {
  readonly summary: string;
  /** Each usage, such as `<file...>`, with its description. */
  readonly operands: Readonly<Record<string, string>>;
  readonly flags: readonly Flag[];
  /** Whole command lines, for the help. */
  readonly examples: readonly string[];
  run(operands: string[], options: Options & CommonOptions): Promise<ExitStatus>;
}
