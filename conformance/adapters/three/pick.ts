// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
import type { Hit } from "@overlay/overlay";
import type { EngineRay, PickableBox } from "@overlay/overlay/adapter";
import { posed } from "./pose.ts";

const bothSides = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });

/** Casts a `Raycaster` at a `BoxGeometry` for each box. */
export function pick({ origin, dir, max }: EngineRay, boxes: readonly PickableBox[]): Hit | null {
  const meshes = boxes.map(({ id, min, max, pose }) => {
    const box = new THREE.Box3().setFromArray([...min, ...max]);
    const geometry = new THREE.BoxGeometry(...box.getSize(new THREE.Vector3()).toArray());
    const mesh = new THREE.Mesh(geometry.translate(...box.getCenter(new THREE.Vector3()).toArray()), bothSides);
    mesh.userData.id = id;
    posed(mesh, pose).updateMatrixWorld();
    return mesh;
  });
  const raycaster = new THREE.Raycaster(new THREE.Vector3(...origin), new THREE.Vector3(...dir), 0, max);
  const [hit] = raycaster.intersectObjects(meshes);
  if (!hit?.face) return null;
  const normal = hit.face.normal.clone().applyNormalMatrix(new THREE.Matrix3().getNormalMatrix(hit.object.matrixWorld));
  return { kind: "overlay", id: hit.object.userData.id, normal: normal.toArray(), distance: hit.distance };
}
