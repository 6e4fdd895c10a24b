/** Findings and ops, with the text of the file that they point at. */
import type { Path, Place } from "../../../core/base/finding.ts";
import { endOfValue } from "../../../core/format/json/text.ts";
import { locate, type Source } from "../../../core/format/read/locate.ts";
import type { Mark, Problem, Quote } from "../protocol.ts";
import type { Archive } from "./archive.ts";

const CONTEXT_CHARACTERS = 28;
const MAX_VALUE_CHARACTERS = 240;
const MAX_FINDINGS_SHOWN = 5;
/** Base64 tells a reader nothing past its start. */
const LONG_BASE64 = /([\w+/]{16})[\w+/=]{48,}/g;

function quote(source: Source, path: Path): Quote {
  const { text } = source;
  const { line, column, start } = locate(source, path);
  const end = source.faultAt === undefined ? endOfValue(text, start) : start + 1;
  const before = text.slice(Math.max(0, start - CONTEXT_CHARACTERS - 1), start).split("\n").at(-1)!;
  const [after] = text.slice(end, end + CONTEXT_CHARACTERS + 1).split(/[\r\n]/);
  const isCut = end - start > MAX_VALUE_CHARACTERS;
  const value = text.slice(start, Math.min(end, start + MAX_VALUE_CHARACTERS));
  return {
    line,
    column,
    before: before.length > CONTEXT_CHARACTERS ? `…${before.slice(1)}` : before.trimStart(),
    value: value.replace(/\s*\n\s*/g, " ").replace(LONG_BASE64, "$1…").replace(/…$/, ""),
    after: isCut ? "…" : after.length > CONTEXT_CHARACTERS ? `${after.slice(0, -1)}…` : after,
  };
}

/** The op at a place, without what lies around it. Nothing for one that no file gave. */
export async function quoteOp(archive: Archive, { record, op }: Place): Promise<Quote | undefined> {
  const source = await archive.recordAt(record);
  if (!source) return undefined;
  const quoted = quote(source, ["ops", op]);
  return { ...quoted, before: "", after: quoted.after === "…" ? "…" : "" };
}

export async function describeProblem(archive: Archive, mark: Mark): Promise<Problem> {
  const [source] = await archive.run(mark.record, mark.record);
  const all = mark.findings ?? source.findings!;
  const findings = [];
  for (const { rule, message, help, path, notes: given = [] } of all.slice(0, MAX_FINDINGS_SHOWN)) {
    const notes = [];
    for (const { message, place } of given) notes.push({ message, quote: place && await quoteOp(archive, place) });
    findings.push({ rule, message, help, notes, quote: source.text ? quote(source, path) : undefined });
  }
  return {
    headline: mark.findings ? "judged by the drawing rules" : source.headline!,
    findings,
    more: all.length - findings.length,
  };
}
