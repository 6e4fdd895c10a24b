/** Reads the format's zod declaration, so that what is added to it is checked, folded and explained with no more code. */
import * as z from "zod";

export type Schema = z.core.$ZodType;
export type Definition = z.core.$ZodTypes["_zod"]["def"];
export type Fields = Record<string, unknown>;

/** A union whose options are told apart by the value of one key. */
export interface Variants {
  readonly key: string;
  readonly options: ReadonlyMap<unknown, Schema>;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a schema is made of. Copies that only add a description share it, so it also serves as their identity. */
export function definitionOf(schema: Schema): Definition {
  return (schema as z.core.$ZodTypes)._zod.def;
}

/** Makes `build` run once for each schema, when it is first met. Copies that only add a description share the result. */
export function perSchema<Result>(build: (schema: Schema) => Result): (schema: Schema) => Result {
  const results = new Map<Definition, Result>();
  // Not through `getOrMake`: the check asks for each value, so even a closure shows in a log of many colours.
  return (schema) => {
    const definition = definitionOf(schema);
    const known = results.get(definition);
    return known ?? (results.has(definition) ? known! : results.set(definition, build(schema)).get(definition)!);
  };
}

/** The schema that a value has when it is given and not null. */
export function unwrapped(schema: Schema): Schema {
  const definition = definitionOf(schema);
  return definition.type === "optional" || definition.type === "nullable" ? unwrapped(definition.innerType) : schema;
}

export function isRequired(schema: Schema): boolean {
  return schema._zod.optin === undefined;
}

/** An object's fields. Any other schema has none. */
export const fieldsOf: (schema: Schema) => ReadonlyMap<string, Schema> = perSchema((schema) => {
  const definition = definitionOf(schema);
  return new Map(definition.type === "object" ? Object.entries(definition.shape) : []);
});

export const variantsOf: (schema: Schema) => Variants | undefined = perSchema((schema) => {
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return undefined;
  const { discriminator: key, options } = schema.def;
  // zod's `propValues` would work out every other field's values too, on each start.
  const tagsOf = (option: Schema) => choicesOf(fieldsOf(option).get(key)!);
  return { key, options: new Map(options.flatMap((option) => tagsOf(option).map((tag) => [tag, option]))) };
});

/** The schemas directly within one. */
export function partsOf(schema: Schema): readonly Schema[] {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case "optional":
    case "nullable":
      return [definition.innerType];
    case "object":
      return [...fieldsOf(schema).values()];
    case "array":
      return [definition.element];
    case "tuple":
      return definition.items;
    case "record":
      return [definition.valueType];
    case "union":
      return definition.options;
    default:
      return [];
  }
}

/** The values of an enumeration or a literal. Any other schema has none. */
export function choicesOf(schema: Schema): unknown[] {
  const { type } = definitionOf(schema);
  return type === "enum" || type === "literal" ? [...schema._zod.values!] : [];
}

/** An array's own rules, such as its length, with none for its elements. */
export const withoutElements: (schema: Schema) => Schema = perSchema((schema) =>
  z.clone(schema as z.ZodArray, { ...(schema as z.ZodArray).def, element: z.unknown() })
);

/** The option of a tagged union that a value's tag names. */
export function optionOf(schema: Schema, value: unknown): Schema | undefined {
  const variants = variantsOf(schema);
  return variants && isObject(value) ? variants.options.get(value[variants.key]) : undefined;
}

/** The schema of one field, entry or item of a value. Nothing if the declaration has no such part. */
export function schemaOfPart(schema: Schema, value: unknown, step: string | number): Schema | undefined {
  const definition = definitionOf(optionOf(schema, value) ?? schema);
  if (typeof step === "number") {
    return definition.type === "array"
      ? definition.element
      : definition.type === "tuple"
      ? definition.items[step]
      : undefined;
  }
  if (definition.type === "record") return definition.valueType;
  if (definition.type === "object") return Object.hasOwn(definition.shape, step) ? definition.shape[step] : undefined;
  if (definition.type !== "union" || variantsOf(schema)) return undefined;
  return definition.options.map((option) => schemaOfPart(option, value, step)).find(Boolean);
}

/** Looks up what `build` gives for the option that a value's tag names, building it on first use. */
export function byVariant<Result>(
  union: Schema,
  build: (option: Schema) => Result,
): (value: unknown) => Result | undefined {
  const { key, options } = variantsOf(union)!;
  const results = new Map<unknown, Result>();
  return (value) => {
    const tag = isObject(value) ? value[key] : undefined;
    const known = results.get(tag);
    return known ?? (options.has(tag) ? results.set(tag, build(options.get(tag)!)).get(tag) : undefined);
  };
}

/** What a walk does with one field, entry or item of a value. */
type Visit<Context> = (holder: Fields, step: string | number, context: Context) => void;

/**
 * Makes a function that visits the parts of an object, a map or a list. `visitOf` is asked once for each part's schema,
 * and may pass it over. Asking the declaration anew for each value would double the time of the whole check.
 */
export function walkOf<Context = void>(
  schema: Schema,
  visitOf: (part: Schema) => Visit<Context> | undefined,
): (value: unknown, context: Context) => void {
  const { type } = definitionOf(schema);
  const canHold = type === "array" || type === "tuple" ? Array.isArray : isObject;
  if (type === "array" || type === "record") {
    const visit = visitOf(partsOf(schema)[0]);
    return (value, context) => {
      if (!visit || !canHold(value)) return;
      for (const step of Array.isArray(value) ? value.keys() : Object.keys(value)) {
        visit(value as Fields, step, context);
      }
    };
  }
  const parts = [...type === "tuple" ? partsOf(schema).entries() : fieldsOf(schema)].map(([step, part]) => ({
    step,
    visit: visitOf(part),
  })).filter(({ visit }) => visit);
  return (value, context) => {
    if (!canHold(value)) return;
    for (const { step, visit } of parts) {
      if ((value as Fields)[step] !== undefined) visit!(value as Fields, step, context);
    }
  };
}

export function isStrictObject(schema: Schema): boolean {
  const definition = definitionOf(schema);
  return definition.type === "object" && !definition.checks?.length && definition.catchall !== undefined &&
    definitionOf(definition.catchall).type === "never";
}

export interface NumberCheck {
  readonly check?: string;
  readonly inclusive?: boolean;
  readonly value?: number;
  readonly format?: string;
}

const WHOLE_NUMBER_TESTS: Record<string, string> = { safeint: "Number.isSafeInteger(n)", int32: "(n | 0) === n" };

/** A number's checks as an expression of `n`, or nothing if it has one of another kind. */
export function numberTests(schema: Schema): string | undefined {
  const definition = definitionOf(schema);
  const checks = [definition, ...(definition.checks ?? []).map((check) => check._zod.def)] as NumberCheck[];
  const tests = checks.filter(({ check }) => check).map(({ check, inclusive, value, format }) =>
    check === "greater_than" || check === "less_than"
      ? `n ${check === "less_than" ? "<" : ">"}${inclusive ? "=" : ""} ${value}`
      : WHOLE_NUMBER_TESTS[format ?? ""]
  );
  return tests.every(Boolean) ? tests.join(" && ") || "true" : undefined;
}
