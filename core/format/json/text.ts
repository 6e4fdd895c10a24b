/** Finds places in text that is known to be JSON. */
import type { Path } from "../../base/finding.ts";
import { CODES } from "./codes.ts";

/** How many objects and lists may lie one within another in a record. */
export const MAX_NESTING = 64;

const { QUOTE, BACKSLASH, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST } = CODES;
const SPACE = /\s*/y;
const SEPARATORS = /[\s,:]*/y;
const BARE_VALUE = /[^\s,\]}]*/y;

/** Where the fields or items of the value at `start` begin, in text that is known to be JSON. */
export function startsWithin(text: string, start: number): Map<string, number> | number[] {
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
    if (code === QUOTE) at = endOfString(text, at);
    else if (code === BACKSLASH) at++; // The value is JSON within a string.
    else if (code === OPEN_OBJECT || code === OPEN_LIST) depth++;
    else if (code === CLOSE_OBJECT || code === CLOSE_LIST) depth--;
  } while (depth > 0 && at < text.length);
  return at;
}

function endOfString(text: string, from: number): number {
  for (let quote = text.indexOf('"', from); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let escapes = 0;
    while (quote - escapes > from && text.charCodeAt(quote - escapes - 1) === BACKSLASH) escapes++;
    if (escapes % 2 === 0) return quote + 1;
  }
  return text.length;
}

/** Where a sticky pattern that always matches ends. */
export function past(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  pattern.test(text);
  return pattern.lastIndex;
}
