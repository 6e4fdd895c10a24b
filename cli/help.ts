import { Command as Page, Option } from "commander";
import type { Command } from "./command.ts";
import { flagsOf } from "./flags.ts";

const WIDTH = 100;

/** Left to itself, commander asks the environment about colour and width, which `validate` may not read. */
function page(name: string, description: string): Page {
  return new Page(name).description(description).configureOutput({
    getOutHasColors: () => false,
    getOutHelpWidth: () => WIDTH,
  });
}

export function programHelp(commands: ReadonlyMap<string, Command>): string {
  const program = page("overlay", "Validate, replay and test the 3D overlays of a voxel engine.")
    .option("-V, --version", "print the version");
  for (const [name, { summary, operands }] of commands) {
    program.command([name, ...Object.keys(operands)].join(" ")).description(summary);
  }
  return program.helpInformation().trimEnd();
}

export function commandHelp(name: string, command: Command): string {
  const help = page(`overlay ${name}`, command.summary);
  for (const [usage, description] of Object.entries(command.operands)) help.argument(usage, description);
  for (const { usage, description, choices, default: fallback } of flagsOf(command)) {
    const option = new Option(usage, description).default(fallback);
    help.addOption(choices ? option.choices(choices) : option);
  }
  return `${help.helpInformation()}\nExamples:\n${command.examples.map((line) => `  ${line}`).join("\n")}`;
}
