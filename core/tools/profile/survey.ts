/** Goes through records in one spelling, and gathers what that spelling leaves unread, by its place in the format. */
import { getOrMake } from "../../base/get_or_make.ts";
import {
  definitionOf,
  type Fields,
  fieldsOf,
  isObject,
  partsOf,
  type Schema,
  unwrapped,
  variantsOf,
} from "../../format/check/declaration.ts";
import { respellRecord } from "../../format/check/find_record.ts";
import { bareChannels, isColor, onlyKey, respellerOf } from "../../format/check/respell.ts";
import { namesOf, type Spelling } from "../../format/check/spelling.ts";
import { record } from "../../format/records/mod.ts";

/** One kind of object, enum or colour, wherever it is used. */
export interface Site {
  readonly schema: Schema;
  /** What people call it, such as `style`. */
  readonly label: string;
  /** Our names that the log uses here. */
  readonly used: Set<string>;
  /** The keys, tags or values that are not ours, each with what it holds and the first line that has it. */
  readonly unknown: Map<string, { readonly line: number; readonly values: unknown[] }>;
  /** Objects of a tagged union with no tag that we know of. */
  readonly tagless: { readonly line: number; readonly value: Fields }[];
}

export class Survey {
  readonly sites = new Map<object, Site>();
  /** The channels of each colour that does not say how it is meant. */
  readonly bareColors: unknown[][] = [];
  #line = 0;

  constructor(readonly spelling: Spelling) {}

  add(value: unknown, line: number): void {
    this.#line = line;
    // A list that is a value by itself is a batch, whatever its ops are called.
    this.#visit(record, respellRecord(Array.isArray(value) ? { ops: value } : value, this.spelling), "record");
  }

  #visit(declared: Schema, written: unknown, label: string): void {
    if (written == null) return;
    const schema = unwrapped(declared);
    const value = respellerOf(schema, this.spelling)?.(written) ?? written;
    const variants = variantsOf(schema);
    const { type } = definitionOf(schema);
    if (variants) {
      const option = isObject(value) && variants.options.get(value[variants.key]);
      const site = this.#siteOf(schema, variants.key === "op" ? "op" : label);
      if (!option) return this.#unknownVariant(site, value);
      const tag = `${value[variants.key]}`;
      site.used.add(tag);
      this.#visitFields(option, value, tag);
    } else if (isColor(schema)) {
      const channels = bareChannels(value, this.spelling);
      if (channels) this.bareColors.push(channels);
      else if (isObject(value) && !namesOf(schema).includes(onlyKey(value)!)) {
        this.#unknownVariant(this.#siteOf(schema, "color"), value);
      }
    } else if (type === "enum") {
      const site = this.#siteOf(schema, label);
      if (namesOf(schema).includes(value as string)) site.used.add(value as string);
      else this.#unknownVariant(site, isObject(value) ? value.Err ?? value : value);
    } else if (type === "object" && isObject(value)) this.#visitFields(schema, value, label);
    else if (type === "tuple" && isObject(value)) {
      const extras = Object.keys(value).filter((key) => !/^[xyzw]$/i.test(key) && !this.spelling.isIgnored(key));
      for (const key of extras) this.#note(this.#siteOf(schema, label), key, value[key]);
    } else if (typeof value === "object" && (type === "array" || type === "record")) {
      for (const item of Object.values(value)) this.#visit(partsOf(schema)[0], item, label);
    }
  }

  #visitFields(object: Schema, fields: Fields, label: string): void {
    const site = this.#siteOf(object, label);
    for (const [key, value] of Object.entries(fields)) {
      if (!fieldsOf(object).has(key)) this.#note(site, key, value);
      else {
        site.used.add(key);
        this.#visit(fieldsOf(object).get(key)!, value, key);
      }
    }
  }

  #unknownVariant(site: Site, value: unknown): void {
    if (!isObject(value)) return this.#note(site, Array.isArray(value) ? "[…]" : `${value}`, undefined);
    const tagKey = Object.keys(value).find((key) => this.spelling.isTagKey(key) && typeof value[key] !== "object");
    const only = onlyKey(value);
    if (tagKey !== undefined) {
      const { [tagKey]: tag, ...rest } = value;
      const contentKey = onlyKey(rest);
      this.#note(site, `${tag}`, contentKey && this.spelling.holdsContent(contentKey) ? rest[contentKey] : rest);
    } else if (only !== undefined && (/^[A-Z]/.test(only) || isObject(value[only]) || isColor(site.schema))) {
      this.#note(site, only, value[only]);
    } else site.tagless.push({ line: this.#line, value });
  }

  #note({ unknown }: Site, name: string, value: unknown): void {
    getOrMake(unknown, name, () => ({ line: this.#line, values: [] })).values.push(value);
  }

  #siteOf(schema: Schema, label: string): Site {
    const empty = (): Site => ({ schema, label, used: new Set(), unknown: new Map(), tagless: [] });
    return getOrMake(this.sites, definitionOf(schema), empty);
  }
}
