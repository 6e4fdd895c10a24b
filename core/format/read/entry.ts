import type { Checked } from "../check/check_record.ts";
import type { Position } from "../../base/finding.ts";
import type { Dialect } from "../types.ts";

/** One record of a file, or one stretch of it that could not be read. */
export interface Entry extends Checked {
  /** Where it starts. Nodes keep this object, so it must not hold on to the text. */
  readonly position: Position;
  /** The record as it was written. It keeps the whole chunk that it came in alive. */
  readonly text: string;
  /** Where in `text` reading failed. Absent when the text is JSON. */
  readonly errorOffset?: number;
  /** The dialect that `text` is written in. */
  readonly dialect?: Dialect;
}
