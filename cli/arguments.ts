/** Hands the commands' declarations to commander, which parses the arguments and lays out the help. */
import { Command as Parser, CommanderError, InvalidArgumentError, Option } from "commander";
import config from "../deno.json" with { type: "json" };
import { type Command, CommandError, EXIT, type ExitStatus, type Flag } from "./command.ts";
import { notice, writeAll } from "./io/terminal.ts";

const HELP_WIDTH = 100;

export interface Call {
  readonly name: string;
  readonly operands: string[];
  readonly options: Record<string, unknown>;
}

/** Gives the call that `args` make or, once it has printed help, the version or an error, the exit status. */
export function parseCall(commands: Readonly<Record<string, Command>>, args: readonly string[]): Call | ExitStatus {
  const program = new Parser("overlay")
    .description("Validate, replay and test the 3D overlays of a voxel engine.")
    .version(config.version, "-V, --version", "print the version")
    .addOption(optionOf({ usage: "--profile <file>", description: "a file with one header: the engine's settings" }))
    .addOption(
      optionOf({
        usage: "--font <file>",
        description: "add a TrueType or OpenType font; repeat it for more",
        repeatable: true,
      }),
    )
    .option("--large-records", "let one record hold 34 million points or ops, which can take gigabytes")
    .configureHelp({ showGlobalOptions: true, helpWidth: HELP_WIDTH })
    .configureOutput({
      writeOut: (text) => writeAll(Deno.stdout, text),
      writeErr: (text) => writeAll(Deno.stderr, text),
      outputError: (text) => notice(text.replace(/^error:/, "overlay:").trim().replaceAll("\n", " ")),
      // Left to itself, commander asks the environment about colour, which `validate` may not read.
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .exitOverride();
  let call: Call | undefined;
  for (const [name, { summary, operands, flags, examples }] of Object.entries(commands)) {
    const parser = program.command(name).description(summary)
      .addHelpText("after", ["\nExamples:", ...examples].join("\n  "))
      .action(() => void (call = { name, operands: parser.args, options: parser.optsWithGlobals() }));
    for (const [usage, description] of Object.entries(operands)) parser.argument(usage, description);
    for (const flag of flags) parser.addOption(optionOf(flag));
  }
  try {
    program.parse(args, { from: "user" });
    return call!;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  }
}

function optionOf(flag: Flag): Option {
  const option = new Option(flag.usage, flag.description).default(flag.default).makeOptionMandatory(!!flag.required);
  if (flag.choices) return option.choices(flag.choices);
  if (!option.required) return option;
  return option.argParser<unknown>((text, earlier = []) => {
    // commander would take `--out --list` to name a folder "--list".
    if (text.startsWith("--")) throw new InvalidArgumentError("It looks like an option, so the value is missing.");
    try {
      const value = flag.parse ? flag.parse(text) : text;
      return flag.repeatable ? [...earlier as unknown[], value] : value;
    } catch (error) {
      throw error instanceof CommandError ? new InvalidArgumentError(error.message) : error;
    }
  });
}
