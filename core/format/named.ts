import * as z from "zod";

const SCHEMAS = new Map<string, z.core.$ZodType>();
const NAMES = new WeakMap<object, string>();

/**
 * Gives a schema a type of its own in `types.ts`, and a definition in the JSON Schema. Each option of a tagged union
 * that has no name yet is named after its tag and `suffix`, such as `SetStyleOp`.
 */
export function named<Schema extends z.core.$ZodType>(name: string, schema: Schema, suffix = name): Schema {
  if (SCHEMAS.has(name)) throw new Error(`two schemas are named ${name}`);
  SCHEMAS.set(name, schema);
  NAMES.set(schema._zod.def, name);
  if (schema instanceof z.ZodDiscriminatedUnion) {
    for (const option of schema.options as z.ZodObject[]) {
      const tag: string = option.shape[schema.def.discriminator].value;
      const prefix = tag.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
      if (!nameOf(option)) named(prefix + suffix, option);
    }
  }
  return schema;
}

/** Each schema that has a name. Import the records first. */
export function namedSchemas(): ReadonlyMap<string, z.core.$ZodType> {
  return SCHEMAS;
}

/** A copy that only adds a description has the same name. */
export function nameOf(schema: z.core.$ZodType): string | undefined {
  return NAMES.get(schema._zod.def);
}
