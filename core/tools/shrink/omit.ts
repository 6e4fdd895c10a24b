import type { Path } from "../../base/finding.ts";

/** The keys to leave out of one object or list (`true`), and those with something to leave out further in. */
type Cuts = Map<string | number, Cuts | true>;

/** A copy of `value` without what `paths` lead to. What is not on a path is shared. */
export function omit<Value>(value: Value, paths: Iterable<Path>): Value {
  const root: Cuts = new Map();
  for (const path of paths) {
    let cuts: Cuts | true = root;
    for (let depth = 0; depth < path.length - 1 && cuts !== true; depth++) {
      if (!cuts.has(path[depth])) cuts.set(path[depth], new Map());
      cuts = cuts.get(path[depth])!;
    }
    if (cuts !== true) cuts.set(path[path.length - 1], true);
  }
  return cut(value, root) as Value;
}

function cut(value: unknown, cuts: Cuts | undefined): unknown {
  if (!cuts) return value;
  const inner = (key: string | number) => cuts.get(key) as Cuts | undefined;
  if (!Array.isArray(value)) {
    const kept = Object.entries(value as object).filter(([key]) => cuts.get(key) !== true);
    return Object.fromEntries(kept.map(([key, field]) => [key, cut(field, inner(key))]));
  }
  const items: unknown[] = [];
  for (let at = 0; at < value.length; at++) if (cuts.get(at) !== true) items.push(cut(value[at], inner(at)));
  return items;
}
