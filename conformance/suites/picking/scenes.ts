/** Small scenes laid out along one of the six axis directions, so that each expected hit can be read off. */
import type { Hit, RaycastRecord, Vec3 } from "../../../core/format/types.ts";
import type { CaseRecord } from "../../case.ts";
import { blocks } from "../kit/records.ts";

/** A direction of travel. Points are given as a distance along it, then on the next two axes. */
export class Way {
  constructor(readonly axis: number, readonly sign: 1 | -1) {}

  point(along: number, u = 0, v = 0): Vec3 {
    const parts = [this.sign * along + 0, u, v];
    return [0, 1, 2].map((axis) => parts[(axis - this.axis + 3) % 3]) as Vec3;
  }

  /** The block that spans from `along` to one further. */
  block(along: number, u = 0, v = 0): Vec3 {
    return this.point(along + 0.5, u, v).map(Math.floor) as Vec3;
  }

  /** The bounds that span from `near` to `far`, and from 0 to 1 across. */
  bounds(near: number, far: number): { min: Vec3; max: Vec3 } {
    return { min: this.point(this.sign > 0 ? near : far), max: this.point(this.sign > 0 ? far : near, 1, 1) };
  }

  /** A ray this way from `along`, by default down the middle of {@linkcode block} and {@linkcode bounds}. */
  ray(along = 0.25, u = 0.5, v = 0.5): { origin: Vec3; dir: Vec3 } {
    return { origin: this.point(along, u, v), dir: this.point(1) };
  }

  /** A hit on the near face of {@linkcode block}. */
  blockHit(along: number, distance: number, value = 1): Hit {
    return blockHit(this.block(along), this.point(-1), distance, value);
  }

  /** A hit on the near face of a node. */
  boxHit(distance: number, id = 1): Hit {
    return boxHit(this.point(-1), distance, id);
  }
}

export const WAYS = {
  "+x": new Way(0, 1),
  "-x": new Way(0, -1),
  "+y": new Way(1, 1),
  "-y": new Way(1, -1),
  "+z": new Way(2, 1),
  "-z": new Way(2, -1),
};
/** For a rule that has nothing to do with direction. */
export const AHEAD: Way = WAYS["-z"];
/** The signs of the eight diagonals. */
export const OCTANTS: Record<string, Vec3> = Object.fromEntries([0, 1, 2, 3, 4, 5, 6, 7].map((bits) => {
  const signs = [1, 2, 4].map((bit) => bits & bit ? -1 : 1) as Vec3;
  return [signs.map((sign, axis) => (sign > 0 ? "+" : "-") + "xyz"[axis]).join(""), signs];
}));

export function blockHit(position: Vec3, normal: Vec3, distance: number, value = 1): Hit {
  return { kind: "block", position, normal, value, distance };
}

export function boxHit(normal: Vec3, distance: number, id = 1): Hit {
  return { kind: "overlay", id, normal, distance };
}

/** Starts a case whose blocks are solid whatever the profile's registry says. */
export const SOLID_BLOCKS: CaseRecord = { type: "header", registry: {} };

/** Starts a case with blocks of value 1. */
export function stones(...positions: Vec3[]): CaseRecord[] {
  return [SOLID_BLOCKS, blocks(...positions)];
}

/** The op that creates a pickable box. */
export function box(bounds: { min: Vec3; max: Vec3 }, fields: object = {}): object {
  return { op: "create", id: 1, shape: { kind: "box", ...bounds }, pickable: true, ...fields };
}

export function batch(...ops: object[]): CaseRecord {
  return { type: "batch", ops, result: "ok" };
}

/** A raycast that may hit overlays, with its expected answer. */
export function cast(
  ray: Pick<RaycastRecord, "origin" | "dir">,
  result: Hit | null,
  fields: Partial<RaycastRecord> = {},
): CaseRecord {
  return { type: "raycast", ...ray, max: 64, include_overlays: true, ...fields, result };
}
