const MAX_JOBS = 16;
/** About four 1080p frames. More gains little, and each is held several times over on its way to a file. */
const MAX_PIXELS = 9_000_000;

/** Frames on their way from the renderer to their files. They overlap, and are finished in order. */
export class InFlight<Result> {
  readonly #jobs: { readonly pixels: number; readonly result: Promise<Result> }[] = [];
  #pixels = 0;

  constructor(readonly finish: (result: Result) => void) {}

  /** Adds a job that has begun, and waits until there is room for another. */
  async add(pixels: number, result: Promise<Result>): Promise<void> {
    // A failure is thrown in its turn, not as an unhandled rejection before then.
    result.catch(() => {});
    this.#jobs.push({ pixels, result });
    this.#pixels += pixels;
    while (this.#jobs.length >= MAX_JOBS || this.#pixels >= MAX_PIXELS) await this.#finishOldest();
  }

  async drain(): Promise<void> {
    while (this.#jobs.length > 0) await this.#finishOldest();
  }

  async #finishOldest(): Promise<void> {
    const { pixels, result } = this.#jobs.shift()!;
    this.#pixels -= pixels;
    this.finish(await result);
  }
}
