/**
 * Says why a value does not fit its schema. It follows the declaration itself and asks zod only about single values:
 * zod's own report on a long list of errors overflows the stack, and knows nothing of rules or near misses.
 */
import * as z from "zod";
import { errorAt, type Finding, isError, MAX_FINDINGS_PER_RECORD, type Path } from "../../base/finding.ts";
import { nearestName } from "../../base/nearest_name.ts";
import { camera, frameSize, MAX_FRAME_SIDE } from "../camera.ts";
import { F32_MAX, lineWidth, MAX_WIDTH, MIN_WIDTH, style, transform } from "../values.ts";
import { shape } from "../shapes/table.ts";
import {
  choicesOf,
  type Definition,
  definitionOf,
  type Fields,
  fieldsOf,
  isObject,
  isRequired,
  partsOf,
  type Schema,
  unwrapped,
  variantsOf,
  withoutElements,
} from "./declaration.ts";
import { fits, testOf } from "./fits.ts";
import { onlyKey } from "./respell.ts";
import { optionsByKeys } from "./respell_objects.ts";
import { namesOf, type Spelling } from "./spelling.ts";
import { hasRules, inspect } from "./value_rules.ts";
import { choiceHelp, intendedKey, isInteger, listed, shortened, shown, subject, typeHelp, wanted } from "./wording.ts";

/** What a value is part of, where that decides which rule a bad number breaks. */
type Setting = "geometry" | "camera" | "size" | undefined;

interface Site {
  readonly path: Path;
  readonly setting: Setting;
  readonly findings: Finding[];
  readonly spelling: Spelling;
}

const SETTINGS = new Map<Definition, Setting>([
  [definitionOf(shape), "geometry"],
  [definitionOf(transform), "geometry"],
  [definitionOf(style), "geometry"],
  [definitionOf(camera), "camera"],
  [definitionOf(frameSize), "size"],
]);

/** Everything wrong with a value that has been folded, which lies at `path` in its record. */
export function diagnose(schema: Schema, value: unknown, path: Path, spelling: Spelling): Finding[] {
  const findings: Finding[] = [];
  visit(schema, value, { path, setting: undefined, findings, spelling });
  return findings;
}

function visit(declared: Schema, value: unknown, outer: Site): void {
  const { findings, path } = outer;
  const before = findings.length;
  if (isFull(findings)) return;
  if (fits(declared, value)) return inspect(declared, value, findings, path);
  const schema = unwrapped(declared);
  const definition = definitionOf(schema);
  const site = { ...outer, setting: SETTINGS.get(definition) ?? outer.setting };
  if (variantsOf(schema)) visitVariant(schema, value, site);
  else if (definition.type === "object" && isObject(value)) visitFields(schema, value, site);
  else if (definition.type === "record" && isObject(value)) {
    for (const [key, item] of Object.entries(value)) {
      if (fits(definition.keyType, key)) visit(definition.valueType, item, at(site, key));
      else findings.push(errorAt([...path, key], "malformed", `${shown(key)} cannot be a key of ${subject(path)}`));
    }
  } else if (definition.type === "array" && Array.isArray(value)) {
    if (!fits(withoutElements(schema), value)) findings.push(valueError(withoutElements(schema), value, site));
    else visitItems(definition.element, value, site);
  } else if (definition.type === "tuple" && Array.isArray(value) && value.length === definition.items.length) {
    definition.items.forEach((item, index) => visit(item, value[index], at(site, index)));
  } else if (definition.type === "union") {
    const option = partsOf(schema).find((each) => resembles(each, value));
    if (option) visit(option, value, site);
  } else if (definition.type === "number") findings.push(numberError(schema, value, site));
  else findings.push(valueError(schema, value, site));
  if (findings.length === before) findings.push(wrongType(schema, value, site));
}

function at(site: Site, step: string | number): Site {
  return { ...site, path: [...site.path, step] };
}

/** Whether a value was evidently meant as this option of an untagged union. */
function resembles(option: Schema, value: unknown): boolean {
  if (isObject(value)) return [...fieldsOf(option).keys()].some((key) => key in value);
  const { type } = definitionOf(option);
  return Array.isArray(value) ? type === "array" || type === "tuple" : type === "number" && typeof value === "number";
}

function visitVariant(union: Schema, value: unknown, site: Site): void {
  const { path, findings, spelling } = site;
  const { key, options } = variantsOf(union)!;
  const tags = namesOf(union).map(spelling.ownName);
  const report = (at: Path, message: string, help?: string) =>
    void findings.push(errorAt(at, "malformed", message, help));
  const unknown = (tag: unknown, at: Path, tagKey = key) =>
    report(at, `${shown(tag)} is not a known \`${shortened(tagKey)}\``, choiceHelp(tag, tags));
  if (typeof value === "string" && /^\w+$/.test(value)) return unknown(value, path);
  if (!isObject(value)) return;
  const option = options.get(value[key]);
  if (option) return visit(option, value, site);
  const tagKey = key in value ? key : Object.keys(value).find((name) => spelling.isTagKey(name));
  const only = onlyKey(value);
  const tag = tagKey === undefined ? only : value[tagKey];
  if (spelling.nameIn(union)(tag) !== undefined) {
    return report(path, `${shown(tag)} must hold an object of its fields, with no \`${key}\``);
  }
  if (tagKey !== undefined) return unknown(tag, [...path, tagKey], tagKey);
  const isVariant = only && (/^[A-Z]/.test(only) || nearestName(only, tags)) && !intendedKey(only, [key]);
  if (isVariant) return unknown(only, path);
  const fitting = spelling.dialect.untagged ? optionsByKeys(union, value, spelling) : [];
  const slip = Object.keys(value).find((name) => intendedKey(name, [spelling.ownName(key)]));
  const help = fitting.length > 1
    ? `its keys fit ${listed(fitting.map(shown), "and")}, so it needs a tag`
    : slip
    ? `write \`${key}\` for \`${slip}\``
    : choiceHelp(undefined, tags);
  report(path, `${subject(path)} has no \`${key}\``, help);
}

function visitItems(element: Schema, items: unknown[], site: Site): void {
  const isSound = hasRules(element) ? undefined : testOf(element);
  for (let index = 0; index < items.length && !isFull(site.findings); index++) {
    if (!isSound?.(items[index])) visit(element, items[index], at(site, index));
  }
}

function isFull(findings: readonly Finding[]): boolean {
  return findings.length >= MAX_FINDINGS_PER_RECORD && findings.some(isError);
}

function visitFields(schema: Schema, value: Fields, site: Site): void {
  const { path, findings, spelling } = site;
  const fields = fieldsOf(schema);
  const misspelled = new Set<string | undefined>();
  for (const key of Object.keys(value)) {
    const field = fields.get(key);
    if (field) visit(field, value[key], at(site, key));
    else if (!isFull(findings)) {
      const { intended, help } = spelling.adviceIn(schema)(key);
      misspelled.add(intended);
      findings.push(errorAt([...path, key], "malformed", `unknown key \`${shortened(key)}\``, help));
    }
  }
  for (const [key, field] of fields) {
    if (key in value || !isRequired(field) || misspelled.has(spelling.ownName(key))) continue;
    findings.push(errorAt(path, "malformed", `${subject(path)} has no \`${key}\``, `add \`${key}\`: ${wanted(field)}`));
  }
}

function wrongType(schema: Schema, value: unknown, { path, spelling }: Site): Finding {
  const message = `${subject(path)} must be ${wanted(schema)}, and this is ${shown(value)}`;
  const choices = choicesOf(schema).filter((choice) => typeof choice === "string").map(spelling.ownName);
  const nearest = choices.length > 0 && typeof value === "string" ? choiceHelp(value, choices) : undefined;
  return errorAt(path, "malformed", message, nearest?.endsWith("?") ? nearest : typeHelp(schema, value));
}

function numberError(schema: Schema, value: unknown, site: Site): Finding {
  const { path, setting } = site;
  const name = subject(path);
  const limit = limitOf(schema, site);
  if (
    typeof value === "number" && limit && !(setting === "geometry" && Math.abs(value) > F32_MAX) &&
    (value < limit[0] || value > limit[1])
  ) {
    const bound = value < 0 ? `at least ${limit[0]}` : `at most ${limit[1]}`;
    return errorAt(path, "limit", `${name} must be ${bound}, and this is ${value}`);
  }
  if (setting === "geometry" || !isInteger(schema)) {
    if (value === null || Number.isNaN(value)) {
      const message = `${name} is ${value === null ? "null, which is how serde and JavaScript write NaN" : "NaN"}`;
      return errorAt(path, "non-finite", message, "look for a division by zero, or a zero vector that was normalised");
    }
    if (typeof value === "number" && Math.abs(value) > F32_MAX) {
      const problem = Number.isFinite(value) ? `${value}, which is too large for f32` : "infinite";
      return errorAt(path, "non-finite", `${name} is ${problem}`);
    }
  }
  if (typeof value === "number" && definitionOf(schema) === definitionOf(unwrapped(lineWidth))) {
    const help = value < MIN_WIDTH ? "a width is in pixels, not in blocks; to hide a node, use `visible`" : undefined;
    return errorAt(
      path,
      "width-range",
      `a width runs from ${MIN_WIDTH} to ${MAX_WIDTH} px, and this is ${value}`,
      help,
    );
  }
  return valueError(schema, value, site);
}

/** The range outside which a number breaks a limit: a frame's side, a block's coordinate or a ray's origin. */
function limitOf(schema: Schema, { path, setting }: Site): [number, number] | undefined {
  if (setting === "size") return [-Infinity, MAX_FRAME_SIDE];
  const definition = definitionOf(schema);
  const isCoordinate = "format" in definition && definition.format === "int32" && typeof path.at(-1) === "number";
  const isOrigin = path.length === 2 && path[0] === "origin";
  return isCoordinate || isOrigin ? [-(2 ** 31), 2 ** 31 - 1] : undefined;
}

/** The error of a value that has no parts to blame. */
function valueError(schema: Schema, value: unknown, site: Site): Finding {
  const { path, setting } = site;
  const definition = definitionOf(schema);
  // Of a number beyond the safe integers zod says only that, so it is asked about the nearest one within them.
  const isUnsafe = typeof value === "number" && isInteger(schema) && Math.abs(value) > Number.MAX_SAFE_INTEGER;
  const issueOf = (given: unknown) => z.safeParse(schema, given).error?.issues[0];
  const nearest = isUnsafe ? issueOf(Math.sign(value) * Number.MAX_SAFE_INTEGER) : undefined;
  const issue = definition.type === "tuple" ? undefined : nearest ?? issueOf(value);
  if (issue?.code === "invalid_format") {
    return errorAt(path, "malformed", `${subject(path)} is not in the right form: ${issue.message}`);
  }
  if (issue?.code !== "too_big" && issue?.code !== "too_small") return wrongType(schema, value, site);
  const tooBig = issue.code === "too_big";
  const relation = issue.inclusive === false ? (tooBig ? "below" : "above") : (tooBig ? "at most" : "at least");
  const bound = `${issue.exact ? "exactly" : relation} ${tooBig ? issue.maximum : issue.minimum}`;
  if (typeof value !== "number") {
    const message = `the length of ${subject(path)} must be ${bound}, and this is ${(value as string).length}`;
    return errorAt(path, tooBig && !issue.exact ? "limit" : "malformed", message);
  }
  const rule = setting === "camera" ? "camera" : "malformed";
  return errorAt(path, rule, `${subject(path)} must be ${bound}, and this is ${value}`);
}
