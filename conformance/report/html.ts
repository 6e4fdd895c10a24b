/** The run as one HTML page that needs no other file: failures first, grouped by rule. */
import { createHash } from "node:crypto";
import { type RuleId, RULES } from "../../core/base/rules/mod.ts";
import { describeCompared } from "../../core/state/recorded/tally.ts";
import { isFinding, type Standing } from "../select/expectations.ts";
import { suiteOf } from "../select/query.ts";
import { Markup, markup } from "./markup.ts";
import { startPage } from "./page_script.ts";
import { PAGE_STYLE } from "./page_style.ts";
import {
  byRule,
  comparedIn,
  describeTally,
  factsOf,
  PICTURE_NAMES,
  type Report,
  type ReportedFailure,
  type ReportEntry,
  tallyOf,
  UNEXPECTED_SKIP_HELP,
  unexpectedPass,
  whoseRule,
} from "./report.ts";
import { verdictOf } from "./verdict.ts";

const COLUMNS: Standing[] = ["passed", "failed", "skipped", "expected failure", "unexpected pass", "unexpected skip"];

export function htmlReport(report: Report): string {
  const { entries } = report;
  const { outcome, errors } = verdictOf(report);
  const tally = tallyOf(entries);
  const compared = describeCompared(comparedIn(entries));
  const script = `(${startPage})()`;
  const hash = createHash("sha256").update(script).digest("base64");
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'">
<title>Conformance ${outcome}: ${describeTally(tally)}</title>
<style>${new Markup(PAGE_STYLE)}</style>
<header class="${outcome === "passed" ? "good" : "bad"}">
  <h1>${describeTally(tally)}</h1>
  <p>Overlay conformance of <code>${report.target}</code></p>
  ${compared && markup`<p>${compared}</p>`}
  ${errors.map((error) => markup`<p><strong>Error: ${error}</strong></p>`)}
  ${tally["unexpected skip"] > 0 && markup`<p>The target skipped cases. ${UNEXPECTED_SKIP_HELP}</p>`}
</header>
<input type="search" id="filter" placeholder="Filter by case or rule" aria-label="Filter by case or rule">
${failures("Failures", "failed", report)}
${plainList("Unexpected passes", "unexpected pass", entries, unexpectedPass)}
${plainList("Unexpected skips", "unexpected skip", entries, ({ reason }) => reason ?? "")}
${failures("Expected failures", "expected failure", report)}
${suiteTable(entries)}
${plainList("Skipped", "skipped", entries, ({ reason }) => reason ?? "")}
${plainList("Passed", "passed", entries, ({ name, compared }) => describeCompared(compared) ?? suiteOf(name))}
<script>${new Markup(script)}</script>
</html>
`.text;
}

function failures(title: string, standing: Standing, report: Report): Markup | false {
  const groups = byRule(report.entries, standing);
  return groups.length > 0 &&
    markup`<h2>${title}</h2>${
      groups.map(([rule, entries], index) => ruleGroup(rule, entries, standing === "failed" && index === 0, report))
    }`;
}

function ruleGroup(rule: RuleId, entries: readonly ReportEntry[], open: boolean, report: Report): Markup {
  return markup`<details class="group" data-rule="${rule}" ${open && "open"}>
<summary><b>${rule}</b> <span class="count">${entries.length}</span>
<span class="whose ${RULES[rule].whose}">${whoseRule(rule)}</span><span class="says">${RULES[rule].summary}</span>
</summary>
${entries.map(({ name, failure }, index) => failure && failedCase(name, failure, index === 0, report))}
</details>\n`;
}

function failedCase(name: string, failure: ReportedFailure, open: boolean, report: Report): Markup {
  const facts = factsOf(failure).filter(([label]) => label !== "rule");
  return markup`<details class="case" data-name="${name}" ${open && "open"}><summary><code>${name}</code></summary>
<dl>${facts.map(([label, text]) => markup`<dt>${label}</dt><dd>${text}</dd>`)}
<dt>repeat</dt><dd><code class="repeat">${report.repeat(name)}</code></dd>
${failure.log && markup`<dt>stderr</dt><dd><pre>${failure.log}</pre></dd>`}</dl>
${inspector(failure)}</details>\n`;
}

function inspector({ pictures, pixel }: ReportedFailure): Markup | undefined {
  if (!pictures || !pixel) return undefined;
  const figures = PICTURE_NAMES.map((name) =>
    markup`<figure><figcaption>${name} <output></output></figcaption>
<img loading="lazy" alt="${name}" src="data:image/png;base64,${pictures[name].toBase64()}"></figure>`
  );
  return markup`<div class="inspector" data-x="${pixel[0]}" data-y="${pixel[1]}"><div class="figures">${figures}</div>
<p><button data-action="pixel">Wrong pixel</button> <button data-action="whole">Whole frame</button>
<button data-action="in" aria-label="Zoom in">+</button> <button data-action="out" aria-label="Zoom out">−</button>
Click or Ctrl-scroll to zoom, drag to move. <output class="place"></output></p></div>`;
}

function suiteTable(entries: readonly ReportEntry[]): Markup {
  const total = tallyOf(entries);
  const columns = COLUMNS.filter((column, index) => index < 3 || total[column] > 0);
  const rows = [...Map.groupBy(entries, ({ name }) => suiteOf(name))].map(([suite, own]) => {
    const tally = tallyOf(own);
    return markup`<tr><th>${suite}</th>${columns.map((column) => markup`<td>${tally[column] || ""}</td>`)}</tr>`;
  });
  const heads = columns.map((column) => markup`<th>${column}</th>`);
  return markup`<h2>Suites</h2><table><thead><tr><th></th>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}

function plainList(
  title: string,
  standing: Standing,
  entries: readonly ReportEntry[],
  groupOf: (entry: ReportEntry) => string,
): Markup | false {
  const groups = [...Map.groupBy(entries.filter((entry) => entry.standing === standing), groupOf)];
  return groups.length > 0 &&
    markup`<h2>${title}</h2>${
      groups.map(([label, own]) =>
        markup`<details class="group" ${isFinding(standing) && "open"}>
<summary>${label} <span class="count">${own.length}</span></summary>
<ul>${own.map(({ name }) => markup`<li data-name="${name}"><code>${name}</code></li>`)}</ul></details>\n`
      )
    }`;
}
