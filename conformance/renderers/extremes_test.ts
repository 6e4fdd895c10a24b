import assert from "node:assert/strict";
import { assertAllowed, frameOf, litPixels, testOnBothRenderers } from "../oracle/testing.ts";

const SIZE = [96, 64];

function cube(half: number, transform: object) {
  const shape = { kind: "box", min: [-half, -half, -half], max: [half, half, half] };
  return { ops: [{ op: "create", id: 1, shape, transform, style: { fill: "#0080ff60", depth: "always" } }] };
}

const turned = (turn: number) => [Math.sin(turn), Math.cos(2 * turn), Math.sin(3 * turn), 1];

testOnBothRenderers("faces are clipped where an oblique near plane meets the far one", async (renderer) => {
  const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const projection = [1, 0, -0.12, 0, 0, 1.5, 0.23, 0, 0, 0, 1 / 19, -1, 0, 0, 20 / 19, 0];
  for (let turn = 0; turn < 40; turn++) {
    const frame = await frameOf([cube(5000, { rotation: turned(turn) }), {
      type: "frame",
      size: SIZE,
      camera: { view, projection },
    }]);
    assertAllowed(frame, await renderer.render(frame));
  }
});

testOnBothRenderers("a scene 1e20 times the usual size is drawn like any other", async (renderer) => {
  for (let turn = 0; turn < 40; turn++) {
    const box = cube(1e20, { translation: [5e19, 0, -2e20], rotation: turned(turn) });
    const frame = await frameOf([box, { type: "frame", size: SIZE, camera: { near: 1e20 } }]);
    const image = await renderer.render(frame);
    assertAllowed(frame, image);
    assert.ok(litPixels(image).count > 100);
  }
});

testOnBothRenderers("a polyline that passes the eye from 1e20 blocks away keeps its side", async (renderer) => {
  const shape = { kind: "polyline", points: [[1, -1, 1e20], [1, -1, -1e20]] };
  const frame = await frameOf([{ ops: [{ op: "create", id: 1, shape }] }, { type: "frame", size: SIZE, camera: {} }]);
  assertAllowed(frame, await renderer.render(frame));
});
