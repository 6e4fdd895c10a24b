/** How the reports name nodes, numbers and colours. Names come from files and are not escaped here. */
import type { Source } from "../raster/strokes.ts";
import type { OverlayNode } from "../scene/node.ts";

/** A node's identity. */
export interface NodeRef {
  readonly owner: string;
  readonly id: number;
}

/** What drew something: a retained node, or an immediate layer. */
export type Drawer = { readonly node: NodeRef } | { readonly layer: string };

/** `OWNER/ID`. An owner may hold a `/` itself, so the id is what follows the last one. */
export function nodeName({ owner, id }: NodeRef): string {
  return `${owner}/${id}`;
}

export function drawerOf({ item, layer }: Source): Drawer {
  const { owner, id } = item as OverlayNode;
  return layer ? { layer: layer.name } : { node: { owner, id } };
}

export function drawerName(drawer: Drawer): string {
  return "node" in drawer ? `node ${nodeName(drawer.node)}` : `layer ${drawer.layer}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Three decimals, or three digits of a number below 1. */
export function brief(value: number): string {
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3)));
}

export function briefPoint(point: ArrayLike<number>): string {
  return `(${Array.from(point, brief).join(", ")})`;
}

/** `#rrggbb` for three levels, and `#rrggbbaa` for four. */
export function hexOf(levels: ArrayLike<number>): string {
  return `#${Array.from(levels, (level) => Math.round(level).toString(16).padStart(2, "0")).join("")}`;
}

export function hexAt(data: Uint8Array, pixel: number): string {
  return hexOf(data.subarray(4 * pixel, 4 * pixel + 3));
}
