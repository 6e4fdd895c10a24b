/** How every command but `validate` goes through a file: one client, numbered frames, notices and an exit status. */
import { Client, type ClientOptions } from "../../core/client.ts";
import { counted } from "../../core/base/words.ts";
import { type Finding, isError, isOutsideRequest } from "../../core/base/finding.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import { type LineOf, OpLines } from "../../core/tools/op_lines.ts";
import type { Step } from "../../core/tools/step.ts";
import type { Outcome } from "../../core/state/outcome.ts";
import { RecordedTally } from "../../core/state/recorded/tally.ts";
import type { Entry } from "../../core/format/read/entry.ts";
import { readRecords } from "../../core/format/read/read_records.ts";
import { CommandError, type CommonOptions, EXIT, type ExitStatus } from "../command.ts";
import type { Format } from "../flags.ts";
import { oneLine } from "./one_line.ts";
import { loadProfile, openInput } from "./input.ts";
import { notice } from "./terminal.ts";

type Kind = "findings" | "refused batches" | "refused requests" | "warnings";

const NOTICES_OF_A_KIND = 20;

export class Walk {
  readonly client: Client;
  readonly recorded = new RecordedTally();
  /** How many frames have been passed. */
  frames = 0;
  readonly #bytes: AsyncIterable<Uint8Array>;
  #otherLines = 0;
  #typeless = 0;
  #typed = 0;
  readonly #counts: Record<Kind, number> = {
    "findings": 0,
    "refused batches": 0,
    "refused requests": 0,
    "warnings": 0,
  };

  /** Throws a `CommandError` if the file or the profile cannot be used. */
  static async open(path: string, options: CommonOptions & Pick<ClientOptions, "keepsGeometry">): Promise<Walk> {
    const profile = await loadProfile(options.profile);
    return new Walk(path, await openInput(path), profile, options.keepsGeometry);
  }

  private constructor(
    readonly path: string,
    bytes: AsyncIterable<Uint8Array>,
    readonly profile: HeaderRecord | undefined,
    keepsGeometry?: boolean,
  ) {
    this.#bytes = bytes;
    this.client = new Client({ profile, keepsGeometry });
  }

  /**
   * Applies each record, tells the user what is wrong with it, and stops at those that `wanted` picks, with the client
   * as that record left it. The others cost no `await`, so do light work in `wanted` itself. `before` sees each entry
   * ahead of the client.
   */
  async *steps(wanted: (step: Step) => boolean = () => true, before?: (entry: Entry) => void): AsyncGenerator<Step> {
    const reading = { profile: this.profile, onOtherLine: () => this.#otherLines++ };
    for await (const entries of readRecords(this.#bytes, reading)) {
      for (const entry of entries) {
        if (entry.type) this.#typed++;
        else if (entry.errorOffset === undefined) this.#typeless++;
        before?.(entry);
        const outcome = this.client.accept(entry);
        this.recorded.add(entry.record, outcome);
        if (outcome.findings.length > 0) this.#tell(entry, outcome);
        const step = { entry, outcome, frame: entry.type === "frame" ? this.frames++ : undefined };
        if (wanted(step)) yield step;
      }
    }
  }

  /** Reads up to the first step that is wanted or, with none, to the end. `lineOf` finds the ops that came before. */
  async seek(isWanted: (step: Step) => boolean): Promise<{ step?: Step; lineOf: LineOf }> {
    const lines = new OpLines();
    for await (const step of this.steps(isWanted, (entry) => lines.see(entry))) return { step, lineOf: lines.lineOf };
    return { lineOf: lines.lineOf };
  }

  /** Sums up how far the recorded results were compared. Standard output keeps its one line for each ray or frame. */
  noticeCompared(format: Format): void {
    // In JSON each line says how it was compared.
    if (format === "json" && this.recorded.reasons().length === 0) return;
    this.recorded.describe().forEach((line, index) => notice(index === 0 ? `${this.path}: ${line}` : line));
  }

  /** Tells of a finding of the command's own, such as a screenshot that diverges. An error sets the exit status. */
  report(entry: Entry, finding: Finding): void {
    if (this.#counted(isError(finding) ? "findings" : "warnings")) notice(oneLine(this.path, entry, finding));
  }

  /** Sums up the notices that were held back, and gives the exit status. */
  finish(): ExitStatus {
    for (const [kind, count] of Object.entries(this.#counts)) {
      if (count <= NOTICES_OF_A_KIND) continue;
      notice(`${this.path}: ${count} ${kind} in all; \`overlay validate\` lists those that need no picture`);
    }
    if (this.#otherLines > 0) {
      notice(`${this.path}: ${counted(this.#otherLines, "other line")} of the logger's passed over`);
    }
    if (this.#typeless > this.#typed) {
      notice(`${this.path}: most lines are no record of ours; if a logger wrote them, run \`overlay profile\` on it`);
    }
    return this.#counts.findings > 0 ? EXIT.finding : EXIT.ok;
  }

  /** Finishes, and gives the error for asking for a frame or a raycast beyond the file's last. */
  noSuch(noun: "frame" | "raycast", wanted: number, count: number = this.frames): CommandError {
    const numbering = count > 0 ? ", numbered from 0" : "";
    const message = `${this.path} has ${counted(count, noun)}${numbering}, so no ${noun} ${wanted}`;
    return new CommandError(message, this.finish() || undefined);
  }

  /** A refusal that is an answer, as a batch's is, is the engine at work and no finding. Its first error says enough. */
  #tell(entry: Entry, { findings, applied, answer }: Outcome): void {
    const [subject, kind]: [string, Kind] = entry.type === "batch"
      ? ["batch", "refused batches"]
      : ["request", "refused requests"];
    let isTold = false;
    for (const finding of findings) {
      const isRefusal = answer !== undefined && isError(finding) && !isOutsideRequest(finding);
      if (!isRefusal || finding.rule === "limit") this.report(entry, finding);
      else if (!isTold && this.#counted(kind)) {
        const fate = applied
          ? "applied, as the engine accepted it"
          : answer === "refused"
          ? answer
          : `refused as ${answer}`;
        notice(`${oneLine(this.path, entry, { ...finding, help: undefined })}; the ${subject} is ${fate}`);
      }
      isTold ||= isRefusal;
    }
  }

  /** Counts a notice, and says whether to show it. */
  #counted(kind: Kind): boolean {
    return ++this.#counts[kind] <= NOTICES_OF_A_KIND;
  }
}
