/** The same RGBA pixels with their rows in the other order. OpenGL reads back from the bottom row. */
export function flipRows(pixels: Uint8Array, width: number): Uint8Array {
  const flipped = new Uint8Array(pixels.length);
  const row = 4 * width;
  for (let at = 0; at < pixels.length; at += row) flipped.set(pixels.subarray(at, at + row), pixels.length - row - at);
  return flipped;
}
