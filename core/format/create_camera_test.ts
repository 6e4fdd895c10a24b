import assert from "node:assert/strict";
import * as THREE from "three";
import { mat4d } from "wgpu-matrix";
import { jittered, project, rayThrough } from "../base/math/camera.ts";
import { cameraError, createCamera } from "./create_camera.ts";

const SIZE = [200, 100];

function assertNear(actual, expected) {
  assert.ok(expected.every((value, at) => Math.abs(actual[at] - value) < 1e-7), `${actual} is not ${expected}`);
}

Deno.test("depth is reversed, for each kind of lens", () => {
  const depthAt = (lens, distance) => project(createCamera(lens, SIZE), [0, 0, -distance])?.[2];
  assertNear([depthAt({ near: 2 }, 2), depthAt({ near: 2 }, 8)], [1, 0.25]);
  assertNear([depthAt({ near: 1, far: 5 }, 2), depthAt({ near: 1, ortho_height: 1, far: 5 }, 2)], [0.375, 0.75]);
  assert.deepEqual([depthAt({ near: 2 }, 1.9), depthAt({ ortho_height: 1 }, 4097)], [undefined, undefined]);
});

Deno.test("up on screen is −Z when looking straight down, and +Z when looking straight up", () => {
  assertNear(project(createCamera({ fov_y: 90, look_at: [0, -1, 0] }, SIZE), [1, -5, -1]), [110, 40]);
  assertNear(project(createCamera({ fov_y: 90, look_at: [0, 1, 0] }, SIZE), [1, 5, 1]), [110, 40]);
});

Deno.test("jitter moves the world right and down, and leaves the camera itself alone", () => {
  const camera = createCamera({ jitter: [0.5, 0.25] }, SIZE);
  assertNear(project(camera, [0, 0, -3]), [100, 50]);
  assertNear(project(jittered(camera), [0, 0, -3]), [100.5, 50.25]);
});

Deno.test("an engine's matrices give the view of the same pose and lens", () => {
  const posed = createCamera({ position: [3e7 + 1, 2, 3], look_at: [3e7, 0, -5], fov_y: 60 }, SIZE);
  const given = createCamera({
    origin: [3e7, 0, 0],
    view: [...mat4d.lookAt([1, 2, 3], [0, 0, -5], [0, 1, 0])],
    projection: [...mat4d.perspectiveReverseZ(Math.PI / 3, 2, 0.1)],
  }, SIZE);
  assertNear(given.eye, posed.eye);
  assertNear(project(given, [3e7 - 1, 1, -4]), project(posed, [3e7 - 1, 1, -4]));
});

Deno.test("a point on the ray through a pixel projects to that pixel", () => {
  for (const lens of [{}, { far: 50 }, { ortho_height: 7 }]) {
    const camera = createCamera({ position: [1, 2, 3], rotation: [1, 2, 3, 4], ...lens }, SIZE);
    const { origin, dir } = rayThrough(camera, 20.5, 70.5);
    assertNear(project(camera, origin.map((value, axis) => value + 9 * dir[axis])), [20.5, 70.5]);
  }
});

Deno.test("a camera that describes no view is refused at the field in error", () => {
  const identity = [...mat4d.identity()];
  for (
    const [spec, field] of [
      [{ rotation: [0, 0, 0, 1], look_at: [0, 0, 1] }, "look_at"],
      [{ fov_y: 70, ortho_height: 1 }, "ortho_height"],
      [{ rotation: [0, 0, 0, 0] }, "rotation"],
      [{ position: [1, 1, 1], look_at: [1, 1, 1] }, "look_at"],
      [{ near: 2, far: 2 }, "far"],
      [{ near: 0 }, "near"],
      [{ view: [...mat4d.transpose(mat4d.translation([0, 0, -2]))], projection: identity }, "view"],
      [{ view: identity, projection: [...mat4d.transpose(mat4d.perspective(1, 1, 0.1, 99))] }, "projection"],
      [{ view: identity, projection: [...mat4d.transpose(mat4d.ortho(0, 4, 0, 4, 1, 9))] }, "projection"],
      [{ view: identity }, "view"],
      [{ view: identity, projection: Array(16).fill(0) }, "projection"],
      [{ view: identity, projection: identity, fov_y: 70 }, "fov_y"],
    ]
  ) assert.deepEqual(cameraError(spec)?.path, [field]);
});

Deno.test("three.js's cameras give the view of the same pose and lens, in each of its conventions", () => {
  const pose = { position: [1, 2, 3], look_at: [0, 0, -5] };
  const view = [...mat4d.lookAt(pose.position, pose.look_at, [0, 1, 0])];
  const { WebGLCoordinateSystem: gl, WebGPUCoordinateSystem: gpu } = THREE;
  for (const [clip, system, reversed] of [["opengl", gl], ["forward", gpu], ["reversed", gpu, true]]) {
    for (const lens of [{ fov_y: 90, near: 1 }, { ortho_height: 2, near: 0 }, { ortho_height: 2, near: -50 }]) {
      const make = lens.fov_y ? "makePerspective" : "makeOrthographic";
      const projection = new THREE.Matrix4()[make](-2, 2, 1, -1, lens.near, 50, system, reversed).elements;
      const [given, posed] = [{ view, projection, clip }, { ...pose, ...lens, far: 50 }].map((spec) =>
        createCamera(spec, SIZE)
      );
      assertNear(given.eye, posed.eye);
      assertNear(given.clipFromEye, posed.clipFromEye);
      assert.equal(given.clip, clip);
      assert.equal(createCamera({ view, projection }, SIZE).clip, reversed ? "reversed" : "forward");
    }
  }
});

Deno.test("a ray leads away from the eye, also where an oblique near plane passes behind it", () => {
  const projection = [0.5, 0, 2, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -4, 0];
  const camera = createCamera({ view: [...mat4d.identity()], projection, clip: "opengl" }, SIZE);
  assertNear(rayThrough(camera, 0, 50).dir, [-2 / Math.sqrt(5), 0, -1 / Math.sqrt(5)]);
  assertNear(rayThrough(camera, 200, 50).dir, [2 / Math.sqrt(5), 0, -1 / Math.sqrt(5)]);
});
