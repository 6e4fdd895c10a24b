/** Mistakes in cameras and in precision. */
import { mat4d, vec3d } from "wgpu-matrix";
import { jittered } from "../../../core/base/math/camera.ts";
import { type Mutant, mutantsOf } from "../testing.ts";
import { drawing } from "../tools/draw_testing.ts";
import { cameras, headers, transforms } from "../tools/rewrites_testing.ts";
import { SOUND } from "../tools/steps_testing.ts";

export const CAMERA_MUTANTS: Mutant[] = mutantsOf({
  "translation-f64": {
    "f32 world positions": drawing({
      place: (point, transform, eye) =>
        vec3d.subtract(Float32Array.from(SOUND.place(point, transform, [0, 0, 0])), Float32Array.from(eye)),
    }),
    "a translation in f32": transforms((transform) =>
      transform.translation &&= [...new Float32Array(transform.translation)] as typeof transform.translation
    ),
    "a camera position in f32": cameras(({ position }) =>
      position?.forEach((part, axis) => position[axis] = Math.fround(part))
    ),
  },
  "camera-jitter": { "jittered overlays": { frame: (frame) => ({ ...frame, camera: jittered(frame.camera) }) } },
  "camera-view": {
    "a camera's rotation not inverted": cameras(({ rotation }) => rotation && (rotation[3] *= -1)),
    "a field of view taken across": cameras((camera) =>
      camera.fov_y &&= 360 / Math.PI * Math.atan(Math.tan(camera.fov_y * Math.PI / 360) / 1.5)
    ),
  },
  "camera-look-at": {
    "+Z up when looking down": cameras(({ look_at, position }) =>
      !position && look_at && look_at[1] < 0 && (look_at[2] = -1e-9 * look_at[1])
    ),
  },
  "camera-ortho": {
    "ortho_height taken for half the height": cameras((camera) => camera.ortho_height &&= 2 * camera.ortho_height),
  },
  "camera-far": {
    "the depth of an infinite lens, whatever far is": cameras((camera) => camera.ortho_height || delete camera.far),
  },
  "camera-matrices": {
    // Its translation is dropped too, or the camera would be refused as transposed.
    "a row-major view": cameras((camera) =>
      camera.view &&= [...mat4d.transpose(mat4d.setTranslation(camera.view, [0, 0, 0]))]
    ),
    "origin ignored": cameras((camera) => delete camera.origin),
  },
  "camera-clip": {
    "OpenGL's clip space read as forward": cameras((camera) => camera.clip === "opengl" && (camera.clip = "forward")),
    "a header's clip ignored": headers((header) => delete header.clip),
    "a forward depth buffer read as reversed": cameras((camera) => camera.view || delete camera.clip),
  },
  "camera-clip-guess": {
    "every orthographic projection read as reversed": {
      records: (all) =>
        all[0].clip
          ? all
          : cameras((camera) => camera.projection?.[15] === 1 && (camera.clip ??= "reversed")).records(all),
    },
  },
  "camera-ortho-near": {
    "a near plane kept ahead of the camera": cameras((camera) => (camera.near ?? 1) <= 0 && (camera.near = 0.1)),
  },
  "camera-defaults": {
    "a default field of view of 75": cameras((camera) => camera.view || camera.ortho_height || (camera.fov_y ??= 75)),
    "a default near plane at 0.01": cameras((camera) => camera.view || (camera.near ??= 0.01)),
    "a default orthographic far plane at 1,000": cameras((camera) => camera.ortho_height && (camera.far ??= 1000)),
  },
});
