/// <reference lib="dom" />
/** What several panels are made of. */
import { counted } from "../../../../core/base/words.ts";
import { nodeName } from "../../../../core/tools/names.ts";
import type { NodeList, Problem, Quote } from "../../protocol.ts";
import { type Child, element, fill, link, worded } from "../dom.ts";
import type { Session } from "../session.ts";

/** An explanation runs the CPU rasteriser, so it waits until the view has stood still this long. */
const SETTLE_MS = 120;
/** While the file plays, the view never stands still. */
const OVERDUE_MS = 1000;

type Content = () => Promise<Child[]>;

/** Returns a function that fills a panel, once for each key and one at a time. What is out of date is dimmed meanwhile. */
export function lazily(panel: HTMLElement): (key: unknown, content: Content) => void {
  let latest: { key: string; content: Content } | undefined;
  let filled: typeof latest;
  let settling: ReturnType<typeof setTimeout> | undefined;
  let overdue: typeof settling;
  let running = Promise.resolve();

  async function run(): Promise<void> {
    clearTimeout(overdue);
    overdue = undefined;
    if (filled === latest) return;
    filled = latest!;
    fill(panel, ...await filled.content()).ariaBusy = String(filled !== latest);
  }

  const queue = () => running = running.then(run).catch(reportError);
  return (given, content) => {
    const key = JSON.stringify(given);
    if (key === latest?.key) return;
    latest = { key, content };
    panel.ariaBusy = "true";
    clearTimeout(settling);
    settling = setTimeout(queue, SETTLE_MS);
    overdue ??= setTimeout(queue, OVERDUE_MS);
  };
}

export function heading(kind: string, name: Child, close: () => void): HTMLElement {
  return element("h2", "", kind, element("strong", "", name), link(close, "close"));
}

/** JSON that wraps after a comma, and not within a word. */
export function json(text: string): Child[] {
  return text.split(/(?<=,)/).flatMap((part) => [part, element("wbr", "")]);
}

export function quoted(session: Session, { line, column, before, value, after }: Quote): HTMLElement {
  const place = link(() => session.goToLine({ line, column }), `${line}:${column}`);
  return element("code", "quote", place, ...json(before), element("mark", "", ...json(value)), ...json(after));
}

export function others(count: number): Child {
  return count > 0 && element("span", "dim", `and ${counted(count, "other")}`);
}

export function nodeLinks(session: Session, label: string, { first, count }: NodeList): Child {
  const links = first.map((node) => link(() => session.update({ chosen: node }), nodeName(node)));
  return count > 0 && element("p", "list", element("span", "dim", label), ...links, others(count - first.length));
}

export function findingsOf(session: Session, { findings, more, unmade }: Problem): Child[] {
  const cited = (quote?: Quote) => quote && quoted(session, quote);
  const first = findings[0]?.quote;
  return [
    ...findings.flatMap(({ rule, message, help, quote, notes }) => [
      element("p", "finding", ...worded(message), " ", element("span", "rule dim", `[${rule}]`), cited(quote)),
      ...notes.map(({ message, quote }) => element("p", "dim", ...worded(message), cited(quote))),
      help !== undefined && element("p", "dim", "Help: ", ...worded(help)),
    ]),
    more > 0 && element("p", "", link(() => session.goToLine(first!), `and ${counted(more, "more finding")}`)),
    nodeLinks(session, "It would have created", unmade),
  ];
}
