/// <reference lib="dom" />
/** Playing and stepping. */
import { byId, fill } from "../dom.ts";
import type { Session } from "../session.ts";

export function bindTransport(session: Session): void {
  const { contents } = session;
  const [field, rate] = [byId<HTMLInputElement>("step"), byId<HTMLSelectElement>("rate")];
  let isTyping = false;
  let place = "";

  function update(): void {
    const { step, awaitedStep, isPlaying } = session;
    const { unit, steps } = contents;
    if (!isTyping && field.value !== String(step)) field.value = String(step);
    const awaited = awaitedStep === Infinity ? "the end" : `${unit} ${awaitedStep}`;
    fill(byId("place"), awaitedStep === undefined ? place : `Going to ${awaited} once it has been read…`)
      .classList.toggle("waiting", awaitedStep !== undefined);
    fill(byId("unit"), unit === "frame" ? "Frame" : "Record");
    fill(byId("play"), isPlaying ? "Pause" : "Play");
    field.title = `From 0 to ${Math.max(0, steps - 1)}. Enter goes there`;
  }

  // Only Enter applies a number. Leaving the field in any other way drops it.
  field.onfocus = () => (isTyping = true, field.select());
  field.onblur = () => (isTyping = false, update());
  field.onkeydown = ({ key }) => {
    if (key === "Enter" && /^\s*\d+\s*$/.test(field.value)) session.goTo(Number(field.value));
    if (key === "Enter" || key === "Escape") byId("timeline").focus();
  };
  rate.onchange = () => session.stepsPerSecond = Number(rate.value);
  byId("back").onclick = () => session.goTo(session.step - 1);
  byId("forward").onclick = () => session.goTo(session.step + 1);
  byId("play").onclick = () => session.togglePlaying();
  session.listeners.push(update);
  session.panels.push(({ step, drawing }) => void (place = `${contents.unit} ${step} is at line ${drawing.line}`));
}
