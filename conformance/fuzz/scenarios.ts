/** The three kinds of random case. None states a result: the reference client and the oracle give them. */
import type { CameraSpec, HeaderRecord, Vec3 } from "../../core/format/types.ts";
import { ORIGIN } from "../../core/base/math/pose.ts";
import type { CaseFrame, CaseRecord } from "../case.ts";
import { boxOf, centreOf, colorOf, createOf, editOf, OWNERS } from "./nodes.ts";
import type { Random } from "./random.ts";

/** A scene, a frame of it, some edits, and another frame. */
export function drawing(random: Random): CaseRecord[] {
  const centre = centreOf(random);
  const owners = OWNERS.slice(random.whole(0, 2));
  const created = owners.map((owner) => ({ owner, ops: random.list(1, 3, (id) => createOf(random, id, centre)) }));
  const edited = created.map(({ owner, ops }) => ({ owner, ops: [editOf(random, random.pick(ops).id, centre)] }));
  return [created, edited].flatMap((batches): CaseRecord[] => [
    ...batches.map((batch) => ({ type: "batch" as const, ...batch })),
    frameOf(random, centre),
  ]);
}

function frameOf(random: Random, centre: Vec3): CaseFrame {
  const [width, height] = [random.whole(33, 160), random.whole(33, 120)];
  const near = random.pick([0.05, 0.1, 1]);
  const camera: CameraSpec = { position: random.near(centre, 7), look_at: random.near(centre, 1), near };
  if (random.chance(0.2)) camera.ortho_height = random.between(4, 20);
  else camera.fov_y = random.between(30, 120);
  if (camera.ortho_height || random.chance(0.3)) camera.far = random.between(4, 20);
  const frame: CaseFrame = { type: "frame", size: [width, height], camera, background: colorOf(random, 255) };
  if (random.chance(0.4)) return frame;
  // A wall over the left of the picture, at about the distance of the nodes.
  const wall = camera.ortho_height ? random.between(0.2, 0.8) : near / random.between(2, 9);
  const edge = random.whole(0, width);
  return { ...frame, depth: new Float32Array(width * height).map((_, pixel) => pixel % width < edge ? wall : 0) };
}

/** Blocks and boxes of several owners, and rays among them. */
export function picking(random: Random): CaseRecord[] {
  const centre = centreOf(random);
  const block = () => random.near(centre, 5).map(Math.floor) as Vec3;
  const set = random.list(0, 60, (): [number, number, number, number] => [...block(), random.whole(1, 9)]);
  const batches = OWNERS.map((owner): CaseRecord => ({
    type: "batch",
    owner,
    ops: random.list(1, 6, (id) => ({
      ...createOf(random, id, centre, boxOf(random)),
      pickable: random.chance(0.8),
      visible: random.chance(0.9),
    })),
  }));
  const rays = random.list(8, 16, (): CaseRecord => {
    const [origin, aim] = [random.near(centre, 8), random.near(centre, 3)];
    const dir = aim.map((value, axis) => value - origin[axis]) as Vec3;
    const owner = random.pick(OWNERS);
    return { type: "raycast", owner, origin, dir, max: random.between(1, 24), include_overlays: random.chance(0.85) };
  });
  return [...random.chance(0.6) ? [{ type: "blocks" as const, set }] : [], ...batches, ...rays];
}

const FAULTS: readonly object[] = [
  { transform: { translation: [null, 0, 0] } },
  { transform: { scale: [1, Infinity, 1] } },
  { transform: { rotation: [0, 0, 0, 0] } },
  { style: { width: 0.25 } },
  { style: { width: 65 } },
  { shape: { kind: "box", min: [0, 1, 0], max: [1, 0, 1] } },
  { shape: { kind: "segments", points: [[0, 0, 0]] } },
];

/** Batches over a few ids, so that many collide, some of them invalid. An engine's own budget is kept if it has one. */
export function batches(random: Random, profile: HeaderRecord): CaseRecord[] {
  const budget = { nodes: random.whole(2, 6), segments: random.whole(12, 60), triangles: random.whole(0, 36) };
  const batchOf = (): CaseRecord => {
    const ops = random.list(0, 3, () => {
      const id = random.whole(0, 3);
      if (random.chance(0.05)) return { op: "clear" };
      if (random.chance(0.4)) return editOf(random, id, ORIGIN);
      return { ...createOf(random, id, ORIGIN), ...random.chance(0.1) ? random.pick(FAULTS) : {} };
    });
    return { type: "batch", owner: random.pick(OWNERS.slice(0, 2)), ops };
  };
  return [{ type: "header", budget: profile.budget ?? budget }, ...random.list(10, 40, batchOf)];
}
