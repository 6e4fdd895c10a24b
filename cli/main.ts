/** The `overlay` program: parses the arguments, runs one command, and turns what it throws into an exit status. */
import { Command as Program, CommanderError, InvalidArgumentError, Option } from "commander";
import { RendererError } from "../core/frame/frame.ts";
import config from "../deno.json" with { type: "json" };
import { type Command, CommandError, EXIT, type ExitStatus, type Flag } from "./command.ts";
import { flush, notice } from "./io/terminal.ts";
import { dropPermissions } from "./permissions.ts";

const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  validate: () => import("./commands/validate.ts"),
  replay: () => import("./commands/replay.ts"),
  pick: () => import("./commands/pick.ts"),
  inspect: () => import("./commands/inspect.ts"),
  explain: () => import("./commands/explain.ts"),
  view: () => import("./commands/view.ts"),
  trim: () => import("./commands/trim.ts"),
  shrink: () => import("./commands/shrink.ts"),
  diff: () => import("./commands/diff.ts"),
  conform: () => import("./commands/conform.ts"),
  target: () => import("./commands/target.ts"),
  schema: () => import("./commands/schema.ts"),
  doctor: () => import("./commands/doctor.ts"),
};

const PROFILE_FLAG: Flag = { usage: "--profile <file>", description: "a file with one header: the engine's settings" };

function optionOf(flag: Flag): Option {
  const option = new Option(flag.usage, flag.description).makeOptionMandatory(flag.required ?? false);
  if (flag.default !== undefined) option.default(flag.default);
  if (flag.choices) return option.choices(flag.choices);
  if (!flag.parse && !flag.repeatable) return option;
  return option.argParser((text: string, earlier: unknown) => {
    try {
      const value = flag.parse ? flag.parse(text) : text;
      return flag.repeatable ? [...(earlier as unknown[] ?? []), value] : value;
    } catch (error) {
      throw error instanceof CommandError ? new InvalidArgumentError(error.message) : error;
    }
  });
}

async function run(args: string[]): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.ok;
  const program = new Program("overlay").description("Validate, replay and test the 3D overlays of a voxel engine.")
    .version(config.version).exitOverride();
  for (const name of Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS)) {
    const { command } = await COMMANDS[name]();
    const parser = program.command(name).description(command.summary);
    for (const [usage, description] of Object.entries(command.operands)) parser.argument(usage, description);
    for (const flag of [...command.flags, PROFILE_FLAG]) parser.addOption(optionOf(flag));
    parser.addHelpText("after", `\nExamples:\n${command.examples.map((line) => `  ${line}`).join("\n")}`);
    parser.action(async () => {
      dropPermissions(name, parser.args, parser.opts());
      status = await command.run(parser.args, parser.opts() as never);
    });
  }
  await program.parseAsync(args, { from: "user" });
  flush();
  return status;
}

function statusOf(error: unknown): ExitStatus {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  if (error instanceof Deno.errors.BrokenPipe) return EXIT.closedPipe;
  const isExpected = error instanceof CommandError || error instanceof RendererError ||
    error instanceof Deno.errors.NotCapable;
  try {
    notice(`overlay: ${isExpected ? error.message : `internal error, please report it: ${error}`}`);
  } catch {
    // The output is what failed, so the status must say it alone.
  }
  if (error instanceof CommandError) return error.status;
  return error instanceof Deno.errors.NotCapable ? EXIT.usage : EXIT.broken;
}

globalThis.addEventListener("unhandledrejection", ({ reason }) => Deno.exit(statusOf(reason)));
Deno.exit(await run(Deno.args).catch(statusOf));
