/** From a path in a record's canonical spelling to the place in the file, however the file spells it. */
import { lastWhere } from "../../base/bisect.ts";
import type { Finding, Path, Position } from "../../base/finding.ts";
import { Spelling } from "../check/spelling.ts";
import { type Trace, tracerOf } from "../check/trace.ts";
import { endOfValue, startsWithin } from "../json/text.ts";
import type { Entry } from "./entry.ts";

/** Where a value is in its file. Columns count UTF-16 code units, as editors do. */
export interface Location extends Position {
  /** A JSON Pointer within the record, as the file spells it. */
  readonly pointer: string;
  /** Where the value starts in the entry's text. */
  readonly start: number;
}

/** The part of an entry that locating needs. */
export type Source = Pick<Entry, "position" | "text" | "errorOffset" | "dialect">;

interface Value {
  /** The record's text or, within a string of JSON, what that string holds. */
  readonly text: string;
  readonly start: number;
  /** The string that `text` came from. */
  readonly within?: Value;
  /** Where its fields or items start. They are found when first needed, so that a large record never becomes a tree. */
  starts?: Map<string, number> | number[];
  /** Those of them that a path has led to. */
  visited?: Map<number, Value>;
  /** What it holds, if it is a string of JSON. */
  inner?: Value;
}

interface Outline {
  readonly root: Value;
  readonly lineStarts: number[];
  trace?: (path: Path) => Trace;
}

/** A path in the file's spelling, as far as the text has it, and where its value starts. */
interface Found extends Trace {
  readonly start: number;
}

const NO_KEYS: Trace["keys"] = new Map();

/** A record may have many findings, and many later ones may point back at it. A short one is soon outlined again. */
const LONG_TEXT = 1 << 14;
const longOutlines = new WeakMap<Source, Outline>();
let latest: { source: Source; outline: Outline } | undefined;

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
  const { position, errorOffset } = source;
  const outline = outlineOf(source);
  const { start, steps } = errorOffset === undefined ? find(source, path) : { start: errorOffset, steps: [] };
  const row = lastWhere(outline.lineStarts, (lineStart) => lineStart <= start);
  const column = start - outline.lineStarts[row] + (row === 0 ? position.column : 1);
  const pointer = steps.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
  return { line: position.line + row, column, pointer, start };
}

/** A finding with the file's own names in place of ours. */
export function inOwnNames(source: Source, finding: Finding): Finding {
  if (!`${finding.message}${finding.help}`.includes("`")) return finding;
  const { keys } = find(source, finding.path);
  if (keys.size === 0 && !source.dialect) return finding;
  const { ownName } = Spelling.of(source.dialect);
  const reworded = (text: string) =>
    text.replace(/`(\w+)(?=[`[])/g, (_, name: string) => `\`${keys.get(name) ?? ownName(name)}`);
  return { ...finding, message: reworded(finding.message), help: finding.help && reworded(finding.help) };
}

function outlineOf(source: Source): Outline {
  const { text } = source;
  if (latest?.source === source) return latest.outline;
  const outline = longOutlines.get(source) ?? { root: { text, start: 0 }, lineStarts: lineStarts(text) };
  if (text.length > LONG_TEXT) longOutlines.set(source, outline);
  else latest = { source, outline };
  return outline;
}

/** The text is parsed again only if it does not have the path as it stands. */
function find(source: Source, path: Path): Found {
  const outline = outlineOf(source);
  const asWritten = source.dialect ? undefined : follow(outline.root, path, NO_KEYS);
  if (asWritten && (asWritten.steps.length === path.length || source.text === "")) return asWritten;
  const { steps, keys } = (outline.trace ??= tracerOf(JSON.parse(source.text), Spelling.of(source.dialect)))(path);
  return follow(outline.root, steps, keys);
}

function follow(root: Value, path: Path, keys: Trace["keys"]): Found {
  let value = root;
  let taken = 0;
  for (const step of path) {
    const outer = value.text[value.start] === '"' ? innerOf(value) : value;
    const { text, within } = outer;
    const starts = outer.starts ??= startsWithin(text, outer.start);
    const start = starts instanceof Map
      ? starts.get(String(step))
      : typeof step === "number"
      ? starts[step]
      : undefined;
    if (start === undefined) break;
    const visited = outer.visited ??= new Map();
    if (!visited.has(start)) visited.set(start, { text, start, within });
    value = visited.get(start)!;
    taken++;
  }
  return { start: offsetOf(value, value.start), steps: path.slice(0, taken), keys };
}

/** The value that a string holds as JSON, or the string itself if it holds none. */
function innerOf(string: Value): Value {
  if (string.inner) return string.inner;
  if (!/^"\s*[[{]/.test(string.text.slice(string.start, string.start + 8))) return string;
  try {
    const text: string = JSON.parse(string.text.slice(string.start, endOfValue(string.text, string.start)));
    JSON.parse(text);
    return string.inner = { text, start: text.search(/\S/), within: string };
  } catch {
    return string.inner = string;
  }
}

/** Where a place in a value's text is in the record's, in which each escape takes more room. */
function offsetOf({ within }: Value, place: number): number {
  if (!within) return place;
  const { text } = within;
  let at = within.start + 1;
  for (let left = place; left > 0; left--) at += text[at] !== "\\" ? 1 : text[at + 1] === "u" ? 6 : 2;
  return offsetOf(within, at);
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return starts;
}
