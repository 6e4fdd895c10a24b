/**
 * From what a survey left over to settings of a dialect. A name is never taken for one of ours that the log also uses
 * in that place: beside `color`, a `colour` is a typo, and must stay an error.
 */
import {
  definitionOf,
  fieldsOf,
  isObject,
  isRequired,
  partsOf,
  unwrapped,
  variantsOf,
} from "../../format/check/declaration.ts";
import { isColor } from "../../format/check/respell.ts";
import { optionsByKeys, requiredOf } from "../../format/check/respell_objects.ts";
import { namesOf, type Spelling } from "../../format/check/spelling.ts";
import type { Dialect } from "../../format/types.ts";
import { record } from "../../format/records/mod.ts";
import { op } from "../../format/records/ops.ts";
import { best, isKeyLike, keysLike, likeliest, mostResemble, nameLikeness } from "./likeness.ts";
import type { Site, Survey } from "./survey.ts";

/** One setting of a dialect, and why it is thought right. */
export interface Guess {
  readonly adds: Dialect;
  readonly message: string;
}

/** The guesses that a survey allows, the surer kinds first. One may change what the next should be, so take one. */
export function* guessesFrom(survey: Survey): Generator<Guess> {
  const { spelling } = survey;
  const sites = [...survey.sites.values()];
  const enums = sites.filter(({ schema }) => namesOf(schema).length > 0 && fieldsOf(schema).size === 0);
  const objects = sites.filter(({ schema }) => fieldsOf(schema).size > 0);
  for (const site of enums) yield* tagKeys(site, spelling);
  for (const site of enums) yield* tagsByName(site);
  for (const site of objects) yield* levels(site, spelling);
  for (const site of objects) yield* keysByName(site, spelling);
  for (const site of objects) yield* flattened(site, spelling);
  for (const site of enums) yield* tagsByFields(site, spelling);
  for (const site of objects) yield* keysByShape(site, spelling);
  if (survey.bareColors.length > 0) yield colors(survey.bareColors.flat());
  for (const site of sites) yield* ignored(site);
}

function naming(theirs: string, ours: string, { label }: Site, by: string): Guess {
  return { adds: { names: { [theirs]: ours } }, message: `\`${theirs}\` in ${label} is our \`${ours}\`, by its ${by}` };
}

/** The most common first, so that a rare typo does not take the place of the name that it is a slip for. */
function unknownOf({ unknown }: Site): [string, unknown[]][] {
  return [...unknown].map(([name, { values }]): [string, unknown[]] => [name, values])
    .sort(([, a], [, b]) => b.length - a.length);
}

function unusedOf({ schema, used }: Site): string[] {
  // A style's `width` and `width_px` are one field.
  const hasWidth = used.has("width") || used.has("width_px");
  return namesOf(schema).filter((name) => !used.has(name) && name !== "width_px" && !(name === "width" && hasWidth));
}

function keysIn(values: readonly unknown[]): string[] {
  return [...new Set(values.filter(isObject).flatMap(Object.keys))];
}

function* tagKeys(site: Site, spelling: Spelling): Generator<Guess> {
  const variants = variantsOf(site.schema);
  const values = site.tagless.map(({ value }) => value);
  if (!variants || values.length === 0) return;
  const key = best(keysIn(values), (key) => {
    const tags = values.map((value) => value[key]).filter((tag) => typeof tag === "string" || typeof tag === "number");
    if (2 * tags.length <= values.length || spelling.isKeyOf(site.schema, key)) return 0;
    const known = tags.filter((tag) => spelling.nameIn(site.schema)(tag) ?? likeliest(`${tag}`, namesOf(site.schema)));
    return known.length / tags.length + Math.max(...["op", "type", "kind"].map((name) => nameLikeness(key, name))) / 4;
  });
  if (key !== undefined && site.used.size === 0) {
    yield { adds: { names: { [key]: variants.key } }, message: `\`${key}\` in ${site.label} holds the tag` };
  } else if (site.used.size === 0 && values.some((value) => optionsByKeys(site.schema, value, spelling).length === 1)) {
    yield { adds: { untagged: true }, message: `${site.label} has no tag, so its keys tell its kind` };
  }
}

function* tagsByName(site: Site): Generator<Guess> {
  for (const [name] of unknownOf(site)) {
    const ours = likeliest(name, namesOf(site.schema));
    if (ours !== undefined && !site.used.has(ours)) yield naming(name, ours, site, "name");
  }
}

function* tagsByFields(site: Site, spelling: Spelling): Generator<Guess> {
  const variants = variantsOf(site.schema);
  if (!variants) return;
  for (const [name, contents] of unknownOf(site)) {
    const keys = keysIn(contents).filter((key) =>
      !spelling.isIgnored(key) && contents.some((content) => isObject(content) && content[key] !== null)
    );
    const within = keysIn(contents.filter(isObject).flatMap(Object.values));
    const ours = best(namesOf(site.schema), (tag) => {
      const option = variants.options.get(tag)!;
      const fields = fieldsOf(option);
      const isNamed = (field: string) => [...keys, ...within].some((key) => isKeyLike(key, field));
      const strangers = keys.filter((key) => keysLike(option, [key]) === 0);
      const isShaped = (field: string) =>
        strangers.some((key) =>
          mostResemble(fields.get(field)!, contents.filter(isObject).map((each) => each[key]), spelling)
        );
      const isThere = requiredOf(option, variants.key).every((field) => isNamed(field) || isShaped(field));
      if (!isThere || (keys.length > 0 && strangers.length === keys.length)) return 0;
      // It takes the most keys by name, has room for the others, and has the fewest fields left over.
      return 1 + keysLike(option, [...keys, ...within]) + Number(keys.length < fields.size) / 2 - fields.size / 100;
    });
    const isBare = /^\w/.test(name) && contents.every((content) => content == null || isObject(content));
    const isSlip = likeliest(name, [...site.used]) !== undefined;
    if (ours && isBare && !isSlip && !site.used.has(ours)) yield naming(name, ours, site, "fields");
  }
}

function* levels(site: Site, spelling: Spelling): Generator<Guess> {
  const unused = unusedOf(site);
  for (const [key, values] of unknownOf(site)) {
    const inner = keysIn(values);
    const ours = inner.filter((each) =>
      unused.includes(spelling.nameIn(site.schema)(each) ?? likeliest(each, unused)!)
    );
    const isField = unused.some((name) => {
      const field = unwrapped(fieldsOf(site.schema).get(name)!);
      return nameLikeness(key, name) >= 2 && partsOf(field).length > 0 && mostResemble(field, values, spelling);
    });
    const exact = inner.filter((each) => unused.includes(spelling.nameIn(site.schema)(each)!));
    if (exact.length > 0 || (!isField && 2 * ours.length > inner.length)) {
      yield { adds: { levels: [key] }, message: `\`${key}\` in ${site.label} is an extra level around its fields` };
    }
  }
}

function fittingFields(site: Site, values: unknown[], spelling: Spelling): string[] {
  return unusedOf(site).filter((name) => mostResemble(fieldsOf(site.schema).get(name)!, values, spelling));
}

/** The closest pair of all comes first: of `edge_color` and `fill_color`, only one is our `color`. */
function keysByName(site: Site, spelling: Spelling): Guess[] {
  const pairs = unknownOf(site).flatMap(([key, values]) => {
    const ours = likeliest(key, fittingFields(site, values, spelling));
    const isSlip = ours !== undefined && [...site.used].some((name) => nameLikeness(key, name) === 3);
    return ours === undefined || isSlip ? [] : [{ key, ours, likeness: nameLikeness(key, ours) }];
  });
  return pairs.sort((a, b) => b.likeness - a.likeness).map(({ key, ours }) => naming(key, ours, site, "name"));
}

function* flattened(site: Site, spelling: Spelling): Generator<Guess> {
  for (const [name, declared] of fieldsOf(site.schema)) {
    const field = unwrapped(declared);
    if (isColor(field) || (!variantsOf(field) && fieldsOf(field).size === 0)) continue;
    for (const [key, values] of unknownOf(site)) {
      const part = likeliest(key, [...fieldsOf(field).keys()]);
      const isLike = part && nameLikeness(key, part) > 2 && mostResemble(fieldsOf(field).get(part)!, values, spelling);
      const message = `the fields of \`${name}\` stand in ${site.label} itself`;
      if (!spelling.isFlat(name)) {
        if (!site.used.has(name) && (spelling.isKeyOf(field, key) || isLike)) yield { adds: { flat: [name] }, message };
      } else if (isLike) yield naming(key, part, site, "name");
    }
  }
}

/** A number or a flag could be anything, so its shape tells only if the field cannot be left out. */
function* keysByShape(site: Site, spelling: Spelling): Generator<Guess> {
  const fitting = unknownOf(site).map(([key, values]) => ({
    key,
    fields: fittingFields(site, values, spelling).filter((name) =>
      values.some((value) => value !== null) &&
      (isRequired(fieldsOf(site.schema).get(name)!) ||
        (values.some((value) => typeof value === "object" && value !== null) && !partsOf(record).includes(site.schema)))
    ),
  }));
  // Any object could be a shape, so one whose keys fit another field is that field.
  for (const each of fitting) {
    const byKeys = each.fields.filter((name) => fieldsOf(unwrapped(fieldsOf(site.schema).get(name)!)).size > 0);
    if (byKeys.length > 0) each.fields = byKeys;
  }
  for (const { key, fields } of fitting) {
    const rivals = fitting.filter((other) => other.fields.includes(fields[0]));
    if (fields.length === 1 && rivals.length === 1) yield naming(key, fields[0], site, "values");
  }
}

function colors(channels: unknown[]): Guess {
  const numbers = channels.filter((channel) => typeof channel === "number");
  if (numbers.every(Number.isInteger) && numbers.some((channel) => channel > 1)) {
    return { adds: { colors: "srgba8" }, message: "a bare colour is sRGB from 0 to 255" };
  }
  const message = 'a bare colour is linear light from 0 to 1; the log cannot tell, so write "srgb" if it is sRGB';
  return { adds: { colors: "linear" }, message };
}

/** A picture, a depth buffer, a hit or a `Result`. Passed over, it would never be compared. */
function looksRecorded(value: unknown): boolean {
  if (typeof value === "string") return /^(?:data:image|iVBORw0KGgo|(?:Ok|Err)\(|e[AFJN][\w+/]{40})/.test(value);
  return isObject(value) && Object.keys(value).some((key) => /^(?:Ok|Err|[Dd]istance)$/.test(key));
}

/** Only what cannot change a verdict: a logger's keys, a vector's extras, and the empty fields of one struct for all ops. */
function* ignored(site: Site): Generator<Guess> {
  const { schema, label } = site;
  const isOp = partsOf(op).includes(schema);
  for (const [key, values] of unknownOf(site)) {
    const isSlip = namesOf(schema).some((name) => nameLikeness(key, name) === 3) ||
      unusedOf(site).some((name) => nameLikeness(key, name) === 4);
    const isEmpty = fieldsOf(schema).size > 0 && values.every((value) => value === null || (isOp && !value));
    const isLoggers = partsOf(record).includes(schema) && !values.some(looksRecorded);
    if (!isSlip && (isLoggers || isEmpty || (definitionOf(schema).type === "tuple" && key.length > 1))) {
      yield { adds: { ignore: [key] }, message: `\`${key}\` in ${label} is nothing of ours, and is passed over` };
    }
  }
}
