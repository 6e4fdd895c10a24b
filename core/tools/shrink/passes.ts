/** The ways to cut a capture, from the coarsest to the finest: records, then ops, then fields. */
import { isObject } from "../../format/check/declaration.ts";
import { isTuple } from "../../base/plain_data.ts";
import type { Path } from "../../base/finding.ts";
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { Pass, Piece } from "./reduce.ts";

/** Fields that say what a value is, without which it can only be malformed. */
const TAGS = new Set(["type", "op", "kind", "ops"]);
const VALUES_PER_OP = 10;

export function opsOf(record: unknown): readonly unknown[] | undefined {
  return isObject(record) && Array.isArray(record.ops) ? record.ops : undefined;
}

/** About what it costs to apply records, in ops. One long list of points or blocks costs as much as many. */
export function costOf(value: unknown): number {
  if (typeof value !== "object" || value === null) return 1 / VALUES_PER_OP;
  let cost = 0;
  for (const part of Array.isArray(value) ? value : Object.values(value)) cost += costOf(part);
  return cost;
}

function forEachOp(records: readonly unknown[], visit: (op: unknown, path: Path, owner: unknown) => void): void {
  records.forEach((record, at) => {
    opsOf(record)?.forEach((op, index) => visit(op, [at, "ops", index], (record as { owner?: unknown }).owner));
  });
}

/** Visits each field and list item within the records, but for the ops themselves. */
function forEachPart(records: readonly unknown[], visit: (path: Path) => void): void {
  const enter = (value: unknown, path: Path): void => {
    if (typeof value !== "object" || value === null) return;
    if (isTuple(value)) return;
    for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      const isOp = path.length === 2 && path[1] === "ops";
      if (!isOp && !TAGS.has(key as string)) visit([...path, key]);
      enter(part, [...path, key]);
    }
  };
  records.forEach((record, at) => enter(record, [at]));
}

/** Gathers the paths that `walk` adds into one piece for each name. */
function grouped(walk: (add: (name: string, path: Path) => void) => void): Piece[] {
  const groups = new Map<string, Path[]>();
  walk((name, path) => groups.get(name)?.push(path) ?? groups.set(name, [path]));
  return [...groups.values()];
}

function each(walk: (add: (path: Path) => void) => void): Piece[] {
  const pieces: Piece[] = [];
  walk((path) => pieces.push([path]));
  return pieces;
}

function typeOf(record: unknown): string {
  return isObject(record) ? String(record.type) : "";
}

const isKey = (path: Path) => typeof path[path.length - 1] === "string";

export const PASSES: readonly Pass<unknown>[] = [
  // Each type of record.
  { oneByOne: true, pieces: (records) => grouped((add) => records.forEach((one, at) => add(typeOf(one), [at]))) },
  // Frames and picks, before anything else: they are what makes a test slow.
  { pieces: (records) => each((add) => records.forEach((record, at) => opsOf(record) || add([at]))) },
  // Each node with all its ops, which leaves the other ops valid.
  {
    pieces: (records) =>
      grouped((add) =>
        forEachOp(records, (op, path, owner) => add(`${owner ?? DEFAULT_OWNER}/${isObject(op) && op.id}`, path))
      ),
    tidy: (records) => records.filter((record) => opsOf(record)?.length !== 0),
  },
  { pieces: (records) => records.map((_, at) => [[at]]) },
  { pieces: (records) => each((add) => forEachOp(records, (_, path) => add(path))) },
  // Each field, wherever it stands.
  {
    oneByOne: true,
    pieces: (records) =>
      grouped((add) =>
        forEachPart(records, (path) => {
          const keys = path.filter((step) => typeof step === "string");
          if (isKey(path)) add([typeOf(records[path[0] as number]), ...keys].join("/"), path);
        })
      ).sort((a, b) => b[0].length - a[0].length),
  },
  { pieces: (records) => each((add) => forEachPart(records, (path) => isKey(path) || add(path))) },
  { pieces: (records) => each((add) => forEachPart(records, (path) => isKey(path) && add(path))) },
];
