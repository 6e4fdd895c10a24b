/** Says what the failures that are blamed on one rule have in common. */
import { HIDDEN_ALPHA } from "../../core/render/frame/look.ts";
import type { Case } from "../case.ts";
import { paramsOf, testOf } from "../select/query.ts";
import type { Clue } from "./clues.ts";
import { farthest, median, type Sign, SIGNS } from "./signs.ts";

const MOST_TESTS_NAMED = 2;

const rounded = (value: number): number => Number(value.toPrecision(2));

/** Puts a sign's amounts into words. A pixel's centre shows only that an edge is at least so far out. */
const MEASURES: Partial<Record<Sign, (amounts: number[]) => string>> = {
  wide: (amounts) => `by up to ${rounded(farthest(amounts))} px`,
  narrow: (amounts) => `by up to ${rounded(farthest(amounts))} px`,
  ends: (amounts) => `up to ${rounded(Math.abs(farthest(amounts)))} px too ${farthest(amounts) > 0 ? "long" : "short"}`,
  color: (amounts) => `about ${Math.abs(median(amounts))} levels too ${median(amounts) > 0 ? "light" : "dark"}`,
  hidden: (amounts) =>
    `about ${rounded(100 * HIDDEN_ALPHA * median(amounts))}% of their alpha, not ${100 * HIDDEN_ALPHA}%`,
  blend: (amounts) => `as if their alpha were about ${rounded(median(amounts))} times what it is`,
};

/** The largest group of values with one key. */
export function commonest<Value, Key>(values: readonly Value[], keyOf: (value: Value) => Key): [Key, Value[]] {
  return [...Map.groupBy(values, keyOf)].reduce((a, b) => b[1].length > a[1].length ? b : a);
}

/** Such as "lines are too wide, by up to 0.5 px". */
export function describeSign(failures: readonly Clue[]): string {
  const [sign, own] = commonest(failures, ({ sign }) => sign);
  const amounts = own.flatMap(({ amount }) => amount && Number.isFinite(amount) ? [amount] : []);
  const measure = amounts.length > 0 ? MEASURES[sign]?.(amounts) : undefined;
  return (SIGNS[sign as keyof typeof SIGNS] ?? sign) + (measure ? `, ${measure}` : "");
}

/** Such as ", in width/edge where width=0.5": the tests, if few, and the parameters that set the failures apart. */
export function describePlace(failures: readonly Clue[], passed: readonly Case[]): string {
  const names = failures.map((each) => each.name);
  const tests = [...new Set(names.map(testOf))];
  const siblings = passed.filter(({ name }) => tests.includes(testOf(name))).map(({ name }) => paramsOf(name));
  const shared = paramsOf(names[0]).filter((param) =>
    names.length > 1 && names.every((name) => paramsOf(name).includes(param)) &&
    siblings.some((params) => !params.includes(param))
  );
  return (tests.length <= MOST_TESTS_NAMED ? `, in ${tests.join(" and ")}` : "") +
    (shared.length > 0 ? ` where ${shared.join(" and ")}` : "");
}
