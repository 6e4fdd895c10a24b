import * as z from "zod";
import { f32 } from "../../values.ts";
import { FONT_METRICS, GLYPH_CELL } from "../font_metrics.ts";
import { shapeKind } from "../kind.ts";
import { defaultSize, placed, PLACEMENT, quadCost, spriteSize } from "./fields.ts";

const MAX_TEXT_LENGTH = 4096;
const TEXT_PIXELS = 16;
const TAB_COLUMNS = 4;
/** Further marks take a column of their own. Stacked without end, one text could fill the frame 8,192 times. */
const MAX_MARKS_PER_COLUMN = 4;
const SHARE_LEFT_OF_ANCHOR = { left: 0, center: 0.5, right: 1 };
/** Joiners and selectors, which have no shape or width of their own. */
const IGNORED = /\p{Default_Ignorable_Code_Point}/u;
const MARK = /\p{M}/u;
const SPACE = /\s/;

interface Line {
  readonly cells: { readonly character: string; readonly column: number }[];
  columns: number;
}

/** The font is monospaced, so text is laid out, and costed, without loading it. */
function layOut(text: string): Line[] {
  return text.normalize("NFC").split(/\r?\n/).map((characters) => {
    const line: Line = { cells: [], columns: 0 };
    for (const character of characters) {
      if (IGNORED.test(character)) continue;
      const column = line.columns - 1;
      const stacks = MARK.test(character) && column >= 0 && line.cells.at(-1 - MAX_MARKS_PER_COLUMN)?.column !== column;
      if (character === "\t") line.columns += TAB_COLUMNS - line.columns % TAB_COLUMNS;
      else if (!stacks) line.columns++;
      if (!SPACE.test(character)) line.cells.push({ character, column: line.columns - 1 });
    }
    return line;
  });
}

export const text = shapeKind({
  schema: z.strictObject({
    kind: z.literal("text"),
    text: z.string().max(MAX_TEXT_LENGTH).describe(
      "What it says, in up to 4,096 UTF-16 units. A newline starts a new line.",
    ),
    size: spriteSize.nullish().describe("The height of an em, in `units`. Default: 16 pixels."),
    align: z.enum(["left", "center", "right"]).nullish().describe(
      'Which part of each line is at the anchor. Default: "center".',
    ),
    offset: z.tuple([f32, f32]).nullish().describe("How far it is moved right and down, in `units`. Default: [0, 0]."),
    halo: z.boolean().nullish().describe("Whether a black halo keeps it legible on any backdrop. Default: true."),
    ...PLACEMENT,
  }).describe("A label that faces the camera."),
  cost({ text, halo }) {
    const glyphs = layOut(text).reduce((sum, line) => sum + line.cells.length, 0);
    return quadCost(halo === false ? glyphs : 2 * glyphs);
  },
  lower(shape, out) {
    const em = shape.size ?? defaultSize(shape, TEXT_PIXELS);
    const [right, down] = shape.offset ?? [0, 0];
    const { advance, lineHeight, capHeight } = FONT_METRICS;
    const lines = layOut(shape.text);
    // Every halo comes first, so that none darkens the glyph beside it.
    for (const kind of shape.halo === false ? ["glyph"] as const : ["halo", "glyph"] as const) {
      lines.forEach(({ cells, columns }, row) => {
        const baseline = (row - (lines.length - 1) / 2) * lineHeight + capHeight / 2;
        const top = down + (baseline + GLYPH_CELL.top) * em;
        for (const { character, column } of cells) {
          const pen = (column - columns * SHARE_LEFT_OF_ANCHOR[shape.align ?? "center"]) * advance;
          const left = right + (pen + GLYPH_CELL.left) * em;
          const rect = [left, top, left + GLYPH_CELL.width * em, top + GLYPH_CELL.height * em] as const;
          out.sprites.push(placed(shape, rect, { kind, character }));
        }
      });
    }
  },
});
