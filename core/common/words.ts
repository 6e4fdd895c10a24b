/** How messages and reports write counts, numbers and colours. */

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
