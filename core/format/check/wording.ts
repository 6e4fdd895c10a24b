/** How diagnostics speak of values and schemas, and the fixes that they offer for near misses. */
import { foldName, nearestName } from "../../base/nearest_name.ts";
import type { Path } from "../../base/finding.ts";
import { color, literalColor } from "../values.ts";
import { choicesOf, definitionOf, isObject, partsOf, type Schema, unwrapped } from "./declaration.ts";

const LONGEST_QUOTED = 60;
const LITERAL_COLORS = '"#rrggbb", "#rrggbbaa", {"srgba8":[r,g,b,a]} or {"linear":[r,g,b,a]}';
/** What other engines call some of our keys. */
const SYNONYMS = new Map([
  ["position", "translation"],
  ["pos", "translation"],
  ["fov", "fov_y"],
  ["target", "look_at"],
  ["direction", "dir"],
  ["type", "kind"],
  ["linewidth", "width"],
  ["thickness", "width"],
  ["depthmode", "depth"],
  ["modid", "owner"],
  ["verdict", "result"],
  ["hit", "result"],
  ["screenshot", "result"],
]);

export function shortened(text: string, most = LONGEST_QUOTED): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** A value as a message shows it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(shortened(value));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isObject(value) ? "an object" : String(value);
}

/** The name of the value at a path, such as `min[0]`. */
export function subject(path: Path): string {
  const last = path.findLastIndex((step) => typeof step === "string");
  if (last < 0) return "this record";
  return `\`${shortened(path[last] as string)}${path.slice(last + 1).map((index) => `[${index}]`).join("")}\``;
}

export function listed(names: readonly string[], conjunction = "or"): string {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} ${conjunction} ${names.at(-1)}`;
}

/** What a schema takes, such as "a list of 3 numbers". */
export function wanted(schema: Schema): string {
  const definition = definitionOf(unwrapped(schema));
  if (definition === definitionOf(color)) return `a token name, ${LITERAL_COLORS}`;
  if (definition === definitionOf(literalColor)) return LITERAL_COLORS;
  switch (definition.type) {
    case "number":
      return isInteger(schema) ? "a whole number" : "a number";
    case "string":
      return "a string";
    case "boolean":
      return "true or false";
    case "enum":
    case "literal":
      return listed(choicesOf(unwrapped(schema)).map(shown));
    case "array":
      return "a list";
    case "tuple": {
      const allNumbers = definition.items.every((item) => definitionOf(item).type === "number");
      return `a list of ${definition.items.length}${allNumbers ? " numbers" : ""}`;
    }
    case "union":
      return listed([...new Set(partsOf(unwrapped(schema)).map(wanted))]);
    default:
      return "an object";
  }
}

export function isInteger(schema: Schema): boolean {
  const definition = definitionOf(unwrapped(schema));
  return "format" in definition && String(definition.format).includes("int");
}

/** The known key that an unknown one was probably meant to be. */
export function intendedKey(key: string, known: readonly string[]): string | undefined {
  const synonym = SYNONYMS.get(foldName(key));
  return synonym && known.includes(synonym) ? synonym : nearestName(key, known);
}

export function keyHelp(key: string, known: readonly string[]): string {
  const intended = intendedKey(key, known);
  if (!intended) return `the keys here are ${listed(known.map((name) => `\`${name}\``), "and")}`;
  return foldName(key) === foldName(intended)
    ? "another key here means the same: remove one of them"
    : `did you mean \`${intended}\`?`;
}

export function choiceHelp(value: unknown, choices: readonly string[]): string {
  const nearest = typeof value === "string" ? nearestName(value, choices) : undefined;
  return nearest ? `did you mean "${nearest}"?` : `use ${listed(choices.map(shown))}`;
}

/** The fix for a value of the wrong type, where the slip is a common one. */
export function typeHelp(schema: Schema, value: unknown): string | undefined {
  const definition = definitionOf(schema);
  const { type } = definition;
  if (type === "number" && typeof value === "string" && value.trim() && Number.isFinite(Number(value))) {
    return "write the number without quotes";
  }
  if (type === "boolean" && /^(true|false)$/i.test(String(value))) return "write it in lower case, without quotes";
  if (type === "array" && typeof value === "string" && /^\[[{"]/.test(value)) {
    return "JSON in a string is read if it is whole, and the dialect gives `record`";
  }
  if (choicesOf(schema).includes("ok") && (isObject(value) || typeof value === "string")) {
    return `give the engine's name for this answer in the dialect, as in "names":{"UnknownId":"invalid"}`;
  }
  if (type === "array" && typeof value === "string" && value.startsWith("[")) {
    return "this text is not JSON: log the value itself, or its JSON, and not its debug form";
  }
  if (type === "array" && isObject(value)) return "put it in [ ], even when there is only one";
  if (typeof value === "string" && /^(System\.|@\{|-?[\d.]+( -?[\d.]+)+$)/.test(value)) {
    return "PowerShell flattens deep values to text: pass -Depth 10 to ConvertTo-Json";
  }
  if (type === "tuple") return tupleHelp(definition.items.length, value);
  if (definition === definitionOf(color) || definition === definitionOf(literalColor)) return colorHelp(value);
}

function tupleHelp(length: number, value: unknown): string | undefined {
  if (typeof value === "number" && length === 3) return "give each vector as its own [x, y, z]";
  if (!isObject(value) || length !== 3) return undefined;
  return "as an object, a vector has the keys `x`, `y` and `z`, and no others";
}

function colorHelp(value: unknown): string | undefined {
  if (Array.isArray(value) || (isObject(value) && "r" in value)) {
    return "name the channels' kind, `srgba8` for bytes from 0 to 255 or `linear` for 0 to 1, or give the dialect's `colors`";
  }
  if (typeof value !== "string") return undefined;
  if (/^#[\da-f]{3,4}$/i.test(value)) return `write each digit twice: "${value.replace(/\w/g, "$&$&")}"`;
  if (/^(?:[\da-f]{2}){3,4}$/i.test(value)) return `a literal colour starts with #: "#${value}"`;
}
