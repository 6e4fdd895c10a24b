/** A deep copy of plain data. Several times faster than `structuredClone`, and it makes typed arrays plain ones. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return (typeof value[0] === "number" ? value.slice() : value.map(copyOf)) as Value;
  if (ArrayBuffer.isView(value)) return Array.from(value as unknown as Float64Array) as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}
