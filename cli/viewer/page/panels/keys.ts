/// <reference lib="dom" />
/** The keys, and the list of them. */
import { panned, turned, zoomed } from "../../orbit.ts";
import { PICTURES } from "../../protocol.ts";
import { byId, element, fill } from "../dom.ts";
import type { Session } from "../session.ts";
import type { PicturePanel } from "./picture.ts";

/** In heights of the picture. */
const KEY_DRAG = 1 / 24;
const KEY_ZOOM = 1.25;
const LIST_KEYS = /^(Arrow\w+|Page\w+|Home|End| )$/;

/** Keys by their lower-case names, or none for what the pointer does. */
type Binding = [label: string, meaning: string, actions?: Record<string, (withShift: boolean) => void>];

function bindingsOf(session: Session, picture: PicturePanel): Binding[] {
  const step = (by: number) => (withShift: boolean) => session.goTo(session.step + by * (withShift ? 10 : 1));
  const drag = (right: number, down: number) => (withShift: boolean) =>
    session.moveCamera((orbit) => (withShift ? panned : turned)(orbit, right * KEY_DRAG, down * KEY_DRAG));
  const zoom = (way: 1 | -1) => () =>
    session.state.orbit && !session.state.zoom
      ? session.moveCamera((orbit) => zoomed(orbit, KEY_ZOOM ** -way))
      : picture.stepZoom(way);
  const nextPicture = () => PICTURES[(PICTURES.indexOf(session.state.picture) + 1) % PICTURES.length];
  const search = byId<HTMLInputElement>("search");
  return [
    ["/", "search for a node, an owner or a line", { "/": () => (search.focus(), search.select()) }],
    ["Space", "play or pause", { " ": () => session.togglePlaying() }],
    ["← →", "step; with Shift by 10", { arrowleft: step(-1), arrowright: step(1) }],
    ["PgUp PgDn", "step by 100", { pageup: step(-100), pagedown: step(100) }],
    ["Home End", "first, last", { home: step(-Infinity), end: step(Infinity) }],
    ["P N", "previous, next problem", { p: () => session.goToProblem(-1), n: () => session.goToProblem(1) }],
    [", .", "previous, next wrong pixels", { ",": () => picture.stepCluster(-1), ".": () => picture.stepCluster(1) }],
    ["V", "replay, screenshot, difference", { v: () => session.update({ picture: nextPicture(), orbit: undefined }) }],
    ["Click", "explain a pixel"],
    ["Wheel, + −", "zoom the picture, or the free camera", { "+": zoom(1), "=": zoom(1), "-": zoom(-1) }],
    ["Z, 0", "zoom the picture in, fit it", {
      z: () => picture.stepZoom(1),
      0: () => session.update({ zoom: undefined }),
    }],
    ["Drag", "move a zoomed picture, or else orbit"],
    ["W A S D", "orbit; with Shift, pan", { w: drag(0, 1), a: drag(1, 0), s: drag(0, -1), d: drag(-1, 0) }],
    ["F", "bring the node, or all, into sight", { f: () => session.fitCamera() }],
    ["R", "recorded camera", { r: () => session.restoreCamera() }],
    ["Esc", "clear the pixel and the node", { escape: () => session.update({ pixel: undefined, chosen: undefined }) }],
    ["?", "this list", { "?": () => byId("keys").togglePopover() }],
  ];
}

export function bindKeys(session: Session, picture: PicturePanel): void {
  const { body } = document;
  const bindings = bindingsOf(session, picture);
  const actions = new Map(bindings.flatMap(([, , actions = {}]) => Object.entries(actions)));
  fill(byId("keys"), ...bindings.flatMap(([label, meaning]) => [element("dt", "", label), element("dd", "", meaning)]));
  // A control that was reached with Tab keeps the keys that it needs. One that was clicked keeps only the focus.
  let wasClicked = false;
  body.onpointerdown = () => wasClicked = true;
  const isTaken = ({ key, target }: KeyboardEvent) => {
    const control = target as HTMLElement;
    if (control.matches("[type=text]") || (key === "Escape" && byId("keys").matches(":popover-open"))) return true;
    if (wasClicked) return false;
    return control.matches("select") ? LIST_KEYS.test(key) : key === " " && control.matches("button, input");
  };
  body.onkeydown = (event) => {
    if (event.key === "Tab") wasClicked = false;
    const action = actions.get(event.key.toLowerCase());
    if (!action || isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event.shiftKey);
  };
  // Firefox presses a button when Space comes up.
  body.onkeyup = (event) => void (event.key === " " && !isTaken(event) && event.preventDefault());
}
