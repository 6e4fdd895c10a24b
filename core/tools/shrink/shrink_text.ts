/** Shrinks a file as text, for an error that lies in how it is written. It works on bytes, which may not be UTF-8. */
import { type Pass, reduce, type Reduced } from "./reduce.ts";
import { joinBytes } from "../../base/join_bytes.ts";

const [NEWLINE, OPEN, CLOSE] = new TextEncoder().encode("\n{}");
const MARKS = new Set(new TextEncoder().encode("{}[],\n"));
/** Text this short says more as it was written than as a few bare marks. */
const SHORT_ENOUGH = 200;
/** Pieces that start anywhere in a list are looked for only in one this short. */
const MOST_PARTS_PAIRED = 200;

/** Handling a part costs as much as reading this many bytes. */
const PART_IN_BYTES = 10;

const EACH: Pass<Uint8Array> = { pieces: (parts) => parts.map((_, at) => [[at]]) };
/** Each outermost object with what follows it, as the records of an array on one line are. */
const OBJECTS: Pass<Uint8Array> = {
  pieces(parts) {
    const pieces: number[][][] = [];
    let depth = 0;
    parts.forEach(([first], at) => {
      if (first === OPEN && depth++ === 0) pieces.push([]);
      if (first === CLOSE && depth > 0) depth--;
      pieces.at(-1)?.push([at]);
    });
    return pieces;
  },
};
const NEIGHBOURS: Pass<Uint8Array> = {
  oneByOne: true,
  pieces: (parts) => parts.length > MOST_PARTS_PAIRED ? [] : parts.slice(1).map((_, at) => [[at], [at + 1]]),
};

/** Drops lines, then from long ones the stretches between brackets and commas, for as long as `stillFails` holds. */
export async function shrinkText(
  bytes: Uint8Array,
  stillFails: (candidate: Uint8Array) => Promise<boolean>,
): Promise<Reduced<Uint8Array>> {
  const test = (parts: readonly Uint8Array[]) => stillFails(joinBytes(parts));
  const size = (parts: readonly Uint8Array[]) =>
    parts.reduce((sum, part) => sum + part.length + PART_IN_BYTES, 0) / 100;
  const lines = await reduce(split(bytes, (_, before) => before === NEWLINE), [EACH], test, size);
  const left = joinBytes(lines.items);
  if (left.length <= SHORT_ENOUGH) return lines;
  const parts = split(left, (byte, before) => MARKS.has(byte) || MARKS.has(before));
  return await reduce(parts, [OBJECTS, EACH, NEIGHBOURS], test, size);
}

function split(bytes: Uint8Array, startsPart: (byte: number, before: number) => boolean): Uint8Array[] {
  const parts: Uint8Array[] = [];
  for (let start = 0, at = 1; at <= bytes.length; at++) {
    if (at === bytes.length || startsPart(bytes[at], bytes[at - 1])) parts.push(bytes.subarray(start, start = at));
  }
  return parts;
}
