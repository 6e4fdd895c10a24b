/** The format's declaration as JSON Schema. Names and descriptions are added here, so that no other command loads them. */
import * as z from "zod";
import { type Schema, variantsOf } from "../../core/format/check/declaration.ts";
import { camera } from "../../core/format/camera.ts";
import { op } from "../../core/format/records/ops.ts";
import { hit } from "../../core/format/records/raycast.ts";
import { record } from "../../core/format/records/mod.ts";
import * as values from "../../core/format/values.ts";
import { shape } from "../../core/format/shapes/table.ts";
import { DESCRIPTIONS } from "./descriptions.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Each option of these is a definition too, such as `create_op`. */
const UNIONS = { record, op, shape };
const VALUES = {
  camera,
  hit,
  id: values.id,
  owner: values.ownerName,
  vec3: values.vec3,
  position: values.position,
  block_position: values.blockPosition,
  quaternion: values.quaternion,
  color: values.color,
  literal_color: values.literalColor,
  depth_mode: values.depthMode,
  transform: values.transform,
  style: values.style,
};

/** The schema of a file that an editor can open as JSON: one record, or a list of them. Draft 7 is what editors know. */
export function jsonSchema(): JsonSchema {
  const names = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries<Schema>({ ...UNIONS, ...VALUES })) names.add(schema, { id });
  for (const [name, union] of Object.entries(UNIONS)) {
    for (const [tag, option] of variantsOf(union)!.options) names.add(option, { id: `${tag}_${name}` });
  }
  const schema = z.toJSONSchema(z.union([record, z.array(record)]), { target: "draft-7", metadata: names });
  const definitions = schema.definitions as Record<string, JsonSchema>;
  for (const [key, description] of Object.entries(DESCRIPTIONS)) {
    const [name, field] = key.split(".");
    const described = field ? definitions[name].properties![field] as JsonSchema : definitions[name];
    described.description = description;
  }
  return {
    title: "overlay records",
    description: "A record or a list of records, in the canonical spelling. `overlay validate` checks the rules too.",
    ...schema,
  };
}
