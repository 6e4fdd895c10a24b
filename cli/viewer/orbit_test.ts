import assert from "node:assert/strict";
import { mat4d } from "wgpu-matrix";
import { project } from "../../core/base/math/camera.ts";
import { cameraError, createCamera } from "../../core/format/create_camera.ts";
import { cameraOf as cameraOfSize, fitted, orbitFrom, OVERVIEW, panned, turned, zoomed } from "./orbit.ts";

const SIZE = [640, 400];
const FAR = 30_000_000.5;
const view = [...mat4d.lookAt([3, 2, 5], [0, 0, 0], [0, 1, 0])];
const placed = { position: [FAR + 3, 2, 5], look_at: [FAR, 0, 0] };
const CAMERAS = {
  "a lens": { ...placed, fov_y: 50 },
  "an orthographic lens": { ...placed, ortho_height: 12 },
  "a turned camera that looks straight down": { position: [FAR, 6, 0], rotation: [-0.5, 0.5, 0.5, 0.5] },
  "matrices": { view, projection: [...mat4d.perspectiveReverseZ(1, 1.6, 0.1)], origin: [FAR, 0, 0] },
  "a left-handed view, with forward depth": {
    view: [...mat4d.multiply(mat4d.scaling([-1, 1, 1]), view)],
    projection: [...mat4d.perspective(1, 1.6, 0.1, 100)],
    origin: [FAR, 0, 0],
  },
  "orthographic matrices": { view, projection: [...mat4d.ortho(-8, 8, -5, 5, 100, 0.1)], origin: [FAR, 0, 0] },
};

const cameraOf = (orbit) => cameraOfSize(orbit, SIZE);
const pixelOf = (spec, point) => project(createCamera(spec, SIZE), point).slice(0, 2);

function assertNear(actual, expected) {
  assert.ok(Math.hypot(actual[0] - expected[0], actual[1] - expected[1]) < 1e-4, `${actual} is not ${expected}`);
}

for (const [name, spec] of Object.entries(CAMERAS)) {
  const orbit = orbitFrom(createCamera(spec, SIZE), 6);

  Deno.test(`30 million blocks out, the free camera starts with the view of ${name}`, () => {
    for (const point of [[FAR, 0, 0], [FAR + 1, 1, -2], [FAR - 2, 0.25, 1]]) {
      assertNear(pixelOf(cameraOf(orbit), point), pixelOf(spec, point));
    }
  });

  Deno.test(`from ${name}, a turn or a zoom keeps the target in the middle, and a pan drags it along`, () => {
    assertNear(pixelOf(cameraOf(zoomed(turned(orbit, 0.3, -0.2), 0.5)), orbit.target), [320, 200]);
    assertNear(pixelOf(cameraOf(panned(orbit, 0.25, -0.1)), orbit.target), [420, 160]);
  });

  Deno.test(`from ${name}, fitting brings every corner into the picture, and fills it`, () => {
    const fit = cameraOf(fitted(orbit, { min: [-FAR, 0, 0], max: [-FAR + 30, 20, 25] }, 1.6));
    const corners = [0, 30].flatMap((x) => [0, 20].flatMap((y) => [0, 25].map((z) => pixelOf(fit, [x - FAR, y, z]))));
    assert.ok(corners.every(([x, y]) => x > 0 && x < 640 && y > 0 && y < 400));
    assert.ok(corners.some(([x, y]) => Math.hypot(x - 320, y - 200) > 120));
  });
}

Deno.test("no amount of zooming or turning gives a camera that the format refuses", () => {
  for (const perspective of [true, false]) {
    for (const factor of [0, 1e-30, 1e30, Infinity]) {
      const spec = cameraOf(turned(zoomed({ ...OVERVIEW, perspective }, factor), 99, 99));
      assert.equal(cameraError(spec), undefined);
      assert.ok(createCamera(spec, SIZE).clipFromEye.every(Number.isFinite));
    }
  }
});
