/**
 * The fast test of whether a value fits a schema as it is spelled.
 *
 * zod compiles the tests. One function for a whole record was turned down: it would inline every kind of shape, which
 * is slow to start and too large to optimise. So each option of a tagged union is compiled once a file uses it much.
 */
import * as z from "zod";
import {
  byVariant,
  definitionOf,
  fieldsOf,
  isObject,
  partsOf,
  perSchema,
  type Schema,
  variantsOf,
  withoutElements,
} from "./declaration.ts";

type Test = (value: unknown) => boolean;

/** Compiling a schema takes about as long as interpreting it for this many numbers and strings. */
const VALUES_BEFORE_COMPILING = 1000;

/** Maps are tested apart too, because zod passes over a key named `__proto__`. */
const isTestedApart: (schema: Schema) => boolean = perSchema((schema) =>
  variantsOf(schema) !== undefined || definitionOf(schema).type === "record" || partsOf(schema).some(isTestedApart)
);

export const testOf: (schema: Schema) => Test = perSchema((schema): Test => {
  if (!isTestedApart(schema)) return compiled(schema);
  if (variantsOf(schema)) {
    const testFor = byVariant(schema, testOf);
    return (value) => testFor(value)?.(value) === true;
  }
  const definition = definitionOf(schema);
  if (definition.type === "object") return objectTest(schema as z.ZodObject);
  const parts = partsOf(schema).map(testOf);
  const [inner] = parts;
  switch (definition.type) {
    case "optional":
      return (value) => value === undefined || inner(value);
    case "nullable":
      return (value) => value === null || inner(value);
    case "array": {
      const isList = compiled(withoutElements(schema));
      return (value) => isList(value) && (value as unknown[]).every(inner);
    }
    case "record": {
      const isKey = testOf(definition.keyType);
      return (value) => isObject(value) && Object.keys(value).every((key) => isKey(key) && inner(value[key]));
    }
    case "union":
      return (value) => parts.some((test) => test(value));
    default:
      return compiled(schema);
  }
});

export function fits(schema: Schema, value: unknown): boolean {
  return testOf(schema)(value);
}

function objectTest(schema: z.ZodObject): Test {
  const apart = [...fieldsOf(schema)].filter(([, field]) => isTestedApart(field));
  const shell = compiled(schema.extend(Object.fromEntries(apart.map(([key]) => [key, z.unknown().optional()]))));
  return apart.reduce((others: Test, [key, field]): Test => {
    const test = testOf(field);
    return (value) => others(value) && test((value as Record<string, unknown>)[key]);
  }, shell);
}

function compiled(schema: Schema): Test {
  let fast: Schema | undefined;
  let allowance = VALUES_BEFORE_COMPILING;
  return (value) => {
    if (fast) return z.validate(fast, value);
    allowance = leftAfter(value, allowance);
    return allowance > 0 ? z.validate(schema, value, { jitless: true }) : z.validate(fast = z.compile(schema), value);
  };
}

/** Counts a value and those within it off an allowance, and stops when that is spent. */
function leftAfter(value: unknown, allowance: number): number {
  let left = allowance - 1;
  if (typeof value !== "object" || value === null) return left;
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (left <= 0) break;
    left = leftAfter(part, left);
  }
  return left;
}
