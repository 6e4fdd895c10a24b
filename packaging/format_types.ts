/**
 * Writes `core/format/types.ts` from the format's declaration. Types that zod infers would do for the compiler, but an
 * editor could show no descriptions for them, and every user's compiler would have to work them out again.
 */
import * as z from "zod";
import {
  choicesOf,
  definitionOf,
  fieldsOf,
  isRequired,
  type Schema,
  unwrapped,
} from "../core/format/check/declaration.ts";
import { namedSchemas, nameOf } from "../core/format/named.ts";
import "../core/format/records/mod.ts";

export const TYPES_FILE = new URL("../core/format/types.ts", import.meta.url);

/** The maths in `core/base/` needs these too, so they are declared there. */
const FROM_BASE = ["Quat", "Vec3"];
const HEAD =
  `// Generated from the schemas in this folder by \`deno task types\`. Do not edit. After a merge conflict, run it again.
// deno-fmt-ignore-file
import type { ${FROM_BASE.join(", ")} } from "../base/math/vectors.ts";

export type { ${FROM_BASE.join(", ")} };
`;

/** A schema's own description or, through `nullish` and the like, that of the value within. */
export function descriptionOf(schema: Schema): string | undefined {
  return (z.globalRegistry.get(schema) ?? z.globalRegistry.get(unwrapped(schema)))?.description;
}

function comment(description: string | undefined, indent: string): string {
  return description ? `${indent}/** ${description} */\n` : "";
}

function typeOf(schema: Schema, indent: string): string {
  return nameOf(schema) ?? spelledOut(schema, indent);
}

function spelledOut(schema: Schema, indent: string): string {
  const definition = definitionOf(schema);
  const within = (part: Schema) => typeOf(part, indent);
  switch (definition.type) {
    case "number":
    case "string":
    case "boolean":
      return definition.type;
    case "enum":
    case "literal":
      // TypeScript has no literal type for Infinity.
      return choicesOf(schema).map((value) => value === Infinity ? "number" : JSON.stringify(value)).join(" | ");
    case "optional":
      return within(definition.innerType);
    case "nullable":
      return `${within(definition.innerType)} | null`;
    case "array": {
      const element = within(definition.element);
      return /^\w+$/.test(element) ? `readonly ${element}[]` : `ReadonlyArray<${element}>`;
    }
    case "tuple":
      return `readonly [${definition.items.map(within).join(", ")}]`;
    case "record":
      return `Record<string, ${within(definition.valueType)}>`;
    case "union": {
      const options = [...new Set(definition.options.map(within))];
      return options.join(options.length > 4 ? `\n${indent}  | ` : " | ");
    }
    case "object": {
      const bases = basesOf(schema);
      const own = [...fieldsOf(schema)].filter(([key]) => !bases.some((base) => fieldsOf(base).has(key)));
      const body = `{\n${own.map((field) => fieldOf(schema, field, `${indent}  `)).join("")}${indent}}`;
      return [...bases.map(nameOf), body].join(" & ");
    }
    default:
      throw new Error(`packaging/format_types.ts has no TypeScript type for zod's "${definition.type}"`);
  }
}

/** Whether an object has each field of another, as the very same declaration, and more. */
function buildsOn(schema: Schema, base: Schema): boolean {
  const [fields, shared] = [fieldsOf(schema), [...fieldsOf(base)]];
  return shared.length > 1 && shared.length < fields.size && shared.every(([key, field]) => fields.get(key) === field);
}

/** The named objects that an object builds on, less those that it has through another. */
function basesOf(schema: Schema): Schema[] {
  const bases = [...namedSchemas().values()].filter((base) => buildsOn(schema, base));
  return bases.filter((base) => !bases.some((other) => buildsOn(other, base)));
}

/** A tag, such as `kind: "box"`, shows what its object is. */
function fieldOf(parent: Schema, [key, field]: [string, Schema], indent: string): string {
  const description = descriptionOf(field) ?? (choicesOf(field).length === 1 ? descriptionOf(parent) : undefined);
  return `${comment(description, indent)}${indent}${key}${isRequired(field) ? "" : "?"}: ${typeOf(field, indent)};\n`;
}

/** The text of `types.ts`. In the order of their names, two changes seldom touch the same lines. */
export function formatTypes(): string {
  const types = [...namedSchemas()].filter(([name]) => !FROM_BASE.includes(name))
    .sort(([a], [b]) => a < b ? -1 : 1)
    .map(([name, schema]) => `${comment(descriptionOf(schema), "")}export type ${name} = ${spelledOut(schema, "")};\n`);
  return [HEAD, ...types].join("\n");
}

if (import.meta.main) Deno.writeTextFileSync(TYPES_FILE, formatTypes());
