/** Answers carry no id, so one too many or too few shows only when an answer has the form of another record's. */
import { quote } from "../quote.ts";
import type { Reply } from "./target.ts";

/** Some other types of record are answered with "ok" too, so a verdict proves nothing there. */
const TELLING_TYPES = new Set(["batch", "frame", "raycast"]);
const VERDICT = /^(ok|invalid|malformed|budget[_-]?exceeded)$/i;
const PNG_IN_BASE64 = "iVBORw0KGg";

/** Where answers left their records, and what that looked like. */
export interface OutOfStep {
  readonly at: number;
  readonly how: string;
}

/** The first reply that answers some other type of record than its own. `questions` holds the types that were asked. */
export function findOutOfStep(questions: readonly string[], replies: readonly Reply[]): OutOfStep | undefined {
  for (const [at, question] of questions.entries()) {
    const reply = replies.at(at);
    if (!reply || !("result" in reply) || !TELLING_TYPES.has(question)) continue;
    const answered = typeAnsweredBy(reply.result);
    if (!answered || answered === question) continue;
    const given = answered === "frame" ? "a picture" : quote(reply.result);
    const cause = "it may have given an answer too many or too few, here or in the case before";
    return { at, how: `answered this ${question} with ${given}, as if it were a ${answered}; ${cause}` };
  }
  return undefined;
}

function typeAnsweredBy(result: unknown): "batch" | "frame" | undefined {
  if (typeof result !== "string") return undefined;
  return result.startsWith(PNG_IN_BASE64) ? "frame" : VERDICT.test(result) ? "batch" : undefined;
}
