/** How large one record may be. The reader refuses a larger one before it parses it, and the writer does not write it. */

export const MAX_RECORD_BYTES = 256 * 2 ** 20;

/**
 * Once parsed, a point takes about 70 bytes and an op several hundred, so these keep one record within a gigabyte. The
 * largest mesh has 36 million numbers.
 */
const USUAL = { lists: 6_000_000, objects: 2_000_000, values: 40_000_000, isLarge: false };
const LARGE = { lists: 34_000_000, objects: 34_000_000, values: 135_000_000, isLarge: true };

export let itemLimits = USUAL;

/**
 * From now on, lets one record hold 34 million points or ops, which can take several gigabytes. Call it only for files
 * that you trust.
 */
export function allowLargeRecords(): void {
  itemLimits = LARGE;
}

export function describeItemLimits(): string {
  const { lists, objects, values } = itemLimits;
  return `${lists / 1e6} million points or other lists, ${objects / 1e6} million ops or other objects, or ${
    values / 1e6
  } million values`;
}
