/** Follows a path of canonical names through a record as it was written. */
import type { Path } from "../../base/finding.ts";
import { record } from "../records/mod.ts";
import { type Fields, optionOf, type Schema, schemaOfPart, unwrapped, variantsOf } from "./declaration.ts";
import { recordInLine, respellRecord } from "./find_record.ts";
import { respellerOf } from "./respell.ts";
import type { Origins } from "./respell_objects.ts";
import type { Spelling } from "./spelling.ts";

/** A path as a file spells it. It goes through a string of JSON as through the value in that string. */
export interface Trace {
  readonly steps: Path;
  /** The key that the file has for each of the path's own. */
  readonly keys: ReadonlyMap<string, string>;
}

/** One value of a record, respelled. Its parts are respelled when first asked for. */
class Part {
  readonly #parts = new Map<string | number, Part>();

  constructor(readonly schema: Schema | undefined, readonly value: unknown, readonly origins: Origins) {}

  part(step: string | number, spelling: Spelling): Part | undefined {
    const { value } = this;
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return undefined;
    if (!this.#parts.has(step)) {
      const declared = this.schema && schemaOfPart(this.schema, value, step);
      const schema = declared && unwrapped(declared);
      const origins: Origins = new Map();
      const written = (value as Fields)[step];
      const respell = schema && respellerOf(schema, spelling);
      this.#parts.set(step, new Part(schema, respell ? respell(written, origins) : written, origins));
    }
    return this.#parts.get(step);
  }
}

/** Makes a function that traces paths in one parsed line. A path that leads nowhere is traced as far as it goes. */
export function tracerOf(line: unknown, spelling: Spelling): (path: Path) => Trace {
  const { value, at } = spelling.dialect.record && recordInLine(line, spelling) || { value: line, at: [] };
  const origins: Origins = new Map();
  const root = new Part(record, respellRecord(value, spelling, origins), origins);
  return (path) => {
    const steps = [...at];
    const keys = new Map<string, string>();
    let here = root;
    for (const step of path) {
      const next = here.part(step, spelling);
      if (!next) break;
      const origin = here.origins.get(step) ?? [step];
      const key = origin.at(-1);
      if (typeof step === "string" && typeof key === "string" && spellsName(key, step, here, spelling)) {
        keys.set(step, key);
      }
      steps.push(...origin);
      here = next;
    }
    return { steps, keys };
  };
}

/** A newtype's content has no key of its own, and a flattened field has none at all. */
function spellsName(key: string, name: string, { schema, value }: Part, spelling: Spelling): boolean {
  if (key === name || !schema) return key === name;
  if (name === variantsOf(schema)?.key) return spelling.isTagKey(key);
  return spelling.nameIn(optionOf(schema, value) ?? schema)(key) === name;
}
