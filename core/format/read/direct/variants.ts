/** Writes the statements that read a value of a tagged union, in each of serde's taggings. */
import { type Fields, fieldsOf, isStrictObject, type Schema, variantsOf } from "../../check/declaration.ts";
import { optionsByKeys, requiredOf } from "../../check/respell_objects.ts";
import { ruleOf } from "../../check/value_rules.ts";
import { type Extras, fields, positional, type Writer } from "./fields.ts";
import { Memo } from "./memo.ts";
import { expect, finish, isAt, PASS_SPACE, type Read, recall, take, takeText } from "./source.ts";
import { whenMet } from "../../check/compile_function.ts";

/** How far into an object its tag is looked for. Damaged text must not be searched to its end. */
const FARTHEST_TAG = 1024;
/** What a key is, if it is not the name of an option. */
const [TAG_KEY, OTHER_KEY] = [-2, -1];

/**
 * The tag comes first; or later, as when keys are sorted; or wraps the content: `{"Tag":…}`. With `isPart`, the
 * value is flattened into another object, and starts at its tag.
 */
export function variants(
  union: Schema,
  { spelling, use }: Writer,
  compile: (write: (writer: Writer) => string) => Read,
  isPart?: (key: string) => boolean,
): string {
  const { key, options } = variantsOf(union)!;
  const tags = [...options.keys()];
  const indexOf = (name: unknown) => tags.indexOf(spelling.nameIn(union)(name));
  const indices = new Memo(indexOf);
  const keys = new Memo((name) =>
    typeof name !== "string" ? undefined : spelling.isTagKey(name) ? TAG_KEY : indexOf(name)
  );
  const contentKeys = new Memo((name) =>
    typeof name === "string" && spelling.holdsContent(name) && !spelling.isKeyOf(union, name) &&
    !spelling.isIgnored(name)
  );
  const switchOf = (write: (option: Schema, writer: Writer) => string, args: string) => {
    const cases = [...options.values()].map((option, index) => {
      if (!isStrictObject(option) || ruleOf(option)) return "";
      const read = whenMet(() => compile((writer) => write(option, writer)), use);
      return `case ${index}: value = ${read}(${args}); break;`;
    });
    return `switch (tag) { ${cases.join(" ")} }`;
  };
  const canonical = tags.map((tag, index) => `${takeText(`"${tag}"`)} ? ${index} :`).join(" ");
  const takeKey = takeText(`"${key}"`);
  const readFields = (extras: Extras, args = "at, isFirst, tagAt, tagEnd") =>
    switchOf((option, writer) => fields(option, writer, { tagKey: key, isTagKnown: true, ...extras }), args);
  if (isPart) {
    return `let value, tag;
      if (!${takeKey}) { ${recall(keys, "tag", use)} } else tag = ${TAG_KEY};
      ${expect(":")} ${PASS_SPACE}
      if (tag !== ${TAG_KEY}) { ${expect("{")} ${readFields({}, "at, true, 0")} return value; }
      if ((tag = ${canonical} ${OTHER_KEY}) < 0) { ${recall(indices, "tag", use)} }
      ${readFields({ isPart }, "at, false, 0")} return value;`;
  }
  // As in `Create(id, Node)`, where the node holds the shape and the optional fields.
  const readWithNode = switchOf((option, writer) => {
    const after = requiredOf(option, key).slice(0, -1);
    return after.length > 0 ? fields(option, writer, { tagKey: key, isTagKnown: true, after }) : "";
  }, "at, true, 0");
  // With sorted keys, these come before the tag. They are compared in place, which is quicker than the memo.
  const sortedAhead = [...new Set([...options.values()].flatMap((option) => requiredOf(option, key)))]
    .filter((name) => name < key && !spelling.isTagKey(name) && indexOf(name) < 0);
  return `let value, tag, isWrapped = false, isContent;
    ${expect("{")} ${PASS_SPACE}
    ${spelling.dialect.untagged ? untagged(union, { spelling, use }, compile) : ""}
    const start = tagAt = at;
    while (!${takeKey}) {
      if (!(${sortedAhead.map((name) => takeText(`"${name}"`)).join(" || ") || false})) {
        ${recall(keys, "tag", use)}
        if (tag === ${TAG_KEY} || (isWrapped = tag >= 0 && tagAt === start)) break;
      }
      if (!(at = tagAt = nextKey(tagAt, start + ${FARTHEST_TAG}) | 0)) return;
    }
    ${expect(":")} ${PASS_SPACE}
    if (isWrapped) {
      tagAt = 0;
      isContent = !(isFirst = ${take("{")});
    } else {
      if ((tag = ${canonical} ${OTHER_KEY}) < 0) { ${recall(indices, "tag", use)} }
      tagEnd = at;
      if (isFirst = tagAt !== start) at = start;
    }
    if (!isContent) ${readFields({})}
    if (!isWrapped) {
      if (value !== undefined || isFirst) return value;
      ${expect(",")} ${recall(contentKeys, "isContent", use)}
      if (!isContent) return;
      ${expect(":")} ${PASS_SPACE}
    }
    if (isContent && !(${isAt("{")} || ${isAt("n")})) ${
    switchOf((option, writer) => positional(option, key, writer), "at")
  }
    if (isContent && value === undefined) ${readWithNode}
    if (value === undefined) return;
    at = end[0]; ${expect("}")} ${finish("value")}`;
}

/** Statements that try each option on an object with no tag, and return the value if its keys fit that one alone. */
function untagged(
  union: Schema,
  { spelling, use }: Pick<Writer, "spelling" | "use">,
  compile: (write: (writer: Writer) => string) => Read,
): string {
  const { key, options } = variantsOf(union)!;
  // Then the keys of what was read do not tell which keys were written.
  if (spelling.dialect.flat?.length || spelling.dialect.ignore?.some((name) => spelling.isKeyOf(union, name))) {
    return "";
  }
  const answers = new Map<string, boolean>();
  const isAlone = (value: Fields): boolean => {
    const keys = Object.keys(value).join();
    if (!answers.has(keys)) {
      const { [key]: _, ...rest } = value;
      answers.set(keys, optionsByKeys(union, rest, spelling).length === 1);
    }
    return answers.get(keys)!;
  };
  // A wrong option with few fields soon meets a key that it lacks.
  return [...options.values()].filter((option) => isStrictObject(option) && !ruleOf(option))
    .sort((a, b) => fieldsOf(a).size - fieldsOf(b).size).map((option) => {
      const read = whenMet(() => compile((writer) => fields(option, writer, { tagKey: key, isTagKnown: true })), use);
      return `if (value = ${read}(at, true, 0)) return ${use(isAlone)}(value) ? value : undefined;`;
    }).join(" ");
}
