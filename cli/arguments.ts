/**
 * Turns a command's words into its operands and options. The parser is the runtime's own `parseArgs`: commander, which
 * lays out the help, takes longer to load than a small log takes to validate.
 */
import { parseArgs } from "node:util";
import { nearestName } from "../core/common/nearest_name.ts";
import { type Command, CommandError, type Flag } from "./command.ts";
import { flagsOf } from "./flags.ts";

export interface Call {
  readonly operands: string[];
  readonly options: Record<string, unknown>;
}

const nameOf = ({ usage }: Flag) => /^--([\w-]+)/.exec(usage)![1];
const takesValue = ({ usage }: Flag) => usage.includes("<");

export function didYouMean(word: string, known: readonly string[], prefix = ""): string {
  const nearest = nearestName(word, known);
  return nearest ? `; did you mean ${prefix}${nearest}?` : "";
}

/** Gives nothing when the words ask for help. Throws a `CommandError` for a wrong call. */
export function parseCall(command: Command, args: string[]): Call | undefined {
  const flags = new Map(flagsOf(command).map((flag) => [nameOf(flag), flag]));
  const kinds = [...flags].map(([name, flag]) => [name, { type: takesValue(flag) ? "string" : "boolean" }] as const);
  const { tokens, positionals } = parseArgs({ args, options: Object.fromEntries(kinds), strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === "option");
  if (given.some(({ rawName }) => rawName === "--help" || rawName === "-h")) return undefined;

  const unknown = given.find(({ name }) => !flags.has(name));
  if (unknown) {
    throw new CommandError(`unknown option ${unknown.rawName}${didYouMean(unknown.name, [...flags.keys()], "--")}`);
  }
  const options: Call["options"] = {};
  for (const [name, flag] of flags) {
    // `--out --format json` has lost a value; it does not name a folder "--format".
    const values = given.filter((token) => token.name === name)
      .map(({ value, inlineValue }) => valueOf(flag, inlineValue || !value?.startsWith("--") ? value : undefined));
    if (values.length === 0 && flag.required) throw new CommandError(`${flag.usage} is required`);
    const value = values.length === 0 ? flag.default : flag.repeatable ? values : values[values.length - 1];
    if (name.startsWith("no-")) options[name.slice("no-".length)] = !value;
    else if (value !== undefined) options[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = value;
  }
  checkOperands(Object.keys(command.operands), positionals);
  return { operands: positionals, options };
}

function valueOf(flag: Flag, text: string | undefined): unknown {
  if (!takesValue(flag) && text === undefined) return true;
  if (!takesValue(flag)) throw new CommandError(`${flag.usage} takes no value`);
  if (text === undefined) throw new CommandError(`${flag.usage} needs a value`);
  try {
    if (flag.choices?.includes(text) === false) throw new CommandError(`Give one of: ${flag.choices.join(", ")}.`);
    return flag.parse ? flag.parse(text) : text;
  } catch (error) {
    throw error instanceof CommandError
      ? new CommandError(`"${text}" is invalid for ${flag.usage}. ${error.message}`)
      : error;
  }
}

function checkOperands(usages: readonly string[], operands: readonly string[]): void {
  const missing = usages.filter((usage) => usage.startsWith("<"))[operands.length];
  if (missing) throw new CommandError(`${missing} is required`);
  if (operands.length > usages.length && !usages.at(-1)?.includes("...")) {
    throw new CommandError(`"${operands[usages.length]}" is one argument too many`);
  }
}
