/** From a path in a record's canonical spelling to the place in the file, however the file spells it. */
import { MAX_NESTING } from "../check/check_record.ts";
import { lastWhere } from "../../base/bisect.ts";
import type { Path, Position } from "../../base/finding.ts";
import { foldName } from "../../base/nearest_name.ts";
import type { Entry } from "./entry.ts";

/** Where a value is in its file. Columns count UTF-16 code units, as editors do. */
export interface Location extends Position {
  /** A JSON Pointer within the record, as the file spells it. */
  readonly pointer: string;
  /** Where the value starts in the entry's text. */
  readonly start: number;
}

/** The part of an entry that locating needs. */
export type Source = Pick<Entry, "position" | "text" | "faultAt">;

interface Value {
  readonly start: number;
  /** Where its fields or items start. They are found when first needed, so that a large record never becomes a tree. */
  starts?: Map<string, number> | number[];
  /** Those of them that a path has led to. */
  visited?: Map<number, Value>;
}

const [QUOTE, BACKSLASH, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = [...'"\\{}[]'].map((mark) =>
  mark.charCodeAt(0)
);
const SPACE = /\s*/y;
const SEPARATORS = /[\s,:]*/y;
const BARE_VALUE = /[^\s,\]}]*/y;

/** A record may have many findings, and many later ones may point back at it. */
const outlines = new WeakMap<Source, { root: Value; lineStarts: number[] }>();

/**
 * Finds the value at `path`, or the nearest one around it that the file has.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const entry = { position: { line: 3, column: 1 }, text: '[{"Remove":{"id":7}}]' };
 * const { line, column, pointer } = locate(entry, ["ops", 0, "id"]);
 * assert.deepEqual([line, column, pointer], [3, 18, "/0/Remove/id"]);
 * ```
 */
export function locate(source: Source, path: Path): Location {
  const { text, position, faultAt } = source;
  let outline = outlines.get(source);
  if (!outline) outlines.set(source, outline = { root: { start: 0 }, lineStarts: lineStarts(text) });
  const { start, steps } = faultAt === undefined ? follow(text, outline.root, path) : { start: faultAt, steps: [] };
  const row = lastWhere(outline.lineStarts, (lineStart) => lineStart <= start);
  const column = start - outline.lineStarts[row] + (row === 0 ? position.column : 1);
  const pointer = steps.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
  return { line: position.line + row, column, pointer, start };
}

function follow(text: string, root: Value, path: Path): { start: number; steps: (string | number)[] } {
  const steps: (string | number)[] = [];
  let value = root;
  let unwrappedAt = -1;
  // A batch that is only an array is its own `ops`.
  for (let index = text[0] === "[" && path[0] === "ops" ? 1 : 0; index < path.length;) {
    const starts = value.starts ??= startsWithin(text, value.start);
    let step = path[index];
    let start = starts instanceof Map ? starts.get(String(step)) : typeof step === "number" ? starts[step] : undefined;
    if (start !== undefined) index++;
    else if (starts instanceof Map && starts.size === 1 && index !== unwrappedAt) {
      // A serde variant. Its one key is the step respelled, or wraps the fields, or stands for the only field.
      [[step, start]] = starts;
      if (foldName(step) === foldName(String(path[index])) || text[start] !== "{") index++;
      else unwrappedAt = index;
    } else break;
    steps.push(step);
    const visited = value.visited ??= new Map();
    if (!visited.has(start)) visited.set(start, { start });
    value = visited.get(start)!;
  }
  return { start: value.start, steps };
}

/** Where the fields or items of the value at `start` begin, in text that is known to be JSON. */
function startsWithin(text: string, start: number): Map<string, number> | number[] {
  const starts = text[start] === "{" ? new Map<string, number>() : [] as number[];
  if (text[start] !== "{" && text[start] !== "[") return starts;
  for (let at = past(SEPARATORS, text, start + 1); at < text.length && text[at] !== "}" && text[at] !== "]";) {
    if (starts instanceof Map) {
      const keyEnd = endOfValue(text, at);
      starts.set(JSON.parse(text.slice(at, keyEnd)), at = past(SEPARATORS, text, keyEnd));
    } else starts.push(at);
    at = past(SEPARATORS, text, endOfValue(text, at));
  }
  return starts;
}

/** The path to a key that an object in `text` has twice. `value`, which was parsed from it, has lost the first. */
export function repeatedKey(text: string, value: unknown): Path | undefined {
  // Counting is far quicker than looking. A colon in a string, if it follows a quote or a space, only costs the look.
  let keys = 0;
  for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) {
    if (text.charCodeAt(at - 1) <= QUOTE) keys++;
  }
  if (keys === keysIn(value, MAX_NESTING)) return undefined;

  const path: (string | number)[] = [];
  const seen: Set<string>[] = [];
  for (let at = 0; at < text.length && path.length <= MAX_NESTING; at++) {
    const mark = text[at], last = path.length - 1;
    if (mark === "{" || mark === "[") path.push(mark === "[" ? 0 : "");
    else if (mark === "}" || mark === "]") seen[last]?.clear(), path.pop();
    else if (mark === "," && typeof path[last] === "number") path[last]++;
    else if (mark === '"') {
      const end = endOfValue(text, at);
      if (text[past(SPACE, text, end)] === ":") {
        const key = path[last] = JSON.parse(text.slice(at, end));
        if ((seen[last] ??= new Set()).has(key)) return path;
        seen[last].add(key);
      }
      at = end - 1;
    }
  }
}

function keysIn(value: unknown, depth: number): number {
  if (typeof value !== "object" || depth === 0) return 0;
  let keys = 0;
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === "object") keys += keysIn(item, depth - 1);
  } else for (const key in value) keys += 1 + keysIn(value[key as keyof object], depth - 1);
  return keys;
}

/** Where the value at `start` ends, or the text if that is sooner. */
export function endOfValue(text: string, start: number): number {
  if (!'{["'.includes(text[start])) return past(BARE_VALUE, text, start);
  let at = start;
  let depth = 0;
  do {
    const code = text.charCodeAt(at++);
    if (code === QUOTE) {
      for (let inner; at < text.length && (inner = text.charCodeAt(at)) !== QUOTE;) at += inner === BACKSLASH ? 2 : 1;
      at++;
    } else if (code === OPEN_OBJECT || code === OPEN_LIST) depth++;
    else if (code === CLOSE_OBJECT || code === CLOSE_LIST) depth--;
  } while (depth > 0 && at < text.length);
  return at;
}

function past(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  pattern.test(text);
  return pattern.lastIndex;
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
