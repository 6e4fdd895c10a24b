/** A run's causes, as every report shows them. */
import type { Codecs } from "../../core/base/image.ts";
import type { Case } from "../case.ts";
import { type Cause, diagnose, type Diagnosis } from "../causes/diagnose.ts";
import type { Observed } from "../causes/observed.ts";
import { recordedError } from "../run/result.ts";
import { describeRule, type ReportEntry } from "./report.ts";
import type { HeaderRecord } from "../../core/format/types.ts";

/** Diagnoses the failures that were not expected. `builtIn` is every built-in case under the profile. */
export function diagnoseEntries(
  entries: readonly ReportEntry[],
  builtIn: readonly Case[],
  options: { codecs: Codecs; profile?: HeaderRecord },
): Promise<Diagnosis> {
  const byName = new Map(builtIn.map((each) => [each.name, each]));
  const failures = entries.flatMap(({ name, standing, failure, recorded }): Observed[] => {
    if (standing !== "failed" || !failure) return [];
    // When a capture's own screenshot is wrong, that is the picture, and the target's was right.
    const png = failure.notes.includes(recordedError("screenshot")) ? undefined : failure.pictures?.actual;
    const picture = png && (() => options.codecs.decodePng(png));
    const rules = byName.get(name)?.rules ?? ["divergence"];
    return [{ name, rules, recorded, failure, records: () => failure.records, picture }];
  });
  const passed = entries.flatMap(({ name, status }) => status === "passed" && byName.get(name) || []);
  return diagnose(failures, { ...options, passed });
}

/** Such as "358 of 366 failures". */
export function describeShare(cases: readonly string[], entries: readonly ReportEntry[]): string {
  const { length } = entries.filter(({ standing }) => standing === "failed");
  return `${cases.length} of ${length} ${length === 1 ? "failure" : "failures"}`;
}

/** What a cause says beside its message, as labelled lines. */
export function factsOfCause({ rule, evidence, fix }: Cause): [label: string, text: string][] {
  return [["rule", describeRule(rule)], ["evidence", evidence], ...fix ? [["fix", fix] as [string, string]] : []];
}
