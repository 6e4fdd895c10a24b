/** Mistakes in the drawing order. */
import type { OverlayNode } from "../../../core/state/scene/node.ts";
import { type Difference, type Mutant, mutantsOf } from "../testing.ts";
import { drawing } from "../tools/draw_testing.ts";
import { headers } from "../tools/rewrites_testing.ts";
import { compare, SOUND, utf8 } from "../tools/steps_testing.ts";

/** Sorts nodes by some keys first, and breaks ties as the rules do. */
function sortedBy(...keys: ((node: OverlayNode) => number | string)[]): Difference {
  return drawing({
    compareNodes: (a, b) => keys.reduce((sign, key) => sign || compare(key(a), key(b)), 0) || SOUND.compareNodes(a, b),
  });
}

const orderOf = ({ order }: OverlayNode) => order;

const isMod = ({ owner }: OverlayNode) => Number(!owner.startsWith("manifold:"));

const ownerOf = (node: OverlayNode) => isMod(node) + utf8(node.owner);

export const ORDER_MUTANTS: Mutant[] = mutantsOf({
  "order-value": {
    "order ignored": drawing({ compareNodes: (a, b) => a.id - b.id }),
    "owner before order": sortedBy(ownerOf),
    "an unsigned order": sortedBy(({ order }) => order >>> 0),
    "orders compared by a subtraction that wraps": drawing({
      compareNodes: (a, b) => (a.order - b.order) | 0 || SOUND.compareNodes(a, b),
    }),
    "an order in f32": sortedBy(({ order }) => Math.fround(order), ownerOf, ({ id }) => id),
  },
  "order-owner": { "id before owner": sortedBy(orderOf, ({ id }) => id) },
  "order-id": {
    "ids sorted as text": sortedBy(orderOf, ownerOf, ({ id }) => String(id)),
    "nodes drawn as they arrived": sortedBy(
      orderOf,
      ({ createdIn }) => createdIn.line,
      ({ createdByOp }) => createdByOp,
    ),
    "ids cut to 32 bits in a sort key": sortedBy(orderOf, ownerOf, ({ id }) => id % 2 ** 32),
  },
  "order-names": {
    "owners in UTF-16 order": sortedBy(orderOf, isMod, ({ owner }) => owner),
    "owners in dictionary order": sortedBy(orderOf, isMod, ({ owner }) => owner.toLowerCase()),
  },
  "order-platform": { "platform owners sorted among mods": sortedBy(orderOf, ({ owner }) => utf8(owner)) },
  "order-immediate": {
    "immediate layers first": drawing({ interleave: (nodes, immediate) => [...immediate, ...nodes] }),
    "immediate layers after order 0": drawing({
      interleave: (
        nodes,
        immediate,
      ) => [...nodes.filter(({ order }) => order <= 0), ...immediate, ...nodes.filter(({ order }) => order > 0)],
    }),
    "immediate layers kept": {
      records(all) {
        const frames = all.filter((record) => record.type === "frame");
        frames.forEach((frame, index) => frame.layers ??= frames[index - 1]?.layers);
        return all;
      },
    },
  },
  "order-layers": {
    "all layers by name": {
      frame: (frame) => ({ ...frame, layers: frame.layers.toSorted((a, b) => compare(a.name, b.name)) }),
    },
  },
  "bucket-order": {
    "always before xray": headers((header) => header.buckets ??= ["occluded", "always", "xray"]),
    "the header's buckets ignored": headers((header) => delete header.buckets),
    "every bucket's fills first": drawing({
      passes: (buckets) => SOUND.passes(buckets).sort((a, b) => compare(b.part, a.part)),
    }),
  },
});
