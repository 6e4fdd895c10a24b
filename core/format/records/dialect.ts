import * as z from "zod";
import { named } from "../named.ts";

const name = z.string().min(1);

export const dialect = named(
  "Dialect",
  z.strictObject({
    names: z.record(name, z.union([name, z.array(name)])).nullish().describe(
      "The engine's name for a key, a tag or an enumerated value → ours, or a list of ours if it depends on the place. Default: none.",
    ),
    levels: z.array(name).nullish().describe(
      "Keys of extra levels, whose fields belong to the object around them. Default: none.",
    ),
    flat: z.array(name).nullish().describe(
      "Our fields, such as `style`, whose own fields stand in the object around. Default: none.",
    ),
    untagged: z.boolean().nullish().describe(
      "An op or a shape with no tag is the one that its keys fit. Default: false.",
    ),
    colors: z.enum(["srgba8", "srgb", "linear"]).nullish().describe(
      "How a bare [r, g, b, a] is meant: sRGB from 0 to 255, sRGB from 0 to 1, or linear light. Default: it is an error.",
    ),
    record: z.array(z.string()).nullish().describe(
      "The keys that lead from a logger's line to its record; [] if the line is the record. Other lines are passed over. Default: no logger.",
    ),
    ignore: z.array(name).nullish().describe(
      "Keys to pass over, wherever the format has no field of that name. Default: none.",
    ),
  }).describe("How an engine writes its records, where that differs from the format. `overlay profile` works it out."),
);
