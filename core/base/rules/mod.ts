import { DRAWING_RULES } from "./drawing.ts";
import { EDITING_RULES } from "./editing.ts";
import { LAYER_RULES } from "./layers.ts";
import { LINE_RULES } from "./lines.ts";
import { OP_RULES } from "./ops.ts";
import { PICKING_RULES } from "./picking.ts";
import { READING_RULES } from "./reading.ts";
import { SHAPE_RULES } from "./shapes.ts";
import { SPRITE_RULES } from "./sprites.ts";
import type { Rule } from "./rule.ts";

const RULE_TABLE = {
  ...READING_RULES,
  ...OP_RULES,
  ...DRAWING_RULES,
  ...LINE_RULES,
  ...PICKING_RULES,
  ...LAYER_RULES,
  ...EDITING_RULES,
  ...SHAPE_RULES,
  ...SPRITE_RULES,
};

/** @internal */
export type RuleTable = typeof RULE_TABLE;
/** The id of a rule. */
export type RuleId = keyof RuleTable;

/** Every rule, by id. */
export const RULES: Readonly<Record<RuleId, Rule>> = RULE_TABLE;
