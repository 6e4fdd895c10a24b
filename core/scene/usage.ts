import type { Style } from "../format/values.ts";
import type { Cost } from "../shapes/kind.ts";
import type { Shape } from "../shapes/table.ts";
import { isFilled } from "./drawable.ts";

export const RESOURCES = ["nodes", "segments", "triangles"] as const;

/** One of the things that a budget limits. */
export type Resource = typeof RESOURCES[number];
/** How much of each resource is in use. */
export type Usage = Record<Resource, number>;

/** The parts of a node that decide what it uses. */
export interface Charged {
  readonly shape: Shape;
  readonly cost: Cost;
  readonly style?: Style | null;
}

export function noUsage(): Usage {
  return { nodes: 0, segments: 0, triangles: 0 };
}

/** Adds a node to `usage`, or with a `sign` of −1 takes it away. */
export function charge(usage: Usage, { shape, cost, style }: Charged, sign: 1 | -1): Usage {
  usage.nodes += sign;
  usage.segments += sign * cost.segments;
  usage.triangles += sign * (cost.spriteTriangles + (isFilled(shape, style) ? cost.faceTriangles : 0));
  return usage;
}
