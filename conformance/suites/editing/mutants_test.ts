import assert from "node:assert/strict";
import { Client } from "../../../core/client.ts";
import { EDITING_RULES } from "../../../core/base/rules/editing.ts";
import { casesOf, firstFailure, testMutants } from "../../mutants/testing.ts";
import { EDITING_SUITES } from "./mod.ts";

// deno-lint-ignore no-explicit-any
type Loose = any;

/** Edits each record of one type on its way in. */
function reading(type: string, edit: (record: Loose) => void) {
  return { records: (all: Loose[]) => (all.filter((record) => record.type === type).forEach(edit), all) };
}

function cursorAt(move: (cursor: number[]) => unknown) {
  return reading("pointer_input", (input) => Array.isArray(input.cursor) && (input.cursor = move(input.cursor)));
}

function eachContext(edit: (context: Loose) => void) {
  return reading("input_contexts", ({ stack }) => stack?.forEach(edit));
}

/** Rewrites the answer to each record of one type. */
function answering(type: string, rewrite: (result: Loose) => unknown) {
  return { answer: (result: unknown, question: Loose) => question.type === type ? rewrite(result) : result };
}

function events(rewrite: (events: Loose[]) => unknown[]) {
  return answering("take_events", (taken) => ({ ...taken, events: rewrite(taken.events) }));
}

function patched(patch: (editor: Loose) => void) {
  class Patched extends Client {
    override accept(checked: Parameters<Client["accept"]>[0]) {
      const outcome = super.accept(checked);
      if (checked.record?.type === "header") patch(this.state.editing);
      return outcome;
    }
  }
  return { client: () => new Patched() };
}

function afterEachInput(edit: (pointer: Loose) => unknown) {
  return patched(({ pointer }) => {
    const input = pointer.input.bind(pointer);
    pointer.input = (record: Loose) => (input(record), edit(pointer));
  });
}

function handles(rewrite: (handle: Loose) => unknown) {
  return patched((editor) => {
    const drawables = editor.gizmoDrawables.bind(editor);
    editor.gizmoDrawables = (camera: unknown) => drawables(camera).map(rewrite);
  });
}

const toF32 = reading(
  "pointer_input",
  ({ camera }) => camera?.position && (camera.position = camera.position.map(Math.fround)),
);
const isOutside = ([x, y]: number[]) => x < 0 || y < 0 || x >= 320 || y >= 240;

Deno.test("the sound target passes every case", async () => {
  const failed = await firstFailure(casesOf(EDITING_SUITES));
  assert.deepEqual(failed && [failed.case.name, failed.failure], undefined);
});

Deno.test("every rule has a case aimed at it, and no two cases share a name", () => {
  const cases = casesOf(EDITING_SUITES);
  const aimedAt = new Set<string>(cases.map(({ rules }) => rules[0]));
  assert.deepEqual(Object.keys(EDITING_RULES).filter((rule) => !aimedAt.has(rule)), []);
  assert.equal(new Set(cases.map(({ name }) => name)).size, cases.length);
});

const [pointer, hoverAndClick, gizmos] = EDITING_SUITES;

testMutants([pointer], [
  { name: "a cursor moved to its pixel's centre", rule: "pointer-ray", ...cursorAt(([x, y]) => [x + 0.5, y + 0.5]) },
  { name: "rows counted from the bottom", rule: "pointer-ray", ...cursorAt(([x, y]) => [x, 240 - y]) },
  { name: "a cursor clamped to the window", rule: "pointer-ray", ...cursorAt(([x, y]) => [Math.max(0, x), y]) },
  { name: "a camera held as f32", rule: "pointer-ray", ...toF32 },
  {
    name: "a ray that ends at 255",
    rule: "pointer-distance",
    ...reading("pointer_input", ({ camera }) => camera.far = 255),
  },
  { name: "no far plane", rule: "pointer-clip", ...reading("pointer_input", ({ camera }) => delete camera.far) },
  { name: "a header's clip ignored", rule: "pointer-clip", ...reading("header", (header) => delete header.clip) },
  {
    name: "nothing picked behind an orthographic camera",
    rule: "pointer-clip",
    ...reading("pointer_input", ({ camera }) => camera.near < 0 && (camera.near = 0)),
  },
  { name: "a stale camera", rule: "pointer-camera", ...patched((editor) => editor.frameShown = () => {}) },
  {
    name: "a highlight that stays on the crosshair",
    rule: "pointer-highlight",
    ...patched((editor) => editor.highlightedBlock = () => editor.pointer.state.targets.cursor_target?.position),
  },
  {
    name: "a highlight that follows a menu's cursor",
    rule: "cursor-target",
    ...patched((editor) => editor.highlightedBlock = () => editor.pointer.state.targets.pointer_target?.position),
  },
  {
    name: "a tap within one tick that is lost",
    rule: "pointer-buttons",
    ...answering(
      "input_tick",
      (tick) => ({ ...tick, pressed: tick.pressed.filter((each: string) => tick.held.includes(each)) }),
    ),
  },
  {
    name: "the zoom action's notches for the wheel",
    rule: "pointer-wheel",
    ...reading("pointer_input", (input) => input.wheel &&= [0, input.wheel[1]]),
  },
  {
    name: "only the top context counting",
    rule: "gate-closes",
    ...reading("input_contexts", ({ stack }) => stack.splice(0, stack.length - 1)),
  },
  { name: "an open frontend", rule: "gate-closes", ...reading("input_contexts", (record) => delete record.base) },
  {
    name: "text entry closing the gate",
    rule: "gate-stays-open",
    ...eachContext(({ sinks }) => sinks.push("pointer")),
  },
  { name: "a mod closing the gate", rule: "gate-stays-open", ...eachContext((context) => context.band = "engine") },
  {
    name: "an open gate with no runtime",
    rule: "gate-runtime",
    ...reading("input_contexts", (record) => delete record.runtime),
  },
  { name: "a panel closing the gate", rule: "gate-region", ...eachContext((context) => delete context.region) },
  { name: "a mod registering a surface", rule: "platform-surface", ...answering("register_surface", () => "ok") },
]);

testMutants([hoverAndClick], [
  { name: "hover through walls", rule: "event-hover", ...reading("blocks", (blocks) => blocks.set = []) },
  {
    name: "enter before leave",
    rule: "event-hover",
    ...events((all) =>
      all.map((event, at) =>
        event.kind === "leave" && all[at + 1]?.kind === "enter"
          ? all[at + 1]
          : event.kind === "enter" && all[at - 1]?.kind === "leave"
          ? all[at - 1]
          : event
      )
    ),
  },
  {
    name: "a click through a menu",
    rule: "gate-closes",
    ...reading("input_contexts", (record) => delete record.stack),
  },
  {
    name: "a click after every release",
    rule: "event-click",
    ...events((all) =>
      all.flatMap((event) =>
        event.kind === "release" ? [event, { ...event, kind: "click" }] : event.kind === "click" ? [] : event
      )
    ),
  },
  { name: "a cursor in whole pixels", rule: "event-drag", ...cursorAt((cursor) => cursor.map(Math.round)) },
  {
    name: "a drag measured from the pressed point alone",
    rule: "event-drag",
    ...afterEachInput(({ gestures }) => delete gestures.capture?.pixel),
  },
  {
    name: "a second press swallowed",
    rule: "release-lost",
    records(all: Loose[]) {
      all.filter(({ edges }) => edges?.[0].down).slice(1).forEach((input) => delete input.edges);
      return all;
    },
  },
  { name: "hover with a button held", rule: "hover-held", ...afterEachInput(({ state }) => state.open_tick.held = []) },
  { name: "a silent overflow", rule: "event-queue", ...answering("take_events", ({ events }) => ({ events })) },
  {
    name: "a drag lost outside the window",
    rule: "pointer-capture",
    ...cursorAt((cursor) => isOutside(cursor) ? "outside" : cursor),
  },
  {
    name: "a drag that outlives its node",
    rule: "capture-cancel",
    ...patched((editor) => editor.sceneChanged = () => {}),
  },
  { name: "a second editor", rule: "editor-context", ...answering("editor_context", () => "ok") },
]);

testMutants([gizmos], [
  { name: "a fixed size", rule: "gizmo-pick", ...reading("gizmo", (gizmo) => delete gizmo.size) },
  {
    name: "handles hidden by the scene",
    rule: "gizmo-look",
    ...handles((handle) => ({ ...handle, style: { ...handle.style, depth: "occluded" } })),
  },
  {
    name: "handles that take the gizmo's scale",
    rule: "gizmo-look",
    ...handles((handle) => ({ ...handle, transform: { ...handle.transform, scale: [1, 2, 4] } })),
  },
  { name: "a camera held as f32", rule: "gizmo-translate", ...toF32 },
  {
    name: "a translation held as f32",
    rule: "gizmo-translate",
    ...events((all) =>
      all.map((
        event,
      ) => (event.kind === "drag" && (event.transform.translation = event.transform.translation.map(Math.fround)),
        event)
      )
    ),
  },
  {
    name: "an angle that wraps at a full turn",
    rule: "gizmo-rotate",
    ...events((all) => all.map((event) => event.angle ? { ...event, angle: event.angle % 360 } : event)),
  },
  {
    name: "a scale that reaches 0",
    rule: "gizmo-scale",
    ...events((all) => all.map((event) => event.factor < 0.02 ? { ...event, factor: 0 } : event)),
  },
  {
    name: "a scale of 0 that stays 0",
    rule: "gizmo-scale",
    ...reading("gizmo", ({ transform }) => transform.scale = transform.scale.map((each: number) => each || 1e-30)),
  },
  { name: "no local space", rule: "gizmo-space", ...reading("gizmo", (gizmo) => delete gizmo.space) },
  {
    name: "snapping in radians",
    rule: "gizmo-snap",
    ...reading("gizmo", (gizmo) => gizmo.mode === "rotate" && gizmo.snap && (gizmo.snap *= Math.PI / 180)),
  },
  {
    name: "a drag that is clamped below the horizon, and so leaps there",
    rule: "gizmo-stable",
    ...cursorAt(([x, y]) => [x, y < 53 ? 53 : y]),
  },
]);
