/** Rewrites a whole value in the canonical spelling. */
import {
  byVariant,
  definitionOf,
  type Fields,
  fieldsOf,
  isObject,
  partsOf,
  type Schema,
  variantsOf,
} from "./declaration.ts";
import { respellerOf } from "./respell.ts";
import { perSpelling, type Spelling } from "./spelling.ts";

type Folder = (value: unknown) => unknown;

/** It may change lists and maps in place. What it does not recognise, it leaves for the diagnosis. */
export function fold(schema: Schema, value: unknown, spelling: Spelling): unknown {
  const folder = folderOf(schema, spelling);
  return folder ? folder(value) : value;
}

/** Nothing for a schema that has only one spelling, all the way down. */
const folderOf: (schema: Schema, spelling: Spelling) => Folder | undefined = perSpelling((schema, spelling) => {
  const [respell, foldParts] = [respellerOf(schema, spelling), partsFolderOf(schema, spelling)];
  return respell && foldParts ? (value) => foldParts(respell(value)) : respell ?? foldParts;
});

function partsFolderOf(schema: Schema, spelling: Spelling): Folder | undefined {
  const variants = variantsOf(schema);
  if (variants) {
    const folderFor = byVariant(variants, (option) => fieldsFolder(option, spelling));
    return (value) => isObject(value) ? folderFor(value)?.(value) ?? value : value;
  }
  const { type } = definitionOf(schema);
  if (type === "object") return fieldsFolder(schema, spelling);
  const parts = partsOf(schema).map((part) => folderOf(part, spelling));
  if (!parts.some(Boolean)) return undefined;
  const inner = parts[0]!;
  switch (type) {
    case "optional":
    case "nullable":
      return (value) => value == null ? value : inner(value);
    case "union":
      return (value) => parts.reduce((folded, foldOption) => foldOption ? foldOption(folded) : folded, value);
    case "record":
      return (value) => {
        if (isObject(value)) { for (const key of Object.keys(value)) value[key] = inner(value[key]); }
        return value;
      };
    default:
      return (value) => {
        if (!Array.isArray(value)) return value;
        for (let at = 0; at < value.length; at++) {
          const foldItem = type === "array" ? inner : parts[at];
          if (foldItem) value[at] = foldItem(value[at]);
        }
        return value;
      };
  }
}

function fieldsFolder(schema: Schema, spelling: Spelling): Folder {
  const fields = [...fieldsOf(schema)].map(([key, field]) => ({ key, foldField: folderOf(field, spelling) }))
    .filter(({ foldField }) => foldField);
  return (value) => {
    if (!isObject(value)) return value;
    for (const { key, foldField } of fields) if (key in value) (value as Fields)[key] = foldField!(value[key]);
    return value;
  };
}
