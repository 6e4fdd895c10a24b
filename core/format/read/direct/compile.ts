/** Compiles a schema of the format into a function that reads a value of it from the loaded text. */
import {
  choicesOf,
  definitionOf,
  fieldsOf,
  isStrictObject,
  type NumberCheck,
  numberTests,
  partsOf,
  perSchema,
  type Schema,
  variantsOf,
} from "../../check/declaration.ts";
import { fold } from "../../check/fold.ts";
import { componentsOf, isColor } from "../../check/respell.ts";
import type { Spelling } from "../../check/spelling.ts";
import { isSound, ruleOf } from "../../check/value_rules.ts";
import { op } from "../../records/ops.ts";
import { id } from "../../values.ts";
import { fields, type Writer } from "./fields.ts";
import { Memo } from "./memo.ts";
import {
  compile,
  expect,
  finish,
  isAt,
  PASS_OTHER_VALUE,
  PASS_SPACE,
  type Read,
  recall,
  take,
  takeText,
} from "./source.ts";
import { variants } from "./variants.ts";
import { type Use, whenMet } from "../../check/compile_function.ts";

/** A longer op in a rare spelling sends its whole batch to the check. */
const LONGEST_CHECKED_ALONE = 4096;

/** The readers of one spelling. */
export class Compiler {
  /** `readWrongOp` is given each op that has something to report. Without it, such an op ends the reading. */
  constructor(readonly spelling: Spelling, readonly readWrongOp?: Read) {}

  /** It leaves out the rule that the schema itself may have. */
  readonly readerOf: (schema: Schema) => Read = perSchema((schema) =>
    this.#compile((writer) => this.#body(schema, writer))
  );

  /** Reads a record, whose tag may be left out. `pastOtherField` is given each key that the schema does not declare. */
  recordReader(schema: Schema, tagKey: string, pastOtherField: (at: number) => number): Read {
    return this.#compile((writer) =>
      `${expect("{")} isFirst = true;
      ${fields(schema, writer, { tagKey, isOther: `(at = ${writer.use(pastOtherField)}(at) | 0)` })}`
    );
  }

  readonly #compile = (write: (writer: Writer) => string): Read =>
    compile((use) =>
      write({
        spelling: this.spelling,
        use,
        read: (schema, into) => this.#read(schema, into, use),
        flatReader: (union, isPart) =>
          whenMet(() => this.#compile((writer) => variants(union, writer, this.#compile, isPart)), use),
      })
    );

  #body(schema: Schema, writer: Writer): string {
    const { use } = writer;
    const definition = definitionOf(schema);
    const byCheck = () => `{ let value; ${recall(this.#memoOf(schema), "value", use)} ${finish("value")} }`;
    const unless = (mark: string) => `${PASS_SPACE} if (!${take(mark)})`;
    if (variantsOf(schema)) {
      const read = this.#compile((writer) => variants(schema, writer, this.#compile));
      const orWrong = definition === definitionOf(op) && this.readWrongOp
        ? `if (value === undefined) return ${use(this.readWrongOp)}(start);`
        : "";
      return `const start = at; let value = ${use(read)}(at); if (value !== undefined) return value;
        ${recall(this.#memoOf(schema, LONGEST_CHECKED_ALONE), "value", use)} ${orWrong} ${finish("value")}`;
    }
    if (!definition.checks?.length) {
      if (definition.type === "tuple" && !definition.rest) {
        const readNamed = whenMet(() => this.#compile((writer) => namedTuple(schema, writer)), use);
        return `${unless("[")} return ${readNamed}(at); ${tuple(definition.items, writer)}`;
      }
      if (definition.type === "array") {
        const quoted = this.spelling.dialect.record ? `if (${isAt('"')}) return unquote(at, self, end);` : "";
        return `${unless("[")} { ${quoted} ${byCheck()} } ${array(definition.element, writer)}`;
      }
      if (isStrictObject(schema)) return `${unless("{")} ${byCheck()} isFirst = true; ${fields(schema, writer)}`;
    }
    const choices = (definition.type === "boolean" ? [true, false] : choicesOf(schema))
      .map((choice) => JSON.stringify(choice)).map((text) => `if ${takeText(text)} { ${finish(text)} }`);
    // Literal colours are too many to remember.
    const objects = definition.type === "union" ? definition.options.filter(isStrictObject) : [];
    const attempts = (objects.some(ruleOf) ? [] : objects)
      .map((option) => `if (${isAt("{")} && (value = ${whenMet(() => this.readerOf(option), use)}(at))) return value;`);
    const { colors } = this.spelling.dialect;
    const channels = isColor(schema) && colors && objects.map((option) => fieldsOf(option).get(colors)).find(Boolean);
    if (channels) {
      const readChannels = whenMet(() => this.readerOf(channels), use);
      attempts.push(`if (!(${isAt('"')}) && (value = ${readChannels}(at))) return { ${colors}: value };`);
    }
    return `let value; ${PASS_SPACE} ${[...choices, ...attempts].join(" ")} ${byCheck()}`;
  }

  #read(schema: Schema, into: string, use: Use): string {
    const definition = definitionOf(schema);
    const [inner] = partsOf(schema);
    if (definition.type === "optional") return this.#read(inner, into, use);
    if (definition.type === "nullable") {
      return `${PASS_SPACE} if ${takeText("null")} ${into} = null; else { ${this.#read(inner, into, use)} }`;
    }
    const tests = definition.type === "number" ? numberTests(schema) : undefined;
    if (tests) {
      // Left as f64, each id would be allocated anew whenever it is loaded.
      const held = (definition as NumberCheck).format ? "n > 0 && n < 2 ** 30 ? n | 0 : n" : "n";
      const past = definition === definitionOf(id) ? "pastNumber(at) || pastQuotedDigits(at)" : "pastNumber(at)";
      return `if (!(at = (${past}) | 0)) return; { const n = number[0]; if (!(${tests})) return; ${into} = ${held}; }`;
    }
    const rule = ruleOf(schema);
    const breaksRule = rule ? ` || ${use(rule)}(${into})` : "";
    // A direct call is quicker, and worth compiling ahead for a value that has parts.
    const reader = inner ? use(this.readerOf(schema)) : whenMet(() => this.readerOf(schema), use);
    return `if ((${into} = ${reader}(at)) === undefined${breaksRule}) return; at = end[0];`;
  }

  /** Any other value goes through the check itself. */
  #memoOf(schema: Schema, longest?: number): Memo {
    return new Memo((given) => {
      if (isSound(schema, given)) return given;
      const value = fold(schema, given, this.spelling);
      return isSound(schema, value) ? value : undefined;
    }, longest);
  }
}

/** Reads the rest of a list of fixed length. */
function tuple(items: readonly Schema[], { read }: Writer): string {
  const names = items.map((_, index) => `item${index}`);
  const reads = items.map((item, index) => `${index === 0 ? "" : expect(",")} ${read(item, names[index])}`);
  return `let ${names}; ${reads.join(" ")} ${expect("]")} ${finish(`[${names}]`)}`;
}

/** Reads a vector that is written as `{"x":…}`. */
function namedTuple(schema: Schema, { read, spelling, use }: Writer): string {
  const [keys] = componentsOf(schema);
  if (!keys) return "";
  const names = keys.map((_, index) => `item${index}`);
  const branches = partsOf(schema).map((item, index) =>
    `if (${takeText(`"${keys[index]}"`)} || ${takeText(`"${keys[index].toUpperCase()}"`)}) {
      if (${names[index]} !== undefined) return; ${expect(":")} ${read(item, names[index])}
    } else`
  );
  const ignored = new Memo((key) => typeof key === "string" && spelling.isIgnored(key));
  return `let ${names}, isIgnored; ${expect("{")}
    do {
      ${PASS_SPACE} ${branches.join(" ")} {
        ${recall(ignored, "isIgnored", use)} if (!isIgnored) return; ${expect(":")} ${PASS_OTHER_VALUE}
      }
    } while ${take(",")};
    if (${names.map((name) => `${name} === undefined`).join(" || ")}) return;
    ${expect("}")} ${finish(`[${names}]`)}`;
}

/** Reads the rest of a list. One that starts empty would get room for 17 items, and many a batch has one op. */
function array(element: Schema, { read }: Writer): string {
  return `if ${take("]")} { ${finish("[]")} }
    let list;
    do { let item; ${read(element, "item")} if (list) list.push(item); else list = [item]; } while ${take(",")};
    ${expect("]")} ${finish("list")}`;
}
