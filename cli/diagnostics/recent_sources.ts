import { lastWhere } from "../../core/base/bisect.ts";
import { isAtOrBefore, type Position } from "../../core/base/finding.ts";
import type { Entry } from "../../core/format/read/entry.ts";
import type { Source } from "../../core/format/read/locate.ts";

const STRETCH_LENGTH = 1 << 16;
const LONGEST_SOURCE = 1 << 21;
/** So much is kept of a file's start, and twice as much of what was last read. */
const START_LENGTH = 1 << 21;

const encoder = new TextEncoder();

/** Consecutive batches, as bytes: kept as strings, they made the collector's work a tenth of a validation. */
class Stretch {
  readonly positions: Position[];
  readonly #dialects: Source["dialect"][];
  readonly #ends: number[] = [];
  readonly #bytes: Uint8Array;
  /** Many notes may cite one batch. */
  #decoded: Source[] | undefined;

  constructor(sources: readonly Source[]) {
    this.positions = sources.map(({ position }) => position);
    this.#dialects = sources.map(({ dialect }) => dialect);
    for (const { text } of sources) this.#ends.push((this.#ends.at(-1) ?? 0) + text.length);
    this.#bytes = encoder.encode(sources.map(({ text }) => text).join(""));
  }

  get length(): number {
    return this.#ends.at(-1)!;
  }

  sources(): Source[] {
    if (this.#decoded) return this.#decoded;
    const text = new TextDecoder().decode(this.#bytes);
    const ends = this.#ends;
    return this.#decoded = this.positions.map((position, at) => ({
      position,
      dialect: this.#dialects[at],
      text: text.slice(ends[at - 1], ends[at]),
    }));
  }
}

/** The text of a file's first batches, which set a scene up, and of its latest, so that a note can show an earlier line. */
export class RecentSources {
  readonly #stretches: Stretch[] = [];
  /** How many of them hold the file's start. */
  #starting = 0;
  #keptLength = 0;
  #latest: Source[] = [];
  #latestLength = 0;

  add(entry: Entry): void {
    if (entry.record?.type !== "batch" || entry.text.length > LONGEST_SOURCE) return;
    this.#latest.push(entry);
    if ((this.#latestLength += entry.text.length) < STRETCH_LENGTH) return;
    const stretches = this.#stretches;
    stretches.push(new Stretch(this.#latest));
    if (this.#keptLength < START_LENGTH) this.#starting++;
    this.#keptLength += this.#latestLength;
    while (this.#keptLength > 3 * START_LENGTH && stretches.length > this.#starting + 1) {
      // Its bytes are left to the collector: detaching any buffer slows all of the reader's typed arrays.
      this.#keptLength -= stretches.splice(this.#starting, 1)[0].length;
    }
    [this.#latest, this.#latestLength] = [[], 0];
  }

  find(position: Position): Source | undefined {
    const stretch =
      this.#stretches[lastWhere(this.#stretches, ({ positions }) => isAtOrBefore(positions[0], position))];
    const isInStretch = stretch && isAtOrBefore(position, stretch.positions.at(-1)!);
    const sources = isInStretch ? stretch.sources() : this.#latest;
    const source = sources[lastWhere(sources, (each) => isAtOrBefore(each.position, position))];
    return source?.position === position ? source : undefined;
  }
}
