/** Picks the records of a log that show all the ways in which it is written, so that a log of any length is held. */
import type { Position } from "../../base/finding.ts";
import { isObject } from "../../format/check/declaration.ts";
import { decoded } from "../../format/check/respell_objects.ts";
import { LineDecoder } from "../../format/read/decode.ts";
import type { Bytes } from "../../format/read/read_records.ts";
import { Scanner } from "../../format/read/scan/scanner.ts";
import { IN_LOGGER, isLine } from "./record_path.ts";

/** A parsed line or record, with each string of JSON in it as it was. */
export interface Sample {
  readonly line: number;
  readonly value: unknown;
}

/** So many records are kept for each pairing of keys, so that a typo is rare among the samples as it is in the log. */
const SAMPLES_OF_A_KIND = 8;
const MAX_KINDS = 4000;
const DEEPEST = 12;

/** The samples of a log, and where it has text that is not JSON. */
export async function sampleLog(bytes: Bytes): Promise<{ samples: Sample[]; unreadable: Position[] }> {
  const decoder = new LineDecoder();
  // The ops' names are not known yet, so a list is a batch unless it starts with a record.
  const scanner = new Scanner({ isOp: (value) => value !== undefined && !Array.isArray(value) && !isLine(value) });
  const counts = new Map<string, Map<unknown, number>>();
  const samples: Sample[] = [];
  const unreadable: Position[] = [];
  let kinds = 0;

  const count = (outer: string, name: unknown): boolean => {
    const seen = counts.get(outer)?.get(name) ?? 0;
    if (seen >= SAMPLES_OF_A_KIND || (seen === 0 && ++kinds > MAX_KINDS)) return false;
    counts.set(outer, (counts.get(outer) ?? new Map()).set(name, seen + 1));
    return true;
  };
  const isNew = (given: unknown, key: string, depth: number): boolean => {
    const value = typeof given === "string" ? decoded(given, IN_LOGGER) : given;
    if (typeof value === "string") return /^[A-Za-z][\w.,+ -]{0,60}$/.test(value) && count(key, value);
    if (typeof value !== "object" || value === null || depth === 0) return false;
    let found = false;
    if (!isObject(value)) {
      if (typeof (value as unknown[])[0] === "number") found = count(key, (value as unknown[]).length);
      for (const item of value as unknown[]) if (typeof item !== "number" && isNew(item, key, depth - 1)) found = true;
    } else {
      for (const name in value) {
        if (Number(count(key, name)) | Number(isNew(value[name], name, depth - 1))) found = true;
      }
    }
    return found;
  };
  const drain = (text: string, isLast = false) => {
    scanner.feed(text);
    if (isLast) scanner.end();
    for (let span; (span = scanner.next());) {
      if (span.damage) unreadable.push(span.position);
      else if (isNew(span.value, "", DEEPEST) || !samples.length) {
        samples.push({ line: span.position.line, value: span.value });
      }
    }
  };
  for await (const chunk of bytes) for (const text of decoder.push(chunk)) drain(text);
  drain(decoder.flush(), true);
  return { samples, unreadable };
}
