/** One form for all the ways to write a value, so that two can be compared. It follows the declaration. */
import { header } from "../records/header.ts";
import { op } from "../records/ops.ts";
import { type Color, color, DEPTH_MODES, literalColor, quaternion, type Style, style, transform } from "../values.ts";
import {
  type Definition,
  definitionOf,
  type Fields,
  fieldsOf,
  partsOf,
  type Schema,
  unwrapped,
  variantsOf,
} from "./declaration.ts";
import { NO_ROTATION, normalized, ORIGIN, UNIT_SCALE } from "../../base/math/pose.ts";
import type { Quat } from "../../base/math/vectors.ts";
import { differenceOf, type ValueDifference } from "../../base/plain_data.ts";
import { channelsOf } from "../../base/math/color.ts";
import { foldName } from "../../base/nearest_name.ts";
import { hexOf } from "../../base/words.ts";

const DEFAULTS = new Map<Definition, Fields>([
  [definitionOf(transform), { translation: ORIGIN, rotation: NO_ROTATION, scale: UNIT_SCALE }],
  [definitionOf(style), { color: "brass", width: 2, depth: "occluded" }],
  [definitionOf(op.options[0]), { transform: {}, style: {} }],
  [definitionOf(header), { budget: {}, registry: {}, chunk_size: 32, blend: "linear", buckets: DEPTH_MODES }],
]);

/** Values that have more than one form beyond their spelling. Each function is given parts in normal form. */
const FORMS = new Map<Definition, (value: never) => unknown>([
  [definitionOf(color), colorForm],
  [definitionOf(literalColor), colorForm],
  [definitionOf(quaternion), rotationForm],
  [definitionOf(style), ({ width_px, ...rest }: Style) => ({ ...rest, width: width_px ?? rest.width })],
]);

/** A checked value with its defaults filled in, and one form for each colour and rotation. */
export function normalForm(schema: Schema, value: unknown): unknown {
  if (value == null) return undefined;
  const given = unwrapped(schema);
  const parts = withNormalParts(given, value);
  const form = FORMS.get(definitionOf(given));
  return form ? form(parts as never) : parts;
}

/** Where two checked values first differ in what they mean. */
export function differenceInMeaning(schema: Schema, a: unknown, b: unknown): ValueDifference | undefined {
  // Filling in the defaults is slow, and needless for values that are written alike.
  return differenceOf(a, b) && differenceOf(normalForm(schema, a), normalForm(schema, b));
}

function withNormalParts(schema: Schema, value: unknown): unknown {
  const variants = variantsOf(schema);
  if (variants) return normalForm(variants.options.get((value as Fields)[variants.key])!, value);
  const parts = partsOf(schema);
  switch (definitionOf(schema).type) {
    case "object": {
      const defaults = DEFAULTS.get(definitionOf(schema));
      return Object.fromEntries(
        Array.from(
          fieldsOf(schema),
          ([key, field]) => [key, normalForm(field, (value as Fields)[key] ?? defaults?.[key])],
        ),
      );
    }
    case "array":
      return (value as unknown[]).map((item) => normalForm(parts[0], item));
    case "record":
      return Object.fromEntries(
        Object.entries(value as Fields).map(([key, item]) => [key, normalForm(parts[0], item)]),
      );
    default:
      return value;
  }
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
