/** The `overlay` program: runs one command, and turns what it throws into an exit status. */
import { FindingError } from "../core/base/finding.ts";
import { allowLargeRecords } from "../core/format/limits.ts";
import { RendererError } from "../core/render/frame/frame.ts";
import { parseCall } from "./arguments.ts";
import { CommandError, EXIT, type ExitStatus } from "./command.ts";
import { loadCommands } from "./commands/mod.ts";
import { flush, notice } from "./io/terminal.ts";
import { dropPermissions } from "./permissions.ts";

async function run(args: string[]): Promise<ExitStatus> {
  const commands = await loadCommands(args[0]);
  const call = parseCall(commands, args);
  if (typeof call === "number") return call;
  dropPermissions(call.name, call.operands, call.options);
  if (call.options.largeRecords) allowLargeRecords();
  const fonts = call.options.font as string[] | undefined;
  if (fonts) await (await import("./io/fonts.ts")).addFontFiles(fonts);
  return await commands[call.name].run(call.operands, call.options as never);
}

function statusOf(error: unknown): ExitStatus {
  if (error instanceof Deno.errors.BrokenPipe) return EXIT.closedPipe;
  const isExpected = error instanceof CommandError || error instanceof FindingError || error instanceof RendererError ||
    error instanceof Deno.errors.NotCapable;
  try {
    notice(`overlay: ${isExpected ? error.message : `internal error, please report it: ${error}`}`);
  } catch {
    // The output is what failed, so the status must say it alone.
  }
  if (error instanceof CommandError) return error.status;
  if (error instanceof FindingError) return EXIT.finding;
  return error instanceof Deno.errors.NotCapable ? EXIT.usage : EXIT.broken;
}

globalThis.addEventListener("unhandledrejection", ({ reason }) => Deno.exit(statusOf(reason)));
Deno.exit(await run(Deno.args).finally(flush).catch(statusOf));
