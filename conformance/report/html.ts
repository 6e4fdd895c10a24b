/** The run as one HTML page that needs no other file: the causes first, then the failures by rule. */
import { createHash } from "node:crypto";
import { type RuleId, RULES } from "../../core/base/rules/mod.ts";
import { describeCompared } from "../../core/state/recorded/tally.ts";
import { breachesOf } from "../profile/breaches.ts";
import { isFinding, type Standing, STANDINGS } from "../select/expectations.ts";
import { suiteOf } from "../select/query.ts";
import type { Cause } from "../causes/diagnose.ts";
import { describeShare, factsOfCause } from "./causes.ts";
import { describeChanges } from "./changes.ts";
import { Markup, markup } from "./markup.ts";
import { startFilter } from "./page_filter.ts";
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

const CAUSES_UNFOLDED = 5;
const MOST_RULES_UNFOLDED = 8;

export function htmlReport(report: Report): string {
  const { entries } = report;
  const { outcome, errors } = verdictOf(report);
  const tally = tallyOf(entries);
  const compared = describeCompared(comparedIn(entries));
  const script = `(${startFilter})();(${startPage})()`;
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
  ${breachesOf(report.profile).map(({ message }) => markup`<p>${message}</p>`)}
  ${tally["unexpected skip"] > 0 && markup`<p>The target skipped cases. ${UNEXPECTED_SKIP_HELP}</p>`}
  ${report.changes && markup`<p>${describeChanges(report.changes)}</p>`}
</header>
${overview(report)}
<div id="search"><input type="search" id="filter" aria-label="Filter by case or rule"
  placeholder="Filter by case or rule, such as caps/* or line-caps"><output id="matches"></output></div>
${
    report.changes?.map(([change, cases]) =>
      cases.length > 0 && section(`Cases ${change}`, [nameList(change, cases, change === "newly failing")])
    )
  }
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
  return section(
    title,
    groups.map(([rule, entries]) =>
      ruleGroup(rule, entries, groups.length === 1 && report.causes.length === 0, report)
    ),
  );
}

function section(title: string, groups: readonly Markup[]): Markup | false {
  return groups.length > 0 && markup`<section class="groups"><h2>${title}</h2>${groups}</section>`;
}

/** A count that, when clicked, puts `tag` into the filter. */
function countOf(tag: string, { length }: readonly unknown[]): Markup {
  return markup`<td><a href="#search" data-filter="${tag}">${length}</a></td>`;
}

/** The tables of causes and of rules, then each cause with its example. */
function overview(report: Report): Markup | false {
  const { causes, unexplained, entries } = report;
  const rules = byRule(entries, "failed");
  return rules.length > 0 && markup`<h2>Causes</h2>
<table id="causes"><thead><tr><th>Cause</th><th class="words">Rule</th><th>Failures</th></tr></thead><tbody>
${
    causes.map(({ message, rule, cases }, at) =>
      markup`<tr><th><a href="#cause-${at + 1}">${message}</a></th><td class="words">${rule}</td>${
        countOf(`cause#${at + 1}`, cases)
      }</tr>`
    )
  }
${unexplained.length > 0 && markup`<tr><th>No cause was found</th><td></td>${countOf("cause#none", unexplained)}</tr>`}
</tbody></table>
<details id="rules" ${
    rules.length <= MOST_RULES_UNFOLDED && "open"
  }><summary>The rules that the failing cases are aimed at: ${rules.length}</summary>
<table><thead><tr><th>Rule</th><th class="words">Whose</th><th>Failures</th></tr></thead><tbody>
${
    rules.map(([rule, own]) =>
      markup`<tr><th>${rule}</th><td class="words">${whoseRule(rule)}</td>${countOf(`rule#${rule}`, own)}</tr>`
    )
  }
</tbody></table></details>
${causes.map((cause, at) => causeWithExample(cause, at, report))}`;
}

function causeWithExample(cause: Cause, at: number, report: Report): Markup {
  const { failure } = report.entries.find(({ name }) => name === cause.example)!;
  return markup`<details class="cause" id="cause-${at + 1}" ${at < CAUSES_UNFOLDED && "open"}>
<summary><b>${cause.message}</b> <span class="share">${describeShare(cause.cases, report.entries)}</span></summary>
${account(cause.example, failure!, [...factsOfCause(cause), ["example", cause.example]], report)}</details>\n`;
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
  const causes = report.causes.flatMap((cause, at) =>
    cause.cases.includes(name) ? [{ ...cause, tag: `cause#${at + 1}` }] : []
  );
  const tags = [
    `rule#${failure.rule}`,
    ...causes.map(({ tag }) => tag),
    ...report.unexplained.includes(name) ? ["cause#none"] : [],
  ];
  const rules = [failure, ...causes].map(({ rule }) => rule).join(" ");
  return markup`<details class="case" data-name="${name}" data-rules="${rules}" data-tags="${tags.join(" ")}"
${open && "open"}>
<summary><code>${name}</code></summary>
${account(name, failure, causes.map(({ message }) => ["cause", message]), report)}</details>\n`;
}

/** What is known of one failure, after some lines of the caller's. */
function account(name: string, failure: ReportedFailure, first: readonly string[][], report: Report): Markup {
  const facts = [...first, ...factsOf(failure).filter(([label]) => label !== "rule")];
  return markup`<dl>${facts.map(([label, text]) => markup`<dt>${label}</dt><dd>${text}</dd>`)}
<dt>repeat</dt><dd><code class="repeat">${report.repeat(name)}</code></dd>
${failure.log && markup`<dt>stderr</dt><dd><pre>${failure.log}</pre></dd>`}</dl>
${inspector(failure)}`;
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
  const columns = STANDINGS.filter((column, index) => index < 3 || total[column] > 0);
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
  return section(
    title,
    groups.map(([label, own]) => nameList(label, own.map(({ name }) => name), isFinding(standing))),
  );
}

function nameList(label: string, names: readonly string[], open: boolean): Markup {
  return markup`<details class="group" ${open && "open"}>
<summary>${label} <span class="count">${names.length}</span></summary>
<ul>${names.map((name) => markup`<li data-name="${name}"><code>${name}</code></li>`)}</ul></details>\n`;
}
