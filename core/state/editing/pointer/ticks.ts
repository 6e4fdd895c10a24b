/** Folds frames of raw input into ticks. A tick is never edited: each step gives a new one. */
import { BUTTONS, MODIFIERS, type PointerInput } from "../../../format/records/editing.ts";
import type { PointerButtons, TickInput } from "../../../format/types.ts";

export const IDLE_TICK: TickInput = { held: [], pressed: [], released: [], modifiers: [], wheel: [0, 0] };

export function foldFrame(tick: TickInput, { edges, modifiers, wheel, cursor }: PointerInput): TickInput {
  const folded = { ...tick };
  for (const { button, down } of edges ?? []) {
    const side = down ? "pressed" : "released";
    folded[side] = BUTTONS.filter((each) => each === button || folded[side].includes(each));
    folded.held = BUTTONS.filter((each) => each === button ? down : folded.held.includes(each));
  }
  if (modifiers) folded.modifiers = MODIFIERS.filter((each) => modifiers.includes(each));
  if (wheel) folded.wheel = [tick.wheel[0] + wheel[0], tick.wheel[1] + wheel[1]];
  if (cursor) folded.cursor = typeof cursor === "string" ? null : cursor;
  return folded;
}

/** The start of the tick that follows: what is held stays held. */
export function tickAfter({ held, modifiers, cursor }: TickInput): TickInput {
  return { ...IDLE_TICK, held, modifiers, cursor };
}

export function buttonsOf({ held, pressed, released, modifiers }: TickInput): PointerButtons {
  return { held, pressed, released, modifiers };
}
