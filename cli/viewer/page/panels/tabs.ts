/// <reference lib="dom" />
/** Which panels are in front: one on each side of the picture or, where there is no room for both, one of all. */
import { byId } from "../dom.ts";
import type { Session, Tab } from "../session.ts";

const SIDES: readonly (readonly Tab[])[] = [["problems", "scene", "line"], ["node", "pixel"]];
/** As in style.css. */
const BOTH_SIDES = matchMedia("(width >= 1200px)");

export function bindTabs(session: Session): void {
  function update(): void {
    const order: Tab[] = [...session.tabs, session.contents.counts.size > 0 ? "problems" : "scene", "node"];
    const front = BOTH_SIDES.matches ? SIDES.map((side) => order.find((tab) => side.includes(tab))) : [order[0]];
    for (const tab of SIDES.flat()) {
      const isFront = front.includes(tab);
      const hadFocus = byId(tab).contains(document.activeElement);
      byId(`${tab}-tab`).ariaSelected = String(isFront);
      byId(tab).classList.toggle("behind", !isFront);
      if (hadFocus && !isFront) byId(`${order[0]}-tab`).focus();
    }
  }

  for (const tab of SIDES.flat()) byId(`${tab}-tab`).onclick = () => session.raise(tab);
  BOTH_SIDES.onchange = update;
  session.listeners.push(update);
}
