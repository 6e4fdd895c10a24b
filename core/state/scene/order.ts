import type { OverlayNode } from "./node.ts";

/** The platform's immediate layers, in drawing order. */
const PLATFORM_LAYERS: readonly string[] = [
  "manifold:cursor_highlight",
  "manifold:chunk_borders",
  "manifold:anim_hitboxes",
  "manifold:telegraphs",
  "manifold:ai_overlay",
];

export function isPlatformOwner(owner: string): boolean {
  return owner.startsWith("manifold:");
}

/** Compares as UTF-8 bytes do. JavaScript's `<` compares UTF-16 units, which misplaces characters past U+FFFF. */
function compareCodePoints(a: string, b: string): number {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

export function compareOwners(a: string, b: string): number {
  return a === b ? 0 : Number(isPlatformOwner(b)) - Number(isPlatformOwner(a)) || compareCodePoints(a, b);
}

/** The drawing order of retained nodes: later draws over earlier. */
export function compareNodes(a: OverlayNode, b: OverlayNode): number {
  return a.order - b.order || compareOwners(a.owner, b.owner) || a.id - b.id;
}

/** The drawing order of immediate layers, which come between the negative orders and order 0. */
export function compareLayers(a: string, b: string): number {
  return layerRank(a) - layerRank(b) || compareCodePoints(a, b);
}

function layerRank(name: string): number {
  const rank = PLATFORM_LAYERS.indexOf(name);
  return rank < 0 ? PLATFORM_LAYERS.length : rank;
}
