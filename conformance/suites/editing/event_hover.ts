import { BUTTONS } from "../../../core/format/records/editing.ts";
import type { RecordedEvent } from "../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { blocks } from "../kit/records.ts";
import { AXES } from "../kit/vectors.ts";
import { batch, box, CLICK, ENTER, FIRST, LEAVE, NOTHING, PRESS, RELEASE, SECOND, STAGE } from "./event_stage.ts";
import { contexts, down, drain, frame, input, MENU, moveTo, OWNER, RIVAL, start, takes, up } from "./steps.ts";
import { FLAT, moved, type Pixel, View, VIEWS } from "./views.ts";

export const HOVER_TESTS: Case[][] = [
  test("hover", {
    rules: ["event-hover"],
    params: { to: { nothing: NOTHING, outside: "outside", past_the_edge: [320, 120] as Pixel, rival: SECOND } },
    records: ({ to }) => [
      ...STAGE,
      moveTo(FIRST),
      moveTo([165, 125]),
      takes([ENTER]),
      takes([]),
      moveTo(to),
      takes([LEAVE]),
      takes(to === SECOND ? [ENTER] : [], RIVAL),
    ],
  }),
  test("node_to_node", {
    rules: ["event-hover"],
    records: () => [
      batch([box(1), box(2, [1, 0, 0])]),
      ...start(FLAT),
      moveTo([169.9, 120]),
      moveTo([170.1, 120]),
      takes([ENTER, LEAVE, { kind: "enter", id: 2 }]),
    ],
  }),
  test("in_front", {
    rules: ["event-hover", "pick-tie-order"],
    params: {
      of: {
        block: [blocks([0, 0, 2]), false],
        block_level_with_it: [blocks([0, 0, 0]), true],
        rival: [batch([box(7, [0, 0, 0.01])], RIVAL), false],
        rival_drawn_later: [batch([box(0)], RIVAL), false],
        rival_drawn_earlier: [batch([box(7, [0, 0, 0], { order: -1 })], RIVAL), true],
        hidden: [batch([box(2, [0, 0, 2], { visible: false })]), true],
        not_pickable: [batch([box(2, [0, 0, 2], { pickable: false })]), true],
      } satisfies Record<string, [CaseRecord, boolean]>,
    },
    records: (
      { of: [cover, found] },
    ) => [batch([box(1)]), cover, ...start(FLAT), moveTo(FIRST), takes(found ? [ENTER] : [])],
  }),
  test("reach", {
    rules: ["event-hover", "pointer-distance"],
    params: { distance: [255.99, 256.01] },
    records: ({ distance }) => [
      batch([box(1)]),
      ...start(new View({ distance: distance + 0.5 })),
      moveTo("locked"),
      takes(distance < 256 ? [ENTER] : []),
    ],
  }),
  test("under_a_still_pointer", {
    rules: ["event-hover", "pointer-camera"],
    records: () => [...start(FLAT), moveTo(FIRST), batch([box(1)]), takes([]), frame(FLAT), takes([ENTER])],
  }),
  test("press", {
    rules: ["event-click"],
    params: { view: VIEWS, face: AXES },
    records({ view, face }) {
      const point = moved(view.focus, [face, 0.3], [[1, 1, 1], 0.2]);
      const clicked = [ENTER, { ...PRESS, point, normal: face }, RELEASE, CLICK];
      return [batch([box(1, view.block)]), ...start(view), moveTo(view.pixelOf(point)), down(), up(), takes(clicked)];
    },
  }),
  test("click_in_one_frame", {
    rules: ["event-click"],
    params: { button: BUTTONS },
    records: ({ button }) => [
      ...STAGE,
      input({ cursor: FIRST, modifiers: ["alt"], edges: [{ button, down: true }, { button, down: false }] }),
      takes([
        ENTER,
        ...[PRESS, RELEASE, CLICK].map((event): RecordedEvent => ({ ...event, button, modifiers: ["alt"] })),
      ]),
      takes([], RIVAL),
    ],
  }),
  test("released_just_off", {
    rules: ["event-click"],
    records: () => [...STAGE, moveTo([169, 120]), down(), drain(), moveTo([171, 120]), up(), takes([RELEASE, LEAVE])],
  }),
  test("pressed_elsewhere", {
    rules: ["event-click"],
    records: () => [...STAGE, moveTo(NOTHING), down(), moveTo(FIRST), up(), takes([ENTER])],
  }),
  test("through_a_menu", {
    rules: ["gate-closes", "event-click"],
    params: { closes: ["before_release", "after_release"] },
    records: ({ closes }) => [
      ...STAGE,
      contexts(MENU),
      moveTo(FIRST),
      down(),
      ...closes === "before_release" ? [contexts(), up()] : [up(), contexts(), input({})],
      takes([ENTER]),
    ],
  }),
  test("overflow", {
    rules: ["event-queue"],
    params: { count: [255, 256, 257, 300] },
    records({ count }) {
      const all = Array.from({ length: count }, (_, index) => index % 2 ? LEAVE : ENTER);
      const result = { events: all.slice(-256), dropped: Math.max(0, count - 256) };
      const moves = all.map((event) => moveTo(event === ENTER ? FIRST : NOTHING));
      return [...STAGE, ...moves, takes([], RIVAL), { type: "take_events", owner: OWNER, result }, takes([])];
    },
  }),
];
