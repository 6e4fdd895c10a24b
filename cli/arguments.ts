/**
 * Turns a command's words into its operands and options. commander lays out the help but does not parse: it, and even
 * `node:util` with its `parseArgs`, takes as long to load as a small log takes to validate.
 */
import { nearestName } from "../core/base/nearest_name.ts";
import { type Command, CommandError, type Flag } from "./command.ts";
import { flagsOf } from "./flags.ts";

export interface Call {
  readonly operands: string[];
  readonly options: Record<string, unknown>;
}

const takesValue = ({ usage }: Flag) => usage.includes("<");

export function didYouMean(word: string, known: readonly string[]): string {
  const nearest = nearestName(word, known);
  return nearest ? `; did you mean ${nearest}?` : "";
}

/** Gives nothing when the words ask for help. Throws a `CommandError` for a wrong call. */
export function parseCall(command: Command, args: string[]): Call | undefined {
  const flags = new Map(flagsOf(command).map((flag) => [flag.usage.split(" ")[0], flag]));
  const { operands, given } = sortWords(args, flags);
  if (given.some(({ word }) => word === "--help" || word === "-h")) return undefined;

  const unknown = given.find(({ word }) => !flags.has(word));
  if (unknown) throw new CommandError(`unknown option ${unknown.word}${didYouMean(unknown.word, [...flags.keys()])}`);
  const options: Call["options"] = {};
  for (const [word, flag] of flags) {
    const name = word.slice("--".length);
    const values = given.filter((each) => each.word === word).map(({ text }) => valueOf(flag, text));
    if (values.length === 0 && flag.required) throw new CommandError(`${flag.usage} is required`);
    const value = values.length === 0 ? flag.default : flag.repeatable ? values : values[values.length - 1];
    if (name.startsWith("no-")) options[name.slice("no-".length)] = !value;
    else if (value !== undefined) options[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())] = value;
  }
  checkOperands(Object.keys(command.operands), operands);
  return { operands, options };
}

function sortWords(args: readonly string[], flags: ReadonlyMap<string, Flag>) {
  const rest = [...args];
  const operands: string[] = [];
  const given: { word: string; text?: string }[] = [];
  for (let arg; (arg = rest.shift()) !== undefined && arg !== "--";) {
    const [, word, text] = /^(-[^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    // `--out --format json` has lost a value; it does not name a folder "--format".
    const takesNext = flags.has(word) && takesValue(flags.get(word)!) && !rest[0]?.startsWith("--");
    if (word) given.push({ word, text: text ?? (takesNext ? rest.shift() : undefined) });
    else operands.push(arg);
  }
  return { operands: [...operands, ...rest], given };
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
