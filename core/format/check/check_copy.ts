/**
 * Checks a program's own record, which must also be copied. A game gives thousands of ops on every frame, so one function
 * that is compiled from the declaration does both. It takes only what is canonical and has no finding. Anything else is
 * copied and goes through the check, which has the last word.
 */
import * as z from "zod";
import { copyOf } from "../../base/copy_of.ts";
import { NO_FINDINGS } from "../../base/finding.ts";
import { type CheckedRecord, record } from "../records/mod.ts";
import { isPacked } from "../shapes/packed.ts";
import { shape } from "../shapes/table.ts";
import type { Dialect } from "../types.ts";
import { type Checked, checkRecord } from "./check_record.ts";
import {
  choicesOf,
  definitionOf,
  fieldsOf,
  isObject,
  isRequired,
  isStrictObject,
  numberTests,
  partsOf,
  perSchema,
  type Schema,
  type Variants,
  variantsOf,
  withoutElements,
} from "./declaration.ts";
import { testOf } from "./fits.ts";
import { isSound, ruleOf } from "./value_rules.ts";
import { compileFunction, type Use, whenMet } from "./compile_function.ts";

/** Gives a copy of a value, or nothing if the check must look at it. */
type Copier = (value: unknown) => unknown;

/** {@linkcode checkRecord} for a value that stays the caller's. */
export function checkCopy(value: unknown, dialect?: Dialect | null): Checked {
  // A page's content security policy may forbid compiling.
  const isQuick = isObject(value) && !dialect?.record && z.util.allowsEval.value;
  const copy = isQuick && copierOf(record)(value.type === undefined ? { ...value, type: "batch" } : value);
  if (!copy) return checkRecord(copyOf(value), dialect);
  return { type: (copy as CheckedRecord).type, record: copy as CheckedRecord, findings: NO_FINDINGS };
}

/** It leaves out the rule that the schema itself may have. */
const copierOf: (schema: Schema) => Copier = perSchema((schema): Copier => {
  const definition = definitionOf(schema);
  const variants = variantsOf(schema);
  if (variants) return compile((use) => variant(variants, use));
  if (isStrictObject(schema)) return compile((use) => object(schema, use));
  if (definition.type === "array") return compile((use) => array(schema, use));
  if (definition.type === "record") return compile((use) => map(definition.keyType, definition.valueType, use));
  return (given) => {
    const value = copyOf(given);
    return isSound(schema, value) ? value : undefined;
  };
});

function compile(write: (use: Use) => string): Copier {
  return compileFunction((use) => `(value) => { ${write(use)} }`);
}

/** Statements that replace a variable's value with its copy, or else return. */
function copy(schema: Schema, name: string, use: Use): string {
  const definition = definitionOf(schema);
  const parts = partsOf(schema);
  if (definition.type === "optional") return `if (${name} !== undefined) { ${copy(parts[0], name, use)} }`;
  if (definition.type === "nullable") return `if (${name} !== null) { ${copy(parts[0], name, use)} }`;
  const choices = definition.type === "boolean" ? [true, false] : choicesOf(schema);
  if (choices.length > 0) {
    return `if (${choices.map((each) => `${name} !== ${JSON.stringify(each)}`).join(" && ")}) return;`;
  }
  const tests = definition.type === "number" && numberTests(schema);
  if (tests) return `{ const n = ${name}; if (!(Number.isFinite(n) && ${tests})) return; }`;

  const rule = ruleOf(schema);
  const copied = definition.type === "tuple" && !definition.rest && !definition.checks?.length
    ? tuple(parts, name, use)
    : `if ((${name} = ${use(copierOf(schema))}(${name})) === undefined) return;`;
  const checked = rule ? `${copied} if (${use(rule)}(${name})) return;` : copied;
  return definition === definitionOf(shape) ? `if (!${use(isPacked)}(${name})) { ${checked} }` : checked;
}

const isList = (name: string) => `(Array.isArray(${name}) || ArrayBuffer.isView(${name}))`;

function tuple(items: readonly Schema[], name: string, use: Use): string {
  const names = items.map((_, at) => `${name}_${at}`);
  return `{ if (!${isList(name)} || ${name}.length !== ${items.length}) return;
    ${items.map((item, at) => `let ${names[at]} = ${name}[${at}]; ${copy(item, names[at], use)}`).join(" ")}
    ${name} = [${names}]; }`;
}

/** Each option is compiled when it is first met. */
function variant({ key, options }: Variants, use: Use): string {
  const cases = Array.from(options, ([tag, option]) => {
    const rule = ruleOf(option);
    return `case "${tag}": value = ${whenMet(() => copierOf(option), use)}(value);
      return ${rule ? `value && ${use(rule)}(value) ? undefined : value` : "value"};`;
  });
  return `switch (value?.${key}) { ${cases.join(" ")} }`;
}

function array(schema: Schema, use: Use): string {
  const hasChecks = definitionOf(schema).checks?.length;
  return `if (!${isList("value")}) return;
    const list = [];
    for (let at = 0; at < value.length; at++) { let item = value[at]; ${
    copy(partsOf(schema)[0], "item", use)
  } list.push(item); }
    if (${hasChecks ? `${use(testOf(withoutElements(schema)))}(list)` : "true"}) return list;`;
}

function object(schema: Schema, use: Use): string {
  const cases = [...fieldsOf(schema)].map(([key, field]) =>
    `case "${key}": { let field = value.${key}; ${copy(field, "field", use)} fields.${key} = field;
      ${isRequired(field) ? "missing--;" : ""} break; }`
  );
  return `if (!${use(isObject)}(value) || ArrayBuffer.isView(value)) return;
    const fields = {};
    let missing = ${partsOf(schema).filter(isRequired).length};
    for (const key in value) switch (key) { ${cases.join(" ")} default: return; }
    if (missing === 0) return fields;`;
}

function map(key: Schema, item: Schema, use: Use): string {
  return `if (!${use(isObject)}(value) || ArrayBuffer.isView(value)) return;
    const entries = [];
    for (let [key, item] of Object.entries(value)) {
      ${copy(key, "key", use)} ${copy(item, "item", use)} entries.push([key, item]);
    }
    return Object.fromEntries(entries);`;
}
