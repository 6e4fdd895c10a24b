/** What the runner needs of an implementation under test, in this process or behind the target protocol. */
import { record } from "../../core/format/records/mod.ts";
import type { CaptureRecord } from "../../core/format/types.ts";
import type { Image } from "../../core/base/image.ts";
import type { CaseBatch } from "../case.ts";

/** A record as it is sent: JSON, but for non-finite numbers. */
export type WireRecord = CaptureRecord | CaseBatch;

/** The answer to one record. A target in this process gives a frame's `image`, and saves the trip through PNG. */
export type Answered = { readonly result: unknown } | { readonly image: Image };

/** An answer, or why the target has none. */
export type Reply = Answered | { readonly unsupported: string };

/** What came of one case. */
export interface Exchange {
  /** One for each record that {@linkcode asks}, in order. There are fewer when the target died. */
  readonly replies: readonly Reply[];
  /** How the target died or fell silent, if it did. */
  readonly death?: string;
  /** The death was a time-out. */
  readonly timedOut?: boolean;
  /** The end of what it wrote to standard error during the case, and those sent with it. */
  readonly log?: string;
}

/** An implementation under test. */
export interface Target {
  /** Names it in reports. */
  readonly description: string;
  /**
   * Runs one case: a header, then the other records, none with a `result`. Several cases may be in flight. Rejects
   * with a `RendererError` when the target is broken beyond starting again.
   */
  run(records: readonly WireRecord[]): Promise<Exchange>;
  /** Frees what it holds, and ends each process that it started. */
  close(): Promise<void>;
}

const ASKING_TYPES = new Set<string>(
  record.options.filter(({ shape }) => "result" in shape).map(({ shape }) => shape.type.value),
);

/** Whether a target answers records of this type: it does when they can have a `result`. */
export function asks(type: string | undefined): boolean {
  return type !== undefined && ASKING_TYPES.has(type);
}
