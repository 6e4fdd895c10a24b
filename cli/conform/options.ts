import type { RuleId } from "../../core/base/rules/mod.ts";
import { CommandError, type CommonOptions, type Flag } from "../command.ts";
import { type Format, FORMAT_FLAG, parseWholeNumber, wholeNumberIn } from "../flags.ts";
import { ruleParser } from "../rule_parser.ts";
import { TARGET_FLAG, type TargetChoice, TIMEOUT_FLAG } from "../target.ts";

const parseCount = wholeNumberIn(1, 1_000_000, "Give a count from 1 to a million.");

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** The options that `conform` and `merge` share. */
export interface ReportOptions {
  readonly format: Format;
  readonly allFailures?: boolean;
  readonly baseline?: string;
  readonly results?: string;
  readonly writeExpectations?: string;
  readonly junit?: string;
  readonly html?: string;
}

export interface ConformOptions extends CommonOptions, ReportOptions {
  readonly target: TargetChoice;
  readonly timeout: number;
  readonly list?: boolean;
  readonly skipRule?: readonly RuleId[];
  readonly engineRulesOnly?: boolean;
  readonly ignoreResults?: boolean;
  readonly allowUnsupported?: boolean;
  readonly shard?: Shard;
  readonly fuzz?: number;
  readonly seed?: number;
  readonly expectations?: string;
  readonly out: string;
}

export const REPORT_FLAGS: readonly Flag[] = [
  { usage: "--all-failures", description: "print every failure, not one example for each cause" },
  { usage: "--results <file>", description: "write the whole results, for `merge` and --baseline" },
  { usage: "--baseline <file>", description: "an earlier run's --results: say what has changed since" },
  { usage: "--write-expectations <file>", description: "write this run's failures and skips as an expectations file" },
  { usage: "--junit <file>", description: "write a JUnit XML report" },
  { usage: "--html <file>", description: "write a report as one self-contained page" },
  FORMAT_FLAG,
];

export const CONFORM_FLAGS: readonly Flag[] = [
  TARGET_FLAG,
  { usage: "--list", description: "show the cases and their rules, and run none" },
  {
    usage: "--skip-rule <id>",
    description: "leave out the cases that depend on this rule; may be repeated",
    repeatable: true,
    parse: ruleParser("No rule has this id; --list shows each case's."),
  },
  { usage: "--engine-rules-only", description: "leave out the cases that depend on a choice of this project's" },
  { usage: "--ignore-results", description: "judge captures by the rules alone, not by the results that they record" },
  { usage: "--allow-unsupported", description: "let the target skip any case; by default that is a finding" },
  { usage: "--shard <I/N>", description: "run part I of N, counted from 1", parse: parseShard },
  { usage: "--fuzz <count>", description: "run this many random cases", parse: parseCount },
  { usage: "--seed <seed>", description: "the seed of --fuzz; by default a new one", parse: parseWholeNumber },
  { usage: "--expectations <file>", description: "the known failures; one that passes is a finding too" },
  { usage: "--out <dir>", description: "where each failure's captures and pictures go", default: "out/conformance" },
  TIMEOUT_FLAG,
  ...REPORT_FLAGS,
];

function parseShard(text: string): Shard {
  const [index, count] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (index >= 1 && index <= count) return { index, count };
  throw new CommandError("Give I/N with I from 1 to N, such as 2/4.");
}
