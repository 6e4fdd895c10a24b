/** Compiles a schema of the format into a function that reads a value of it from the loaded text. */
import {
  choicesOf,
  definitionOf,
  fieldsOf,
  isRequired,
  partsOf,
  perSchema,
  type Schema,
  variantsOf,
} from "../../check/declaration.ts";
import { fits } from "../../check/fits.ts";
import { fold, tagFolderOf } from "../../check/fold.ts";
import { inspectorOf, ruleOf } from "../../check/value_rules.ts";
import type { Finding } from "../../../base/finding.ts";
import { Memo } from "./memo.ts";
import { compile, expect, finish, PASS_SPACE, type Read, take, takeText, type Use } from "./source.ts";

interface NumberCheck {
  readonly check?: string;
  readonly inclusive?: boolean;
  readonly value?: number;
  readonly format?: string;
}

/** How far into an object its tag is looked for. Damaged text must not be searched to its end. */
const FARTHEST_TAG = 1024;
const WHOLE_NUMBER_TESTS: Record<string, string> = { safeint: "Number.isSafeInteger(n)", int32: "(n | 0) === n" };

/** It leaves out the rule that the schema itself may have. */
export const readerOf: (schema: Schema) => Read = perSchema((schema) => compile((use) => bodyOf(schema, use)));

/** Reads a record, whose tag may be left out. `pastOtherField` is given each key that the schema does not declare. */
export function recordReader(schema: Schema, tagKey: string, pastOtherField: (at: number) => number): Read {
  return compile((use) =>
    `${expect("{")} isFirst = true;
    ${fields(schema, use, { tagKey, isTag: "true", isOther: `(at = ${use(pastOtherField)}(at) | 0)` })}`
  );
}

function bodyOf(schema: Schema, use: Use): string {
  const definition = definitionOf(schema);
  if (variantsOf(schema)) return variants(schema, use);
  if (!definition.checks?.length) {
    if (definition.type === "tuple" && !definition.rest) return tuple(definition.items, use);
    if (definition.type === "array") return array(definition.element, use);
    if (isStrictObject(schema)) return `${expect("{")} isFirst = true; ${fields(schema, use)}`;
  }
  const choices = (definition.type === "boolean" ? [true, false] : choicesOf(schema))
    .map((choice) => JSON.stringify(choice)).map((text) => `if ${takeText(text)} { ${finish(text)} }`);
  // Literal colours are too many to remember.
  const objects = definition.type === "union" ? definition.options.filter(isStrictObject) : [];
  const attempts = (objects.some(ruleOf) ? [] : objects)
    .map((option) => `if (bytes[at] === 123 && (value = ${whenMet(() => readerOf(option), use)}(at))) return value;`);
  return `let value; ${PASS_SPACE} ${[...choices, ...attempts].join(" ")}
    ${recall(memoOf(schema), "value", use)} ${finish("value")}`;
}

/** Statements that read a value of `schema` into the variable `into`. */
function read(schema: Schema, into: string, use: Use): string {
  const definition = definitionOf(schema);
  const [inner] = partsOf(schema);
  if (definition.type === "optional") return read(inner, into, use);
  if (definition.type === "nullable") {
    return `${PASS_SPACE} if ${takeText("null")} ${into} = null; else { ${read(inner, into, use)} }`;
  }
  const tests = definition.type === "number" ? numberTests(schema) : undefined;
  if (tests) {
    // Left as f64, each id would be allocated anew whenever it is loaded.
    const held = (definition as NumberCheck).format ? "n > 0 && n < 2 ** 30 ? n | 0 : n" : "n";
    return `if (!(at = pastNumber(at) | 0)) return; { const n = number[0]; if (!(${tests})) return; ${into} = ${held}; }`;
  }
  const rule = ruleOf(schema);
  const breaksRule = rule ? ` || ${use(rule)}(${into})` : "";
  // A direct call is quicker, and worth compiling ahead for a value that has parts.
  const reader = inner ? use(readerOf(schema)) : whenMet(() => readerOf(schema), use);
  return `if ((${into} = ${reader}(at)) === undefined${breaksRule}) return; at = end[0];`;
}

/** An expression for a function that is compiled on its first call. A file uses few of the format's parts. */
function whenMet(make: () => Read, use: Use): string {
  const holder = use({ make, made: undefined });
  return `(${holder}.made ??= ${holder}.make())`;
}

function recall(memo: Memo, into: string, use: Use): string {
  return `${into} = ${use(memo)}.read(at); at = ${use(memo)}.end | 0;`;
}

function tuple(items: readonly Schema[], use: Use): string {
  const names = items.map((_, index) => `item${index}`);
  const reads = items.map((item, index) => `${expect(index === 0 ? "[" : ",")} ${read(item, names[index], use)}`);
  return `let ${names}; ${reads.join(" ")} ${expect("]")} ${finish(`[${names}]`)}`;
}

function array(element: Schema, use: Use): string {
  return `${expect("[")} const list = [];
    if (!${take("]")}) {
      do { let item; ${read(element, "item", use)} list.push(item); } while ${take(",")};
      ${expect("]")}
    }
    ${finish("list")}`;
}

/** The tag comes first; or later, as when keys are sorted; or wraps the value, as serde writes it: `{"Tag":{…}}`. */
function variants(union: Schema, use: Use): string {
  const { key, options } = variantsOf(union)!;
  const tags = [...options.keys()];
  const indices = new Memo((name) =>
    tags.indexOf((tagFolderOf(union)({ [key]: name }) as Record<string, unknown>)[key])
  );
  const cases = [...options.values()].map((option, index) => {
    if (!isStrictObject(option) || ruleOf(option)) return "";
    const rest = () => compile((use) => fields(option, use, { tagKey: key, isTag: "at === tagAt" }));
    return `case ${index}: value = ${whenMet(rest, use)}(at, isFirst, tagAt); break;`;
  });
  const canonical = tags.map((tag, index) => `${takeText(`"${tag}"`)} ? ${index} :`).join(" ");
  const takeKey = takeText(`"${key}"`);
  return `let value, tag, isWrapped = false;
    if (!${take("{")}) { ${recall(memoOf(union), "value", use)} ${finish("value")} }
    ${PASS_SPACE}
    const start = at;
    if (!${takeKey}) {
      ${recall(indices, "tag", use)}
      if (!(isFirst = isWrapped = tag >= 0 && ${take(":")} && ${take("{")})) {
        at = start;
        do if (!(at = nextKey(at, start + ${FARTHEST_TAG}) | 0)) return; while (!${takeKey});
      }
    }
    if (!isWrapped) {
      tagAt = at - ${key.length + 2};
      ${expect(":")} ${PASS_SPACE}
      if ((tag = ${canonical} -1) < 0) { ${recall(indices, "tag", use)} }
      if (isFirst = tagAt !== start) at = start;
    }
    switch (tag) { ${cases.join(" ")} }
    if (!isWrapped || value === undefined) return value;
    at = end[0]; ${expect("}")} ${finish("value")}`;
}

/** What may stand among an object's fields. */
interface Extras {
  /** The key of its tag, which is known already. */
  readonly tagKey?: string;
  /** An expression: whether the tag may be written here. */
  readonly isTag?: string;
  /** An expression that goes past a field which the schema lacks, if that is allowed. */
  readonly isOther?: string;
}

/** Reads the rest of an object. `isFirst` says that no comma is due. */
function fields(schema: Schema, use: Use, { tagKey, isTag, isOther = "false" }: Extras = {}): string {
  const all = [...fieldsOf(schema)].map(([key, field], index) => ({ key, field, variable: `field${index}` }));
  const branches = all.map(({ key, field, variable }) =>
    `if (${key === tagKey ? `${isTag} && ` : ""}${takeText(`"${key}"`)}) {
      if (${variable} !== undefined) return; ${expect(":")} ${read(field, variable, use)}
    } else`
  );
  const missing = all.filter(({ key, field }) => key !== tagKey && isRequired(field)).map(({ variable }) =>
    `${variable} === undefined`
  );
  // The keys keep their declared order, in which records are written out again.
  const firstOptional = all.findIndex(({ field }) => !isRequired(field));
  const [leading, others] = firstOptional < 0 ? [all, []] : [all.slice(0, firstOptional), all.slice(firstOptional)];
  const given = leading.map(({ key, field, variable }) =>
    `${JSON.stringify(key)}: ${key === tagKey ? JSON.stringify(choicesOf(field)[0]) : variable}`
  );
  const added = others.map(({ key, variable }) =>
    `if (${variable} !== undefined) value[${JSON.stringify(key)}] = ${variable};`
  );
  return `let ${all.map(({ variable }) => variable)};
    for (; !${take("}")}; isFirst = false) {
      if (!isFirst) ${expect(",")}
      ${PASS_SPACE}
      ${branches.join(" ")} if (!${isOther}) return;
    }
    if (${missing.join(" || ") || false}) return;
    const value = { ${given} }; ${added.join(" ")}
    ${finish("value")}`;
}

function isStrictObject(schema: Schema): boolean {
  const definition = definitionOf(schema);
  return definition.type === "object" && !definition.checks?.length && definition.catchall !== undefined &&
    definitionOf(definition.catchall).type === "never";
}

/** A number's checks as an expression of `n`, or nothing if it has one of another kind. */
function numberTests(schema: Schema): string | undefined {
  const definition = definitionOf(schema);
  const checks = [definition, ...(definition.checks ?? []).map((check) => check._zod.def)] as NumberCheck[];
  const tests = checks.filter(({ check }) => check).map(({ check, inclusive, value, format }) =>
    check === "greater_than" || check === "less_than"
      ? `n ${check === "less_than" ? "<" : ">"}${inclusive ? "=" : ""} ${value}`
      : WHOLE_NUMBER_TESTS[format ?? ""]
  );
  return tests.every(Boolean) ? tests.join(" && ") || "true" : undefined;
}

/** Any other value goes through the check itself. */
function memoOf(schema: Schema): Memo {
  return new Memo((given) => {
    const value = fold(schema, given);
    if (!fits(schema, value)) return undefined;
    const findings: Finding[] = [];
    inspectorOf(schema)(value, findings);
    return findings.length === 0 ? value : undefined;
  });
}
