import type { Position } from "../../../base/finding.ts";

/** The limits that are enforced before a record is parsed. */
export type Limit = "size" | "depth" | "items";

export function isLimit(damage: Damage): damage is Limit {
  return damage === "size" || damage === "depth" || damage === "items";
}

/** Why a stretch of text gave no value. */
export type Damage =
  | "not-json"
  | "unbalanced"
  | "cut-off"
  | "not-a-record"
  | Limit
  | "missing-comma"
  | "stray-comma"
  | "trailing-comma"
  | "unclosed-list";

/** What the scanner cuts from a file: a JSON value, or a stretch that is skipped. */
export interface Span {
  readonly position: Position;
  /** Of a long stretch that is skipped, only as much as explains it. */
  readonly text: string;
  readonly lastLine: number;
  readonly value?: unknown;
  /** The value is a batch from the direct reader, which takes none that has a key twice. */
  readonly isDirect?: boolean;
  /** The ops of such a batch that the check must still look at, if any. */
  readonly wrongOps?: ReadonlySet<unknown>;
  readonly damage?: Damage;
}
