/** Findings and ops, with the text of the file that they point at. */
import type { Finding, Path, Place } from "../../../core/base/finding.ts";
import { shortened } from "../../../core/format/check/wording.ts";
import { endOfValue } from "../../../core/format/json/text.ts";
import { locate, type Source } from "../../../core/format/read/locate.ts";
import { DEFAULT_OWNER } from "../../../core/format/records/batch.ts";
import { actionOf } from "../../../core/state/scene/transaction.ts";
import type { LineReport, Mark, NodeList, Problem, Quote, Spot } from "../protocol.ts";
import { type Archive, type Archived, entryOf } from "./archive.ts";

const CONTEXT_CHARACTERS = 28;
const MAX_VALUE_CHARACTERS = 240;
const MAX_LINE_CHARACTERS = 2000;
const MAX_FINDINGS_SHOWN = 5;
const MAX_NODES_LISTED = 20;
/** Base64 tells a reader nothing past its start. */
const LONG_BASE64 = /([\w+/]{16})[\w+/=]{48,}/g;

function quote(source: Source, path: Path): Quote {
  const { text } = source;
  const { line, column, start } = locate(source, path);
  const end = source.errorOffset === undefined ? endOfValue(text, start) : start + 1;
  const before = text.slice(Math.max(0, start - CONTEXT_CHARACTERS - 1), start).split("\n").at(-1)!;
  const [after] = text.slice(end, end + CONTEXT_CHARACTERS + 1).split(/[\r\n]/);
  const isCut = end - start > MAX_VALUE_CHARACTERS;
  const value = text.slice(start, Math.min(end, start + MAX_VALUE_CHARACTERS));
  return {
    line,
    column,
    before: before.length > CONTEXT_CHARACTERS ? `…${before.slice(1)}` : before.trimStart(),
    value: value.replace(/\s*\n\s*/g, " ").replace(LONG_BASE64, "$1…").replace(/…$/, ""),
    after: isCut ? "…" : shortened(after, CONTEXT_CHARACTERS),
  };
}

/** A value without what lies around it. */
export function quoteAlone(source: Source, path: Path): Quote {
  const quoted = quote(source, path);
  return { ...quoted, before: "", after: quoted.after === "…" ? "…" : "" };
}

/** The op at a place. Nothing for one that no file gave. */
export async function quoteOp(archive: Archive, { record, op }: Place): Promise<Quote | undefined> {
  const source = await archive.recordAt(record);
  return source && quoteAlone(source, ["ops", op]);
}

/** A line of a record, in which the value at the spot's column stands out. Nothing if the record ends before it. */
function quoteLine({ text, position, errorOffset }: Source, { line, column }: Spot): Quote | undefined {
  const whole: string | undefined = text.split("\n")[line - position.line];
  if (whole === undefined) return undefined;
  const first = line === position.line ? position.column : 1;
  const start = column ? column - first : 0;
  const end = column && errorOffset === undefined ? Math.min(endOfValue(whole, start), whole.length) : whole.length;
  const [before, value, after] = [whole.slice(0, start), whole.slice(start, end), whole.slice(end)]
    .map((part) => part.replace(LONG_BASE64, "$1…"));
  const around = MAX_LINE_CHARACTERS / 4;
  return {
    line,
    column: column ?? first,
    before: before.length > around ? `…${before.slice(-around)}` : before.trimStart(),
    value: shortened(value.trim(), MAX_LINE_CHARACTERS),
    after: shortened(after.trimEnd(), around),
  };
}

function headlineOf({ type, reach, text, outcome }: Archived): string {
  if (text === "") return "at the end of the file";
  const { applied = true, answer } = outcome ?? {};
  if (!reach) return `${type ? `${type} record` : "unreadable text"}${applied ? "" : ", skipped"}`;
  const fate = applied ? "applied" : answer === "ok" ? "refused by the engine" : `refused as ${answer}`;
  return `batch from ${reach[0]}, ${fate}`;
}

/** The nodes that a batch names in any op, or in one kind of op. */
function nodesIn(source: Archived, action?: "create"): NodeList {
  const record = source.reach && entryOf(source).record;
  if (record?.type !== "batch") return { first: [], count: 0 };
  const ops = record.ops.filter((op) => !action || actionOf(op) === action);
  const ids = [...new Set(ops.flatMap((op) => "id" in op ? op.id ?? [] : []))];
  const owner = record.owner ?? DEFAULT_OWNER;
  return { first: ids.slice(0, MAX_NODES_LISTED).map((id) => ({ owner, id })), count: ids.length };
}

async function problemOf(archive: Archive, source: Archived, all: readonly Finding[], most: number): Promise<Problem> {
  const findings = [];
  for (const { rule, message, help, path, notes: given = [] } of all.slice(0, most)) {
    const notes = [];
    for (const { message, place } of given) notes.push({ message, quote: place && await quoteOp(archive, place) });
    findings.push({ rule, message, help, notes, quote: source.text ? quote(source, path) : undefined });
  }
  const unmade = source.outcome?.applied === false ? nodesIn(source, "create") : { first: [], count: 0 };
  return { headline: headlineOf(source), findings, more: all.length - findings.length, unmade };
}

export async function describeProblem(archive: Archive, { record, findings }: Mark): Promise<Problem> {
  const [source] = await archive.run(record, record);
  const problem = await problemOf(archive, source, findings ?? source.outcome!.findings, MAX_FINDINGS_SHOWN);
  return findings ? { ...problem, headline: "screenshot, judged by the drawing rules" } : problem;
}

export async function describeLine(archive: Archive, spot: Spot): Promise<LineReport | undefined> {
  const source = await archive.recordAt({ line: spot.line, column: spot.column ?? Infinity });
  const quoted = source && quoteLine(source, spot);
  if (!quoted) return undefined;
  const problem = await problemOf(archive, source, source.outcome?.findings ?? [], Infinity);
  return { ...problem, record: source.number, quote: quoted, nodes: nodesIn(source) };
}
