/** The formats of `validate` that programs read. */
import { print, printable, printJson } from "../io/terminal.ts";
import { fullMessage, type Reporter, totalsText } from "./diagnostic.ts";

export function jsonReporter(file: string): Reporter {
  return {
    wantsAll: true,
    diagnostic({ finding, location: { line, column, pointer } }) {
      const { severity, rule } = finding;
      printJson({
        type: "diagnostic",
        file,
        line,
        column,
        severity,
        rule,
        pointer,
        message: fullMessage(finding, "; "),
        follows_line: finding.followsFrom?.line,
      });
    },
    summary({ validator: { verdicts, recorded: { counts } }, otherLines }) {
      printJson({
        type: "summary",
        file,
        batches: verdicts.ok + verdicts.invalid + verdicts.budget_exceeded,
        ...verdicts,
        compared: counts.full + counts.part + counts.none > 0 ? counts : undefined,
        other_lines: otherLines || undefined,
      });
    },
  };
}

/** Workflow commands, which GitHub Actions shows beside the lines that they name. */
export function githubReporter(file: string): Reporter {
  const escaped = (text: string, special: RegExp) => printable(text).replace(special, encodeURIComponent);
  const fileProperty = escaped(file, /[%:,]/g);
  return {
    diagnostic({ finding, location: { line, column } }) {
      const place = `file=${fileProperty},line=${line},col=${column},title=${finding.rule}`;
      // GitHub annotates ten errors and ten warnings a step. For the rest, its log shows this text and nothing else.
      const text = `${file}:${line}:${column}: ${fullMessage(finding, "; ")} [${finding.rule}]`;
      print(`::${finding.severity} ${place}::${escaped(text, /%/g)}`);
    },
    summary(totals) {
      print(`::notice title=overlay validate::${escaped(`${file}: ${totalsText(totals)}`, /%/g)}`);
    },
  };
}
