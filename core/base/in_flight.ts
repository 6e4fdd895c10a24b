const DEFAULT_MOST_PIXELS = 16e6;

/** Work that overlaps, as a GPU's waits for readback do, within a bound on the pictures held in memory. */
export class InFlight<Value> {
  readonly #entries: { readonly work: Promise<Value>; readonly pixels: number }[] = [];
  #pixels = 0;

  constructor(readonly most: number, readonly mostPixels = DEFAULT_MOST_PIXELS) {}

  get isEmpty(): boolean {
    return this.#entries.length === 0;
  }

  get isFull(): boolean {
    return this.#entries.length >= this.most || this.#pixels >= this.mostPixels;
  }

  add(work: Promise<Value>, pixels: number): void {
    work.catch(() => {}); // A failure is thrown in its turn, not as an unhandled rejection before then.
    this.#entries.push({ work, pixels });
    this.#pixels += pixels;
  }

  takeOldest(): Promise<Value> {
    const [{ work, pixels }] = this.#entries.splice(0, 1);
    this.#pixels -= pixels;
    return work;
  }
}
