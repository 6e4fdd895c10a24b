/**
 * Puts one level of a value into the canonical spelling, and leaves its parts as they are. Folding does this all the
 * way down, locating does it along one path, and `overlay profile` looks at what it leaves over.
 */
import { foldName } from "../../base/nearest_name.ts";
import { color, id, literalColor, objectId, ownerName, quaternion } from "../values.ts";
import { choicesOf, definitionOf, type Fields, isObject, partsOf, type Schema, variantsOf } from "./declaration.ts";
import { decoded, type Origins, respellFields, respellVariant, type Variant, variantIn } from "./respell_objects.ts";
import { perSpelling, type Spelling } from "./spelling.ts";

/** It never changes what it is given. What it does not recognise, it gives back for the diagnosis. */
export type Respeller = (value: unknown, origins?: Origins) => unknown;

const CHANNELS = [..."rgba"];
/** The keys of a vector that is written as an object, by its length. */
const COMPONENTS: Record<number, string[][]> = {
  2: [[..."xy"], ["width", "height"]],
  3: [[..."xyz"]],
  4: [CHANNELS, [..."xyz", "value"]],
};

export function isColor(schema: Schema): boolean {
  return definitionOf(schema) === definitionOf(color) || definitionOf(schema) === definitionOf(literalColor);
}

/** The keys that a tuple may be written with, in each order that it knows. */
export function componentsOf(tuple: Schema): string[][] {
  return definitionOf(tuple) === definitionOf(quaternion) ? [[..."xyzw"]] : COMPONENTS[partsOf(tuple).length] ?? [];
}

/** Nothing for a schema that has only one spelling. */
export const respellerOf: (schema: Schema, spelling: Spelling) => Respeller | undefined = perSpelling(
  (schema, spelling): Respeller | undefined => {
    if (variantsOf(schema)) return (value, origins) => respellVariant(schema, value, spelling, origins);
    if (isColor(schema)) return colorRespeller(schema, spelling);
    const definition = definitionOf(schema);
    if (definition === definitionOf(id) || definition === definitionOf(objectId)) {
      return (value) => typeof value === "string" && /^(0|[1-9]\d*)$/.test(value) ? Number(value) : value;
    }
    if (definition === definitionOf(ownerName)) return (value) => Number.isSafeInteger(value) ? `${value}` : value;
    switch (definition.type) {
      case "object":
        return (value, origins) =>
          isObject(value) ? respellFields(schema, value, spelling, origins) : isEmptyList(value) ? {} : value;
      case "record":
        return (value) => isEmptyList(value) ? {} : value;
      case "array":
        return (value) => value === null || isEmptyObject(value) ? [] : decoded(value, spelling);
      case "tuple": {
        const orders = componentsOf(schema);
        return (value, origins) => isObject(value) && components(value, orders, spelling, origins) || value;
      }
      case "enum":
        return choiceRespeller(schema, spelling);
      default:
        return undefined;
    }
  },
);

function isEmptyList(value: unknown): boolean {
  return Array.isArray(value) && value.length === 0;
}

export function isEmptyObject(value: unknown): boolean {
  return isObject(value) && Object.keys(value).length === 0;
}

/** The values of an object that has just the keys of one of the `orders`. */
function components(value: Fields, orders: string[][], spelling: Spelling, origins?: Origins): unknown[] | undefined {
  const all = Object.keys(value);
  for (const order of orders) {
    const keys = order.map((name) => name in value ? name : all.find((key) => key.toLowerCase() === name));
    if (keys.includes(undefined) || !all.every((key) => keys.includes(key) || spelling.isIgnored(key))) continue;
    keys.forEach((key, index) => origins?.set(index, [key!]));
    return keys.map((key) => value[key!]);
  }
}

/** What a variant with no named fields holds, whichever way it is tagged. */
function contentOf(variant: Variant, spelling: Spelling): Pick<Variant, "content" | "contentAt"> {
  if (variant.tagKey === undefined) return variant;
  const entries = Object.entries(variant.content as Fields);
  if (entries.length === 0) return { content: undefined, contentAt: [] };
  const [key, content] = entries[0];
  return entries.length === 1 && spelling.holdsContent(key) ? { content, contentAt: [key] } : variant;
}

function choiceRespeller(schema: Schema, spelling: Spelling): Respeller {
  const choiceFor = spelling.nameIn(schema);
  // Only an answer can be Rust's `Result`, and only a refusal comes with a reason.
  const isAnswer = choicesOf(schema).includes("ok");
  return (written) => {
    const value = isAnswer ? fromDebugText(decoded(written, spelling)) : written;
    const key = isAnswer ? onlyKey(value) : undefined;
    const isErr = key !== undefined && foldName(key) === "err";
    const variant = variantIn(isErr ? (value as Fields)[key] : value, choiceFor, spelling);
    if (!variant || (isErr && variant.name === "ok")) return value;
    return isAnswer || contentOf(variant, spelling).content == null ? variant.name : value;
  };
}

/** tracing's `?result` writes `Ok(())` or `Err(Invalid("…"))`. */
function fromDebugText(value: unknown): unknown {
  const match = typeof value === "string" && /^(Ok|Err)\((\w*).*\)$/s.exec(value);
  return match ? { [match[1]]: match[2] } : value;
}

function colorRespeller(schema: Schema, spelling: Spelling): Respeller {
  const kindFor = spelling.nameIn(schema);
  return (value, origins) => {
    if (typeof value !== "object" || value === null) return value;
    const variant = variantIn(value, kindFor, spelling);
    if (!variant) return bareColor(value, spelling, origins) ?? value;
    const { content, contentAt } = contentOf(variant, spelling);
    if (variant.name !== "token" && variant.name !== "hex") {
      origins?.set(variant.name, contentAt);
      return { [variant.name]: content };
    }
    const text = typeof content === "string" ? content : unitName(content, spelling);
    return text !== undefined && text.startsWith("#") === (variant.name === "hex") ? text : value;
  };
}

/** A token that is an enum of the engine's, and tagged as its other enums are. */
function unitName(value: unknown, spelling: Spelling): string | undefined {
  const key = onlyKey(value);
  if (key === undefined) return undefined;
  const content = (value as Fields)[key];
  return content === null ? key : spelling.isTagKey(key) && typeof content === "string" ? content : undefined;
}

/** The channels of `[r,g,b,a]` or `{r,g,b,a}`, with or without alpha. */
export function bareChannels(value: unknown, spelling: Spelling): unknown[] | undefined {
  const channels = isObject(value) ? components(value, [CHANNELS, CHANNELS.slice(0, 3)], spelling) : value;
  return Array.isArray(channels) && (channels.length === 3 || channels.length === 4) ? channels : undefined;
}

function bareColor(value: object, spelling: Spelling, origins?: Origins): Fields | undefined {
  const { colors } = spelling.dialect;
  const channels = colors ? bareChannels(value, spelling) : undefined;
  if (!channels) return undefined;
  origins?.set("linear", []).set("srgba8", []);
  const whole = channels.length === 4 ? channels : [...channels, colors === "srgba8" ? 255 : 1];
  if (colors !== "srgb") return { [colors!]: whole };
  const isFraction = (channel: unknown): channel is number =>
    typeof channel === "number" && channel >= 0 && channel <= 1;
  return whole.every(isFraction) ? { srgba8: whole.map((channel) => Math.round(255 * channel)) } : undefined;
}

export function onlyKey(value: unknown): string | undefined {
  if (!isObject(value)) return undefined;
  const keys = Object.keys(value);
  return keys.length === 1 ? keys[0] : undefined;
}
