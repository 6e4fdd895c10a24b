import type { Place, Position } from "../base/finding.ts";
import type { Entry } from "../format/read/entry.ts";
import { locate, type Source } from "../format/read/locate.ts";

/** Gives the line of an op in its file. */
export type LineOf = (place: Place) => number;

/** Right for JSON Lines, where a batch has one line. */
export const lineOfRecord: LineOf = ({ record }) => record.line;

/** Finds an op's own line in a pretty-printed file too. It keeps a batch's text only while something points into it. */
export class OpLines {
  readonly #batches = new WeakMap<Position, Source>();

  /** Call it with each entry of the file. */
  see({ type, position, text, dialect }: Entry): void {
    if (type !== "batch" || !text.includes("\n")) return;
    // A copy, because the entry's own text keeps its whole chunk of the file alive.
    this.#batches.set(position, { position, dialect, text: ` ${text}`.slice(1) });
  }

  readonly lineOf: LineOf = ({ record, op }) => {
    const source = this.#batches.get(record);
    return source ? locate(source, ["ops", op]).line : record.line;
  };
}
