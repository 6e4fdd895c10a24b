import assert from "node:assert/strict";
import { Client } from "../../core/client.ts";
import { frameOf, litPixels, testOnBothRenderers } from "../oracle/testing.ts";

/** One block is ten pixels, and the origin is at 100,100. */
const VIEW = { size: [200, 200], camera: { position: [0, 0, 10], ortho_height: 20 } };

testOnBothRenderers("a pixel ratio scales widths, sprites and chrome, and moves nothing", async (renderer) => {
  const spanOf = async (fields) =>
    litPixels(await renderer.render(await frameOf([{ type: "frame", ...VIEW, ...fields }])));
  const shown = (shape) => ({ pixel_ratio: 3, layers: { a: [{ shape, style: { color: "#ffffff" } }] } });
  // 20 px long, and 2 × 3 px wide with caps of 3 px.
  const line = await spanOf(shown({ kind: "segments", points: [[-1, 0, 0], [1, 0, 0]] }));
  assert.deepEqual(line, { count: 26 * 6, columns: [87, 112], rows: [97, 102] });
  assert.deepEqual((await spanOf(shown({ kind: "billboard", size: 10 }))).columns.map((x) => Math.abs(x - 99.5) > 8), [
    true,
    true,
  ]);
  const circle = await spanOf({ pixel_ratio: 3, chrome: [{ kind: "circle", center: [50, 50], radius: 4 }] });
  assert.deepEqual(circle.columns, [38, 61]);
});

Deno.test("a pixel ratio scales a gizmo, the reach of its handles and the start of a drag", () => {
  const handleAt = (pixel_ratio, cursor) => {
    const client = new Client();
    client.apply({ type: "input_contexts" });
    client.apply({ type: "gizmo", owner: "a", id: 1, mode: "translate", size: 40 });
    client.apply({ type: "frame", ...VIEW, pixel_ratio });
    client.editor.input({ cursor, edges: [{ button: "left", down: true }] });
    return client.snapshot().find(({ type }) => type === "pointer_state")?.capture?.on.handle;
  };
  assert.deepEqual([1, 2].map((ratio) => handleAt(ratio, [170, 100])), [undefined, "x"]);
  assert.deepEqual([1, 2].map((ratio) => handleAt(ratio, [128, 110])), [undefined, "x"]);

  const isDrag = (pixel_ratio) => {
    const client = new Client();
    client.apply({ type: "input_contexts" });
    client.submit("a", [{
      op: "create",
      id: 1,
      shape: { kind: "box", min: [-5, -5, 0], max: [5, 5, 1] },
      pickable: true,
    }]);
    client.editor.input({ ...VIEW, pixel_ratio, cursor: [100, 100], edges: [{ button: "left", down: true }] });
    client.editor.input({ cursor: [106, 100] });
    return client.snapshot().find(({ type }) => type === "pointer_state").capture.dragging;
  };
  assert.deepEqual([1, 2].map(isDrag), [true, false]);
});
