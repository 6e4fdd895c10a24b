/** Rewrites a whole value in the canonical spelling. */
import { definitionOf, type Fields, forEachPart, partsOf, type Schema, unwrapped, variantsOf } from "./declaration.ts";
import { respellerOf } from "./respell.ts";
import { perSpelling, type Spelling } from "./spelling.ts";

/** It may change lists and maps in place. What it does not recognise, it leaves for the diagnosis. */
export function fold(declared: Schema, written: unknown, spelling: Spelling): unknown {
  const schema = unwrapped(declared);
  if (written == null && schema !== declared) return written;
  const value = (respellerOf(schema, spelling)?.(written) ?? written) as Fields;
  if (!hasPartsToFold(schema, spelling)) return value;
  if (definitionOf(schema).type === "union" && !variantsOf(schema)) {
    return partsOf(schema).reduce((folded: unknown, option) => fold(option, folded, spelling), value);
  }
  forEachPart(schema, value, (part, step) => value[step] = fold(part, value[step], spelling));
  return value;
}

/** Spares a look at each number of a mesh or a vector. */
const hasPartsToFold: (schema: Schema, spelling: Spelling) => boolean = perSpelling((schema, spelling) =>
  partsOf(schema).some((part) => respellerOf(part, spelling) || hasPartsToFold(part, spelling))
);
