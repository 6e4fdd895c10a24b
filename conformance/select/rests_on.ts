/**
 * All the rules that a case's answers rest on. A case lists the one that it is aimed at, and any that its records do not
 * show. The rest are found here, so that no list can forget the caps of a line that is only a witness.
 */
import type { Codecs } from "../../core/base/image.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import { checkRecord } from "../../core/format/check/check_record.ts";
import { Client } from "../../core/client.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { withoutResult } from "../../core/tools/record/portable.ts";
import type { Case, CaseFrame, CaseRecord } from "../case.ts";
import { rulesOfFrame } from "./frame_rules.ts";
import { rulesOfRecords } from "./record_rules.ts";

/** The rule that a case is aimed at, then each other one that its answers rest on. It applies the case's records. */
export async function restsOn(subject: Case, codecs: Codecs, profile?: HeaderRecord): Promise<RuleId[]> {
  const records = subject.records();
  // Only pictures and events bring in rules that the records do not show.
  const needsState = records.some(({ type }) => type === "frame" || type === "take_events");
  const client = new Client({ profile });
  const answered = [...records];
  const drawn: RuleId[] = [];
  for (const [at, given] of needsState ? records.entries() : []) {
    const checked = checkRecord(structuredClone(withoutResult(given.type === "frame" ? bare(given) : given)));
    const { applied, answer } = client.accept(checked);
    answered[at] = { ...given, result: answer } as CaseRecord;
    if (!applied || checked.record?.type !== "frame") continue;
    drawn.push(...rulesOfFrame(await resolveFrame(client, checked.record, codecs), given as CaseFrame));
  }
  return [...new Set([...subject.rules, ...rulesOfRecords(answered), ...drawn])];
}

/** Recorded pixels would have to be encoded, and bring in no rule. */
function bare({ color: _color, depth: _depth, probes: _probes, ...frame }: CaseFrame): CaseFrame {
  return frame;
}
