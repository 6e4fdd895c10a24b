/** Finds the record in a parsed value, which may be a logger's line, and tells records from ops. */
import * as z from "zod";
import type { Path } from "../../base/finding.ts";
import { nearestName } from "../../base/nearest_name.ts";
import { batch } from "../records/batch.ts";
import { record, type RecordType } from "../records/mod.ts";
import { op } from "../records/ops.ts";
import { type Fields, fieldsOf, isObject, type Schema, variantsOf } from "./declaration.ts";
import { onlyKey } from "./respell.ts";
import {
  decoded,
  isJsonText,
  optionsByKeys,
  type Origins,
  requiredOf,
  respellFields,
  respellVariant,
  variantIn,
} from "./respell_objects.ts";
import { namesOf, Spelling } from "./spelling.ts";

/** A batch, whatever its ops are. */
export const batchEnvelope: z.ZodObject = batch.extend({ ops: z.array(z.unknown()) });

/** A list as Rust's `{:?}` or Node's `inspect` prints it, and not a message such as `[net] up`. */
const DEBUG_LIST = /^\[\s*(?:(?:Array|Clear)[\],]|\w*\s*[({])/;
const SCHEMAS = new Map(variantsOf(record)!.options).set("batch", batchEnvelope);

/** The schema of a record with a canonical `type`. A batch's leaves out its ops, which are checked one by one. */
export function schemaOfRecord(value: unknown): Schema | undefined {
  return isObject(value) ? SCHEMAS.get(value.type) : undefined;
}

/** The type that a name spells, if any. */
export function recordTypeOf(name: string, spelling: Spelling = Spelling.PLAIN): RecordType | undefined {
  return spelling.nameIn(record)(name) as RecordType | undefined;
}

/** Whether a value is meant as an op, in any spelling, and even with a typo in its tag. */
export function isOp(value: unknown, spelling: Spelling): boolean {
  if (isObject(value) && "ops" in value) return false;
  if (isObject(value) && "op" in value) return true;
  if (typeof value !== "number" && variantIn(value, spelling.nameIn(op), spelling)) return true;
  if (spelling.dialect.untagged && optionsByKeys(op, value, spelling).length > 0) return true;
  const tag = writtenTag(value, spelling);
  return tag !== undefined && !recordTypeOf(tag, spelling) &&
    nearestName(tag, namesOf(op).map(spelling.ownName)) !== undefined;
}

/** What a value has where an enum has its tag. */
function writtenTag(value: unknown, spelling: Spelling): string | undefined {
  const tagKey = isObject(value) ? Object.keys(value).find((key) => spelling.isTagKey(key)) : undefined;
  const tag = isObject(value) ? tagKey === undefined ? onlyKey(value) : value[tagKey] : value;
  return typeof tag === "string" ? tag : undefined;
}

/** A record with its `type` and our keys. What is no record stays as it is. */
export function respellRecord(value: unknown, spelling: Spelling, origins?: Origins): unknown {
  if (Array.isArray(value)) {
    origins?.set("ops", []);
    return value.length === 0 || isOp(value[0], spelling) ? { type: "batch", ops: value } : value;
  }
  if (!isObject(value)) return value;
  if (value.type == null) {
    const fields = respellFields(batchEnvelope, value, spelling, origins);
    if ("ops" in fields && (fields.type == null || recordTypeOf(`${fields.type}`, spelling) === "batch")) {
      return Object.assign(fields, { type: "batch" });
    }
    origins?.clear();
  }
  return respellVariant(record, value, spelling, origins);
}

/** What a logger's line holds for us, and where. Nothing for a line that is about something else. */
export function recordInLine(line: unknown, spelling: Spelling): { value: unknown; at: Path } | undefined {
  const at = spelling.dialect.record ?? [];
  let value = line, outer: unknown;
  for (const key of at) {
    outer = value;
    value = isObject(value) && Object.hasOwn(value, key) ? decoded(value[key], spelling) : undefined;
  }
  if (isMeantAsRecord(value, spelling)) return { value, at };
  // `log.info({ frame })` beside `log.info({ batch })`.
  for (const key in at.length > 0 && isObject(outer) ? outer : {}) {
    const beside = decoded((outer as Fields)[key], spelling);
    if (isWholeRecord(beside, spelling)) return { value: beside, at: at.with(-1, key) };
  }
  // Such as a header, or a record that we wrote. Ops in the wrong place are an error, and not another line.
  return at.length > 0 && isMeantAsRecord(line, spelling) || holdsOps(line, spelling, 4)
    ? { value: line, at: [] }
    : undefined;
}

function isMeantAsRecord(value: unknown, spelling: Spelling): boolean {
  if (!isObject(value)) return isJsonText(value) || Array.isArray(value) && (!value.length || isOp(value[0], spelling));
  const fields = respellRecord(value, spelling);
  if (isObject(fields) && fields.type === "batch") {
    // A logger's message is text on most lines, and only on some the ops.
    if (typeof fields.ops !== "string") return typeof fields.ops !== "number";
    return isJsonText(fields.ops) || DEBUG_LIST.test(fields.ops);
  }
  if (schemaOfRecord(fields) || holdsOps(value, spelling, 1)) return true;
  return typeof value.type === "string" && nearestName(value.type, namesOf(record).map(spelling.ownName)) !== undefined;
}

/** It names its type, and has what that needs and at least one field, so it is no object of the logger's own. */
function isWholeRecord(value: unknown, spelling: Spelling): boolean {
  const fields = respellVariant(record, value, spelling);
  const schema = schemaOfRecord(fields);
  if (!schema || !isObject(fields)) return false;
  return requiredOf(schema, "type").every((name) => name in fields) &&
    Object.keys(fields).some((name) => name !== "type" && fieldsOf(schema).has(name));
}

function holdsOps(given: unknown, spelling: Spelling, depth: number): boolean {
  const value = decoded(given, spelling);
  if (Array.isArray(value)) {
    const first = value.find((item) => spelling.nameIn(op)(item) !== "clear");
    return first === undefined ? value.length > 0 : isObject(first) && isOp(first, spelling);
  }
  return depth > 0 && isObject(value) && Object.values(value).some((part) => holdsOps(part, spelling, depth - 1));
}
