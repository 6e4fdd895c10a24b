import { Ray } from "@babylonjs/core/Culling/ray.js";
import { Vector3 } from "@babylonjs/core/Maths/math.vector.js";
import { CreateBox } from "@babylonjs/core/Meshes/Builders/boxBuilder.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Hit } from "@overlay/overlay";
import type { EngineRay, PickableBox } from "@overlay/overlay/adapter";
import { posed } from "./pose.ts";

/** Casts `pickWithRay` at a box mesh for each box. */
export function pick(scene: Scene, { origin, dir, max }: EngineRay, boxes: readonly PickableBox[]): Hit | null {
  const meshes = boxes.map(({ id, min, max, pose }) => {
    const mesh = CreateBox("box", {}, scene);
    // Each corner is set by itself, since `CreateBox` takes a size of 0 for 1.
    mesh.setVerticesData(
      "position",
      mesh.getVerticesData("position")!.map((side, at) => (side < 0 ? min : max)[at % 3]),
    );
    mesh.metadata = { id };
    posed(mesh, pose).computeWorldMatrix(true);
    return mesh;
  });
  const picked = scene.pickWithRay(
    new Ray(new Vector3(...origin), new Vector3(...dir), max),
    (mesh) => !!mesh.metadata,
  );
  let hit: Hit | null = null;
  if (picked?.pickedMesh) {
    const { pickedMesh, distance } = picked;
    // `getNormal` would turn it to face the ray.
    picked.ray = null;
    hit = { kind: "overlay", id: pickedMesh.metadata.id, normal: picked.getNormal(true)!.asArray(), distance };
  }
  for (const mesh of meshes) mesh.dispose();
  return hit;
}
