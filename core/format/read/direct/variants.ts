/** Writes the statements that read a value of a tagged union, in each of serde's taggings. */
import { type Schema, variantsOf } from "../../check/declaration.ts";
import { ruleOf } from "../../check/value_rules.ts";
import { fields, isStrictObject, positional, type Writer } from "./fields.ts";
import { Memo } from "./memo.ts";
import { expect, finish, isAt, PASS_SPACE, type Read, recall, take, takeText, whenMet } from "./source.ts";

/** How far into an object its tag is looked for. Damaged text must not be searched to its end. */
const FARTHEST_TAG = 1024;
/** What a key is, if it is not the name of an option. */
const [TAG_KEY, OTHER_KEY] = [-2, -1];

/** The tag comes first; or later, as when keys are sorted; or wraps the content: `{"Tag":…}`. */
export function variants(
  union: Schema,
  { spelling, use }: Writer,
  compile: (write: (writer: Writer) => string) => Read,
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
  const readFields = switchOf(
    (option, writer) => fields(option, writer, { tagKey: key, isTagKnown: true }),
    "at, isFirst, tagAt",
  );
  return `let value, tag, isWrapped = false, isContent;
    ${expect("{")} ${PASS_SPACE}
    const start = tagAt = at;
    while (!${takeKey}) {
      ${recall(keys, "tag", use)}
      if (tag === ${TAG_KEY} || (isWrapped = tag >= 0 && tagAt === start)) break;
      if (!(at = tagAt = nextKey(tagAt, start + ${FARTHEST_TAG}) | 0)) return;
    }
    ${expect(":")} ${PASS_SPACE}
    if (isWrapped) {
      tagAt = 0;
      isContent = !(isFirst = ${take("{")});
    } else {
      if ((tag = ${canonical} ${OTHER_KEY}) < 0) { ${recall(indices, "tag", use)} }
      if (isFirst = tagAt !== start) at = start;
    }
    if (!isContent) ${readFields}
    if (!isWrapped) {
      if (value !== undefined || isFirst) return value;
      ${expect(",")} ${recall(contentKeys, "isContent", use)}
      if (!isContent) return;
      ${expect(":")} ${PASS_SPACE}
    }
    if (isContent && !(${isAt("{")} || ${isAt("n")})) ${
    switchOf((option, writer) => positional(option, key, writer), "at")
  }
    if (value === undefined) return;
    at = end[0]; ${expect("}")} ${finish("value")}`;
}
