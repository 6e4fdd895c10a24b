/**
 * From a parsed value to a checked record. Most files are canonical, so the compiled test runs first; spellings are
 * folded only when it fails, and errors are looked for only when it fails again.
 */
import { errorAt, type Finding, isError, MAX_FINDINGS_PER_RECORD, NO_FINDINGS, warningAt } from "../../base/finding.ts";
import { FORMAT_VERSION } from "../records/header.ts";
import { type CheckedRecord, record, type RecordType } from "../records/mod.ts";
import type { Dialect } from "../types.ts";
import { MAX_NESTING } from "../json/text.ts";
import { brokenBatch, checkOps } from "./check_batch.ts";
import { type Fields, fieldsOf, isObject, isRequired, type Schema } from "./declaration.ts";
import { diagnose } from "./diagnose.ts";
import { fits } from "./fits.ts";
import { isOp, recordInLine, respellRecord, schemaOfRecord } from "./find_record.ts";
import { fold } from "./fold.ts";
import { isEmptyObject } from "./respell.ts";
import { isJsonText } from "./respell_objects.ts";
import { Spelling } from "./spelling.ts";
import { inspect } from "./value_rules.ts";
import { shortened, shown } from "./wording.ts";

export const TOO_DEEP: Finding = errorAt([], "limit", `this record is nested more than ${MAX_NESTING} deep`);

/** A value after the check, which needs no scene state. */
export interface Checked {
  /** The record's type, if that much could be told. A refused frame still has its place in the frames' numbering. */
  readonly type?: RecordType;
  /** Absent when the value is no usable record; `findings` then say why. */
  readonly record?: CheckedRecord;
  /** The errors and warnings. */
  readonly findings: readonly Finding[];
  /**
   * A record that has an error, in the canonical spelling as far as it could be read. Checked again, it fails again.
   * @internal
   */
  readonly respelled?: Fields;
}

/** What the check gives for a logger's line that is about something else. The reader passes over these. */
export const OTHER_LINE: Checked = {
  findings: [errorAt([], "malformed", "this line has no record where the dialect's `record` says")],
};

/**
 * Checks one parsed value against the format, in an engine's `dialect` if it has one. It takes the value over, and may respell it in place.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(checkRecord([{ Remove: { id: 7 } }]).record, { type: "batch", ops: [{ op: "remove", id: 7 }] });
 * assert.equal(checkRecord({ type: "frame", size: [9000, 1], camera: {} }).findings[0].rule, "limit");
 * ```
 */
export function checkRecord(line: unknown, dialect?: Dialect | null): Checked {
  return checkValue(line, dialect);
}

/** {@linkcode checkRecord}. Given `suspects`, it takes a batch's other ops to be sound. */
export function checkValue(line: unknown, dialect?: Dialect | null, suspects?: ReadonlySet<unknown>): Checked {
  const spelling = Spelling.of(dialect);
  const found = dialect?.record ? recordInLine(line, spelling) : { value: line };
  if (!found) return OTHER_LINE;
  // Go and Lua write an empty batch so.
  const value = found.value === null || isEmptyObject(found.value) ? [] : found.value;
  const canonical = schemaOfRecord(value);
  const isCanonical = canonical !== undefined && fits(canonical, value);
  const typed = isCanonical ? value : respellRecord(value, spelling);
  const schema = schemaOfRecord(typed);
  if (!schema) return { findings: [nestsDeeperThan(MAX_NESTING, value) ? TOO_DEEP : notARecord(typed, spelling)] };

  let fields = typed as Fields;
  const type = fields.type as RecordType;
  const findings: Finding[] = [];
  let fitting = isCanonical || fits(schema, fields);
  if (!fitting) {
    if (type === "header" && fields.version != null && fields.version !== FORMAT_VERSION) {
      return { type, findings: [unknownVersion(fields.version)] };
    }
    const known = withoutUnknownKeys(schema, fields, findings, spelling);
    if (!known) return { type, findings: [TOO_DEEP] };
    fields = known;
    fitting = fits(schema, fields) || fits(schema, fields = fold(schema, fields, spelling) as Fields);
  }
  if (fitting) inspect(schema, fields, findings);
  else findings.push(...diagnose(schema, fields, [], spelling));
  const ops = type === "batch" && Array.isArray(fields.ops) ? fields.ops : undefined;
  const broken = ops ? checkOps(ops, findings, spelling, suspects) : [];
  if (findings.length === 0) return { type, record: fields as CheckedRecord, findings: NO_FINDINGS };
  if (nestsDeeperThan(MAX_NESTING - 1, broken) || (!fitting && nestsDeeperThan(MAX_NESTING, fields))) {
    return { type, findings: [TOO_DEEP] };
  }
  if (!findings.some(isError)) return { type, record: fields as CheckedRecord, findings };
  const slips = findings.filter((finding) => finding.rule === "unknown-key" && isError(finding));
  const kept = { ...fields, ...Object.fromEntries(slips.map(({ path: [key] }) => [key, (typed as Fields)[key]])) };
  if (type !== "batch") {
    // A misspelt key loses only its own value: the rest of the record is still used.
    const isSound = findings.every((finding) => !isError(finding) || slips.includes(finding));
    return { type, ...isSound && { record: fields as CheckedRecord }, findings, respelled: kept };
  }
  let next = 0;
  const respelled = ops ? { ...kept, ops: ops.map((op) => op.op === "broken" ? broken[next++] : op) } : kept;
  return { type, record: fitting ? fields as CheckedRecord : brokenBatch(fields), findings, respelled };
}

function notARecord(value: unknown, spelling: Spelling): Finding {
  if (isOp(value, spelling)) {
    return errorAt([], "malformed", "this op is outside any batch", 'put ops in a list: {"ops":[…]}');
  }
  if (spelling.dialect.record && isJsonText(value)) {
    return errorAt([], "syntax", "the JSON in this string cannot be read", "see if the logger cuts long values short");
  }
  if (isObject(value)) return diagnose(record, value, [], spelling)[0];
  const message = `a record is an object or a list of ops, and this is ${shown(value)}`;
  const isEncodedTwice = typeof value === "string" && /^[[{]/.test(value);
  return errorAt([], "malformed", message, isEncodedTwice ? "it was turned into JSON twice" : undefined);
}

function unknownVersion(version: unknown): Finding {
  const message = `version ${shown(version)} is not known, so the rest of the file is not read`;
  return errorAt(["version"], "unknown-version", message, `this release reads version ${FORMAT_VERSION}, as a number`);
}

/** A copy with only the keys of the format, and a finding for each other. Nothing if one of those nests too deep. */
function withoutUnknownKeys(
  schema: Schema,
  given: Fields,
  findings: Finding[],
  spelling: Spelling,
): Fields | undefined {
  const fields = fieldsOf(schema);
  const kept: Fields = {};
  for (const key in given) {
    if (fields.has(key)) kept[key] = given[key];
    else if (nestsDeeperThan(MAX_NESTING - 1, given[key])) return undefined;
    else if (findings.length < MAX_FINDINGS_PER_RECORD / 2) findings.push(unknownKey(schema, given, key, spelling));
  }
  return kept;
}

/** A slip for a field that the record lacks is an error: a result would go uncompared, or a budget unchecked. */
function unknownKey(schema: Schema, given: Fields, key: string, spelling: Spelling): Finding {
  const { intended, help } = spelling.adviceIn(schema)(key);
  const field = spelling.nameIn(schema)(intended);
  if (field !== undefined && !(field in given) && !isRequired(fieldsOf(schema).get(field)!) && given[key] !== null) {
    const orElse = "If it is something else, list it in the dialect's `ignore`";
    return errorAt([key], "unknown-key", `unknown key \`${shortened(key)}\``, `${help} ${orElse}`);
  }
  return warningAt([key], "unknown-key", `unknown key \`${shortened(key)}\` is ignored`, intended && help);
}

/** Whether more than `depth` objects and lists lie one within another. It looks no deeper than that. */
export function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 ||
    (Array.isArray(value) ? value : Object.values(value)).some((part) => nestsDeeperThan(depth - 1, part));
}
