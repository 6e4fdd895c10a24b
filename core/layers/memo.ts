/** Keeps the last result, and makes it again only when a key differs. Renderers know geometry by identity. */
export class Memo<Value> {
  #last: { keys: readonly unknown[]; value: Value } | undefined;

  get(keys: readonly unknown[], make: () => Value): Value {
    if (!this.#last?.keys.every((key, at) => key === keys[at])) this.#last = { keys, value: make() };
    return this.#last!.value;
  }
}
