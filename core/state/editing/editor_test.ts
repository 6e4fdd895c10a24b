import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Client } from "../../client.ts";
import { FindingError } from "../../base/finding.ts";
import type { Vec3 } from "../../format/types.ts";
import type { Codecs } from "../../base/image.ts";
import { resolveFrame } from "../../render/resolve.ts";
import type { Outcome } from "../outcome.ts";
import { rasterize } from "../../render/raster/cpu_renderer.ts";
import { between, SIZE, views } from "./testing.ts";

const PRESS = [{ button: "left" as const, down: true }];
const AIM = { type: "pointer_input", size: SIZE, camera: { position: [0.5, 0.5, 5] } };
const BLOCK = { position: [0, 0, 0], normal: [0, 0, 1], value: 1 };

function faults({ findings }: Outcome) {
  return findings.map(({ severity, rule, path }) => `${severity} ${rule} /${path.join("/")}`);
}

function withBlock() {
  const client = new Client();
  client.apply({ type: "blocks", set: [[0, 0, 0, 1]] });
  return client;
}

Deno.test("a recorded answer that differs is a divergence at the value that differs", () => {
  const client = withBlock();
  const aims = (pointer_target: unknown) => client.apply({ ...AIM, result: { cursor_target: BLOCK, pointer_target } });
  assert.deepEqual(faults(aims({ ...BLOCK, normal: [0, 0.00009, 1] })), []);
  assert.deepEqual(faults(aims({ ...BLOCK, normal: [0, 0.0002, 1] })), [
    "error divergence /result/pointer_target/normal/1",
  ]);
  assert.deepEqual(faults(aims(null)), ["error divergence /result/pointer_target"]);
  assert.equal(
    aims({ ...BLOCK, value: 2 }).findings[0].message,
    "the engine answered 2 for `pointer_target.value`, and the rules give 1",
  );
});

Deno.test("a block position one off is a divergence 30 million blocks out too", () => {
  const client = new Client();
  client.apply({ type: "blocks", set: [[3e7, 0, 0, 1]] });
  const target = { ...BLOCK, position: [3e7 + 1, 0, 0] };
  const outcome = client.apply({
    ...AIM,
    camera: { position: [3e7 + 0.5, 0.5, 5] },
    result: { cursor_target: target },
  });
  assert.deepEqual(faults(outcome), ["error divergence /result/cursor_target/position/0"]);
});

Deno.test("buttons may be recorded in any order and any spelling", () => {
  const client = new Client();
  client.editor.input({ edges: [{ button: "right", down: true }, ...PRESS], cursor: "locked" });
  const result = { held: ["Right", "Left"], pressed: ["left", "right"], released: [], modifiers: [] };
  assert.deepEqual(faults(client.apply({ type: "InputTick", result })), []);
  assert.deepEqual(faults(client.apply({ type: "input_tick", result })), ["error divergence /result/pressed"]);
  assert.deepEqual(faults(client.apply({ type: "pointer_input", cursor: "Outside" })), []);
});

Deno.test("with no blocks recorded, a recorded target is not comparable, and the rest still is", () => {
  const client = new Client();
  client.editor.setContexts({});
  const view = { ...client.editor.pointerView("mod"), target: BLOCK };
  const outcome = client.apply({ type: "pointer_view", result: view });
  assert.deepEqual([faults(outcome), typeof outcome.notComparable], [[], "string"]);
  const pressed = client.apply({ type: "pointer_view", result: { ...view, pressed: ["left"] } });
  assert.deepEqual(faults(pressed), ["error divergence /result/pressed"]);
});

Deno.test("the editor context follows the engine's answer", () => {
  const client = new Client();
  assert.equal(client.apply({ type: "editor_context", owner: "a", active: true, result: "refused" }).applied, false);
  assert.equal(client.editor.setEditorContext("b", true), true);
  const outcome = client.apply({ type: "editor_context", owner: "a", active: true, result: "ok" });
  assert.deepEqual([outcome.answer, faults(outcome)], ["refused", ["error divergence /result"]]);
  assert.equal(client.editor.setEditorContext("a", false), true);
});

Deno.test("a mod is refused a platform surface under any spelling", () => {
  const client = new Client();
  for (const name of ["pointer_gate", "CursorTarget", "manifold:anything"]) {
    assert.deepEqual(faults(client.apply({ type: "register_surface", name })), ["error platform-surface /name"]);
  }
  assert.equal(client.editor.registerSurface("acme:tool", "acme:pointer_gate"), true);
});

Deno.test("a press that can reach nothing is a warning, once", () => {
  const [noRuntime, noCamera] = [new Client(), new Client()];
  assert.deepEqual(faults(noRuntime.apply({ ...AIM, edges: PRESS })), ["warning gate-runtime /edges"]);
  assert.deepEqual(faults(noRuntime.apply({ ...AIM, edges: PRESS })), []);
  noCamera.editor.setContexts({});
  assert.deepEqual(faults(noCamera.apply({ type: "pointer_input", edges: PRESS })), ["warning pointer-camera /edges"]);
});

Deno.test("bad records are refused and change nothing", () => {
  const client = new Client();
  for (let id = 0; id < 64; id++) client.editor.setGizmo("mod", { id, mode: "scale" });
  const before = client.state.editing.snapshot();
  const refusals = [
    { ...AIM, camera: { near: 5, far: 1 } },
    { type: "gizmo", id: 1, mode: "rotate", transform: { rotation: [0, 0, 0, 0] } },
    { type: "gizmo", id: 64, mode: "rotate" },
    { type: "remove_gizmo", id: 64 },
  ].flatMap((record) => faults(client.apply(record)).map((fault) => fault.split(" ")[1]));
  assert.deepEqual(refusals, ["camera", "zero-rotation", "limit", "unknown-id"]);
  assert.deepEqual(client.state.editing.snapshot(), before);
  assert.throws(() => client.editor.removeGizmo("other", 1), FindingError);
});

Deno.test("changing an answer does not change the pointer", () => {
  const client = withBlock();
  client.editor.setContexts({});
  client.editor.input({ size: SIZE, camera: { position: [0.5, 0.5, 5] }, edges: PRESS }).pointer_target!.position[0] =
    9;
  client.editor.closeTick().held.pop();
  client.editor.pointerGate.over_viewport = false;
  const { pointerTarget, cursorTarget, pointerButtons, pointerGate } = client.editor;
  assert.deepEqual([pointerTarget, cursorTarget, pointerButtons.held], [BLOCK, BLOCK, ["left"]]);
  assert.equal(pointerGate.over_viewport, true);
});

Deno.test("the highlight is on the crosshair's block, or on the pointer's for a free cursor or an editor", () => {
  const client = withBlock();
  client.apply({ type: "blocks", set: [[2, 0, 0, 1]] });
  client.editor.setContexts({});
  client.apply({ ...AIM, cursor: [123, 60] });
  assert.deepEqual(client.state.editing.highlightedBlock(), [2, 0, 0]);
  client.editor.setContexts({ stack: [{ band: "engine", sinks: ["pointer"] }] });
  assert.deepEqual(client.state.editing.highlightedBlock(), [0, 0, 0], "a menu has the cursor");
  client.editor.setContexts({});
  client.editor.input({ cursor: "locked" });
  assert.deepEqual(client.state.editing.highlightedBlock(), [0, 0, 0]);
  client.editor.input({ reach: 1 });
  assert.equal(client.state.editing.highlightedBlock(), undefined, "the crosshair does not reach");
  client.editor.input({ cursor: [123, 60] });
  client.editor.setEditorContext("mod", true);
  assert.deepEqual(client.state.editing.highlightedBlock(), [2, 0, 0]);
  client.editor.setGizmo("mod", { id: 1, mode: "scale", transform: { translation: [2.5, 0.5, 1] } });
  client.editor.input({});
  assert.equal(client.state.editing.highlightedBlock(), undefined);
  client.editor.removeGizmo("mod", 1);
  assert.deepEqual(client.state.editing.highlightedBlock(), [2, 0, 0]);
  client.editor.setContexts(null);
  assert.equal(client.state.editing.highlightedBlock(), undefined);
});

Deno.test("a gizmo covers the same pixels from any camera, and lights under the pointer", async () => {
  for (const [x, distance, lens] of [[0, 2, {}], [0, 3000, {}], [3e7, 50, { ortho_height: 7 }]] as const) {
    const client = new Client();
    const frame = { type: "frame" as const, size: SIZE, camera: { position: [x, 0, distance] as Vec3, ...lens } };
    client.editor.setGizmo("mod", { id: 1, mode: "translate", size: 50, transform: { translation: [x, 0, 0] } });
    const colors = async (...pixels: number[][]) => {
      const { data } = rasterize(await resolveFrame(client, frame, {} as Codecs));
      return pixels.map(([column, row]) => [...data.slice(4 * (row * SIZE[0] + column)).slice(0, 3)].join());
    };
    const [red, green, black] = ["240,71,90", "126,211,33", "0,0,0"];
    assert.deepEqual(await colors([87, 60], [89, 60], [127, 60], [130, 60]), [black, red, red, black]);
    assert.deepEqual(await colors([80, 12], [80, 9]), [green, black]);
    client.editor.setContexts({});
    client.editor.input({ size: SIZE, camera: frame.camera, cursor: [110, 62] });
    assert.deepEqual(await colors([110, 60], [80, 12]), ["255,225,77", green]);
  }
});

Deno.test("no pointer path, however wild, gives a transform that an op would refuse", async () => {
  const wild = fc.oneof(between(-200, 400), fc.constantFrom(0, 80, 60, 3e38, -3e38, 1e-300));
  let drags = 0;
  await fc.assert(
    fc.property(
      views,
      fc.constantFrom("translate", "rotate", "scale"),
      fc.tuple(between(60, 100), between(40, 80)),
      fc.array(fc.tuple(wild, wild, fc.option(views, { freq: 2 })), { minLength: 6 }),
      ({ focus, camera }, mode, from, path) => {
        const client = new Client();
        client.submit("mod", [{ op: "create", id: 1, shape: { kind: "segments", points: [] } }]);
        client.editor.setGizmo("mod", {
          id: 1,
          mode,
          size: 24,
          transform: { translation: focus, scale: [1, 1e30, 0] },
        });
        client.editor.setContexts({});
        client.editor.input({ size: SIZE, camera, cursor: from, edges: PRESS });
        for (const [x, y, view] of path) {
          client.editor.input({ cursor: [x, y], camera: view?.camera });
          for (const { kind, transform } of client.editor.takeEvents("mod").events) {
            if (kind !== "drag") continue;
            assert.equal(client.submit("mod", [{ op: "set_transform", id: 1, transform: transform! }]).answer, "ok");
            drags++;
          }
        }
        for (const record of client.state.editing.snapshot()) assert.deepEqual(faults(new Client().apply(record)), []);
      },
    ),
    { seed: 3, numRuns: 500 },
  );
  assert.ok(drags > 500, `only ${drags} drags`);
});

Deno.test("capturePointer is granted for a held button, and to one owner only", () => {
  const client = withBlock();
  client.apply({ type: "input_contexts" });
  client.apply({ ...AIM, cursor: [10, 10] });
  assert.equal(client.editor.capturePointer("a", "left"), false);
  client.apply({ ...AIM, cursor: [10, 10], edges: PRESS });
  assert.deepEqual(["a", "b"].map((owner) => client.editor.capturePointer(owner, "left")), [true, false]);
});
