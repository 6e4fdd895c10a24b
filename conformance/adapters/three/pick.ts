// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
import { DEFAULT_OWNER } from "../../../core/format/records/batch.ts";
import type { RayQuery } from "../../../core/format/records/raycast.ts";
import type { Hit } from "../../../core/format/types.ts";
import type { Scene } from "../../../core/state/scene/scene.ts";
import { posed } from "./pose.ts";

const LONGEST_RAY = 4096;
const bothSides = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });

/** Casts a `Raycaster` at a `BoxGeometry` for each of the owner's pickable boxes. */
export function pick(scene: Scene, { owner, origin, dir, max, include_overlays }: RayQuery): Hit | null {
  if (!include_overlays) return null;
  const meshes: THREE.Mesh[] = [];
  // Of hits at exactly one distance, three.js gives the first, so the box that should win a tie goes first.
  for (const node of scene.sortedNodes().reverse()) {
    if (node.owner !== (owner ?? DEFAULT_OWNER) || !node.visible || !node.pickable || node.shape.kind !== "box") {
      continue;
    }
    const box = new THREE.Box3().setFromArray([...node.shape.min, ...node.shape.max]);
    const geometry = new THREE.BoxGeometry(...box.getSize(new THREE.Vector3()).toArray());
    const mesh = new THREE.Mesh(geometry.translate(...box.getCenter(new THREE.Vector3()).toArray()), bothSides);
    mesh.userData.id = node.id;
    posed(mesh, node.transform).updateMatrixWorld();
    meshes.push(mesh);
  }
  const direction = new THREE.Vector3(...dir).normalize();
  const raycaster = new THREE.Raycaster(new THREE.Vector3(...origin), direction, 0, Math.min(max, LONGEST_RAY));
  const [hit] = raycaster.intersectObjects(meshes);
  if (!hit?.face) return null;
  const normal = hit.face.normal.clone().applyNormalMatrix(new THREE.Matrix3().getNormalMatrix(hit.object.matrixWorld));
  return { kind: "overlay", id: hit.object.userData.id, normal: normal.toArray(), distance: hit.distance };
}
