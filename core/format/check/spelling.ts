/**
 * What the names in a file stand for, by the rules that need no set-up and by the engine's dialect. The check and the
 * compiled reader both ask here, so they cannot disagree. One of our names always means itself, so a canonical record
 * reads the same in every dialect.
 */
import { getOrMake } from "../../base/get_or_make.ts";
import { foldName } from "../../base/nearest_name.ts";
import type { Dialect } from "../types.ts";
import {
  choicesOf,
  definitionOf,
  fieldsOf,
  isRequired,
  partsOf,
  perSchema,
  type Schema,
  unwrapped,
  variantsOf,
} from "./declaration.ts";
import { intendedKey, keyHelp } from "./wording.ts";

/** Gives the name of ours that a key or a value spells. */
export type NameFinder = (written: unknown) => string | undefined;

/** What a key of an object is: a field, a part of a flattened field, an extra level, or nothing of ours. */
export type Role = { readonly field: string; readonly isPart?: boolean } | "level" | "ignored";

const TAG_KEYS = ["type", "kind", "op"];
/** Under any other key, a lone number or list is more likely a field with the wrong name than an enum's content. */
const CONTENT_KEYS = new Set(["c", "content", "data", "value", "args", "payload", "body", "params", "fields"]);
const MAX_REMEMBERED_NAMES = 256;
const MAX_REMEMBERED_DIALECTS = 16;

const byText = new Map<string, Spelling>();
const byIdentity = new WeakMap<Dialect, Spelling>();

export class Spelling {
  static readonly PLAIN: Spelling = new Spelling({});

  /** Equal dialects share one spelling, and so all that has been compiled for it. */
  static of(dialect: Dialect | null | undefined): Spelling {
    if (!dialect) return Spelling.PLAIN;
    return getOrMake(byIdentity, dialect, () => {
      if (byText.size >= MAX_REMEMBERED_DIALECTS) byText.clear();
      return getOrMake(byText, JSON.stringify(dialect), (text) => new Spelling(JSON.parse(text)));
    });
  }

  readonly #ours = new Map<string, string[]>();
  readonly #theirs = new Map<string, string>();
  readonly #levels: Set<string>;
  readonly #flat: Set<string>;
  readonly #ignored: Set<string>;
  readonly #tagKeyFor: NameFinder;

  private constructor(readonly dialect: Dialect) {
    for (const [theirs, given] of Object.entries(dialect.names ?? {})) {
      const ours = [given].flat();
      this.#ours.set(foldName(theirs), [...this.#ours.get(foldName(theirs)) ?? [], ...ours]);
      for (const name of ours) if (!this.#theirs.has(name)) this.#theirs.set(name, theirs);
    }
    [this.#levels, this.#flat, this.#ignored] = [dialect.levels, dialect.flat, dialect.ignore]
      .map((names) => new Set(names?.map(foldName)));
    this.#tagKeyFor = this.#finder(TAG_KEYS);
  }

  /** The engine's name for one of ours. */
  readonly ownName = (name: string): string => this.#theirs.get(name) ?? name;

  readonly nameIn: (schema: Schema) => NameFinder = perSchema((schema) => this.#finder(namesOf(schema)));

  readonly roleIn: (object: Schema) => (key: string) => Role | undefined = perSchema((object) => {
    const fieldFor = this.nameIn(object);
    const flattened = [...fieldsOf(object)].filter(([name]) => this.isFlat(name))
      // Some shapes have a `rotation` or a `fill` too, but the transform's and the style's are far more common.
      .sort(([, a], [, b]) => fieldsOf(unwrapped(b)).size - fieldsOf(unwrapped(a)).size);
    return remembering((key: string): Role | undefined => {
      const field = fieldFor(key);
      if (field !== undefined) return { field };
      const [whole] = flattened.find(([, schema]) => this.isKeyOf(unwrapped(schema), key)) ?? [];
      if (whole !== undefined) return { field: whole, isPart: true };
      return this.#levels.has(foldName(key)) ? "level" : this.isIgnored(key) ? "ignored" : undefined;
    });
  });

  /** Whether an object of this schema, or of any option of it, may have the key. */
  isKeyOf(schema: Schema, key: string): boolean {
    if (this.nameIn(schema)(key) !== undefined) return true;
    if (!variantsOf(schema)) return false;
    return this.isTagKey(key) || partsOf(schema).some((option) => this.nameIn(option)(key) !== undefined);
  }

  isTagKey(key: string): boolean {
    return this.#tagKeyFor(key) !== undefined;
  }

  isFlat(field: string): boolean {
    return this.#flat.has(foldName(field));
  }

  isIgnored(key: string): boolean {
    return this.#ignored.size > 0 && this.#ignored.has(foldName(key));
  }

  /** Whether the one key beside a tag holds the variant's content, whatever that is. */
  holdsContent(key: string): boolean {
    return CONTENT_KEYS.has(foldName(key)) || this.#levels.has(foldName(key));
  }

  /** Whether the one key beside an option's tag, which is no field of it and holds an object, holds its fields. */
  readonly holdsFieldsOf: (option: Schema) => (key: string) => boolean = perSchema((option) => {
    // With more than its tag required, the option could not be read in any other way.
    const needsFields = [...fieldsOf(option).values()].filter(isRequired).length > 1;
    return remembering((key: string) =>
      this.holdsContent(key) || (needsFields && !this.adviceIn(option)(key).intended)
    );
  });

  /** What an unknown key of an object may be a typo of, and the fix. A log has the same one on line after line. */
  readonly adviceIn: (object: Schema) => (key: string) => { intended?: string; help: string } = perSchema((object) => {
    const known = [...fieldsOf(object).keys()].map(this.ownName);
    return remembering((key) => ({ intended: intendedKey(key, known), help: keyHelp(key, known) }));
  });

  #finder(names: readonly string[]): NameFinder {
    const byFolded = new Map(names.map((name) => [foldName(name), name]));
    const find = remembering((written: string) => {
      const folded = foldName(written);
      return byFolded.get(folded) ??
        this.#ours.get(folded)?.map((ours) => byFolded.get(foldName(ours))).find((name) => name !== undefined);
    });
    // C# and Go write an enum as its number.
    return (written) => typeof written === "string" || typeof written === "number" ? find(`${written}`) : undefined;
  }
}

/** The names that a value of a schema is spelled with: its tags, its choices or its keys. */
export function namesOf(schema: Schema): string[] {
  const variants = variantsOf(schema);
  if (variants) return [...variants.options.keys()].map(String);
  if (definitionOf(schema).type !== "union") {
    return [...fieldsOf(schema).keys(), ...choicesOf(schema).filter((choice) => typeof choice === "string")];
  }
  // In an untagged union, such as a colour, an option with one key is a serde variant of that name.
  const keys = partsOf(schema).flatMap((option) => fieldsOf(option).size === 1 ? [...fieldsOf(option).keys()] : []);
  return keys.includes("srgba8") ? [...keys, "token", "hex"] : keys;
}

/** Makes `build` run once for each schema in each spelling. */
export function perSpelling<Result>(
  build: (schema: Schema, spelling: Spelling) => Result,
): (schema: Schema, spelling: Spelling) => Result {
  const built = new WeakMap<Spelling, (schema: Schema) => Result>();
  return (schema, spelling) => {
    if (!built.has(spelling)) built.set(spelling, perSchema((each) => build(each, spelling)));
    return built.get(spelling)!(schema);
  };
}

function remembering<Result>(find: (name: string) => Result): (name: string) => Result {
  const results = new Map<string, Result>();
  return (name) => {
    const known = results.get(name);
    if (known !== undefined || results.has(name)) return known as Result;
    const result = find(name);
    if (results.size < MAX_REMEMBERED_NAMES) results.set(name, result);
    return result;
  };
}
