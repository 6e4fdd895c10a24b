/// <reference lib="dom" />
/** The problems around the step that is shown. A file may have millions, so only one page of them is listed. */
import { lastWhere } from "../../../../core/base/bisect.ts";
import { counted } from "../../../../core/base/words.ts";
import { type Mark, MARK_KINDS, type Problem } from "../../protocol.ts";
import { byId, element, fill, link, setPressed, whenChanged, worded } from "../dom.ts";
import type { Panel, Session } from "../session.ts";
import { toggled } from "../state.ts";
import { findingsOf } from "./parts.ts";

const PAGE = 30;

function bindLegend(session: Session): void {
  for (const kind of MARK_KINDS) {
    const button = byId("legend").appendChild(element("button", kind));
    button.title = "Show or mute these";
    button.onclick = () => session.update({ muted: toggled(session.state.muted, kind) });
    session.listeners.push(() => {
      const count = session.contents.counts.get(kind) ?? 0;
      fill(button, counted(count, kind)).hidden = count === 0;
      setPressed(button, !session.state.muted.includes(kind));
    });
  }
}

export function problemsPanel(session: Session): Panel {
  const { contents } = session;
  const list = byId("problem-list");
  const onNewPlace = whenChanged();
  let first = 0;
  let listed: { mark: Mark; card: HTMLElement }[] = [];

  function cardOf(mark: Mark, problem: Problem): HTMLElement {
    const kind = element("span", "kind", mark.kind);
    return element(
      "article",
      `problem ${mark.kind}`,
      link(() => session.goTo(contents.stepOf(mark)), kind, " ", element("span", "place")),
      element("p", "dim", problem.headline),
      ...findingsOf(session, problem),
      mark.clusters && element("p", "", link(() => compare(mark), "Show the difference")),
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

  function isInSight({ offsetTop, offsetHeight }: HTMLElement): boolean {
    return offsetTop + offsetHeight > list.scrollTop && offsetTop < list.scrollTop + list.clientHeight;
  }

  /** The step's first problem or, if it has none, the latest before it. Nothing if the list shows the step already. */
  function toBringIntoSight(marks: readonly Mark[], step: number): number | undefined {
    if (listed.some(({ mark, card }) => contents.stepOf(mark) === step && isInSight(card))) return undefined;
    const next = lastWhere(marks, (mark) => contents.stepOf(mark) < step) + 1;
    return marks[next] && contents.stepOf(marks[next]) === step ? next : Math.max(0, next - 1);
  }

  function showCounts(count: number): void {
    const isDone = contents.isRead && contents.screenshotsLeft === 0;
    const none = contents.counts.size > 0 ? "All are muted." : isDone ? "None found." : "None so far.";
    fill(byId("problem-count"), count > 0 && String(count));
    // Until screenshots are judged, the reasons would only say that they are not.
    const lines = [...count === 0 ? [none] : [], ...contents.compared.slice(0, isDone ? undefined : 1)];
    fill(byId("problem-summary"), ...lines.map((line) => element("p", "", ...worded(line))));
    fill(byId("page"), `${first + 1}–${first + listed.length} of ${count}`);
    byId("pager").hidden = count <= PAGE;
    byId("earlier").ariaDisabled = String(first === 0);
    byId("later").ariaDisabled = String(first + PAGE >= count);
  }

  bindLegend(session);
  for (const [id, by] of [["earlier", -PAGE], ["later", PAGE]] as const) {
    byId(id).onclick = () => {
      if (first + by < 0 || first + by >= session.marks.length) return;
      first += by;
      list.scrollTop = 0;
      session.update({});
    };
  }

  return async ({ step }) => {
    const { marks } = session;
    let anchor: number | undefined;
    onNewPlace([step, session.state.muted], () => anchor = toBringIntoSight(marks, step));
    if (anchor !== undefined) first = anchor - anchor % PAGE;
    if (first >= marks.length) first = 0;
    const wanted = marks.slice(first, first + PAGE);
    if (wanted.length !== listed.length || wanted.some((mark, index) => mark !== listed[index].mark)) {
      const problems = await session.drawer.problems(wanted);
      listed = wanted.map((mark, index) => ({ mark, card: cardOf(mark, problems[index]) }));
      fill(list, ...listed.map(({ card }) => card));
    }
    for (const { mark, card } of listed) {
      card.classList.toggle("current", contents.stepOf(mark) === step);
      fill(card.querySelector<HTMLElement>(".place")!, placeOf(mark));
    }
    showCounts(marks.length);
    if (anchor !== undefined) list.scrollTop = listed[anchor - first]?.card.offsetTop ?? 0;
  };
}
