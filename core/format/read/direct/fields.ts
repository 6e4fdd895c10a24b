/** Writes the statements that read an object's fields, under whatever keys and levels the spelling allows. */
import {
  choicesOf,
  fieldsOf,
  isRequired,
  isStrictObject,
  type Schema,
  unwrapped,
  variantsOf,
} from "../../check/declaration.ts";
import type { Spelling } from "../../check/spelling.ts";
import { ruleOf } from "../../check/value_rules.ts";
import { Memo } from "./memo.ts";
import { expect, finish, PASS_OTHER_VALUE, PASS_SPACE, recall, take, takeText } from "./source.ts";
import type { Use } from "../../check/compile_function.ts";

/** What writing a reader's statements needs. */
export interface Writer {
  readonly spelling: Spelling;
  readonly use: Use;
  /** Statements that read a value of `schema` into the variable `into`. */
  read(schema: Schema, into: string): string;
  /** An expression for the reader of a tagged union whose keys stand among another object's. */
  flatReader(union: Schema, isPart: (key: string) => boolean): string;
}

/** What may stand among an object's fields. */
export interface Extras {
  /** The key of its tag. */
  readonly tagKey?: string;
  /** The tag has been read already, from `tagAt` to `tagEnd` or around the object. Otherwise it may be left out. */
  readonly isTagKnown?: boolean;
  /** An expression that goes past a field which the schema lacks, if that is allowed. */
  readonly isOther?: string;
  /** The object is flattened into another, and ends ahead of the first key that is not its part. */
  readonly isPart?: (key: string) => boolean;
  /** The object is the last item of a tuple variant, after these required fields. */
  readonly after?: readonly string[];
}

/** A field's value, or one of a flattened field's. */
interface Slot {
  readonly key: string;
  readonly field: Schema;
  readonly variable: string;
  readonly partOf?: string;
}

/** What a key is, if it is no slot's. */
const [LEVEL, CONTENT, IGNORED, UNKNOWN, OUTER] = [-1, -2, -3, -4, -5];
const DEEPEST_LEVEL = 4;

/** Reads the rest of an object. `isFirst` says that no comma is due. */
export function fields(schema: Schema, writer: Writer, extras: Extras = {}): string {
  const { tagKey, isTagKnown, isOther, isPart, after } = extras;
  const { spelling, use } = writer;
  const own = slotsOf(schema, "field");
  const flattened = own.filter(({ key, field }) => spelling.isFlat(key) && isStrictObject(unwrapped(field)))
    .map((whole) => ({ whole, parts: slotsOf(unwrapped(whole.field), `${whole.variable}_`, whole.key) }));
  const read = own.filter(({ key }) => !isTagKnown || key !== tagKey);
  const slots = [...read, ...flattened.flatMap(({ parts }) => parts)];
  const unions = own.filter(({ key, field }) => spelling.isFlat(key) && variantsOf(field));
  const others = new Memo((key) => typeof key === "string" ? indexOf(key) : undefined);
  const indexOf = (key: string): number | undefined => {
    if (isPart && !isPart(key)) return OUTER;
    const role = spelling.roleIn(schema)(key);
    if (role === undefined) return isTagKnown && spelling.holdsFieldsOf(schema)(key) ? CONTENT : UNKNOWN;
    if (typeof role === "string") return role === "level" ? LEVEL : IGNORED;
    const union = role.isPart ? unions.findIndex(({ key }) => key === role.field) : -1;
    if (union >= 0) return slots.length + union;
    const part = role.isPart && spelling.nameIn(unwrapped(fieldsOf(schema).get(role.field)!))(key);
    const index = slots.findIndex((slot) =>
      role.isPart ? slot.partOf === role.field && slot.key === part : !slot.partOf && slot.key === role.field
    );
    return index < 0 ? undefined : index;
  };
  // The names that are most likely are compared in place, which is quicker than the memo.
  const likely = [...new Set([...read.map(({ key }) => key), ...slots.map(({ key }) => spelling.ownName(key))])]
    .filter((key) => /^\w+$/.test(key) && indexOf(key)! >= 0);
  const cases = slots.map(({ field, variable }, index) =>
    `case ${index}: if (${variable} !== undefined) return; ${writer.read(field, variable)} break;`
  );
  const unionCases = unions.map(({ field, variable }, index) => {
    const isPart = (name: string) => indexOf(name) === slots.length + index;
    const rule = ruleOf(field);
    return `case ${slots.length + index}:
      if (${variable} !== undefined || !(${variable} = ${writer.flatReader(field, isPart)}(keyAt))) return;
      ${rule ? `if (${use(rule)}(${variable})) return;` : ""} at = end[0]; break;`;
  });
  const leading = own.filter(({ key }) => after?.includes(key))
    .map(({ field, variable }) => `${writer.read(field, variable)} ${expect(",")}`);
  const gathered = flattened.map(({ whole: { field, variable }, parts }) => {
    const rule = ruleOf(unwrapped(field));
    return `if (${parts.map((part) => `${part.variable} !== undefined`).join(" || ")}) {
      if (${variable} !== undefined) return;
      ${objectOf(parts)} ${rule ? `if (${use(rule)}(value)) return;` : ""} ${variable} = value;
    }`;
  });
  // `outer` counts the keys beside the tag, since a content key must be the only one.
  return `let ${
    [...own, ...slots.slice(read.length)].map(({ variable }) => variable)
  }, depth = 0, outer = 0, hasContent = false;
    ${after ? `${expect("[")} ${leading.join(" ")} ${expect("{")} isFirst = true;` : ""}
    while (true) {
      const before = at;
      ${isPart ? `if (depth === 0 && ${take("}")}) { at = before; break; }` : ""}
      if ${take("}")} { if (depth-- === 0) break; isFirst = false; continue; }
      if (!isFirst) ${expect(",")}
      isFirst = false;
      ${PASS_SPACE}
      ${isTagKnown ? "if (at === tagAt) { at = tagEnd; continue; }" : ""}
      const keyAt = at;
      let index = ${likely.map((key) => `${takeText(`"${key}":`)} ? ${indexOf(key)} :`).join(" ")} ${UNKNOWN};
      if (index === ${UNKNOWN}) { ${recall(others, "index", use)} ${expect(":")} }
      if (index === ${OUTER} && depth === 0) { at = before; break; }
      if (depth === 0) outer++;
      switch (index) {
        ${[...cases, ...unionCases].join("\n")}
        case ${CONTENT}:
          if (depth > 0 || !tagAt) return;
          hasContent = true;
        case ${LEVEL}:
          ${expect("{")}
          if (++depth > ${DEEPEST_LEVEL}) return;
          isFirst = true; break;
        case ${IGNORED}: ${PASS_OTHER_VALUE} break;
        case ${UNKNOWN}: at = keyAt; if (${isOther ?? "false"}) break;
        default: return;
      }
    }
    if (hasContent && outer > 1) return;
    ${after ? expect("]") : ""}
    ${gathered.join(" ")} ${objectOf(own, tagKey)} ${finish("value")}`;
}

function slotsOf(schema: Schema, prefix: string, partOf?: string): Slot[] {
  return [...fieldsOf(schema)].map(([key, field], index) => ({ key, field, variable: `${prefix}${index}`, partOf }));
}

/** Statements that make `value` of the slots. Its keys keep their declared order, in which records are written. */
function objectOf(slots: readonly Slot[], tagKey?: string): string {
  const missing = slots.filter(({ key, field }) => key !== tagKey && isRequired(field))
    .map(({ variable }) => `${variable} === undefined`);
  const firstOptional = slots.findIndex(({ field }) => !isRequired(field));
  const leading = firstOptional < 0 ? slots : slots.slice(0, firstOptional);
  const given = leading.map(({ key, field, variable }) =>
    `${JSON.stringify(key)}: ${key === tagKey ? JSON.stringify(choicesOf(field)[0]) : variable}`
  );
  const added = slots.slice(leading.length).map(({ key, variable }) =>
    `if (${variable} !== undefined) value[${JSON.stringify(key)}] = ${variable};`
  );
  return `if (${missing.join(" || ") || false}) return; const value = { ${given} }; ${added.join(" ")}`;
}

/** Reads a newtype or a tuple variant: the required fields, in order. */
export function positional(option: Schema, tagKey: string, { read }: Writer): string {
  const slots = slotsOf(option, "field");
  const required = slots.filter(({ key, field }) => key !== tagKey && isRequired(field));
  if (required.length === 0) return "";
  const isList = required.length > 1;
  const reads = required.map(({ field, variable }, index) =>
    `${isList ? expect(index === 0 ? "[" : ",") : ""} ${read(field, variable)}`
  );
  return `let ${slots.map(({ variable }) => variable)}; ${reads.join(" ")} ${isList ? expect("]") : ""}
    ${objectOf(slots, tagKey)} ${finish("value")}`;
}
