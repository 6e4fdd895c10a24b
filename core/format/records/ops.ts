import * as z from "zod";
import { shape } from "../shapes/table.ts";
import { id, style, transform } from "../values.ts";

export const op = z.discriminatedUnion("op", [
  z.strictObject({
    op: z.literal("create"),
    id,
    shape,
    transform: transform.nullish(),
    style: style.nullish(),
    visible: z.boolean().nullish(),
    pickable: z.boolean().nullish(),
    order: z.int32().nullish(),
  }),
  z.strictObject({ op: z.literal("set_transform"), id, transform }),
  z.strictObject({ op: z.literal("set_shape"), id, shape }),
  z.strictObject({ op: z.literal("set_style"), id, style }),
  z.strictObject({ op: z.literal("set_visible"), id, visible: z.boolean() }),
  z.strictObject({ op: z.literal("remove"), id }),
  z.strictObject({ op: z.literal("clear") }),
]);

/** One change to an owner's nodes. */
export type Op = z.infer<typeof op>;

/** Stands for an op that failed its check, so that the ops after it are judged as their author meant them. */
export interface BrokenOp {
  readonly op: "broken";
  readonly intended?: Op["op"];
  readonly id?: number;
}
