/**
 * Writes one function of a compiled reader. Each statement in it moves `at` on, and returns unless the text is as the
 * schema wants. Every new place is written with `| 0`, which keeps it an unchecked i32 and saves a sixth of the time.
 */
import type { Memo } from "./memo.ts";
import { BUFFERS, nextKey, pastJson, pastKey, pastNumber, pastQuotedDigits, pastSpace, unquote } from "./tokens.ts";
import { compileFunction, type Use } from "../../check/compile_function.ts";

/**
 * Reads the value at a place, checked and in its canonical spelling, and leaves in {@linkcode end} how far it came. It
 * gives nothing if the check must look at the value.
 */
export type Read = (at: number, isFirst?: boolean, tagAt?: number, tagEnd?: number) => unknown;

export const end = new Int32Array(1);

const SHARED = { ...BUFFERS, end, pastNumber, pastQuotedDigits, pastSpace, pastJson, pastKey, nextKey, unquote };

export const PASS_SPACE = "if (bytes[at] <= 32) at = pastSpace(at) | 0;";
/** Goes past a value that is nothing of ours. A deeper one is left to the check. */
export const PASS_OTHER_VALUE = "if (!(at = pastJson(at, 8) | 0)) return;";

export const expect = (mark: string): string => `if (!${take(mark)}) return;`;
export const finish = (value: string): string => `end[0] = at; return ${value};`;

/** An expression that is true. */
const advance = (length: number) => `(at = at + ${length} | 0, true)`;

/** An expression that goes past a mark, if it stands next after any space. */
export function take(mark: string): string {
  const code = mark.charCodeAt(0);
  return `((bytes[at] === ${code} || bytes[at] <= 32 && bytes[at = pastSpace(at) | 0] === ${code}) && ${advance(1)})`;
}

/** An expression: whether a mark stands at `at` itself. */
export const isAt = (mark: string): string => `bytes[at] === ${mark.charCodeAt(0)}`;

/** An expression that goes past this very text, if it stands next. It compares four bytes at a time. */
export function takeText(text: string): string {
  const tests: string[] = [];
  const code = (at: number) => text.charCodeAt(at);
  for (let next = 0; next < text.length; next += text.length < 4 ? 1 : 4) {
    const at = Math.min(next, text.length - 4);
    const word = code(at) | code(at + 1) << 8 | code(at + 2) << 16 | code(at + 3) << 24;
    tests.push(at < 0 ? `bytes[at + ${next}] === ${code(next)}` : `words.getInt32(at + ${at} | 0, true) === ${word}`);
  }
  return `(${tests.join(" && ")} && ${advance(text.length)})`;
}

export function compile(write: (use: Use) => string): Read {
  return compileFunction((use) => `function self(at, isFirst, tagAt, tagEnd) { at |= 0; ${write(use)} }`, SHARED);
}

/** Statements that read a short value through a memo. */
export function recall(memo: Memo, into: string, use: Use): string {
  return `${into} = ${use(memo)}.read(at); at = ${use(memo)}.end | 0;`;
}
