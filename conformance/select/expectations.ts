/** An expectations file: what a target is known to get wrong, so that CI fails only on a change. */
import type { Status } from "../run/result.ts";
import { matcherOf, testOf } from "./query.ts";

const EXPECTATIONS = ["pass", "fail", "flaky", "skip"] as const;

/** `flaky` may pass or fail, and `skip` is not run. */
export type Expectation = typeof EXPECTATIONS[number];

/** One line of the file. */
export interface ExpectationLine {
  readonly line: number;
  readonly expectation: Expectation;
  readonly query: string;
  matches(name: string): boolean;
}

/** A case's status, seen against what was expected of it. */
export type Standing = Status | "expected failure" | "unexpected pass";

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

export function standingOf(status: Status, expectation: Expectation): Standing {
  if (status === "failed" && (expectation === "fail" || expectation === "flaky")) return "expected failure";
  return status === "passed" && expectation === "fail" ? "unexpected pass" : status;
}

/** A file that expects just these failures. A test takes one line if every one of its cases among `all` failed. */
export function formatExpectations(
  failures: readonly { readonly name: string; readonly rule: string }[],
  all: readonly { readonly name: string }[],
): string {
  const whole = Map.groupBy(all, ({ name }) => testOf(name));
  return [...Map.groupBy(failures, ({ name }) => testOf(name))].flatMap(([test, failed]) =>
    failed.length === whole.get(test)?.length
      ? `fail ${test}  # ${[...new Set(failed.map(({ rule }) => rule))].join(", ")}\n`
      : failed.map(({ name, rule }) => `fail ${name}  # ${rule}\n`)
  ).join("");
}
