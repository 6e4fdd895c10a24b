/** The `overlay` program: runs one command, and turns what it throws into an exit status. */
// Deno compiles a package afresh on each run unless a static import reaches it.
import "wgpu-matrix";
import "zod";
import { RendererError } from "../core/render/frame/frame.ts";
import config from "../deno.json" with { type: "json" };
import { didYouMean, parseCall } from "./arguments.ts";
import { type Command, CommandError, EXIT, type ExitStatus } from "./command.ts";
import { flush, notice, print, writeAll } from "./io/terminal.ts";
import { load } from "./load.ts";
import { dropPermissions, NEEDS_OF_COMMAND } from "./permissions.ts";

const COMMAND_NAMES = Object.keys(NEEDS_OF_COMMAND);

const loadHelp = () => load<typeof import("./help.ts")>("help.ts");

async function loadCommand(name: string): Promise<Command> {
  if (!COMMAND_NAMES.includes(name)) {
    throw new CommandError(
      `unknown command ${name}${didYouMean(name, COMMAND_NAMES) || "; `overlay --help` lists them"}`,
    );
  }
  return (await load<{ command: Command }>(`commands/${name}.ts`)).command;
}

async function overview(): Promise<string> {
  const commands = await Promise.all(COMMAND_NAMES.map(async (name) => [name, await loadCommand(name)] as const));
  return (await loadHelp()).programHelp(new Map(commands));
}

async function run([name, ...args]: string[]): Promise<ExitStatus> {
  if (name === undefined) {
    writeAll(Deno.stderr, `${await overview()}\n`);
    return EXIT.usage;
  }
  if (name === "--profile" && args.length > 1) return await run([args[1], name, args[0], ...args.slice(2)]);
  if (name === "--version" || name === "-V") print(config.version);
  else if (name === "help" && args.length > 0) return await run([args[0], "--help"]);
  else if (name === "help" || name === "--help" || name === "-h") print(await overview());
  else {
    const command = await loadCommand(name);
    const call = parseCall(command, args);
    if (call) {
      dropPermissions(name, call.operands, call.options);
      return await command.run(call.operands, call.options as never);
    }
    print((await loadHelp()).commandHelp(name, command));
  }
  return EXIT.ok;
}

function statusOf(error: unknown): ExitStatus {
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
Deno.exit(await run(Deno.args).finally(flush).catch(statusOf));
