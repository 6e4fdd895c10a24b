/** Goes through a file once, and reports its frames, findings and checkpoints while it does. */
import { checkScreenshot } from "../../../conformance/oracle/screenshot.ts";
import { Client, type ClientOptions } from "../../../core/client.ts";
import { type Finding, FindingError, isError } from "../../../core/base/finding.ts";
import { DEFAULT_OWNER } from "../../../core/format/records/batch.ts";
import type { Codecs } from "../../../core/base/image.ts";
import { resolveFrame } from "../../../core/render/resolve.ts";
import type { Outcome } from "../../../core/state/outcome.ts";
import type { Entry } from "../../../core/format/read/entry.ts";
import { type Bytes, readRecords } from "../../../core/format/read/read_records.ts";
import type { MarkKind, Progress } from "../protocol.ts";
import { RecordedTally } from "../../../core/state/recorded/tally.ts";
import { Archive, packBlock, type Row } from "./archive.ts";
import { saveState } from "./checkpoint.ts";
import { Seeker } from "./seeker.ts";

const BLOCK_CHARACTERS = 1 << 18;
const CHECKPOINT_SPACING = 1 << 19;
/** Checkpoints are at least this many of their own sizes apart, which bounds their share of the time. */
const SPACING_IN_SIZES = 4;
const REPORT_EVERY_MS = 100;

export interface IndexOptions extends ClientOptions {
  readonly codecs: Codecs;
  /** The least text between two checkpoints, in characters. */
  readonly spacing?: number;
}

type News = Pick<Progress, "blocks" | "checkpoints" | "frames" | "marks">;

function noNews(): News {
  return { blocks: [], checkpoints: [], frames: [], marks: [] };
}

function kindOf(findings: readonly Finding[], isBatch: boolean): MarkKind {
  if (findings.some(({ rule }) => rule === "divergence")) return "divergence";
  return !findings.some(isError) ? "warning" : isBatch ? "refusal" : "error";
}

function headlineOf({ type, record, text }: Entry, { applied, answer }: Outcome): string {
  if (text === "") return "at the end of the file";
  if (record?.type !== "batch") return `${type ?? "text"}${applied ? "" : ", skipped"}`;
  const fate = applied ? "applied" : answer === "ok" ? "refused by the engine" : `refused as ${answer}`;
  return `batch from ${record.owner ?? DEFAULT_OWNER}, ${fate}`;
}

export class Indexer {
  readonly #client: Client;
  readonly #archive = new Archive();
  readonly #screenshots: { record: number; frame: number }[] = [];
  readonly #recorded = new RecordedTally();
  #news = noNews();
  #rows: Row[] = [];
  #texts: string[] = [];
  #records = 0;
  #readable = 0;
  #frames = 0;
  #judged = 0;
  #isRead = false;
  /** The characters of all records so far, and where the next block and checkpoint are due among them. */
  #offset = 0;
  #blockDue = BLOCK_CHARACTERS;
  #checkpointDue: number;
  #reportedAt = performance.now();

  constructor(readonly options: IndexOptions, readonly listener: (progress: Progress) => void) {
    this.#client = new Client(options);
    this.#checkpointDue = options.spacing ?? CHECKPOINT_SPACING;
  }

  /** Screenshots are judged last, since each costs a drawing. */
  async index(bytes: Bytes): Promise<void> {
    let pause: ReturnType<typeof setTimeout> | undefined;
    for await (const entries of readRecords(bytes, { profile: this.options.profile })) {
      clearTimeout(pause);
      const hadFrames = this.#frames > 0;
      for (const entry of entries) this.#take(entry);
      if (this.#isReportDue() || (!hadFrames && this.#frames > 0)) this.#report();
      // A pipe may fall silent for any length of time.
      else pause = setTimeout(() => this.#report(), REPORT_EVERY_MS);
    }
    clearTimeout(pause);
    this.#isRead = true;
    this.#report();
    await this.#judgeScreenshots();
  }

  #take(entry: Entry): void {
    const { type, record, position, text, faultAt, dialect } = entry;
    const outcome = this.#client.accept(entry);
    const { findings, applied } = outcome;
    this.#recorded.add(record, outcome);
    const place = { record: this.#records++, frame: this.#frames };
    const row = { position, dialect, replays: applied && type !== "raycast" };
    this.#texts.push(text);
    if (record) this.#readable++;
    if (findings.length === 0) this.#rows.push(row);
    else {
      this.#rows.push({ ...row, faultAt, findings, headline: headlineOf(entry, outcome) });
      this.#news.marks.push({ ...place, kind: kindOf(findings, record?.type === "batch") });
    }
    if (type === "frame") {
      this.#frames++;
      this.#news.frames.push(place.record);
      if (applied && record?.type === "frame" && record.result != null) this.#screenshots.push(place);
    }
    this.#offset += text.length;
    if (this.#offset >= this.#blockDue) this.#closeBlock();
    if (this.#offset >= this.#checkpointDue) this.#takeCheckpoint();
  }

  #closeBlock(): void {
    if (this.#rows.length === 0) return;
    this.#news.blocks.push(packBlock(this.#records - this.#rows.length, this.#rows, this.#texts));
    [this.#rows, this.#texts] = [[], []];
    this.#blockDue = this.#offset + BLOCK_CHARACTERS;
  }

  #takeCheckpoint(): void {
    const state = saveState(this.#client);
    this.#news.checkpoints.push({ records: this.#records, offset: this.#offset, state });
    const { spacing = CHECKPOINT_SPACING } = this.options;
    this.#checkpointDue = this.#offset + Math.max(spacing, SPACING_IN_SIZES * state.size);
  }

  async #judgeScreenshots(): Promise<void> {
    const { codecs } = this.options;
    const seeker = new Seeker(this.#archive, this.options);
    for (const place of this.#screenshots) {
      const { client, frame } = await seeker.seek(place.record);
      let finding: Finding | undefined;
      try {
        const check = await checkScreenshot(frame!, await resolveFrame(client, frame!, codecs), codecs);
        this.#recorded.addScreenshot(check);
        finding = check.divergence?.finding;
      } catch (error) {
        if (!(error instanceof FindingError)) throw error;
        finding = error.finding;
      }
      if (finding) this.#news.marks.push({ ...place, kind: kindOf([finding], false), findings: [finding] });
      if (++this.#judged === this.#screenshots.length || this.#isReportDue()) this.#report();
    }
  }

  #isReportDue(): boolean {
    return performance.now() - this.#reportedAt >= REPORT_EVERY_MS;
  }

  #report(): void {
    this.#closeBlock();
    this.#archive.add(this.#news);
    const screenshotsLeft = this.#screenshots.length - this.#judged;
    this.listener({
      ...this.#news,
      records: this.#records,
      readable: this.#readable,
      isRead: this.#isRead,
      screenshotsLeft,
      compared: { ...this.#recorded.counts },
    });
    this.#news = noNews();
    this.#reportedAt = performance.now();
  }
}
