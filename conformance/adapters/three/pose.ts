// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
import type { EngineCamera, Pose } from "@overlay/overlay/adapter";

// three.js has no camera without a far plane.
const VERY_FAR = 1e20;

export function posed<Posed extends THREE.Object3D>(object: Posed, { translation, rotation, scale }: Pose): Posed {
  object.position.fromArray(translation);
  object.quaternion.fromArray(rotation);
  object.scale.fromArray(scale);
  return object;
}

export function cameraOf({ pose, lookAt, fovY, orthoHeight, near, far }: EngineCamera, aspect: number): THREE.Camera {
  const top = (orthoHeight ?? 0) / 2;
  const camera = orthoHeight
    ? new THREE.OrthographicCamera(-top * aspect, top * aspect, top, -top, near, far)
    : new THREE.PerspectiveCamera(fovY, aspect, near, Math.min(far, VERY_FAR));
  posed(camera, pose);
  if (lookAt) camera.lookAt(new THREE.Vector3(...lookAt));
  return camera;
}
