import type { Shape, Style } from "../../format/types.ts";
import type { Cost } from "../../format/shapes/kind.ts";
import { isFilled } from "./drawable.ts";

export const RESOURCES: readonly Resource[] = ["nodes", "segments", "triangles"];

/** One of the things that a budget limits. */
export type Resource = "nodes" | "segments" | "triangles";
/** How much of each resource is in use. */
export type Usage = Record<Resource, number>;

export function noUsage(): Usage {
  return { nodes: 0, segments: 0, triangles: 0 };
}

export function copyUsage(to: Usage, from: Readonly<Usage>): void {
  to.nodes = from.nodes;
  to.segments = from.segments;
  to.triangles = from.triangles;
}

export function addUsage(total: Usage, part: Readonly<Usage>): void {
  total.nodes += part.nodes;
  total.segments += part.segments;
  total.triangles += part.triangles;
}

export function subtractUsage(total: Usage, part: Readonly<Usage>): void {
  total.nodes -= part.nodes;
  total.segments -= part.segments;
  total.triangles -= part.triangles;
}

export function raisePeak(peak: Usage, usage: Readonly<Usage>): void {
  peak.nodes = Math.max(peak.nodes, usage.nodes);
  peak.segments = Math.max(peak.segments, usage.segments);
  peak.triangles = Math.max(peak.triangles, usage.triangles);
}

export function exceeds(usage: Readonly<Usage>, limits: Readonly<Usage>): boolean {
  return usage.nodes > limits.nodes || usage.segments > limits.segments || usage.triangles > limits.triangles;
}

/** The triangles that a shape of this cost uses in this style. */
export function trianglesOf(shape: Shape, cost: Cost, style: Style | null | undefined): number {
  return cost.spriteTriangles + (cost.faceTriangles > 0 && isFilled(shape, style) ? cost.faceTriangles : 0);
}
