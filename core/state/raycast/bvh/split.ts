/** A node's bounds are three lows, then three highs. */
export const NUMBERS_PER_NODE = 6;
/** A split leaves at least this share on each side, which bounds a tree's depth. */
export const LEAST_SHARE = 1 / 8;

/** Parts `leaves[start..end]` across the longest extent of their centres, and gives where the second part starts. */
export function splitLeaves(bounds: Float64Array, leaves: number[], start: number, end: number): number {
  if (end - start === 2) return start + 1;
  let axis = 0, longest = -1, plane = 0;
  for (let each = 0; each < 3; each++) {
    let low = Infinity, high = -Infinity;
    for (let i = start; i < end; i++) {
      const centre = doubledCentre(bounds, leaves[i], each);
      if (centre < low) low = centre;
      if (centre > high) high = centre;
    }
    if (high - low > longest) axis = each, longest = high - low, plane = (low + high) / 2;
  }
  let middle = start;
  for (let i = start; i < end; i++) {
    const leaf = leaves[i];
    if (doubledCentre(bounds, leaf, axis) < plane) leaves[i] = leaves[middle], leaves[middle++] = leaf;
  }
  if (Math.min(middle - start, end - middle) >= LEAST_SHARE * (end - start)) return middle;
  leaves.slice(start, end).sort((a, b) => doubledCentre(bounds, a, axis) - doubledCentre(bounds, b, axis))
    .forEach((leaf, index) => leaves[start + index] = leaf);
  return (start + end) >> 1;
}

function doubledCentre(bounds: Float64Array, leaf: number, axis: number): number {
  return bounds[leaf * NUMBERS_PER_NODE + axis] + bounds[leaf * NUMBERS_PER_NODE + axis + 3];
}
