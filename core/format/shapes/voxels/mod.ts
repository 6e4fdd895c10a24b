/** The kinds of shape that are a set of blocks. */
import * as z from "zod";
import { getOrMake } from "../../../base/get_or_make.ts";
import { errorAt, type Finding, within } from "../../../base/finding.ts";
import { itemLimits } from "../../limits.ts";
import { blockPosition, literalColor } from "../../values.ts";
import { invertedBounds } from "../box.ts";
import { type Cost, costOf, shapeKind } from "../kind.ts";
import { checkColorCount } from "../pieces/colors.ts";
import { BlockGrid, type BlockList } from "./block_grid.ts";
import { countCreases, lowerCreases } from "./creases.ts";
import { countOuterFaces, lowerOuterFaces } from "./outer_faces.ts";

/** The most blocks in one shape, counting each as often as it is given. */
const MAX_SHAPE_BLOCKS = 4_194_304;
/** Edges and faces that a shape may have beyond those of its blocks and boxes, each by itself. */
const MAX_EXTRA_PIECES = 250_000;
const PIECES_OF_A_BOX = 18;

const GHOST_FILL_ALPHA = 0.35;

const blocks = z.array(blockPosition).nullish().describe("Single blocks. Default: none.");
const BOX = {
  min: blockPosition.describe("The lowest block of the box."),
  max: blockPosition.describe("The highest block of the box, itself included."),
};

function boxes<Fields extends z.ZodRawShape>(fields: Fields) {
  return z.array(z.strictObject(fields)).nullish().describe("Boxes of blocks. Default: none.");
}

function checkBlockList({ blocks, fill }: BlockList): Finding | undefined {
  let count = blocks?.length ?? 0;
  for (const [index, box] of (fill ?? []).entries()) {
    const inverted = invertedBounds(box);
    if (inverted) return within(["fill", index], inverted);
    count += box.min.reduce((volume, low, axis) => volume * (box.max[axis] - low + 1), 1);
  }
  if (count <= MAX_SHAPE_BLOCKS) return undefined;
  const message = `this shape has ${count} blocks, and the limit is ${MAX_SHAPE_BLOCKS}`;
  return errorAt([], "limit", message, "split it into several nodes, or show a large region as a `box`");
}

/** A kind's `check` and `cost`. Both need the grid, so a shape is measured once. */
function measured(facesOf: typeof countOuterFaces) {
  const known = new WeakMap<BlockList, { cost: Cost; pieces: number }>();
  const measure = (shape: BlockList) =>
    getOrMake(known, shape, () => {
      const grid = new BlockGrid(shape), creases = countCreases(grid), { faces, quads } = facesOf(grid);
      return { cost: costOf(creases, 2 * faces), pieces: creases + quads };
    });
  return {
    check: (shape: BlockList) => checkBlockList(shape) ?? checkPieces(shape, measure(shape).pieces),
    cost: (shape: BlockList) => measure(shape).cost,
  };
}

/** Boxes that cross cut each other up, so a few thousand can make millions of pieces, which are lowered at once. */
function checkPieces({ blocks, fill }: BlockList, pieces: number): Finding | undefined {
  const limit = MAX_EXTRA_PIECES + PIECES_OF_A_BOX * ((blocks?.length ?? 0) + (fill?.length ?? 0));
  if (pieces <= limit || itemLimits.isLarge) return undefined;
  const message = `this shape's boxes are cut into ${pieces} edges and faces, and its limit is ${limit}`;
  return errorAt([], "limit", message, "split it into several nodes, with the large boxes in one of their own");
}

const outlineSize = measured(() => ({ faces: 0, quads: 0 }));
const ghostSize = measured(countOuterFaces);

const voxelOutline = shapeKind({
  schema: z.strictObject({ kind: z.literal("voxel_outline"), blocks, fill: boxes(BOX) }).describe(
    "The outline of a set of blocks.",
  ),
  ...outlineSize,
  lower: (shape, out) => lowerCreases(new BlockGrid(shape), out),
  onSurface: () => true,
});

const ghostBlocks = shapeKind({
  schema: z.strictObject({
    kind: z.literal("ghost_blocks"),
    blocks,
    colors: z.array(literalColor).nullish().describe(
      "The colour of the faces of each of `blocks`. Default: the style's.",
    ),
    fill: boxes({ ...BOX, color: literalColor.nullish().describe("The colour of its faces. Default: the style's.") }),
  }).describe(
    "A see-through preview of a set of blocks.",
  ),
  check: (shape) => ghostSize.check(shape) ?? checkColorCount(shape.colors, shape.blocks?.length ?? 0, "block"),
  cost: ghostSize.cost,
  lower(shape, out) {
    const grid = new BlockGrid(shape);
    lowerCreases(grid, out);
    lowerOuterFaces(grid, shape, out);
  },
  onSurface: () => true,
  defaultFillAlpha: GHOST_FILL_ALPHA,
});

export const VOXEL_SHAPES = [voxelOutline, ghostBlocks] as const;
