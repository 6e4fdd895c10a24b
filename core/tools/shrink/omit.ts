import type { Path } from "../../base/finding.ts";

/** A copy of `value` without what `paths` lead to, from their step `depth` on. What is not on a path is shared. */
export function omit<Value>(value: Value, paths: readonly Path[] | undefined, depth = 0): Value {
  if (!paths) return value;
  const byKey = Map.groupBy(paths, (path) => path[depth]);
  const isKept = (key: string | number) => !byKey.get(key)?.some((path) => path.length === depth + 1);
  const cut = (part: unknown, key: string | number) => omit(part, byKey.get(key), depth + 1);
  if (!Array.isArray(value)) {
    const kept = Object.entries(value as object).filter(([key]) => isKept(key));
    return Object.fromEntries(kept.map(([key, field]) => [key, cut(field, key)])) as Value;
  }
  const items: unknown[] = [];
  for (let at = 0; at < value.length; at++) if (isKept(at)) items.push(cut(value[at], at));
  return items as Value;
}
