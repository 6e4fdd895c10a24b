import type { Position } from "../../core/finding.ts";
import { lastWhere } from "../../core/read/bisect.ts";
import type { Entry } from "../../core/read/entry.ts";
import type { Source } from "../../core/read/locate.ts";

const GENERATION_LENGTH = 1 << 20;

/**
 * The text of a file's first batches, which set a scene up, and of its latest ones, so that a note can show an earlier
 * line. A batch's text keeps its neighbours' alive, so the bound counts every record.
 */
export class RecentSources {
  /** The file's start, then the two latest stretches. */
  readonly #generations: Source[][] = [[]];
  #length = 0;

  add({ record, position, text }: Entry): void {
    if (this.#length > GENERATION_LENGTH) {
      if (this.#generations.push([]) > 3) this.#generations.splice(1, 1);
      this.#length = 0;
    }
    this.#length += text.length;
    if (record?.type === "batch" && text.length <= 4 * GENERATION_LENGTH) {
      this.#generations[this.#generations.length - 1].push({ position, text });
    }
  }

  find(wanted: Position): Source | undefined {
    const isNotAfter = ({ position }: Source) => (position.line - wanted.line || position.column - wanted.column) <= 0;
    return this.#generations.map((sources) => sources[lastWhere(sources, isNotAfter)])
      .find((source) => source?.position === wanted);
  }
}
