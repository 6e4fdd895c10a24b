import type { RecordedTally } from "../../core/state/recorded/tally.ts";
import type { Format } from "../flags.ts";
import { notice } from "./terminal.ts";

/** Sums up how far a file's recorded results were compared. Standard output keeps its one line for each ray or frame. */
export function noticeCompared(path: string, recorded: RecordedTally, format: Format): void {
  // In JSON each line says how it was compared.
  if (format === "json" && recorded.reasons().length === 0) return;
  recorded.describe().forEach((line, index) => notice(index === 0 ? `${path}: ${line}` : line));
}
