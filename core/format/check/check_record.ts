/**
 * From a parsed value to a checked record. Most files are canonical, so the compiled test runs first; spellings are
 * folded only when it fails, and faults are looked for only when it fails again.
 */
import { errorAt, type Finding, isError, MAX_FINDINGS_PER_RECORD, NO_FINDINGS, warningAt } from "../../base/finding.ts";
import { FORMAT_VERSION } from "../records/header.ts";
import { type CheckedRecord, record, type RecordType } from "../records/mod.ts";
import { batchEnvelope, brokenBatch, checkOps, isOp } from "./check_batch.ts";
import { type Fields, fieldsOf, isObject, type Schema, variantsOf } from "./declaration.ts";
import { diagnose } from "./diagnose.ts";
import { fits } from "./fits.ts";
import { fold, tagFolderOf } from "./fold.ts";
import { inspectorOf } from "./value_rules.ts";
import { intendedKey, keyHelp, shortened, shown } from "./wording.ts";

/** How many objects and lists may lie one within another in a record. */
export const MAX_NESTING = 64;
export const TOO_DEEP: Finding = errorAt([], "limit", `this record is nested more than ${MAX_NESTING} deep`);

/** A value after the check, which needs no scene state. */
export interface Checked {
  /** The record's type, if that much could be told. A refused frame still has its place in the frames' numbering. */
  readonly type?: RecordType;
  /** Absent when the value is no usable record; `findings` then say why. */
  readonly record?: CheckedRecord;
  readonly findings: readonly Finding[];
}

const SCHEMAS = new Map(variantsOf(record)!.options).set("batch", batchEnvelope);

/**
 * Checks one parsed value against the format. It takes the value over, and may respell it in place.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(checkRecord([{ Remove: { id: 7 } }]).record, { type: "batch", ops: [{ op: "remove", id: 7 }] });
 * assert.equal(checkRecord({ type: "frame", size: [9000, 1], camera: {} }).findings[0].rule, "limit");
 * ```
 */
export function checkRecord(value: unknown): Checked {
  const typed = isObject(value) && SCHEMAS.has(value.type) ? value : withType(value);
  const schema = isObject(typed) ? SCHEMAS.get(typed.type) : undefined;
  if (!schema) return { findings: [nestsDeeperThan(MAX_NESTING, value) ? TOO_DEEP : notARecord(typed)] };

  let fields = typed as Fields;
  const type = fields.type as RecordType;
  const findings: Finding[] = [];
  let fitting = fits(schema, fields);
  if (!fitting) {
    if (type === "header" && fields.version != null && fields.version !== FORMAT_VERSION) {
      return { type, findings: [unknownVersion(fields.version)] };
    }
    const known = withoutUnknownKeys(schema, fields, findings);
    if (!known) return { type, findings: [TOO_DEEP] };
    fields = known;
    fitting = fits(schema, fields) || fits(schema, fold(schema, fields));
  }
  if (fitting) inspectorOf(schema)(fields, findings);
  else findings.push(...diagnose(schema, fields, []));
  if (type === "batch" && Array.isArray(fields.ops)) {
    const broken = checkOps(fields.ops, findings);
    if (nestsDeeperThan(MAX_NESTING - 1, broken)) return { type, findings: [TOO_DEEP] };
  }
  if (findings.length === 0) return { type, record: fields as CheckedRecord, findings: NO_FINDINGS };
  if (!fitting && nestsDeeperThan(MAX_NESTING, fields)) return { type, findings: [TOO_DEEP] };
  if (type === "batch") return { type, record: fitting ? fields as CheckedRecord : brokenBatch(fields), findings };
  return findings.some(isError) ? { type, findings } : { type, record: fields as CheckedRecord, findings };
}

/** The type that a name spells, if any. */
export function recordTypeOf(name: string): RecordType | undefined {
  const { type } = tagFolderOf(record)({ type: name }) as Fields;
  return SCHEMAS.has(type) ? type as RecordType : undefined;
}

function withType(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 0 || isOp(value[0]) ? { type: "batch", ops: value } : value;
  if (!isObject(value)) return value;
  if (value.type == null && "ops" in value) value.type = "batch";
  return tagFolderOf(record)(value);
}

function notARecord(value: unknown): Finding {
  if (isOp(value) && !(isObject(value) && "type" in value)) {
    return errorAt([], "malformed", "this op is outside any batch", 'put ops in a list: {"ops":[…]}');
  }
  if (isObject(value)) return diagnose(record, value, [])[0];
  const message = `a record is an object or a list of ops, and this is ${shown(value)}`;
  const isEncodedTwice = typeof value === "string" && /^[[{]/.test(value);
  return errorAt([], "malformed", message, isEncodedTwice ? "it was turned into JSON twice" : undefined);
}

function unknownVersion(version: unknown): Finding {
  const message = `version ${shown(version)} is not known, so the rest of the file is not read`;
  return errorAt(["version"], "unknown-version", message, `this release reads version ${FORMAT_VERSION}, as a number`);
}

/** A copy with only the keys of the format, and a warning for each other. Nothing if one of those nests too deep. */
function withoutUnknownKeys(schema: Schema, given: Fields, findings: Finding[]): Fields | undefined {
  const fields = fieldsOf(schema);
  const kept: Fields = {};
  for (const key in given) {
    if (fields.has(key)) kept[key] = given[key];
    else if (nestsDeeperThan(MAX_NESTING - 1, given[key])) return undefined;
    else if (findings.length < MAX_FINDINGS_PER_RECORD / 2) findings.push(unknownKey(schema, key));
  }
  return kept;
}

/** A logger puts the same key on every record, and looking for the nearest name each time would be slow. */
const recentUnknownKeys = new Map<string, { schema: Schema; finding: Finding }[]>();

function unknownKey(schema: Schema, key: string): Finding {
  const recent = recentUnknownKeys.get(key) ?? [];
  const cached = recent.find((each) => each.schema === schema);
  if (cached) return cached.finding;
  const known = [...fieldsOf(schema).keys()];
  const help = intendedKey(key, known) && keyHelp(key, known);
  const finding = warningAt([key], "unknown-key", `unknown key \`${shortened(key)}\` is ignored`, help);
  if (recentUnknownKeys.size >= MAX_FINDINGS_PER_RECORD) recentUnknownKeys.clear();
  recentUnknownKeys.set(key, [...recent, { schema, finding }]);
  return finding;
}

/** Whether more than `depth` objects and lists lie one within another. It looks no deeper than that. */
export function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 ||
    (Array.isArray(value) ? value : Object.values(value)).some((part) => nestsDeeperThan(depth - 1, part));
}
