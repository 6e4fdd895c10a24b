/** Rewrites a whole value in the canonical spelling. */
import { byVariant, definitionOf, partsOf, type Schema, unwrapped, variantsOf, walkOf } from "./declaration.ts";
import { respellerOf } from "./respell.ts";
import { perSpelling, type Spelling } from "./spelling.ts";

type Folder = (value: unknown) => unknown;

/** It may change lists and maps in place. What it does not recognise, it leaves for the diagnosis. */
export function fold(schema: Schema, value: unknown, spelling: Spelling): unknown {
  return folderOf(schema, spelling)?.(value) ?? value;
}

/** Nothing for a schema that has only one spelling, all the way down. */
const folderOf: (schema: Schema, spelling: Spelling) => Folder | undefined = perSpelling((declared, spelling) => {
  const schema = unwrapped(declared);
  const respell = respellerOf(schema, spelling);
  if (!respell && !partsOf(schema).some((part) => folderOf(part, spelling))) return undefined;
  const foldParts = partsFolderOf(schema, spelling);
  return (value) => value == null && schema !== declared ? value : foldParts(respell ? respell(value) : value);
});

function partsFolderOf(schema: Schema, spelling: Spelling): Folder {
  if (variantsOf(schema)) {
    const folderFor = byVariant(schema, (option) => partsFolderOf(option, spelling));
    return (value) => folderFor(value)?.(value) ?? value;
  }
  if (definitionOf(schema).type === "union") {
    return (value) => partsOf(schema).reduce((folded, option) => fold(option, folded, spelling), value);
  }
  const walk = walkOf(schema, (part) => {
    const foldPart = folderOf(part, spelling);
    return foldPart && ((holder, step) => holder[step] = foldPart(holder[step]));
  });
  return (value) => (walk(value), value);
}
