/** How each failure went wrong, in terms that failures of different cases can share. */
import { isError } from "../../core/base/finding.ts";
import type { RuleId } from "../../core/base/rules/mod.ts";
import { quote } from "../quote.ts";
import { type Judged, replay } from "./mistake.ts";
import type { Observed } from "./observed.ts";
import { type Reading, readSign } from "./signs.ts";

export interface Clue extends Observed, Reading {
  /** The rule by which the batch should have been refused, or that sends the wrong event. */
  readonly suspect?: RuleId;
}

const RULE_OF_EVENT: Record<string, RuleId | undefined> = {
  enter: "event-hover",
  leave: "event-hover",
  click: "event-click",
  drag: "event-drag",
  cancel: "capture-cancel",
};

/** The kind of the event that should not have come, or else of the one that did not come. */
function wrongEvent({ place, actual, allowed }: Observed["failure"]): string | undefined {
  if (!/^result\.events\[\d+\](\.kind)?$/.test(place)) return undefined;
  return /^(?:\{"kind":)?"(\w+)"/.exec(actual === "nothing" ? allowed : actual)?.[1];
}

/** `judged` is what is left wrong of its picture. */
export function clueOf(observed: Observed, judged?: Judged): Clue {
  const { failure: { noAnswer, missesProbe, actual, allowed, place }, records } = observed;
  const { type } = records().at(-1)!;
  if (judged) return { ...observed, ...readSign(judged) };
  if (missesProbe) return { ...observed, sign: "probe" };
  if (noAnswer || type === "frame") return { ...observed, sign: noAnswer ?? "unreadable" };
  if (type !== "batch") {
    const field = place.split(/[.[]/)[1] ?? "result";
    const suspect = RULE_OF_EVENT[wrongEvent(observed.failure) ?? ""];
    return { ...observed, sign: `the answer to ${type} has the wrong ${field}`, suspect };
  }
  if (allowed === quote("ok")) {
    return { ...observed, sign: actual === quote("budget_exceeded") ? "over_budget" : "refused" };
  }
  return { ...observed, sign: "accepted", suspect: replay(observed).outcome.findings.find(isError)?.rule };
}
