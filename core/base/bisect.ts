/** The index of the last item that passes a test, or −1, when all that pass come before all that do not. */
export function lastWhere<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [-1, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (passes(items[middle])) low = middle;
    else high = middle - 1;
  }
  return low;
}
