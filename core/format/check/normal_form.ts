/** One form for all the ways to write a value, so that two can be compared. It follows the declaration. */
import type * as z from "zod";
import { getOrMake } from "../../base/get_or_make.ts";
import { color, literalColor, quaternion, style } from "../values.ts";
import type { Color, Style } from "../types.ts";
import {
  type Definition,
  definitionOf,
  type Fields,
  fieldsOf,
  isRequired,
  optionOf,
  partsOf,
  type Schema,
  schemaOfPart,
  unwrapped,
} from "./declaration.ts";
import { normalized } from "../../base/math/pose.ts";
import type { Quat } from "../../base/math/vectors.ts";
import { differenceOf, type ValueDifference } from "../../base/plain_data.ts";
import { channelsOf } from "../../base/math/color.ts";
import { foldName } from "../../base/nearest_name.ts";
import { hexOf } from "../../base/words.ts";

/** Values that have more than one form beyond their spelling. */
const FORMS = new Map<Definition, (value: never) => unknown>([
  [definitionOf(color), colorForm],
  [definitionOf(literalColor), colorForm],
  [definitionOf(quaternion), rotationForm],
  [definitionOf(style), ({ width_px, ...rest }: Style) => ({ ...rest, width: width_px ?? rest.width })],
]);

const defaults = new Map<Schema, unknown>();

/** A checked value with its defaults filled in, and one form for each colour and rotation. */
export function normalForm(schema: Schema, value: unknown): unknown {
  const given = unwrapped(schema);
  const filled = value ?? getOrMake(defaults, schema, defaultOf);
  if (filled === undefined) return undefined;
  const form = FORMS.get(definitionOf(given));
  return withNormalParts(given, form ? form(filled as never) : filled);
}

/** Where two checked values first differ in what they mean. */
export function differenceInMeaning(schema: Schema, a: unknown, b: unknown): ValueDifference | undefined {
  // Filling in the defaults is slow, and needless for values that are written alike.
  return differenceOf(a, b) && differenceOf(normalForm(schema, a), normalForm(schema, b));
}

/**
 * What an absent field stands for: the JSON after "Default:" in its description, or else an empty list or object.
 * A default that is given only in words is not filled in, so writing it out counts as a difference.
 */
function defaultOf(field: Schema): unknown {
  const stated = /Default: (true|false|-?[\d.]*\d|"[^"]*"|\[[^\]]*\]|\{[^}]*\})[.,]( |$)/.exec(
    (field as z.ZodType).description ?? "",
  );
  if (stated) return JSON.parse(stated[1]);
  const { type } = definitionOf(unwrapped(field));
  if (type === "array") return [];
  const mayBeEmpty = type === "record" || (type === "object" && !partsOf(unwrapped(field)).some(isRequired));
  return mayBeEmpty ? {} : undefined;
}

/** The default of each field of an object. */
export function defaultsOf(schema: Schema): Fields {
  return Object.fromEntries(Array.from(fieldsOf(schema), ([key, field]) => [key, defaultOf(field)]));
}

function withNormalParts(schema: Schema, value: unknown): unknown {
  const option = optionOf(schema, value);
  if (option) return normalForm(option, value);
  const { type } = definitionOf(schema);
  const formAt = (step: string | number) => normalForm(schemaOfPart(schema, value, step)!, (value as Fields)[step]);
  if (type === "array") return Array.from(value as unknown[], (_, index) => formAt(index));
  if (type !== "object" && type !== "record") return value;
  const keys = type === "object" ? [...fieldsOf(schema).keys()] : Object.keys(value as Fields);
  return Object.fromEntries(keys.map((key) => [key, formAt(key)]));
}

function colorForm(value: Color): unknown {
  if (typeof value === "string" && value[0] !== "#") return foldName(value);
  const levels = channelsOf(value, "srgb").map((channel) => 255 * channel);
  return levels.every((level) => Math.abs(level - Math.round(level)) < 1e-4) ? hexOf(levels) : value;
}

/** A rotation and its negative, at any length, are one. */
function rotationForm(rotation: Quat): number[] {
  const unit = normalized(rotation, [0, 0, 0, 0]);
  const sign = Math.sign(unit.findLast((component) => component !== 0)!);
  return unit.map((component) => Math.round(sign * component * 1e12) / 1e12);
}
