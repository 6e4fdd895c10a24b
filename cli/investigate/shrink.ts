/** The three things that a shrunk capture can keep: a finding, a divergence on a target, and a failing command. */
import type { CaseRecord } from "../../conformance/case.ts";
import { shrinkFailure } from "../../conformance/fuzz/shrink_failure.ts";
import { checkScreenshot } from "../../conformance/oracle/screenshot.ts";
import { runCase } from "../../conformance/run/run_cases.ts";
import { Client } from "../../core/client.ts";
import { findingOf } from "../../core/base/finding.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { firstFinding, type FrameCheck, showsSame, shrinkToFinding } from "../../core/tools/shrink/first_finding.ts";
import { shrinkRecords } from "../../core/tools/shrink/shrink.ts";
import { shrinkText } from "../../core/tools/shrink/shrink_text.ts";
import type { Entry } from "../../core/format/read/entry.ts";
import { readRecords } from "../../core/format/read/read_records.ts";
import { recordLine } from "../../core/format/write.ts";
import { portableRecords, withoutResult } from "../../core/tools/record/portable.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import { nativeCodecs as codecs } from "../codecs.ts";
import { CommandError, EXIT } from "../command.ts";
import { oneLine } from "../io/one_line.ts";
import { loadProfile, openInput } from "../io/input.ts";
import { Progress } from "../io/progress.ts";
import { notice } from "../io/terminal.ts";
import { openTarget, type TargetChoice } from "../target.ts";
import { TestCommand } from "./test_command.ts";
import { joinBytes } from "../../core/base/join_bytes.ts";

/** A target's pictures of one run are all held at once, so a long capture is run this many pixels at a time. */
const PIXELS_PER_RUN = 32e6;

const encoder = new TextEncoder();

/** The file that is being shrunk. */
export interface Subject extends Disposable {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly entries: readonly Entry[];
  readonly profile?: HeaderRecord;
  readonly progress: Progress;
  /** Counts one more candidate. */
  onTry(): void;
}

export interface Shrunk {
  readonly bytes: Uint8Array;
  readonly minimal: boolean;
  /** What it still shows. */
  readonly reason: string;
}

export async function loadSubject(path: string, profilePath: string | undefined): Promise<Subject> {
  const profile = await loadProfile(profilePath);
  const chunks: Uint8Array[] = [];
  try {
    for await (const chunk of await openInput(path)) chunks.push(new Uint8Array(chunk));
  } catch (error) {
    notice(`${path}: ${findingOf(error).message}; what came before is shrunk`);
  }
  const bytes = joinBytes(chunks);
  const entries = await entriesOf(bytes, profile);
  if (entries[0].findings[0]?.rule === "no-records") throw nothingToShrink(`${path} has no records`);
  const progress = new Progress();
  let tries = 0;
  const onTry = () => (tries++, progress.update(() => `shrinking, ${tries} candidates tried`));
  return { path, bytes, entries, profile, progress, onTry, [Symbol.dispose]: () => progress.clear() };
}

export async function entriesOf(bytes: Uint8Array, profile?: HeaderRecord): Promise<Entry[]> {
  return (await Array.fromAsync(readRecords([bytes], { profile }))).flat();
}

export async function shrinkOnFinding(subject: Subject, rule: RuleId | undefined): Promise<Shrunk> {
  const { path, entries, profile, onTry } = subject;
  const search = { rule, checkFrame, onTry };
  const asWritten = { ...search, profile };
  const found = await firstFinding(entries, asWritten);
  if (!found) throw nothingToShrink(`${path} has no ${rule ? `finding of rule ${rule}` : "error"}`);
  const entry = entries[found.index];
  const reason = oneLine(path, entry, { ...found.finding, help: undefined });
  const records = portableRecords(entries.slice(0, found.index + 1), profile);
  const reduced = entry.errorOffset === undefined ? await shrinkToFinding(records, found, search) : undefined;
  if (reduced) return { bytes: bytesOf(reduced.items), minimal: reduced.minimal, reason };
  // The finding lies in how the file is written.
  const stillFails = async (bytes: Uint8Array) => showsSame(await entriesOf(bytes, profile), found, asWritten);
  const alone = encoder.encode(`${entry.text}\n`);
  const { items, minimal } = await shrinkText(await stillFails(alone) ? alone : subject.bytes, stillFails);
  // Text that stays in a dialect needs the header that states it.
  return { bytes: joinBytes(profile?.dialect ? [bytesOf([profile]), ...items] : items), minimal, reason };
}

export async function shrinkOnTest(subject: Subject, command: string, timeoutSeconds: number): Promise<Shrunk> {
  using test = new TestCommand(command, timeoutSeconds);
  const ending = await test.run(subject.bytes);
  test.requireFailure(ending, subject.path);
  const stillFails = async (
    bytes: Uint8Array,
  ) => (subject.onTry(), (await test.run(bytes)).description === ending.description);
  const reason = `the command ${ending.description}`;
  const records = portableRecords(subject.entries, subject.profile);
  if (records.length > 0 && await stillFails(bytesOf(records))) {
    const { items, minimal } = await shrinkRecords(records, (candidate) => stillFails(bytesOf(candidate)));
    return { bytes: bytesOf(items), minimal, reason };
  }
  const { items, minimal } = await shrinkText(subject.bytes, stillFails);
  return { bytes: joinBytes(items), minimal, reason };
}

export async function shrinkOnTarget(subject: Subject, choice: TargetChoice, timeoutSeconds: number): Promise<Shrunk> {
  // The target is judged by the rules, as the engine's recorded answers hold only for the capture as it was.
  const client = new Client();
  const records = portableRecords(subject.entries, subject.profile).map(withoutResult).filter((record) => {
    const { applied, answer } = client.applyUnknown(record);
    return applied || answer !== undefined;
  }) as CaseRecord[];
  const opened = await openTarget(choice, timeoutSeconds);
  const target: typeof opened = { ...opened, run: (candidate) => (subject.onTry(), opened.run(candidate)) };
  try {
    for (const run of runsOf(records)) {
      const asCase = { name: subject.path, rules: ["divergence" as const], recorded: true, records: () => run };
      const result = await runCase(asCase, target, { codecs });
      if (result.status === "skipped") throw nothingToShrink(`the target cannot run ${subject.path}: ${result.reason}`);
      if (result.status === "passed") continue;
      const { records: kept, failure } = await shrinkFailure(result, target, { codecs }, Infinity);
      const reason = `at ${failure.place} the target gives ${failure.actual}, and the rules allow ${failure.allowed}`;
      return { bytes: bytesOf(kept), minimal: true, reason };
    }
    throw nothingToShrink(`${opened.description} answers ${subject.path} as the rules do`);
  } finally {
    await opened.close();
  }
}

/** The capture up to each of some points, without the frames that an earlier run has drawn. */
function* runsOf(records: readonly CaseRecord[]): Generator<CaseRecord[]> {
  let run: CaseRecord[] = [];
  let pixels = 0;
  for (const [at, record] of records.entries()) {
    run.push(record);
    if (record.type === "frame") pixels += record.size[0] * record.size[1];
    if (pixels < PIXELS_PER_RUN && at < records.length - 1) continue;
    yield run;
    [run, pixels] = [run.filter(({ type }) => type !== "frame"), 0];
  }
}

const checkFrame: FrameCheck = async (client, record) => {
  try {
    const { divergence, notComparable } = await checkScreenshot(
      record,
      await resolveFrame(client, record, codecs),
      codecs,
    );
    if (!divergence) return [];
    // With this in the reason, no candidate can hide pixels by making their look a guess.
    return [{ ...divergence.finding, message: [divergence.finding.message, notComparable ?? []].flat().join("; ") }];
  } catch (error) {
    return [findingOf(error)];
  }
};

function bytesOf(records: readonly unknown[]): Uint8Array {
  return joinBytes(records.map((record) => encoder.encode(recordLine(record))));
}

function nothingToShrink(why: string): CommandError {
  return new CommandError(`${why}, so there is nothing to shrink`, EXIT.finding);
}
