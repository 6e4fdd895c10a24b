/**
 * Shrinks a capture to what still shows a finding, for the same reason.
 *
 * A recorded result is the engine's answer to one question in one state. Shrink the question, and any answer diverges:
 * an empty batch "that the engine refused" shows nothing. So a divergence keeps its record whole, and what it was about.
 */
import { type Checked, checkRecord } from "../../format/check/check_record.ts";
import { isObject } from "../../format/check/declaration.ts";
import { Client } from "../../client.ts";
import { type Finding, isError } from "../../base/finding.ts";
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import { hasImages } from "../../format/records/frame.ts";
import type { FrameRecord, HeaderRecord, RaycastRecord } from "../../format/types.ts";
import { Validator } from "../lint/validator.ts";
import type { Entry } from "../../format/read/entry.ts";
import type { RuleId } from "../../base/rules/mod.ts";
import { toJson } from "../../format/write.ts";
import { costOf, opsOf, PASSES } from "./passes.ts";
import { reasonOf } from "./reason.ts";
import { reduce, type Reduced } from "./reduce.ts";

/** Characters on each side of an error in the text. */
const WORDS_KEPT = 8;

/** Finds what only a picture shows, in a frame that the client has just accepted. */
export type FrameCheck = (client: Client, frame: FrameRecord) => Promise<readonly Finding[]>;

/** Which finding is meant. */
export interface FindingSearch {
  /** The first of this rule, be it a warning. Otherwise it is the first error. */
  readonly rule?: RuleId;
  readonly profile?: HeaderRecord;
  readonly checkFrame?: FrameCheck;
  /** Told of each candidate that is tried. */
  readonly onTry?: () => void;
}

/** A finding among records. */
export interface Found {
  readonly index: number;
  readonly finding: Finding;
  /** Equal for two findings with the same reason. */
  readonly reason: string;
  /** The reasons of all the findings up to there. */
  readonly broken: ReadonlySet<string>;
}

/** Applies checked records until one has the finding that is sought. */
export async function firstFinding(records: readonly Checked[], search: FindingSearch): Promise<Found | undefined> {
  const { profile } = search;
  // Only a rule that is asked for by name can be one of the validator's warnings.
  const validator = search.rule && new Validator({ profile });
  const client = validator?.client ?? new Client({ profile });
  const broken = new Set<string>();
  for (let index = 0; index < records.length; index++) {
    const checked = records[index];
    let { findings, applied } = (validator ?? client).accept(checked as Entry);
    if (applied && checked.record?.type === "frame" && search.checkFrame && hasImages(checked.record)) {
      findings = [...findings, ...await search.checkFrame(client, checked.record)];
    }
    for (const finding of findings) broken.add(reasonOf(finding));
    const finding = findings.find((each) => search.rule ? each.rule === search.rule : isError(each));
    if (!finding) continue;
    const reason = finding.rule === "divergence"
      ? divergenceReason(client, checked, findings)
      : reasonOf(finding) + wrongWords(checked);
    return { index, finding, reason, broken };
  }
}

/** Whether the first finding among records has the reason of `found`, and they bring in no other finding. */
export async function showsSame(records: readonly Checked[], found: Found, search: FindingSearch): Promise<boolean> {
  search.onTry?.();
  const again = await firstFinding(records, search);
  return again?.reason === found.reason && again.broken.isSubsetOf(found.broken);
}

/** The fewest records, ops and fields that still show `found`. Nothing if the records given do not. */
export async function shrinkToFinding(
  records: readonly unknown[],
  found: Found,
  search: FindingSearch,
): Promise<Reduced<unknown> | undefined> {
  const stillFails = (candidate: readonly unknown[]) => showsSame(candidate.map(check), found, search);
  for (const start of [aboutOneNode(records, found.finding), records]) {
    if (start && await stillFails(start)) return await reduce(start, PASSES, stillFails, costOf);
  }
}

/** The check replaces a broken op in its list, so it gets a copy of that. What else it respells means the same. */
function check(record: unknown): Checked {
  const ops = opsOf(record);
  return checkRecord(ops ? { ...record as object, ops: ops.slice() } : record);
}

/** A first guess that mostly holds: an error in an op of the last record needs no op on any other node. */
function aboutOneNode(records: readonly unknown[], { path: [key, index] }: Finding): unknown[] | undefined {
  const idOf = (op: unknown) => isObject(op) ? op.id : undefined;
  const id = key === "ops" ? idOf(opsOf(records.at(-1))?.[index as number]) : undefined;
  if (id === undefined) return undefined;
  return records.flatMap((record) => {
    const ops = opsOf(record)?.filter((op) => (idOf(op) ?? id) === id);
    return !ops ? [record] : ops.length > 0 ? [{ ...record as object, ops }] : [];
  });
}

/** Cut text can lack a comma anywhere, so an error in the text is the same only beside the same words. */
function wrongWords({ text, errorOffset }: Checked & Partial<Entry>): string {
  if (text === undefined || errorOffset === undefined) return "";
  const [before, after] = [
    text.slice(Math.max(0, errorOffset - 200), errorOffset),
    text.slice(errorOffset, errorOffset + 200),
  ];
  return `\n${before.replace(/\s/g, "").slice(-WORDS_KEPT)}${after.split("\n")[0].slice(0, WORDS_KEPT)}`;
}

function divergenceReason(client: Client, { record }: Checked, findings: readonly Finding[]): string {
  const [divergence, ourError] = findings.filter(isError);
  // The engine took what the rules refuse: our reason for refusing is all that matters.
  if (record?.type === "batch" && record.result === "ok") return reasonOf(divergence) + reasonOf(ourError);
  let subject: unknown;
  if (record?.type === "batch" && record.result === "budget_exceeded") {
    subject = [client.settings.budget, client.scene.owners.get(record.owner ?? DEFAULT_OWNER)?.usage];
  } else if (record?.type === "raycast") subject = hitByEngine(client, record);
  return toJson([divergence.message, record, subject]);
}

function hitByEngine({ scene, world }: Client, { owner, result }: RaycastRecord): unknown {
  if (!result) return undefined;
  if (result.kind === "block") return world.blockAt(result.position);
  if (result.kind === "entity") return world.entities.byId.get(result.id);
  const { shape, transform, visible, pickable, order } = scene.node(owner ?? DEFAULT_OWNER, result.id) ?? {};
  return { shape, transform, visible, pickable, order };
}
