/** Compiles a schema of the format into a function that reads a value of it from {@linkcode Tokens}. */
import {
  choicesOf,
  definitionOf,
  fieldsOf,
  isRequired,
  partsOf,
  type Schema,
  variantsOf,
} from "../../check/declaration.ts";
import { fits } from "../../check/fits.ts";
import { fold, tagFolderOf } from "../../check/fold.ts";
import { inspectorOf, ruleOf } from "../../check/value_rules.ts";
import type { Finding } from "../../finding.ts";
import { Memo, type Tokens } from "./tokens.ts";

/** Gives the next value, checked and in its canonical spelling, or nothing if the check must look at it. */
export type Read = () => unknown;

interface NumberCheck {
  readonly check?: string;
  readonly inclusive?: boolean;
  readonly value?: number;
  readonly format?: string;
}

const WHOLE_NUMBER_TESTS: Record<string, string> = { safeint: "Number.isSafeInteger(n)", int32: "(n | 0) === n" };

const take = (character: string) => `t.take(${character.charCodeAt(0)})`;
const expect = (character: string) => `if (!${take(character)}) return;`;

export function compileReader(schema: Schema, tokens: Tokens): Read {
  const compiler = new Compiler();
  const name = compiler.functionOf(schema, () => `let value; ${compiler.read(schema, "value")} return value;`);
  return new Function("t", "constants", `${compiler.source.join("\n")}\nreturn ${name};`)(tokens, compiler.constants);
}

/** Every statement that it writes returns from its function unless the text is as the schema wants. */
class Compiler {
  readonly source: string[] = [];
  readonly constants: unknown[] = [];
  readonly #names = new Map<unknown, string>();

  functionOf(key: unknown, body: () => string): string {
    return this.#declare(key, (name) => `function ${name}() { ${body()} }`);
  }

  /** Statements that read a value of `schema` into the variable `into`. */
  read(schema: Schema, into: string): string {
    const definition = definitionOf(schema);
    const [inner] = partsOf(schema);
    if (definition.type === "optional") return this.read(inner, into);
    if (definition.type === "nullable") {
      return `if (t.peek() === 110 && ${this.#takeText("null")}) ${into} = null; else { ${this.read(inner, into)} }`;
    }
    const tests = definition.type === "number" ? numberTests(schema) : undefined;
    if (tests) return `if (!t.readNumber()) return; { const n = t.number; if (!(${tests})) return; ${into} = n; }`;
    const call = this.#call(schema);
    const rule = ruleOf(schema);
    return `if ((${into} = ${call}) === undefined${rule ? ` || ${this.#constant(rule)}(${into})` : ""}) return;`;
  }

  #call(schema: Schema): string {
    const definition = definitionOf(schema);
    const calling = (body: () => string) => `${this.functionOf(definition, body)}()`;
    if (variantsOf(schema)) return calling(() => this.#variants(schema));
    if (!definition.checks?.length) {
      if (definition.type === "tuple" && !definition.rest) return calling(() => this.#tuple(definition.items));
      if (definition.type === "array") return calling(() => this.#array(definition.element));
      if (isStrictObject(schema)) return calling(() => `${expect("{")} return ${this.#fields(schema)}(true);`);
    }
    const memo = this.#declare([schema], (name) => `const ${name} = ${this.#constant(memoOf(schema))};`);
    const objects = definition.type === "union" ? definition.options.filter(isStrictObject) : [];
    // Literal colours are too many to remember.
    const attempts = objects.map((option) => `if (value = ${this.#call(option)}) return value; t.at = start;`);
    if (objects.length === 0 || objects.some(ruleOf)) return `t.readShort(${memo})`;
    return calling(() => `let value; const start = t.at; ${attempts.join(" ")} return t.readShort(${memo});`);
  }

  #tuple(items: readonly Schema[]): string {
    const names = items.map((_, index) => `item${index}`);
    const reads = items.map((item, index) => `${expect(index === 0 ? "[" : ",")} ${this.read(item, names[index])}`);
    return `let ${names}; ${reads.join(" ")} ${expect("]")} return [${names}];`;
  }

  #array(element: Schema): string {
    return `${expect("[")} const list = []; if (${take("]")}) return list;
      do { let item; ${this.read(element, "item")} list.push(item); } while (${take(",")});
      ${expect("]")} return list;`;
  }

  /** The tag comes first, or the value is wrapped as serde writes it: `{"Tag":{…}}`. */
  #variants(union: Schema): string {
    const { key, options } = variantsOf(union)!;
    const tags = [...options.keys()];
    const indexOfTag = (name: unknown) =>
      tags.indexOf((tagFolderOf(union)({ [key]: name }) as Record<string, unknown>)[key]);
    const cases = [...options.values()].map((option, index) =>
      isStrictObject(option) && !ruleOf(option)
        ? `case ${index}: value = ${this.#fields(option, key)}(isWrapped); break;`
        : ""
    );
    const canonical = tags.map((tag, index) => `${this.#takeText(`"${key}":"${tag}"`)} ? ${index} :`).join(" ");
    return `if (!${take("{")}) return t.readShort(${this.#constant(memoOf(union))});
      let value, isWrapped = false, tag = ${canonical} -1;
      if (tag < 0) {
        t.peek();
        isWrapped = !${this.#takeText(`"${key}"`)};
        if (!isWrapped && !${take(":")}) return;
        tag = t.readShort(${this.#constant(new Memo(indexOfTag))});
        if (isWrapped && !(${take(":")} && ${take("{")})) return;
      }
      switch (tag) { ${cases.join(" ")} }
      return isWrapped && !${take("}")} ? undefined : value;`;
  }

  /** A function that reads the rest of an object. It is told whether the next field is the first. */
  #fields(schema: Schema, tagKey?: string): string {
    return this.#declare(schema, (name) => {
      const all = [...fieldsOf(schema)].map(([key, field], index) => ({ key, field, variable: `field${index}` }));
      const read = all.filter(({ key }) => key !== tagKey);
      const branches = read.map(({ key, field, variable }) =>
        `if (${this.#takeText(`"${key}"`)}) { if (${variable} !== undefined) return; ${expect(":")} ${
          this.read(field, variable)
        } } else`
      );
      const missing = read.filter(({ field }) => isRequired(field)).map(({ variable }) => `${variable} === undefined`);
      const given = all.filter(({ field }) => isRequired(field)).map(({ key, field, variable }) =>
        `${JSON.stringify(key)}: ${key === tagKey ? JSON.stringify(choicesOf(field)[0]) : variable}`
      );
      const optional = read.filter(({ field }) => !isRequired(field)).map(({ key, variable }) =>
        `if (${variable} !== undefined) value[${JSON.stringify(key)}] = ${variable};`
      );
      return `function ${name}(isFirst) {
        let ${all.map(({ variable }) => variable)};
        for (; !${take("}")}; isFirst = false) {
          if (!isFirst && !${take(",")}) return;
          t.peek();
          ${branches.join(" ")} return;
        }
        if (${missing.join(" || ") || false}) return;
        const value = { ${given} }; ${optional.join(" ")}
        return value;
      }`;
    });
  }

  /** An expression that goes past this very text, if it stands next. It compares four bytes at a time. */
  #takeText(text: string): string {
    const view = new DataView(new TextEncoder().encode(text).buffer);
    const starts = Array.from({ length: Math.ceil(text.length / 4) }, (_, word) => Math.min(4 * word, text.length - 4));
    const tests = text.length < 4
      ? [...text].map((character, at) => `t.bytes[t.at + ${at}] === ${character.charCodeAt(0)}`)
      : starts.map((at) => `t.words.getInt32(t.at + ${at}, true) === ${view.getInt32(at, true)}`);
    return `(${tests.join(" && ")} && (t.at += ${text.length}))`;
  }

  #constant(value: unknown): string {
    return this.#declare(value, (name) => `const ${name} = constants[${this.constants.push(value) - 1}];`);
  }

  #declare(key: unknown, declaration: (name: string) => string): string {
    let name = this.#names.get(key);
    if (name === undefined) {
      this.#names.set(key, name = `part${this.#names.size}`);
      this.source.push(declaration(name));
    }
    return name;
  }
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
  return tests.every(Boolean) ? ["Number.isFinite(n)", ...tests].join(" && ") : undefined;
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
