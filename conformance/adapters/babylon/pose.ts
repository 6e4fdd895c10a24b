import { Camera } from "@babylonjs/core/Cameras/camera.js";
import { TargetCamera } from "@babylonjs/core/Cameras/targetCamera.js";
import { Quaternion, Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import type { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { EngineCamera, Pose } from "@overlay/overlay/adapter";

export function posed(mesh: Mesh, { translation, rotation, scale }: Pose): Mesh {
  mesh.position = new Vector3(...translation);
  mesh.rotationQuaternion = new Quaternion(...rotation);
  mesh.scaling = new Vector3(...scale);
  return mesh;
}

export function cameraOf(spec: EngineCamera, aspect: number, scene: Scene): Camera {
  const camera = new TargetCamera("camera", new Vector3(...spec.pose.translation), scene);
  if (spec.lookAt) camera.setTarget(new Vector3(...spec.lookAt));
  else {
    camera.rotationQuaternion = new Quaternion(...spec.pose.rotation);
    camera.updateUpVectorFromRotation = true;
  }
  camera.fov = spec.fovY * Math.PI / 180;
  camera.minZ = spec.near;
  camera.maxZ = spec.far === Infinity ? 0 : spec.far;
  if (spec.orthoHeight) {
    camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
    camera.orthoTop = spec.orthoHeight / 2;
    camera.orthoBottom = -camera.orthoTop;
    camera.orthoRight = camera.orthoTop * aspect;
    camera.orthoLeft = -camera.orthoRight;
  }
  return camera;
}
