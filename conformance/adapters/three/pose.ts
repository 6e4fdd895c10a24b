// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
import type { CameraSpec, Transform } from "../../../core/format/types.ts";

// three.js has no camera without a far plane.
const VERY_FAR = 1e20;

export function posed<Posed extends THREE.Object3D>(object: Posed, transform: Transform | null | undefined): Posed {
  if (transform?.translation) object.position.fromArray(transform.translation);
  if (transform?.rotation) object.quaternion.fromArray(transform.rotation).normalize();
  if (transform?.scale) object.scale.fromArray(transform.scale);
  return object;
}

export function cameraOf(spec: CameraSpec, aspect: number): THREE.Camera {
  const near = spec.near ?? 0.1;
  const top = (spec.ortho_height ?? 0) / 2;
  const camera = spec.ortho_height
    ? new THREE.OrthographicCamera(-top * aspect, top * aspect, top, -top, near, spec.far ?? 4096)
    : new THREE.PerspectiveCamera(spec.fov_y ?? 70, aspect, near, spec.far ?? VERY_FAR);
  posed(camera, { translation: spec.position, rotation: spec.rotation });
  if (spec.look_at) camera.lookAt(...spec.look_at);
  return camera;
}
