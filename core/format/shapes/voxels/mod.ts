/** The kinds of shape that are a set of blocks. */
import * as z from "zod";
import { errorAt, type Finding, within } from "../../../base/finding.ts";
import { blockPosition, literalColor } from "../../values.ts";
import { invertedBounds } from "../box.ts";
import { type Cost, costOf, shapeKind } from "../kind.ts";
import { checkColorCount } from "../pieces/colors.ts";
import { BlockGrid, type BlockList } from "./block_grid.ts";
import { countCreases, lowerCreases } from "./creases.ts";
import { countOuterFaces, lowerColoredFaces, lowerOuterFaces } from "./outer_faces.ts";

/** The most blocks in one shape, counting each as often as it is given. */
const MAX_SHAPE_BLOCKS = 4_194_304;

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

/** One shape's cost is asked for when its batch is judged and again when it is applied. */
function costedOnce(cost: (grid: BlockGrid) => Cost): (shape: BlockList) => Cost {
  const known = new WeakMap<BlockList, Cost>();
  return (shape) => {
    if (!known.has(shape)) known.set(shape, cost(new BlockGrid(shape)));
    return known.get(shape)!;
  };
}

const voxelOutline = shapeKind({
  schema: z.strictObject({ kind: z.literal("voxel_outline"), blocks, fill: boxes(BOX) }).describe(
    "The outline of a set of blocks.",
  ),
  check: checkBlockList,
  cost: costedOnce((grid) => costOf(countCreases(grid))),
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
  check: (shape) => checkBlockList(shape) ?? checkColorCount(shape.colors, shape.blocks?.length ?? 0, "block"),
  cost: costedOnce((grid) => costOf(countCreases(grid), 2 * countOuterFaces(grid))),
  lower(shape, out) {
    const grid = new BlockGrid(shape);
    lowerCreases(grid, out);
    const isColored = shape.colors || shape.fill?.some(({ color }) => color);
    if (isColored) lowerColoredFaces(grid, shape, out);
    else lowerOuterFaces(grid, out);
  },
  onSurface: () => true,
  defaultFillAlpha: GHOST_FILL_ALPHA,
});

export const VOXEL_SHAPES = [voxelOutline, ghostBlocks] as const;
