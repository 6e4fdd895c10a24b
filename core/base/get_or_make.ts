/** A `Map` or a `WeakMap`. */
interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  has(key: Key): boolean;
  set(key: Key, value: Value): unknown;
}

/** The standard `getOrInsertComputed`, which browsers from before 2026 lack. The viewer runs in those too. */
export function getOrMake<Key, Value>(store: Store<Key, Value>, key: Key, make: (key: Key) => NoInfer<Value>): Value {
  let value = store.get(key);
  if (value === undefined && !store.has(key)) store.set(key, value = make(key));
  return value as Value;
}
