/** What a search finds in the whole file. */
import { compareOwners } from "../../../core/state/scene/order.ts";
import type { Contents } from "./contents.ts";

const MAX_RESULTS = 12;

export type Found =
  | { readonly line: number }
  | { readonly owner: string; readonly id?: number; readonly isUnknown?: boolean };

/** A query is `OWNER/ID`, a part of an owner's name, an id or a line's number. Exact matches come first. */
export function find(contents: Pick<Contents, "owners" | "lines">, query: string): Found[] {
  return query.trim() === "" ? [] : matches(contents, query.trim()).take(MAX_RESULTS).toArray();
}

function* matches({ owners, lines }: Pick<Contents, "owners" | "lines">, query: string): Generator<Found> {
  const names = [...owners.keys()].sort(compareOwners);
  const named = (part: string) => [
    ...owners.has(part) ? [part] : [],
    ...names.filter((name) => name !== part && name.toLowerCase().includes(part.toLowerCase())),
  ];
  const [, word, number] = /^(line\s*|:)?(\d{1,16})$/i.exec(query) ?? [];
  if (number && Number(number) >= 1 && Number(number) <= lines) yield { line: Number(number) };
  if (word) return;

  for (const owner of named(query)) yield { owner };
  const [, part = "", digits] = /^(?:(.*)\/)?(\d{0,16})$/s.exec(query) ?? [];
  if (digits === undefined) return;
  const id = digits === "" ? undefined : Number(digits);
  if (id !== undefined) {
    const having = named(part).filter((owner) => owners.get(owner)!.ids.has(id));
    // A node that was never created is worth asking about too.
    const isUnknown = part !== "" && (owners.has(part) ? having[0] !== part : having.length === 0);
    if (isUnknown) yield { owner: named(part).length === 1 ? named(part)[0] : part, id, isUnknown };
    for (const owner of having) yield { owner, id };
  }
  for (const owner of part === "" ? [] : named(part)) {
    for (const other of owners.get(owner)!.ids) {
      if (other !== id && String(other).startsWith(digits)) yield { owner, id: other };
    }
  }
}
