/** Goes through a file once, and reports its frames, findings and checkpoints while it does. */
import { checkScreenshot } from "../../../conformance/oracle/screenshot.ts";
import type { ClientOptions } from "../../../core/client.ts";
import { type Finding, findingOf, isError } from "../../../core/base/finding.ts";
import { type CheckedBatch, DEFAULT_OWNER } from "../../../core/format/records/batch.ts";
import { ContentLint } from "../../../core/tools/lint/content_lint.ts";
import { Validator } from "../../../core/tools/lint/validator.ts";
import type { Codecs } from "../../../core/base/image.ts";
import { resolveFrame } from "../../../core/render/resolve.ts";
import type { Entry } from "../../../core/format/read/entry.ts";
import { type Bytes, readRecords } from "../../../core/format/read/read_records.ts";
import type { Outcome } from "../../../core/state/outcome.ts";
import { UNREADABLE_SCREENSHOT } from "../../../core/state/recorded/tally.ts";
import { HoldBack } from "../../diagnostics/hold_back.ts";
import { type Cluster, type MarkKind, News, type Progress, Totals } from "../protocol.ts";
import { Archive, packBlock, type Row } from "./archive.ts";
import { saveState } from "./checkpoint.ts";
import { clustersOf } from "./clusters.ts";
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

function kindOf(findings: readonly Finding[], isBatch: boolean): MarkKind {
  if (findings.some(({ rule }) => rule === "divergence")) return "divergence";
  return !findings.some(isError) ? "warning" : isBatch ? "refusal" : "error";
}

export class Indexer {
  readonly #validator: Validator;
  readonly #holdBack = new HoldBack();
  readonly #archive = new Archive();
  readonly #screenshots: { record: number; frame: number }[] = [];
  readonly #totals = new Totals();
  #news = new News();
  #rows: Row[] = [];
  #texts: string[] = [];
  #frames = 0;
  /** The characters of all records so far, and where the next block and checkpoint are due among them. */
  #offset = 0;
  #blockDue = BLOCK_CHARACTERS;
  #checkpointDue: number;
  #reportedAt = performance.now();

  constructor(readonly options: IndexOptions, readonly listener: (progress: Progress) => void) {
    this.#validator = new Validator(options);
    this.#checkpointDue = options.spacing ?? CHECKPOINT_SPACING;
  }

  /** Screenshots are judged last, since each costs a drawing. */
  async index(bytes: Bytes): Promise<void> {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const { profile, codecs } = this.options;
    const lint = new ContentLint(codecs, this.#validator.client);
    for await (const entries of readRecords(bytes, { profile, onOtherLine: () => this.#totals.otherLines++ })) {
      clearTimeout(pause);
      const hadFrames = this.#frames > 0;
      for (const entry of entries) {
        const outcome = this.#validator.accept(entry);
        const more = lint.check(entry.record, outcome.applied);
        this.#take(entry, outcome, more && await more);
      }
      if (this.#isReportDue() || (!hadFrames && this.#frames > 0)) this.#report();
      // A pipe may fall silent for any length of time.
      else pause = setTimeout(() => this.#report(), REPORT_EVERY_MS);
    }
    clearTimeout(pause);
    this.#totals.isRead = true;
    this.#totals.needsProfile ||= this.#holdBack.endsInDialect;
    this.#report();
    await this.#judgeScreenshots();
  }

  #take(entry: Entry, { applied, answer, findings: own }: Outcome, ofContent?: readonly Finding[]): void {
    const { type, record, position, text, errorOffset, dialect } = entry;
    const findings = ofContent ? [...own, ...ofContent] : own;
    this.#totals.needsProfile ||= this.#holdBack.showsDialect(entry, findings);
    const place = { record: this.#totals.records++, frame: this.#frames };
    const reach = record?.type === "batch" ? this.#noteBatch(record, applied) : undefined;
    const outcome = findings.length > 0 || !applied ? { applied, answer, findings } : undefined;
    this.#rows.push({ type, position, errorOffset, dialect, reach, outcome });
    this.#texts.push(text);
    if (record) this.#totals.readable++;
    // An entry with no text is an error of the whole file.
    else if (text !== "") this.#totals.unreadable++;
    if (findings.length > 0) this.#news.marks.push({ ...place, kind: kindOf(findings, reach !== undefined) });
    if (type === "frame") {
      this.#frames++;
      this.#news.frames.push(place.record);
      const hasScreenshot = applied && record?.type === "frame" && record.result != null;
      if (hasScreenshot && ofContent?.some(isError)) this.#validator.recorded.addScreenshot(UNREADABLE_SCREENSHOT);
      else if (hasScreenshot) this.#totals.screenshotsLeft = this.#screenshots.push(place);
    }
    this.#offset += text.length;
    if (this.#offset >= this.#blockDue) this.#closeBlock();
    if (this.#offset >= this.#checkpointDue) this.#takeCheckpoint();
  }

  /** Notes a batch's owner and ids for the search, and gives its reach. */
  #noteBatch({ owner: given, ops }: CheckedBatch, applied: boolean): Row["reach"] {
    const owner = given ?? DEFAULT_OWNER;
    let news = this.#news.owners.get(owner);
    if (!news) this.#news.owners.set(owner, news = { ids: [], refusals: 0 });
    if (!applied) news.refusals++;
    let [lowest, highest] = [Number.MAX_SAFE_INTEGER, 0];
    for (const op of ops) {
      const id = "id" in op ? op.id : undefined;
      lowest = Math.min(lowest, id ?? 0);
      highest = Math.max(highest, id ?? Number.MAX_SAFE_INTEGER);
      if (id !== undefined && (op.op === "create" || !applied)) news.ids.push(id);
    }
    return [owner, lowest, highest];
  }

  #closeBlock(): void {
    if (this.#rows.length === 0) return;
    this.#totals.lines = this.#rows.at(-1)!.position.line + this.#texts.at(-1)!.split("\n").length - 1;
    this.#news.blocks.push(packBlock(this.#totals.records - this.#rows.length, this.#rows, this.#texts));
    [this.#rows, this.#texts] = [[], []];
    this.#blockDue = this.#offset + BLOCK_CHARACTERS;
  }

  #takeCheckpoint(): void {
    const state = saveState(this.#validator.client);
    this.#news.checkpoints.push({ records: this.#totals.records, offset: this.#offset, state });
    const { spacing = CHECKPOINT_SPACING } = this.options;
    this.#checkpointDue = this.#offset + Math.max(spacing, SPACING_IN_SIZES * state.size);
  }

  async #judgeScreenshots(): Promise<void> {
    const { codecs } = this.options;
    const seeker = new Seeker(this.#archive, this.options);
    for (const place of this.#screenshots) {
      const { client, frame } = await seeker.seek(place.record);
      let finding: Finding | undefined;
      let clusters: Cluster[] | undefined;
      try {
        const check = await checkScreenshot(frame!, await resolveFrame(client, frame!, codecs), codecs);
        this.#validator.recorded.addScreenshot(check);
        finding = check.divergence?.finding;
        clusters = check.divergence && clustersOf(check.divergence.verdict.pixels, frame!.size[0]);
      } catch (error) {
        finding = findingOf(error);
        this.#validator.recorded.addScreenshot(UNREADABLE_SCREENSHOT);
      }
      if (finding) this.#news.marks.push({ ...place, kind: kindOf([finding], false), findings: [finding], clusters });
      if (--this.#totals.screenshotsLeft === 0 || this.#isReportDue()) this.#report();
    }
  }

  #isReportDue(): boolean {
    return performance.now() - this.#reportedAt >= REPORT_EVERY_MS;
  }

  #report(): void {
    this.#closeBlock();
    this.#archive.add(this.#news);
    this.listener({ ...this.#news, ...this.#totals, compared: this.#validator.recorded.describe() });
    this.#news = new News();
    this.#reportedAt = performance.now();
  }
}
