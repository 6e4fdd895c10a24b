import type { Grant, RecordedEvent } from "../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { batch, box, CLICK, ENTER, FIRST, LEAVE, NOTHING, PRESS, RELEASE, SECOND, STAGE } from "./event_stage.ts";
import {
  CLOSED_VIEW,
  contexts,
  down,
  drain,
  editor,
  frame,
  input,
  MENU,
  moveTo,
  OPEN_VIEW,
  OWNER,
  RIVAL,
  sees,
  takes,
  TICK,
  up,
} from "./steps.ts";
import { FLAT, type Pixel, View } from "./views.ts";

const HELD = [...STAGE, moveTo(FIRST), down(), takes([ENTER, PRESS])];

function dragTo(pixel: Pixel, view = FLAT): RecordedEvent {
  return { kind: "drag", id: 1, button: "left", ray: view.rayThrough(pixel) };
}

function capture(owner: string, result: Grant): CaseRecord {
  return { type: "pointer_capture", owner, button: "left", result };
}

const ENDINGS: Record<string, [CaseRecord, RecordedEvent["reason"]]> = {
  remove: [batch([{ op: "remove", id: 1 }]), "removed"],
  clear: [batch([{ op: "clear" }]), "removed"],
  hide: [batch([{ op: "set_visible", id: 1, visible: false }]), "removed"],
  become_lines: [batch([{ op: "set_shape", id: 1, shape: { kind: "segments", points: [] } }]), "removed"],
  menu: [contexts(MENU), "gate"],
  frontend: [contexts({ base: "frontend" }), "gate"],
  no_runtime: [{ type: "input_contexts", runtime: false }, "gate"],
  rival_editor: [editor(RIVAL, true, "ok"), "editor"],
};
const NO_ENDINGS: Record<string, CaseRecord> = {
  rebuilt: batch([{ op: "clear" }, box(1)]),
  moved_away: batch([{ op: "set_transform", id: 1, transform: { translation: [0, 50, 0] } }]),
  rival_removes: batch([{ op: "remove", id: 1 }], RIVAL),
  refused_batch: { type: "batch", owner: OWNER, ops: [{ op: "clear" }, { op: "remove", id: 1 }], result: "invalid" },
  text_entry: contexts({ stack: [{ band: "engine", sinks: ["keyboard"] }] }),
  panel: contexts({ stack: [{ band: "engine", sinks: ["pointer"], region: { min: [0, 0], max: [320, 240] } }] }),
  own_editor: editor(OWNER, true, "ok"),
};

export const CAPTURE_TESTS: Case[][] = [
  test("threshold", {
    rules: ["event-drag"],
    params: { pixels: [3.99, 4.01], way: { right: [1, 0], up: [0, -1], aslant: [-0.6, 0.8] } },
    records({ pixels, way }) {
      const to: Pixel = [160 + pixels * way[0], 120 + pixels * way[1]];
      return [...HELD, moveTo(to), up(), takes(pixels < 4 ? [RELEASE, CLICK] : [dragTo(to), RELEASE])];
    },
  }),
  test("there_and_back", {
    rules: ["event-drag"],
    records: () => [
      ...HELD,
      moveTo(NOTHING),
      moveTo(SECOND),
      moveTo(FIRST),
      takes([dragTo(FIRST)]),
      input({}),
      up(),
      takes([RELEASE]),
    ],
  }),
  test("by_the_crosshair", {
    rules: ["event-drag"],
    records() {
      const aside = new View({ ...FLAT.options, block: [0, 1, 0] });
      return [...STAGE, moveTo("locked"), down(), drain(), frame(aside), takes([dragTo(FIRST, aside)])];
    },
  }),
  test("with_the_camera_panning", {
    rules: ["event-drag"],
    records() {
      // The pressed point stays under the cursor.
      const [panned, to]: [View, Pixel] = [new View({ ...FLAT.options, block: [-5, 0, 0] }), [260, 120]];
      return [...HELD, input({ camera: panned.camera, cursor: to }), up(), takes([dragTo(to, panned), RELEASE])];
    },
  }),
  test("release_lost", {
    rules: ["release-lost"],
    params: { then: { same: FIRST, rival: SECOND, nothing: NOTHING } },
    records: ({ then }) => [
      ...HELD,
      moveTo(then),
      drain(),
      down(),
      up(),
      takes([
        { kind: "cancel", id: 1, button: "left", reason: "lost" },
        LEAVE,
        ...then === FIRST ? [ENTER, PRESS, RELEASE, CLICK] : [],
      ]),
      takes(then === SECOND ? [ENTER, { ...PRESS, point: [3.5, 0.5, 1] }, RELEASE, CLICK] : [], RIVAL),
    ],
  }),
  test("held_elsewhere", {
    rules: ["hover-held"],
    params: { button: ["left", "right", "middle"] },
    records: ({ button }) => [
      ...STAGE,
      moveTo(NOTHING),
      down(button),
      moveTo(FIRST),
      TICK,
      frame(FLAT),
      takes([]),
      up(button),
      takes([ENTER]),
    ],
  }),
  test("held_after_a_cancel", {
    rules: ["hover-held"],
    records: () => [
      ...HELD,
      ENDINGS.remove[0],
      moveTo(SECOND),
      takes([], RIVAL),
      up(),
      takes([ENTER], RIVAL),
    ],
  }),
  test("pressed_while_held_elsewhere", {
    rules: ["hover-held"],
    records: () => [
      ...STAGE,
      moveTo(NOTHING),
      down("right"),
      moveTo(FIRST),
      down(),
      up(),
      takes([ENTER, PRESS, RELEASE, CLICK]),
    ],
  }),
  test("stays_with_its_owner", {
    rules: ["pointer-capture"],
    params: { over: { rival: SECOND, left: [-50, 120] as Pixel, below: [160, 900] as Pixel } },
    records: ({ over }) => [
      ...HELD,
      moveTo(over),
      down("right"),
      up("right"),
      takes([dragTo(over)]),
      takes([], RIVAL),
      up(),
      takes([RELEASE, LEAVE]),
      takes(over === SECOND ? [ENTER] : [], RIVAL),
    ],
  }),
  test("hides_the_buttons", {
    rules: ["pointer-capture", "pointer-view"],
    records: () => [
      ...HELD,
      up(),
      TICK,
      sees({ ...OPEN_VIEW, cursor: FIRST, pressed: ["left"], released: ["left"] }),
      sees(CLOSED_VIEW, RIVAL),
      TICK,
      sees({ ...OPEN_VIEW, cursor: FIRST }, RIVAL),
    ],
  }),
  test("asked_for", {
    rules: ["pointer-capture"],
    records: () => [
      ...STAGE,
      moveTo(NOTHING),
      capture(OWNER, "refused"),
      down(),
      capture(OWNER, "ok"),
      capture(RIVAL, "refused"),
      moveTo([-30, 10]),
      moveTo(SECOND),
      takes([], RIVAL),
      up(),
      takes([dragTo(SECOND), RELEASE].map((event) => ({ ...event, id: null }))),
    ],
  }),
  test("cancelled", {
    rules: ["capture-cancel"],
    params: { by: ENDINGS },
    records: ({ by: [ending, reason] }) => [
      ...HELD,
      ending,
      takes([{ kind: "cancel", id: 1, button: "left", reason }, LEAVE]),
      moveTo(NOTHING),
      up(),
      takes([]),
    ],
  }),
  test("cancelled_by_the_lock", {
    rules: ["capture-cancel"],
    records: () => [
      ...HELD,
      moveTo("locked"),
      up(),
      takes([{ kind: "cancel", id: 1, button: "left", reason: "lock" }, LEAVE, ENTER]),
    ],
  }),
  test("not_cancelled", {
    rules: ["capture-cancel"],
    params: { by: NO_ENDINGS },
    records: ({ by }) => [...HELD, by, moveTo(NOTHING), takes([dragTo(NOTHING)])],
  }),
  test("hover_ends", {
    rules: ["event-hover"],
    params: { by: ENDINGS },
    records: ({ by: [ending] }) => [...STAGE, moveTo(FIRST), ending, takes([ENTER, LEAVE])],
  }),
  test("editor_is_exclusive", {
    rules: ["editor-context"],
    records: () => [
      editor(OWNER, false, "refused"),
      editor(OWNER, true, "ok"),
      editor(OWNER, true, "ok"),
      editor(RIVAL, true, "refused"),
      editor(RIVAL, false, "refused"),
      editor(OWNER, false, "ok"),
      editor(RIVAL, true, "ok"),
    ],
  }),
  test("editor_has_the_pointer", {
    rules: ["editor-context"],
    records: () => [
      ...STAGE,
      batch([box(2, [0, 0, 3])], RIVAL),
      editor(OWNER, true, "ok"),
      moveTo(FIRST),
      moveTo(SECOND),
      down(),
      TICK,
      capture(RIVAL, "refused"),
      takes([ENTER, LEAVE]),
      takes([], RIVAL),
      sees({ ...OPEN_VIEW, cursor: SECOND, held: ["left"], pressed: ["left"] }),
      sees(CLOSED_VIEW, RIVAL),
    ],
  }),
];
