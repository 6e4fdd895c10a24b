/** Gives an object its canonical keys, and an enum its canonical tag, however they are written. */
import type { Path } from "../../base/finding.ts";
import { type Fields, fieldsOf, isObject, isRequired, type Schema, variantsOf } from "./declaration.ts";
import type { NameFinder, Role, Spelling } from "./spelling.ts";

/** Filled in with where each part of a respelled value lies in the value as it was written. */
export type Origins = Map<string | number, Path>;

/** An enum's value, in any of serde's taggings. */
export interface Variant {
  readonly name: string;
  /** The key that holds the name, if the content is what stands beside it. */
  readonly tagKey?: string;
  readonly content: unknown;
  readonly contentAt: Path;
}

const DEEPEST_LEVEL = 8;
const JSON_TEXT = /^\s*(?:\{\s*["}]|\[\s*(?:["{\]]|null))/;

/** Whether a value is a string that was meant to hold a record or a part of one. */
export function isJsonText(value: unknown): value is string {
  return typeof value === "string" && JSON_TEXT.test(value);
}

/** A logger writes what it is handed as a string. One that does not parse is left for the diagnosis. */
export function decoded(value: unknown, { dialect }: Spelling): unknown {
  if (!dialect.record || !isJsonText(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** A copy with our keys, and with levels and flattened fields put right. A key that is not ours stays as it is. */
export function respellFields(
  schema: Schema,
  value: Fields,
  spelling: Spelling,
  origins?: Origins,
  at: Path = [],
  fields: Fields = {},
): Fields {
  const roleOf = spelling.roleIn(schema);
  const gathered: Record<string, Fields> = {};
  const isTaken = ({ field, isPart }: Exclude<Role, string>, key: string, from: Fields) =>
    !(isPart && field in gathered) && (field in fields || (field !== key && field in from));
  const take = (from: Fields, path: Path) => {
    for (const key in from) {
      const role = roleOf(key);
      if (role === "ignored" || (role === "level" && from[key] === null)) continue;
      const level = role === "level" && path.length < DEEPEST_LEVEL ? decoded(from[key], spelling) : undefined;
      if (isObject(level)) {
        take(level, [...path, key]);
        continue;
      }
      // Of two keys that mean one field, the one that is not ours is left over, to be reported.
      if (typeof role !== "object" || isTaken(role, key, from)) {
        const name = Object.hasOwn(fields, key) ? `${path.join(".")}.${key}` : key;
        Object.defineProperty(fields, name, { value: from[key], enumerable: true, writable: true, configurable: true });
        origins?.set(name, [...path, key]);
      } else if (role.isPart) {
        (fields[role.field] = gathered[role.field] ??= {})[key] = from[key];
        origins?.set(role.field, path);
      } else {
        fields[role.field] = from[key];
        origins?.set(role.field, [...path, key]);
      }
    }
  };
  take(value, at);
  return fields;
}

/** Finds the name in `"Name"`, `{"Name":…}` or `{"type":"Name",…}`. Our own `key`, if it is there, is the tag. */
export function variantIn(value: unknown, nameFor: NameFinder, spelling: Spelling, key?: string): Variant | undefined {
  if (!isObject(value)) {
    const name = nameFor(value);
    return name === undefined ? undefined : { name, content: undefined, contentAt: [] };
  }
  const keys = Object.keys(value);
  const tagKey = key !== undefined && key in value
    ? key
    : keys.find((each) => spelling.isTagKey(each) && nameFor(value[each]) !== undefined);
  if (tagKey === undefined) {
    // Go has a field for each variant, and all but one are null.
    const given = keys.length > 1 ? keys.filter((each) => value[each] !== null || !nameFor(each)) : keys;
    const name = given.length === 1 ? nameFor(given[0]) : undefined;
    return name === undefined ? undefined : { name, content: value[given[0]], contentAt: given };
  }
  const { [tagKey]: tag, ...content } = value;
  const name = nameFor(tag);
  return name === undefined ? undefined : { name, tagKey, content, contentAt: [] };
}

/** A value of a tagged union as its tag and fields. One whose option cannot be told stays as it is. */
export function respellVariant(union: Schema, value: unknown, spelling: Spelling, origins?: Origins): unknown {
  const { key, options } = variantsOf(union)!;
  const variant = variantIn(value, spelling.nameIn(union), spelling, key) ?? untagged(union, value, spelling);
  if (!variant) return value;
  const { name, tagKey } = variant;
  const option = options.get(name)!;
  let { content, contentAt } = variant;
  origins?.set(key, tagKey === undefined ? contentAt : [tagKey]);
  const contentKey = tagKey === undefined ? undefined : contentKeyOf(option, content as Fields, spelling);
  if (contentKey !== undefined) {
    [content, contentAt] = [decoded((content as Fields)[contentKey], spelling), [contentKey]];
  }

  const fields: Fields = { [key]: name };
  if (content == null || (Array.isArray(content) && content.length === 0 && requiredOf(option, key).length === 0)) {
    return fields;
  }
  if (isObject(content)) {
    return key in content ? value : respellFields(option, content, spelling, origins, contentAt, fields);
  }
  // A newtype or a tuple variant gives the required fields in order.
  const names = requiredOf(option, key);
  const items = names.length === 1 ? [content] : content;
  if (!Array.isArray(items) || items.length !== names.length) return value;
  names.forEach((field, index) => {
    const [item, at] = [items[index], names.length === 1 ? contentAt : [...contentAt, index]];
    // As in `Create(id, Node)`, where the node holds the shape and the optional fields.
    if (isObject(item) && field in respellFields(option, item, spelling)) {
      return void respellFields(option, item, spelling, origins, at, fields);
    }
    fields[field] = item;
    origins?.set(field, at);
  });
  return fields;
}

/** The names of an option's required fields, without its tag. */
export function requiredOf(option: Schema, tagKey: string): string[] {
  return [...fieldsOf(option)].filter(([name, field]) => name !== tagKey && isRequired(field)).map(([name]) => name);
}

function contentKeyOf(option: Schema, beside: Fields, spelling: Spelling): string | undefined {
  const keys = Object.keys(beside);
  if (keys.length !== 1) return undefined;
  const [key] = keys;
  const role = spelling.roleIn(option)(key);
  if (role !== undefined && role !== "level") return undefined;
  return (isObject(beside[key]) ? spelling.holdsFieldsOf(option)(key) : spelling.holdsContent(key)) ? key : undefined;
}

/** The tags of the options that a value with no tag has the keys of. */
export function optionsByKeys(union: Schema, value: unknown, spelling: Spelling): string[] {
  const { key, options } = variantsOf(union)!;
  if (key === "type" || (value !== null && !isObject(value))) return [];
  const keys = Object.keys(value ?? {});
  const tags = [...options].filter(([, option]) => {
    if (value === null) return fieldsOf(option).size === 1;
    if (keys.length === 0 || key in value || !keys.every(spelling.roleIn(option))) return false;
    const fields = respellFields(option, value, spelling);
    return Object.keys(fields).every((name) => fieldsOf(option).has(name)) &&
      requiredOf(option, key).every((name) => name in fields);
  }).map(([tag]) => tag as string);
  // Several shapes need only `points`, and this one is in every engine.
  return tags.includes("segments") ? ["segments"] : tags;
}

function untagged(union: Schema, value: unknown, spelling: Spelling): Variant | undefined {
  const tags = spelling.dialect.untagged ? optionsByKeys(union, value, spelling) : [];
  return tags.length === 1 ? { name: tags[0], content: value, contentAt: [] } : undefined;
}
