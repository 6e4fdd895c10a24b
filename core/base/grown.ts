/** A longer copy of an array. */
export function grown<Numbers extends Float32Array | Float64Array | Int32Array | Uint32Array>(
  array: Numbers,
  length: number,
): Numbers {
  const longer = new (array.constructor as new (length: number) => Numbers)(length);
  longer.set(array);
  return longer;
}
