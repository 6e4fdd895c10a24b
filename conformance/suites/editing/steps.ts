/** The records that these suites are written in. */
import type { PointerInput } from "../../../core/format/records/editing.ts";
import type { Button, Cursor, Grant, InputStack, PointerView, RecordedEvent } from "../../../core/format/types.ts";
import type { CaseFrame, CaseRecord } from "../../case.ts";
import { SIZE, type View } from "./views.ts";

export const OWNER = "acme:tool";
export const RIVAL = "zed:rival";

export const MENU: InputStack = { stack: [{ name: "manifold:ui", band: "engine", sinks: ["pointer", "keyboard"] }] };

/** What an owner reads through a closed gate. */
export const CLOSED_VIEW: PointerView = {
  over_viewport: false,
  buttons_to_mods: false,
  wheel: [0, 0],
  held: [],
  pressed: [],
  released: [],
  modifiers: [],
};
export const OPEN_VIEW: PointerView = { ...CLOSED_VIEW, over_viewport: true, buttons_to_mods: true };

export const TICK: CaseRecord = { type: "input_tick" };

export function contexts(stack: InputStack = {}): CaseRecord {
  return { type: "input_contexts", ...stack };
}

export function input(fields: PointerInput): CaseRecord {
  return { type: "pointer_input", ...fields };
}

/** Opens the gate and gives the camera, with the cursor out of the window. */
export function start({ camera }: View): CaseRecord[] {
  return [contexts(), input({ size: SIZE, camera, cursor: "outside" })];
}

export function moveTo(cursor: Cursor): CaseRecord {
  return input({ cursor });
}

export function down(button: Button = "left"): CaseRecord {
  return input({ edges: [{ button, down: true }] });
}

export function up(button: Button = "left"): CaseRecord {
  return input({ edges: [{ button, down: false }] });
}

export function frame({ camera }: View): CaseFrame {
  return { type: "frame", size: SIZE, camera, background: "#202428" };
}

export function sees(result: PointerView, owner = OWNER): CaseRecord {
  return { type: "pointer_view", owner, result };
}

export function takes(events: RecordedEvent[], owner = OWNER): CaseRecord {
  return { type: "take_events", owner, result: { events, dropped: 0 } };
}

/** Drains events that another case is about. */
export function drain(owner = OWNER): CaseRecord {
  return { type: "take_events", owner };
}

export function editor(owner: string, active: boolean, result: Grant): CaseRecord {
  return { type: "editor_context", owner, active, result };
}
