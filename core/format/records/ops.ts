import * as z from "zod";
import { named } from "../named.ts";
import { shape } from "../shapes/table.ts";
import { id, style, transform } from "../values.ts";
import type { Op } from "../types.ts";

export const op = named(
  "Op",
  z.discriminatedUnion("op", [
    z.strictObject({
      op: z.literal("create"),
      id,
      shape,
      transform: transform.nullish().describe("Where the node stands. Default: at the origin, not turned or scaled."),
      style: style.nullish().describe(
        "How the node is drawn. Default: brass edges, 2 pixels wide, hidden behind the world.",
      ),
      visible: z.boolean().nullish().describe("Whether the node is drawn. Default: true."),
      pickable: z.boolean().nullish().describe(
        "Whether rays and the pointer can hit the node, if it is a box. Default: false.",
      ),
      order: z.int32().nullish().describe(
        "Its place among the nodes of its depth mode, as an i32. Higher is drawn later. Default: 0.",
      ),
    }).describe("Makes a node, with an id that is not in use."),
    z.strictObject({ op: z.literal("set_transform"), id, transform }).describe(
      "Replaces a node's transform whole: a key left out takes its default.",
    ),
    z.strictObject({ op: z.literal("set_shape"), id, shape }).describe("Replaces a node's shape."),
    z.strictObject({ op: z.literal("set_style"), id, style }).describe(
      "Replaces a node's style whole: a key left out takes its default.",
    ),
    z.strictObject({
      op: z.literal("set_visible"),
      id,
      visible: z.boolean().describe("Whether the node is drawn. A hidden node still counts towards the budget."),
    }).describe("Shows or hides a node."),
    z.strictObject({ op: z.literal("remove"), id }).describe("Removes a node."),
    z.strictObject({ op: z.literal("clear") }).describe("Removes all of this owner's nodes."),
  ]).describe("One change to an owner's nodes."),
);

/** Stands for an op that failed its check, so that the ops after it are judged as their author meant them. */
export interface BrokenOp {
  /** Tells it from a real op. */
  readonly op: "broken";
  /** The op that was meant, if that could be told. */
  readonly intended?: Op["op"];
  /** The id that it named, if that could be told. */
  readonly id?: number;
}
