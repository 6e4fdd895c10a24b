/** Goes through a logger's line to the record in it. All else on the line need only be JSON. */
import { compile, expect, finish, PASS_OTHER_VALUE, PASS_SPACE, type Read, take, takeText } from "./source.ts";

/** `path` is the keys that lead to the record. */
export function lineReader(path: readonly string[], readRecord: Read): Read {
  return path.reduceRight((readInner, key) => {
    // The text is compared as bytes.
    const written = String.fromCharCode(...new TextEncoder().encode(JSON.stringify(key)));
    return compile((use) =>
      `let value; ${expect("{")}
      do {
        ${PASS_SPACE}
        if ${takeText(written)} {
          ${expect(":")} ${PASS_SPACE}
          if (value !== undefined || (value = ${use(readInner)}(at)) === undefined) return;
          at = end[0];
        } else { if (!(at = pastKey(at) | 0)) return; ${PASS_OTHER_VALUE} }
      } while ${take(",")};
      ${expect("}")} ${finish("value")}`
    );
  }, readRecord);
}
