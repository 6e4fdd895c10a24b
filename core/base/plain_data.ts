import type { Path } from "./finding.ts";

/** Where two values first differ, and what each has there. */
export interface ValueDifference {
  readonly path: Path;
  readonly a: unknown;
  readonly b: unknown;
}

const LONGEST_TUPLE = 4;

/** Whether it is a vector or a colour, which means nothing in parts. */
export function isTuple(value: unknown): boolean {
  return Array.isArray(value) && value.length <= LONGEST_TUPLE && typeof value[0] === "number";
}

/** Compares plain data. Null is the same as absent, −0 as 0, and the order of keys does not count. */
export function differenceOf(a: unknown, b: unknown): ValueDifference | undefined {
  if (a === b || (a == null && b == null)) return undefined;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || Array.isArray(a) !== Array.isArray(b)) {
    return { path: [], a, b };
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let at = 0; at < Math.max(a.length, b.length); at++) {
      const inner = differenceOf(a[at], b[at]);
      if (!inner) continue;
      return isTuple(a) && isTuple(b) ? { path: [], a, b } : { ...inner, path: [at, ...inner.path] };
    }
    return undefined;
  }
  for (const key in a) {
    const inner = differenceOf(ownField(a, key), ownField(b, key));
    if (inner) return { ...inner, path: [key, ...inner.path] };
  }
  for (const key in b) {
    if (!Object.hasOwn(a, key) && ownField(b, key) != null) return { path: [key], a: undefined, b: ownField(b, key) };
  }
}

function ownField(value: object, key: string): unknown {
  return Object.hasOwn(value, key) ? (value as Record<string, unknown>)[key] : undefined;
}

/** A path as `transform.translation` or `points[3]`. */
export function pathName(path: Path): string {
  return path.map((step, at) => typeof step === "number" ? `[${step}]` : at > 0 ? `.${step}` : step).join("");
}

/** A copy as a file would hold it: with no absent keys and no −0. */
export function asWritten<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}
