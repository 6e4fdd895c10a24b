/** How much a name or a value of an engine's is like one of ours. */
import { foldName, nearestName } from "../../base/nearest_name.ts";
import {
  definitionOf,
  fieldsOf,
  isObject,
  partsOf,
  type Schema,
  unwrapped,
  variantsOf,
} from "../../format/check/declaration.ts";
import { bareChannels, isColor, respellerOf } from "../../format/check/respell.ts";
import type { Spelling } from "../../format/check/spelling.ts";

/** What engines call our keys, tags and values. A name that only adds a word to ours, such as `node_id`, needs no entry. */
const SYNONYMS: Readonly<Record<string, string>> = {
  ops: "operations commands cmds changes edits actions batch overlay_ops",
  owner: "mod mod_id mod_name plugin addon module author namespace sender client",
  result: "verdict outcome status answer response hit screenshot",
  op: "t tag action cmd command operation variant case typename",
  create: "add spawn insert new make",
  remove: "delete destroy despawn erase drop del",
  clear: "reset clear_all remove_all delete_all despawn_all wipe",
  set_transform: "move move_to place pose",
  set_shape: "reshape geometry",
  set_style: "restyle paint recolor",
  set_visible: "visibility show toggle",
  id: "handle key uid node index",
  shape: "geometry geom primitive mesh",
  transform: "xform xf pose trs placement",
  style: "look appearance paint material",
  visible: "visibility shown show enabled",
  pickable: "selectable clickable interactive pick",
  order: "z z_index layer priority sort",
  translation: "position pos origin location loc offset translate",
  rotation: "rot orientation quat quaternion rotate",
  scale: "scaling scl size",
  color: "edge stroke outline line tint colour col",
  fill: "face faces interior",
  width: "thickness weight px",
  depth: "occlusion z_test mode",
  occluded: "normal tested depth_tested hidden",
  always: "on_top top overlay no_depth",
  xray: "see_through through ghost",
  box: "aabb cuboid cube bounds",
  segments: "lines line_list",
  min: "lo low lower from start mins minimum",
  max: "hi high upper to end maxs maximum",
  points: "pts vertices verts positions",
  center: "centre position pos origin",
  radius: "r",
  token: "theme named",
  srgba8: "rgba rgba8 srgb srgba bytes",
  ok: "success accepted applied",
  invalid: "malformed rejected",
  budget_exceeded: "over_budget quota",
  position: "pos eye",
  fov_y: "fov",
  look_at: "target",
  dir: "direction",
};

function wordsOf(name: string): string[] {
  // C# writes a type as `Namespace.Name, Assembly`.
  return name.replace(/,.*|^.*[.+:]/g, "").split(/[^A-Za-z0-9]+|(?<=[a-z0-9])(?=[A-Z])/).filter(Boolean).map(foldName);
}

/** From 0, for names with nothing in common, to 4. */
export function nameLikeness(theirs: string, ours: string): number {
  const words = wordsOf(theirs);
  const synonyms = Object.hasOwn(SYNONYMS, ours) ? SYNONYMS[ours].split(" ").map(foldName) : [];
  if (synonyms.includes(words.join(""))) return 4;
  if (nearestName(theirs, [ours]) && theirs.length > 2) return 3;
  const wanted = ours.split("_").filter((word) => word !== "set");
  if (wanted.every((word) => words.includes(word))) return 2;
  // In `fill_color`, the first word says more than the last.
  const at = words.findIndex((word) => synonyms.includes(word));
  return at < 0 ? 0 : 1 + 0.5 / (at + 1);
}

/** The name of ours that is most like theirs, if one is ahead of the others. */
export function likeliest(theirs: string, ours: readonly string[]): string | undefined {
  const [first] = wordsOf(theirs);
  return best(ours, (name) => nameLikeness(theirs, name) + (name === first ? 0.25 : 0));
}

/** The one item with the highest score, if that is above 0. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  const top = Math.max(0, ...scores);
  return top > 0 && scores.indexOf(top) === scores.lastIndexOf(top) ? items[scores.indexOf(top)] : undefined;
}

/** Whether most of the values have the outer shape of a schema's. A log has errors too. */
export function mostResemble(schema: Schema, values: readonly unknown[], spelling: Spelling): boolean {
  const given = values.filter((value) => value !== null);
  return 2 * given.filter((value) => resembles(unwrapped(schema), value, spelling)).length >= given.length;
}

function resembles(schema: Schema, written: unknown, spelling: Spelling): boolean {
  const value = respellerOf(schema, spelling)?.(written) ?? written;
  if (isColor(schema)) return typeof value === "string" || isObject(value) || !!bareChannels(value, spelling);
  if (variantsOf(schema)) return isObject(value);
  const { type } = definitionOf(schema);
  switch (type) {
    case "object":
      return isObject(value) && (Object.keys(value).length === 0 || keysLike(schema, Object.keys(value)) > 0);
    case "tuple":
      return Array.isArray(value)
        ? value.length === partsOf(schema).length
        : isObject(value) && ("x" in value || "X" in value);
    case "array":
      return Array.isArray(value);
    case "enum":
      return typeof value !== "boolean" && !Array.isArray(value);
    case "union":
      return partsOf(schema).some((option) => resembles(option, written, spelling));
    default:
      return type === "record" ? isObject(value) : `${typeof value}` === type;
  }
}

/** How many of the keys are, or are like, fields of an object. */
export function keysLike(object: Schema, keys: readonly string[]): number {
  const fields = [...fieldsOf(object).keys()];
  return keys.filter((key) => fields.some((field) => isKeyLike(key, field))).length;
}

export function isKeyLike(key: string, field: string): boolean {
  return foldName(key) === foldName(field) || nameLikeness(key, field) >= 2;
}
