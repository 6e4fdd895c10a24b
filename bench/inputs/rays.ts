/** Generated worlds, boxes and rays. */
import { Random } from "../../conformance/fuzz/random.ts";
import type { RayQuery } from "../../core/format/records/raycast.ts";
import type { BlocksRecord, Quat, Vec3 } from "../../core/format/types.ts";
import { normalized } from "../../core/base/math/pose.ts";

const TERRAIN_REACH = 256;
const BOX_REACH = 50;

export interface Pose {
  readonly translation: Vec3;
  readonly rotation: Quat;
  readonly scale: Vec3;
}

function heightAt(x: number, z: number): number {
  return Math.floor(12 * Math.sin(x / 37) * Math.cos(z / 29) + 4 * Math.sin(x / 7 + z / 11));
}

/** Any direction, or with `rise` below 1 a nearly level one. */
function direction(random: Random, rise = 1): Vec3 {
  const [x, y, z] = random.near([0, 0, 0], 1);
  return Math.hypot(x, y, z) > 1 ? direction(random, rise) : normalized([x, y * rise, z], [0, 0, 0] as Vec3);
}

/** Rolling ground, 512 blocks a side, under 500 floating blocks. */
export function terrain(): NonNullable<BlocksRecord["fill"]> {
  const random = new Random(4);
  const steps = Array.from({ length: 2 * TERRAIN_REACH }, (_, step) => step - TERRAIN_REACH);
  const floating = Array.from(
    { length: 500 },
    (): Vec3 => [random.pick(steps), random.whole(16, 64), random.pick(steps)],
  );
  return [
    ...steps.flatMap((x) =>
      steps.map((z) => ({ min: [x, -32, z] as Vec3, max: [x, heightAt(x, z), z] as Vec3, value: 1 }))
    ),
    ...floating.map((block) => ({ min: block, max: block, value: 2 })),
  ];
}

/** From up to 30 blocks above the ground in any direction or, if `level`, from eye height along it. */
export function terrainRays(count: number, max: number, level: boolean): RayQuery[] {
  const random = new Random(5);
  return Array.from({ length: count }, () => {
    const [x, , z] = random.near([0, 0, 0], 200);
    const y = heightAt(Math.floor(x), Math.floor(z)) + 1 + random.between(0.5, level ? 2 : 30);
    return { origin: [x, y, z], dir: direction(random, level ? 0.1 : 1), max };
  });
}

/** The poses of unit cubes. `round` above 0 gives them each a little moved. */
export function boxPoses(count: number, round: number): Pose[] {
  const [random, drift] = [new Random(6), new Random(7, round)];
  return Array.from({ length: count }, () => ({
    translation: drift.near(random.near([0, 0, 0], BOX_REACH), round > 0 ? 0.5 : 0),
    rotation: normalized(random.rotation(), [0, 0, 0, 0] as Quat),
    scale: random.near([1.25, 1.25, 1.25], 0.75),
  }));
}

export function boxRays(count: number): RayQuery[] {
  const random = new Random(8);
  return Array.from({ length: count }, () => ({
    origin: random.near([0, 0, 0], BOX_REACH),
    dir: direction(random),
    max: 256,
    include_overlays: true,
  }));
}
