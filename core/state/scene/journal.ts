const MIN_KEPT = 1024;

/** A bounded list of what changed, which any number of caches read at their own pace. */
export class Journal<Change> {
  #changes: Change[] = [];
  #dropped = 0;
  #hasReaders = false;

  /** A mark to pass to {@linkcode since} later. Nothing is kept until the first is taken. */
  mark(): number {
    this.#hasReaders = true;
    return this.#dropped + this.#changes.length;
  }

  add(change: Change): void {
    if (this.#hasReaders) this.#changes.push(change);
  }

  /** What changed after `mark`, with repeats. Nothing when that is forgotten: the reader must then start afresh. */
  since(mark: number): Change[] | undefined {
    return mark < this.#dropped ? undefined : this.#changes.slice(mark - this.#dropped);
  }

  /** Forgets old changes. Past `worthKeeping` of them, starting afresh is no slower for a reader. */
  trim(worthKeeping: number): void {
    const kept = Math.max(MIN_KEPT, worthKeeping);
    if (this.#changes.length <= 2 * kept) return;
    this.#dropped += this.#changes.length - kept;
    this.#changes = this.#changes.slice(-kept);
  }
}
