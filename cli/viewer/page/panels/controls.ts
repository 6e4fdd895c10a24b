/// <reference lib="dom" />
/** The buttons and the keys. */
import { counted } from "../../../../core/base/words.ts";
import { panned, turned, zoomed } from "../../orbit.ts";
import { MARK_KINDS, PICTURES } from "../../protocol.ts";
import { byId, element, fill, setPressed } from "../dom.ts";
import type { Session } from "../session.ts";
import { SCALES, toggled } from "../state.ts";

/** In heights of the picture. */
const KEY_DRAG = 1 / 24;
const KEY_ZOOM = 1.25;

/** Keys by their lower-case names, or none for what the pointer does. */
type Binding = [label: string, meaning: string, actions?: Record<string, (withShift: boolean) => void>];

function following<Item>(items: readonly Item[], item: Item): Item {
  return items[(items.indexOf(item) + 1) % items.length];
}

function nextScale(session: Session): void {
  session.update({ scale: following([undefined, ...SCALES], session.state.scale) });
}

function bindingsOf(session: Session): Binding[] {
  const step = (by: number) => (withShift: boolean) => session.goTo(session.step + by * (withShift ? 10 : 1));
  const drag = (right: number, down: number) => (withShift: boolean) =>
    session.moveCamera((orbit) => (withShift ? panned : turned)(orbit, right * KEY_DRAG, down * KEY_DRAG));
  const zoom = (factor: number) => () => session.moveCamera((orbit) => zoomed(orbit, factor));
  return [
    ["Space", "play or pause", { " ": () => session.togglePlaying() }],
    ["← →", "step; Shift: by 10", { arrowleft: step(-1), arrowright: step(1) }],
    ["PgUp PgDn", "step by 100", { pageup: step(-100), pagedown: step(100) }],
    ["Home End", "first, last", { home: step(-Infinity), end: step(Infinity) }],
    ["P N", "step by problem", { p: () => session.goToProblem(-1), n: () => session.goToProblem(1) }],
    ["Click", "explain a pixel"],
    ["Drag, WASD", "orbit; Shift: pan", { w: drag(0, 1), a: drag(1, 0), s: drag(0, -1), d: drag(-1, 0) }],
    ["Wheel, + −", "zoom", { "+": zoom(1 / KEY_ZOOM), "=": zoom(1 / KEY_ZOOM), "-": zoom(KEY_ZOOM) }],
    ["F", "fit the node, or all", { f: () => session.fitCamera() }],
    ["R", "recorded camera", { r: () => session.restoreCamera() }],
    ["V", "screenshot, diff", {
      v: () => session.update({ picture: following(PICTURES, session.state.picture), orbit: undefined }),
    }],
    ["Z", "scale of the picture", { z: () => nextScale(session) }],
    ["Esc", "clear the choice", { escape: () => session.update({ pixel: undefined, chosen: undefined }) }],
  ];
}

export function bindKeys(session: Session): void {
  const bindings = bindingsOf(session);
  const actions = new Map(bindings.flatMap(([, , actions = {}]) => Object.entries(actions)));
  fill(byId("keys"), ...bindings.flatMap(([label, meaning]) => [element("dt", "", label), element("dd", "", meaning)]));
  // A control that was clicked gives the keys back. One that was reached with Tab keeps those that it needs.
  addEventListener("click", ({ target, detail }) => {
    if (detail > 0) (target as Element).closest<HTMLElement>("button, [type=checkbox]")?.blur();
  });
  addEventListener("change", ({ target }) => (target as Element).closest("select")?.blur());
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    const isField = target.matches("select, [type=number]");
    if (isField && (event.key === "Enter" || event.key === "Escape")) return target.blur();
    if (isField || (event.key === " " && target.matches("button, input"))) return;
    const action = actions.get(event.key.toLowerCase());
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}

/** Returns what brings the buttons up to date. */
export function bindButtons(session: Session): () => void {
  const { contents } = session;
  const [step, rate] = [byId<HTMLInputElement>("step"), byId<HTMLSelectElement>("rate")];
  step.onchange = () => session.goTo(Math.round(step.valueAsNumber) || 0);
  rate.onchange = () => session.stepsPerSecond = Number(rate.value);
  byId("back").onclick = () => session.goTo(session.step - 1);
  byId("forward").onclick = () => session.goTo(session.step + 1);
  byId("play").onclick = () => session.togglePlaying();
  byId("recorded").onclick = () => session.restoreCamera();
  byId("free").onclick = () => session.moveCamera((orbit) => orbit);
  byId("fit").onclick = () => session.fitCamera();
  byId("scale").onclick = () => nextScale(session);
  for (const picture of PICTURES) byId(picture).onclick = () => session.update({ picture, orbit: undefined });
  const legend = MARK_KINDS.map((kind) => {
    const button = byId("legend").appendChild(element("button", kind));
    button.title = "Show or mute these";
    button.onclick = () => session.update({ muted: toggled(session.state.muted, kind) });
    return { kind, button };
  });

  return () => {
    const { orbit, picture: chosen, muted } = session.state;
    if (document.activeElement !== step) step.value = String(session.step);
    fill(byId("unit"), contents.unit === "frame" ? "Frame" : "Record");
    fill(byId("play"), session.isPlaying ? "Pause" : "Play");
    fill(byId("recorded"), contents.unit === "frame" ? "Recorded camera" : "Overview");
    setPressed(byId("recorded"), !orbit);
    setPressed(byId("free"), Boolean(orbit));
    for (const picture of PICTURES) setPressed(byId(picture), picture === (orbit ? "replay" : chosen));
    for (const { kind, button } of legend) {
      fill(button, counted(contents.counts.get(kind) ?? 0, kind)).hidden = !contents.counts.has(kind);
      setPressed(button, !muted.includes(kind));
    }
  };
}
