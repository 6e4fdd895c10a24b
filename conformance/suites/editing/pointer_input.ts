import { BUTTONS } from "../../../core/format/records/editing.ts";
import type { Button, InputStack, PointerButtons } from "../../../core/format/types.ts";
import { type Case, type CaseRecord, test } from "../../case.ts";
import { blocks } from "../kit/records.ts";
import { CLOSED_VIEW, contexts, down, input, MENU, OPEN_VIEW, OWNER, sees, TICK, up } from "./steps.ts";
import { FLAT, type Pixel, SIZE } from "./views.ts";

type Context = NonNullable<InputStack["stack"]>[number];

/** Ticks are parted by `|`. Each has edges (`d` and `u`), then what it publishes (`h`, `p` and `r`). */
const SCRIPTS = {
  hold: "d:hp|:h|u:r|:",
  tap: "du:pr|:",
  double_tap: "dudu:pr|:",
  tap_and_hold: "dud:hpr|:h",
  regrip: "d:hp|ud:hpr|u:r",
  release_alone: "u:r|:",
};

function publishes(buttons: Partial<PointerButtons>): CaseRecord {
  return { type: "input_tick", result: { held: [], pressed: [], released: [], modifiers: [], ...buttons } };
}

function scripted(script: string, button: Button, oneFrame: boolean): CaseRecord[] {
  return script.split("|").flatMap((tick) => {
    const [steps, published] = tick.split(":");
    const edges = [...steps].map((step) => ({ button, down: step === "d" }));
    const [held, pressed, released] = [..."hpr"].map((letter) => published.includes(letter) ? [button] : []);
    const frames = oneFrame ? [edges] : edges.map((edge) => [edge]);
    return [...frames.map((edges) => input({ edges })), input({}), publishes({ held, pressed, released })];
  });
}

const CLOSING: Record<string, Context> = {
  menu: MENU.stack![0],
  console: { name: "manifold:console", band: "engine", sinks: ["pointer", "keyboard"] },
  engine_tool: { name: "manifold:inspector", band: "engine", sinks: ["pointer"] },
  rebind: { name: "manifold:rebind", band: "engine", sinks: ["keyboard", "pointer"], effective: true },
};
const OPEN: Record<string, Context> = {
  text_entry: { name: "manifold:text_entry", band: "engine", sinks: ["keyboard"] },
  mod_game: { name: "acme:vehicle", band: "game", sinks: ["pointer", "keyboard"] },
  mod_tool: { name: "enki:editor", band: "tool", sinks: ["pointer", "keyboard"] },
  not_effective: { ...CLOSING.menu, effective: false },
};

const PANEL: Context = { band: "engine", sinks: ["pointer"], region: { min: [100, 50], max: [200, 150] } };
const ON_PANEL: Record<string, Pixel> = { left: [100, 99], right: [199.99, 99], top: [150, 50], bottom: [150, 149.99] };
const OFF_PANEL: Record<string, Pixel> = { left: [99.99, 99], right: [200, 99], top: [150, 49.99], bottom: [150, 150] };

/** One tick of everything: a block under the cursor, a press, a modifier and the wheel. */
function busyTick(cursor: Pixel = [160, 120]): CaseRecord[] {
  return [
    blocks([0, 0, 0]),
    input({ size: SIZE, camera: FLAT.camera, cursor, modifiers: ["ctrl"], wheel: [0, -2] }),
    down(),
    TICK,
  ];
}
const PRESS: PointerButtons = { held: ["left"], pressed: ["left"], released: [], modifiers: ["ctrl"] };
const SEES_ALL = sees({
  ...OPEN_VIEW,
  ...PRESS,
  cursor: [160, 120],
  wheel: [0, -2],
  target: { position: [0, 0, 0], normal: [0, 0, 1], value: 1 },
});

function gated(stack: InputStack, open: boolean): CaseRecord[] {
  const gate = { over_viewport: open, buttons_to_mods: open };
  return [{ type: "input_contexts", ...stack, result: gate }, ...busyTick(), open ? SEES_ALL : sees(CLOSED_VIEW)];
}

export const INPUT_TESTS: Case[][] = [
  test("buttons", {
    rules: ["pointer-buttons"],
    params: { script: SCRIPTS, button: BUTTONS, one_frame: [true, false] },
    records: ({ script, button, one_frame }) => scripted(script, button, one_frame),
  }),
  test("chord", {
    rules: ["pointer-buttons"],
    records: () => [
      input({ modifiers: ["alt"] }),
      down("right"),
      down("left"),
      input({ modifiers: ["ctrl", "shift"] }),
      publishes({ held: ["left", "right"], pressed: ["left", "right"], modifiers: ["shift", "ctrl"] }),
      up("right"),
      publishes({ held: ["left"], released: ["right"], modifiers: ["shift", "ctrl"] }),
      input({ modifiers: [] }),
      publishes({ held: ["left"] }),
    ],
  }),
  test("buttons_under_a_menu", {
    rules: ["pointer-buttons"],
    records: () => [contexts(MENU), down(), publishes({ held: ["left"], pressed: ["left"] })],
  }),
  test("only_when_the_tick_closes", {
    rules: ["pointer-view"],
    records: () => [contexts(), ...busyTick(), up(), input({ wheel: [0, 5], cursor: [161, 121] }), SEES_ALL, SEES_ALL],
  }),
  test("menu_closes_within_the_tick", {
    rules: ["pointer-view"],
    records: () => [contexts(MENU), ...busyTick(), sees(CLOSED_VIEW), contexts(), SEES_ALL],
  }),
  test("wheel", {
    rules: ["pointer-wheel"],
    params: { dx: [0, 0.25, -3], dy: [0.125, -1] },
    records: ({ dx, dy }) => [
      contexts(),
      input({ wheel: [dx, dy] }),
      input({ wheel: [dx, 2 * dy] }),
      TICK,
      sees({ ...OPEN_VIEW, wheel: [2 * dx, 3 * dy] }),
      TICK,
      sees(OPEN_VIEW),
    ],
  }),
  test("gate_closed", {
    rules: ["gate-closes", "pointer-view"],
    params: { by: CLOSING, with: OPEN, on_top: [true, false] },
    records: ({ by, with: other, on_top }) => gated({ stack: on_top ? [other, by] : [by, other] }, false),
  }),
  test("gate_frontend", {
    rules: ["gate-closes", "pointer-view"],
    params: { stack: { empty: [], tool: [OPEN.mod_tool] } },
    records: ({ stack }) => gated({ base: "frontend", stack: [...stack] }, false),
  }),
  test("gate_open", {
    rules: ["gate-stays-open", "pointer-view"],
    params: { under: OPEN, after_menu: [false, true] },
    records: ({ under, after_menu }) => [...after_menu ? [contexts(MENU)] : [], ...gated({ stack: [under] }, true)],
  }),
  test("no_runtime", {
    rules: ["gate-runtime", "pointer-view"],
    params: { runtime: { never: [], stopped: [contexts(), { type: "input_contexts", runtime: false }] } },
    records: ({ runtime }) => [...runtime, ...busyTick(), sees(CLOSED_VIEW)],
  }),
  test("region", {
    rules: ["gate-region", "pointer-view"],
    params: { side: ["left", "right", "top", "bottom"], inside: [true, false] },
    records({ side, inside }) {
      const cursor = (inside ? ON_PANEL : OFF_PANEL)[side];
      const seen = sees({ ...OPEN_VIEW, ...PRESS, cursor, over_viewport: !inside, wheel: inside ? [0, 0] : [0, -2] });
      return [contexts({ stack: [PANEL] }), ...busyTick(cursor), seen];
    },
  }),
  test("surface", {
    rules: ["platform-surface"],
    params: {
      name: ["CursorTarget", "PointerTarget", "PointerButtons", "PointerGate", "PointerView", "Selection"],
      owner: { mod: OWNER, platform: "manifold:client" },
    },
    records: ({ name, owner }) => [
      { type: "register_surface", owner, name, result: owner === OWNER && name !== "Selection" ? "refused" : "ok" },
    ],
  }),
];
