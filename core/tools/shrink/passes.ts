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

type OpPath = [record: number, key: "ops", op: number];

function opPaths(records: readonly unknown[]): OpPath[] {
  return records.flatMap((record, at) => opsOf(record)?.map((_, index): OpPath => [at, "ops", index]) ?? []);
}

/** Each field and list item within the records, but for the ops themselves. */
function* partPaths(value: unknown, path: Path = []): Generator<Path> {
  if (typeof value !== "object" || value === null || (path.length > 0 && isTuple(value))) return;
  for (const [key, part] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    const isRecordOrOp = path.length === 0 || (path.length === 2 && path[1] === "ops");
    if (!isRecordOrOp && !TAGS.has(key as string)) yield [...path, key];
    yield* partPaths(part, [...path, key]);
  }
}

/** One piece for each name. */
function grouped<Each extends Path>(paths: Iterable<Each>, nameOf: (path: Each) => string): Piece[] {
  return [...Map.groupBy(paths, nameOf).values()];
}

function each(paths: Iterable<Path>): Piece[] {
  return Array.from(paths, (path) => [path]);
}

function recordPaths(records: readonly unknown[]): [record: number][] {
  return records.map((_, at) => [at]);
}

function nodeAt(records: readonly unknown[], [at, , index]: OpPath): string {
  const op = opsOf(records[at])![index];
  return `${(records[at] as { owner?: unknown }).owner ?? DEFAULT_OWNER}/${isObject(op) && op.id}`;
}

function typeOf(record: unknown): string {
  return isObject(record) ? String(record.type) : "";
}

const isKey = (path: Path) => typeof path[path.length - 1] === "string";

export const PASSES: readonly Pass<unknown>[] = [
  // Each type of record.
  { oneByOne: true, pieces: (records) => grouped(recordPaths(records), ([at]) => typeOf(records[at])) },
  // Frames and picks, before anything else: they are what makes a test slow.
  { pieces: (records) => each(recordPaths(records).filter(([at]) => !opsOf(records[at]))) },
  // Each node with all its ops, which leaves the other ops valid.
  {
    pieces: (records) => grouped(opPaths(records), (path) => nodeAt(records, path)),
    tidy: (records) => records.filter((record) => opsOf(record)?.length !== 0),
  },
  { pieces: (records) => each(recordPaths(records)) },
  { pieces: (records) => each(opPaths(records)) },
  // Each field, wherever it stands.
  {
    oneByOne: true,
    pieces: (records) =>
      grouped(
        partPaths(records).filter(isKey),
        (path) => [typeOf(records[path[0] as number]), ...path.filter((step) => typeof step === "string")].join("/"),
      ).sort((a, b) => b[0].length - a[0].length),
  },
  { pieces: (records) => each(partPaths(records).filter((path) => !isKey(path))) },
  { pieces: (records) => each(partPaths(records).filter(isKey)) },
];
