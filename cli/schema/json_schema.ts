/** The format's declaration as JSON Schema. */
import * as z from "zod";
import { namedSchemas } from "../../core/format/named.ts";
import { record } from "../../core/format/records/mod.ts";

/** The schema of a file that an editor can open as JSON: one record, or a list of them. Draft 7 is what editors know. */
export function jsonSchema(): z.core.JSONSchema.JSONSchema {
  // Not in `named`: a library must not take ids in the registry that it shares with its host.
  for (const [name, schema] of namedSchemas()) {
    z.globalRegistry.add(schema, {
      ...z.globalRegistry.get(schema),
      id: name.replace(/\B[A-Z]/g, "_$&").toLowerCase(),
    });
  }
  return {
    title: "overlay records",
    description: "A record or a list of records, in the canonical spelling. `overlay validate` checks the rules too.",
    ...z.toJSONSchema(z.union([record, z.array(record)]), { target: "draft-7" }),
  };
}
