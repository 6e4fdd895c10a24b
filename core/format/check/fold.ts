/** Rewrites the other spellings that a file may use as the canonical one: serde's enums, and case, `_` and `-`. */
import { color } from "../values.ts";
import { foldName } from "../../base/nearest_name.ts";
import {
  byVariant,
  choicesOf,
  definitionOf,
  type Fields,
  fieldsOf,
  isObject,
  isRequired,
  partsOf,
  perSchema,
  type Schema,
  type Variants,
  variantsOf,
} from "./declaration.ts";

/** Returns the value respelled, in place where it can. What it does not recognise, it leaves for the diagnosis. */
type Folder = (value: unknown) => unknown;

const MAX_REMEMBERED_SPELLINGS = 256;

const hasSpellings: (schema: Schema) => boolean = perSchema((schema) =>
  definitionOf(schema).type === "union" || choicesOf(schema).length > 0 || partsOf(schema).some(hasSpellings)
);

/** Respells a value for a schema. */
export function fold(schema: Schema, value: unknown): unknown {
  return folderOf(schema)(value);
}

/** Gives a value of a tagged union its canonical tag, and leaves its fields as they are. */
export const tagFolderOf: (union: Schema) => Folder = perSchema((union): Folder => {
  const variants = variantsOf(union)!;
  const { key } = variants;
  const tagFor = spellings(variants.options.keys());
  return (value) => {
    if (isObject(value) && key in value) {
      value[key] = tagFor(value[key]) ?? value[key];
      return value;
    }
    const name = typeof value === "string" ? value : onlyKey(value);
    const tag = tagFor(name);
    if (tag === undefined) return value;
    return fromSerde(variants, tag, isObject(value) ? value[name!] : undefined) ?? value;
  };
});

const folderOf: (schema: Schema) => Folder = perSchema((schema): Folder => {
  if (!hasSpellings(schema)) return (value) => value;
  const variants = variantsOf(schema);
  if (variants) {
    const foldTag = tagFolderOf(schema);
    const folderFor = byVariant(variants, folderOf);
    return (spelled) => {
      const value = foldTag(spelled);
      return isObject(value) ? folderFor(value)?.(value) ?? value : value;
    };
  }
  const { type } = definitionOf(schema);
  if (type === "object") return objectFolder(schema);
  if (type === "union") return unionFolder(schema);
  if (type === "enum" || type === "literal") {
    const choiceFor = spellings(choicesOf(schema));
    return (value) => choiceFor(value) ?? value;
  }
  const parts = partsOf(schema).map(folderOf);
  if (type === "optional" || type === "nullable") return parts[0];
  return (value) => {
    if (type === "record" && isObject(value)) {
      for (const key of Object.keys(value)) value[key] = parts[0](value[key]);
    } else if (type !== "record" && Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) value[i] = (parts[i] ?? parts[0])(value[i]);
    }
    return value;
  };
});

function objectFolder(schema: Schema): Folder {
  const fields = [...fieldsOf(schema)].filter(([, field]) => hasSpellings(field))
    .map(([key, field]) => ({ key, foldField: folderOf(field) }));
  return (value) => {
    if (!isObject(value)) return value;
    for (const { key, foldField } of fields) if (value[key] != null) value[key] = foldField(value[key]);
    return value;
  };
}

/** In an untagged union, such as a colour, an option with one key is a serde variant of that name. */
function unionFolder(schema: Schema): Folder {
  const options = partsOf(schema);
  const keyFor = spellings(
    options.flatMap((option) => fieldsOf(option).size === 1 ? [...fieldsOf(option).keys()] : []),
  );
  const takesTokens = definitionOf(schema) === definitionOf(color);
  const folders = options.filter(hasSpellings).map(folderOf);
  return (value) => {
    const name = onlyKey(value);
    if (name !== undefined) {
      const content = (value as Fields)[name];
      const key = keyFor(name);
      if (key !== undefined) value = { [key]: content };
      else if (takesTokens && foldName(name) === "token" && typeof content === "string" && content[0] !== "#") {
        return content;
      }
    }
    return folders.reduce((folded, foldOption) => foldOption(folded), value);
  };
}

/** The fields of a unit, struct, newtype or tuple variant. The last two give the required fields in order. */
function fromSerde({ key, options }: Variants, tag: string, content: unknown): Fields | undefined {
  if (content == null) return { [key]: tag };
  if (isObject(content)) return key in content ? undefined : { [key]: tag, ...content };
  const names = [...fieldsOf(options.get(tag)!)].filter(([name, field]) => name !== key && isRequired(field));
  const values = names.length === 1 ? [content] : content;
  if (!Array.isArray(values) || values.length !== names.length) return undefined;
  return Object.fromEntries([[key, tag], ...names.map(([name], index) => [name, values[index]])]);
}

export function onlyKey(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  const keys = Object.keys(value);
  return keys.length === 1 ? keys[0] : undefined;
}

/** Finds the name that a value spells, and remembers the spellings that it meets. */
function spellings(choices: Iterable<unknown>): (value: unknown) => string | undefined {
  const names = new Map<string, string>();
  for (const name of choices) if (typeof name === "string") names.set(foldName(name), name);
  return (value) => {
    if (typeof value !== "string") return undefined;
    const known = names.get(value);
    if (known !== undefined) return known;
    const name = names.get(foldName(value));
    if (name !== undefined && names.size < MAX_REMEMBERED_SPELLINGS) names.set(value, name);
    return name;
  };
}
