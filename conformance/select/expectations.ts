/** An expectations file: what a target is known to get wrong, so that CI fails only on a change. */
import type { CaseResult } from "../run/result.ts";
import { matcherOf, testOf } from "./query.ts";

const EXPECTATIONS = ["pass", "fail", "crash", "timeout", "unsupported", "flaky", "skip"] as const;

/** `fail` is a wrong answer, `flaky` may pass or fail, and `skip` is not run. */
export type Expectation = typeof EXPECTATIONS[number];

/** One line of the file. */
export interface ExpectationLine {
  readonly line: number;
  readonly expectation: Expectation;
  readonly query: string;
  matches(name: string): boolean;
}

export const STANDINGS = [
  "passed",
  "failed",
  "skipped",
  "expected failure",
  "unexpected pass",
  "unexpected skip",
] as const;

/** A case's status, seen against what was expected of it. */
export type Standing = typeof STANDINGS[number];

/** Whether a case of this standing fails the run. */
export function isFinding(standing: Standing): boolean {
  return standing === "failed" || standing === "unexpected pass" || standing === "unexpected skip";
}

/** Reads lines of the form `fail QUERY  # why`. Throws a `SyntaxError` whose message starts with the line's number. */
export function parseExpectations(text: string): ExpectationLine[] {
  return text.split("\n").flatMap((written, index) => {
    const [word, ...rest] = written.split(/(?:^|\s)#/, 1)[0].trim().split(/(?<=^\S+)\s+/);
    if (!word) return [];
    const expectation = EXPECTATIONS.find((known) => known === word.toLowerCase());
    const query = rest.join("");
    if (expectation && query) return { line: index + 1, expectation, query, matches: matcherOf(query) };
    throw new SyntaxError(`${index + 1}: a line is one of ${EXPECTATIONS.join(", ")} and then a query`);
  });
}

/** What the last line that matches says. */
export function expectationOf(name: string, lines: readonly ExpectationLine[]): Expectation {
  return lines.findLast(({ matches }) => matches(name))?.expectation ?? "pass";
}

/** The word that expects just this result. It is `skip` for a case that does not apply. */
export function wordFor(result: CaseResult): Expectation {
  if (result.status === "failed") return result.failure.noAnswer ?? "fail";
  if (result.status === "skipped") return result.byTarget ? "unsupported" : "skip";
  return "pass";
}

/** Sets what happened, as {@linkcode wordFor} gives it, against what was expected. */
export function standingOf(actual: Expectation, expected: Expectation): Standing {
  const isExpected = actual === expected || (expected === "flaky" && (actual === "pass" || actual === "fail"));
  if (actual === "skip") return "skipped";
  if (actual === "pass") return isExpected ? "passed" : "unexpected pass";
  if (actual === "unsupported") return isExpected ? "skipped" : "unexpected skip";
  return isExpected ? "expected failure" : "failed";
}

/** A file that expects just these results. A test takes one line if all of its cases among `all` have one word. */
export function formatExpectations(
  known: readonly { readonly name: string; readonly word: Expectation; readonly why: string }[],
  all: readonly { readonly name: string }[],
): string {
  const whole = Map.groupBy(all, ({ name }) => testOf(name));
  // A reason is the target's own text, and must not start a line.
  const line = (query: string, why: string) => `${query}  # ${why.replace(/[\s\p{Cc}]+/gu, " ")}\n`;
  return [...Map.groupBy(known, ({ name, word }) => `${word} ${testOf(name)}`)].flatMap(([query, cases]) =>
    cases.length === whole.get(testOf(cases[0].name))?.length
      ? line(query, [...new Set(cases.map(({ why }) => why))].join(", "))
      : cases.map(({ name, word, why }) => line(`${word} ${name}`, why))
  ).join("");
}
