/** How messages and reports write a file's text, counts, numbers and colours. */

// Controls that a terminal acts on, and the marks that reorder or break a line of text.
const UNPRINTABLE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

/** Spells out, as `\u001b`, each character that a terminal would act on. Newlines are among them. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Three decimals, or three digits of a number below 1. */
export function brief(value: number): string {
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3)));
}

export function briefPoint(point: ArrayLike<number>): string {
  return `(${Array.from(point, brief).join(", ")})`;
}

/** `#rrggbb` for three levels, and `#rrggbbaa` for four. */
export function hexOf(levels: ArrayLike<number>): string {
  return `#${Array.from(levels, (level) => Math.round(level).toString(16).padStart(2, "0")).join("")}`;
}

export function hexAt(data: Uint8Array, pixel: number): string {
  return hexOf(data.subarray(4 * pixel, 4 * pixel + 3));
}
