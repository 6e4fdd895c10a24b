/** `box_rays.ts ours|peer still|moving`: 50,000 rays at 10,000 rotated boxes. If moving, a tenth move every 1,000 rays. */
// @ts-types="@types/three"
import * as THREE from "three";
import { MeshBVH, SAH } from "three-mesh-bvh";
import { Client } from "../../core/client.ts";
import type { Op } from "../../core/format/types.ts";
import type { RayQuery } from "../../core/format/records/raycast.ts";
import { boxPoses, boxRays, type Pose } from "../inputs/rays.ts";
import { timeRays } from "./ray_loop.ts";

const [BOXES, STEPS, RAYS_PER_STEP] = [10_000, 50, 1000];

type Move = Extract<Op, { op: "set_transform" }> & { transform: Pose };

interface Side {
  move(moves: readonly Move[]): void;
  distanceOf(ray: RayQuery): number;
}

function ours(poses: readonly Pose[]): Side {
  const client = new Client();
  const shape = { kind: "box", min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] } as const;
  client.apply({ ops: poses.map((transform, id) => ({ op: "create", id, shape, transform, pickable: true })) });
  return { move: (moves) => client.submit("mod", moves), distanceOf: (ray) => client.raycast(ray)?.distance ?? 0 };
}

/** One merged geometry, with eight vertices a box. A move rewrites those, and the tree is refitted once a batch. */
function peer(poses: readonly Pose[]): Side {
  const unit = new THREE.BoxGeometry();
  const { position } = unit.attributes;
  const cornerOf = (at: number) =>
    +(position.getX(at) > 0) + 2 * +(position.getY(at) > 0) + 4 * +(position.getZ(at) > 0);
  const triangles = [...unit.index!.array].map(cornerOf);
  const vertices = new Float32Array(24 * poses.length);
  const [matrix, turn, ray] = [new THREE.Matrix4(), new THREE.Quaternion(), new THREE.Ray()];
  const [place, size, point] = [0, 1, 2].map(() => new THREE.Vector3());
  const write = ({ translation, rotation, scale }: Pose, id: number) => {
    matrix.compose(place.fromArray(translation), turn.fromArray(rotation), size.fromArray(scale));
    for (let bits = 0; bits < 8; bits++) {
      point.set((bits & 1) - 0.5, (bits >> 1 & 1) - 0.5, (bits >> 2) - 0.5).applyMatrix4(matrix).toArray(
        vertices,
        24 * id + 3 * bits,
      );
    }
  };
  poses.forEach(write);
  const geometry = new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(vertices, 3))
    .setIndex(poses.flatMap((_, id) => triangles.map((corner) => 8 * id + corner)));
  const tree = new MeshBVH(geometry, { strategy: SAH });
  return {
    move(moves) {
      for (const { id, transform } of moves) write(transform, id);
      tree.refit();
    },
    distanceOf({ origin, dir, max }) {
      ray.origin.fromArray(origin);
      ray.direction.fromArray(dir);
      return tree.raycastFirst(ray, THREE.DoubleSide, 0, max)?.distance ?? 0;
    },
  };
}

const [name, motion] = Deno.args;
const side = (name === "ours" ? ours : peer)(boxPoses(BOXES, 0));
const rays = boxRays(STEPS * RAYS_PER_STEP);
const moves = Array.from(
  { length: motion === "moving" ? 2 * STEPS : 0 },
  (_, step) =>
    boxPoses(BOXES, step + 1).map((transform, id): Move => ({ op: "set_transform", id, transform })).filter(({ id }) =>
      id % 10 === step % 10
    ),
);
timeRays((round) => {
  let sum = 0;
  for (let step = 0; step < STEPS; step++) {
    if (moves.length > 0) side.move(moves[round * STEPS + step]);
    for (let at = step * RAYS_PER_STEP; at < (step + 1) * RAYS_PER_STEP; at++) sum += side.distanceOf(rays[at]);
  }
  return sum;
});
