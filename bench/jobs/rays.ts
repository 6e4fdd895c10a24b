import assert from "node:assert/strict";
import { type Job, Process, program } from "../job.ts";

/** The peers work in f32, or add up their steps. */
const RELATIVE_TOLERANCE = 1e-4;

function casting(name: string, peerName: string, programName: string, ...args: string[]): Job {
  return {
    name,
    peer: peerName,
    prepare() {
      const [ours, peer] = ["ours", "peer"].map((side) => new Process([program(programName), side, ...args]));
      return {
        ours: ours.reported,
        peer: peer.reported,
        verify() {
          const [a, b] = [ours, peer].map((side) => side.report<{ sum: number }>().sum);
          assert.ok(
            Math.abs(a - b) < RELATIVE_TOLERANCE * b,
            `the hits' distances add up to ${a}, and the peer's to ${b}`,
          );
        },
      };
    },
  };
}

const VOXEL_PEER = "fast-voxel-raycast with a chunk cache";

export const RAY_JOBS: readonly Job[] = [
  casting("rays/voxels-256", VOXEL_PEER, "voxel_rays", "256", "any"),
  casting("rays/voxels-4096", VOXEL_PEER, "voxel_rays", "4096", "any"),
  casting("rays/level-256", VOXEL_PEER, "voxel_rays", "256", "level"),
  casting("rays/level-4096", VOXEL_PEER, "voxel_rays", "4096", "level"),
  casting("rays/boxes-still", "three-mesh-bvh", "box_rays", "still"),
  casting("rays/boxes-moving", "three-mesh-bvh", "box_rays", "moving"),
];
