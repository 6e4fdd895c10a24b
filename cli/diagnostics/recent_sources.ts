import { lastWhere } from "../../core/common/bisect.ts";
import type { Position } from "../../core/finding.ts";
import type { Entry } from "../../core/read/entry.ts";
import type { Source } from "../../core/read/locate.ts";

const STRETCH_BYTES = 1 << 21;

const encoder = new TextEncoder();

/** Consecutive batches, as bytes: kept as strings, they made the collector's work a tenth of a validation. */
class Stretch {
  readonly #bytes = new Uint8Array(STRETCH_BYTES);
  #positions: Position[] = [];
  #ends: number[] = [0];
  /** Many notes may cite one large batch. */
  #decoded: Source[] = [];

  /** False if it has no room. */
  add(position: Position, text: string): boolean {
    const start = this.#ends[this.#positions.length];
    const { read, written } = encoder.encodeInto(text, this.#bytes.subarray(start));
    if (read < text.length) return false;
    this.#positions.push(position);
    this.#ends.push(start + written);
    return true;
  }

  find(position: Position): Source | undefined {
    const index = lastWhere(
      this.#positions,
      ({ line, column }) => (line - position.line || column - position.column) <= 0,
    );
    if (this.#positions[index] !== position) return undefined;
    const bytes = this.#bytes.subarray(this.#ends[index], this.#ends[index + 1]);
    return this.#decoded[index] ??= { position, text: new TextDecoder().decode(bytes) };
  }

  emptied(): this {
    this.#positions = [];
    this.#ends = [0];
    this.#decoded = [];
    return this;
  }
}

/** The text of a file's first batches, which set a scene up, and of its latest, so that a note can show an earlier line. */
export class RecentSources {
  /** The file's start, then the two latest stretches. */
  readonly #stretches = [new Stretch()];

  add({ record, position, text }: Entry): void {
    const stretches = this.#stretches;
    if (record?.type !== "batch" || text.length > STRETCH_BYTES || stretches.at(-1)!.add(position, text)) return;
    stretches.push(stretches.length < 3 ? new Stretch() : stretches.splice(1, 1)[0].emptied());
    stretches.at(-1)!.add(position, text);
  }

  find(position: Position): Source | undefined {
    return this.#stretches.map((stretch) => stretch.find(position)).find(Boolean);
  }
}
