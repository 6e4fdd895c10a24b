/// <reference lib="dom" />
/** The problems around the step that is shown. A file may have millions, so only a window of them is in the page. */
import { lastWhere } from "../../../../core/base/bisect.ts";
import { counted } from "../../../../core/base/words.ts";
import type { Mark, Problem } from "../../protocol.ts";
import { byId, element, fill, link, quoted, remarked, whenChanged } from "../dom.ts";
import type { Panel, Session } from "../session.ts";

const WINDOW = 30;

export function problemsPanel(session: Session): Panel {
  const { contents } = session;
  const list = byId("problem-list");
  const onNewPlace = whenChanged();
  const onNewAnchor = whenChanged();
  const onNewEnds = whenChanged();
  const [earlier, later] = [element("p", "dim"), element("p", "dim")];
  let first = 0;
  let listed: { mark: Mark; card: HTMLElement }[] = [];

  function cardOf(mark: Mark, { headline, findings, more }: Problem): HTMLElement {
    const kind = element("span", "kind", mark.kind);
    return element(
      "article",
      `problem ${mark.kind}`,
      link(() => session.goTo(contents.stepOf(mark)), kind, " ", element("span", "place")),
      element("p", "dim", headline),
      ...findings.flatMap(({ rule, message, help, quote, notes }) => [
        element("p", "", message, " ", element("span", "rule", `[${rule}]`), quote && quoted(quote)),
        ...notes.map(remarked),
        help !== undefined && element("p", "dim", `Help: ${help}`),
      ]),
      mark.findings && mark.kind === "divergence" && element("p", "", link(() => compare(mark), "Show the difference")),
      more > 0 && element("p", "dim", `and ${counted(more, "more finding")} in this record`),
    );
  }

  function compare(mark: Mark): void {
    session.goTo(contents.stepOf(mark));
    session.update({ picture: "difference", orbit: undefined });
  }

  function placeOf(mark: Mark): string {
    if (contents.unit === "record") return `in record ${mark.record}`;
    if (mark.frame >= contents.frames) return contents.isRead ? "after the last frame" : `before frame ${mark.frame}`;
    return `${contents.recordOf(mark.frame) === mark.record ? "in " : "before "}frame ${mark.frame}`;
  }

  function turnPage(by: number): void {
    first = Math.max(0, first + by * WINDOW);
    list.scrollTop = 0;
    session.update({});
  }

  return async ({ step }) => {
    const { marks } = session;
    // The step's first problem or, if it has none, the latest before it.
    const next = lastWhere(marks, (mark) => contents.stepOf(mark) < step) + 1;
    const anchor = marks[next] && contents.stepOf(marks[next]) === step ? next : Math.max(0, next - 1);
    onNewPlace([step, anchor, session.state.muted], () => {
      if (anchor < first || anchor >= first + WINDOW - 1 || first >= marks.length) first = Math.max(0, anchor - 1);
    });
    const wanted = marks.slice(first, first + WINDOW);
    if (
      wanted.length !== listed.length || wanted.some((mark, index) => mark !== listed[index].mark) || !list.firstChild
    ) {
      const problems = await session.player.problems(wanted);
      listed = wanted.map((mark, index) => ({ mark, card: cardOf(mark, problems[index]) }));
      fill(list, earlier, ...listed.map(({ card }) => card), later);
    }
    for (const { mark, card } of listed) {
      card.classList.toggle("current", contents.stepOf(mark) === step);
      fill(card.querySelector<HTMLElement>(".place")!, placeOf(mark));
    }
    const after = marks.length - first - listed.length;
    const isDone = contents.isRead && contents.screenshotsLeft === 0;
    const none = contents.counts.size > 0 ? "All are muted." : isDone ? "None found." : "None so far.";
    onNewEnds([first, after, marks.length === 0 && none], () => {
      fill(earlier, first > 0 && link(() => turnPage(-1), `${first} earlier`)).hidden = first === 0;
      fill(later, marks.length === 0 ? none : after > 0 && link(() => turnPage(1), `${after} later`));
    });
    onNewAnchor(marks[anchor], () => list.scrollTop = listed[anchor - first]?.card.offsetTop ?? 0);
    fill(byId("problem-count"), marks.length > 0 && String(marks.length));
  };
}
