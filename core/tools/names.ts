/** How the reports name nodes and layers. Names come from files and are not escaped here. */
import type { Source } from "../render/raster/strokes.ts";
import type { OverlayNode } from "../state/scene/node.ts";

/** A node's identity. */
export interface NodeRef {
  /** The mod that created it. */
  readonly owner: string;
  /** Its id among its owner's nodes. */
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
