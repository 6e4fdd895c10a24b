import { caseOf, codecs, LINE, runAltered, withRedPixel } from "../testing.ts";
import { PICTURE_NAMES, type Report, type ReportedFailure } from "./report.ts";

/** Text that would be markup, or an escape sequence, if it were not escaped. */
export const HOSTILE = `</script><img src=x onerror="document.title='taken'">]]>&amp;\x1b[2J\0\ud800`;

/** A run with a case of most standings. Its failure is a red pixel at 80,99, in a white line. */
export async function sampleReport(): Promise<Report> {
  const result = await runAltered(caseOf(LINE), withRedPixel(80, 99));
  if (result.status !== "failed" || !result.failure.pictures) throw new Error("The red pixel was not found.");
  const { pictures: raw, ...facts } = result.failure;
  const [actual, expected, difference] = await Promise.all(PICTURE_NAMES.map((name) => codecs.encodePng(raw[name])));
  const plain: ReportedFailure = { ...facts, records: result.records, capture: "out/case.jsonl", log: HOSTILE };
  const failure = { ...plain, pictures: { actual, expected, difference }, pixel: raw.pixel };
  return {
    target: HOSTILE,
    repeat: (name) => `overlay conform '${name}'`,
    unmatched: [],
    causes: [{
      rule: "line-caps",
      message: HOSTILE,
      cases: ["caps/square:width=4"],
      example: "caps/square:width=4",
      evidence: "seen",
      fix: "Mend it.",
    }],
    unexplained: [],
    entries: ([
      { name: "caps/fine", status: "passed", standing: "passed", actual: "pass", expected: "pass" },
      {
        name: `captures/${HOSTILE}`,
        status: "skipped",
        standing: "skipped",
        actual: "skip",
        expected: "pass",
        reason: HOSTILE,
      },
      {
        name: "caps/known",
        status: "failed",
        standing: "expected failure",
        actual: "fail",
        expected: "fail",
        failure: { ...plain, rule: "budget" },
      },
      { name: "caps/fixed", status: "passed", standing: "unexpected pass", actual: "pass", expected: "fail" },
      { name: "caps/square:width=4", status: "failed", standing: "failed", actual: "fail", expected: "pass", failure },
    ] as const).map((entry) => ({ ...entry, seconds: 0.25 })),
  };
}
