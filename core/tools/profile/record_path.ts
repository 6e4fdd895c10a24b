/** Finds where a log's lines keep their batches, before the names of anything are known. */
import { isObject } from "../../format/check/declaration.ts";
import { isOp, respellRecord, schemaOfRecord } from "../../format/check/find_record.ts";
import { decoded } from "../../format/check/respell_objects.ts";
import { namesOf, Spelling } from "../../format/check/spelling.ts";
import { op } from "../../format/records/ops.ts";
import type { Guess } from "./guesses.ts";
import { likeliest, nameLikeness } from "./likeness.ts";

export const IN_LOGGER = Spelling.of({ record: [] });
const DEEPEST = 4;

/** Where one line has a record. */
interface Found {
  readonly path: string[];
  /** The key of its ops, if it is a batch that has one. */
  readonly opsKey?: string;
  readonly isInString: boolean;
}

function isLikeOp(value: unknown): boolean {
  if (isOp(value, Spelling.PLAIN)) return true;
  const names = isObject(value) ? Object.entries(value).flat() : [value];
  return names.some((name) => typeof name === "string" && likeliest(name, namesOf(op))) ||
    [value, ...names].some((part) => isObject(part) && Object.keys(part).some((key) => key.toLowerCase() === "id"));
}

function find(given: unknown, path: string[] = []): Found | undefined {
  const value = decoded(given, IN_LOGGER);
  const isInString = value !== given;
  if (Array.isArray(value)) return path.length === 0 ? { path, isInString } : undefined;
  if (!isObject(value) || path.length > DEEPEST) return undefined;
  const typed = respellRecord(value, Spelling.PLAIN);
  if (schemaOfRecord(typed) && isObject(typed) && typed.type !== "batch") return { path, isInString };
  for (const key in value) {
    const list = decoded(value[key], IN_LOGGER);
    const isOps = Array.isArray(list) && typeof list[0] !== "number" &&
      (/^ops$/i.test(key) || nameLikeness(key, "ops") >= 2 || (!/^spans?$/.test(key) && list.some(isLikeOp)));
    if (isOps) return { path, opsKey: key, isInString: isInString || list !== value[key] };
  }
  if (schemaOfRecord(typed)) return { path, isInString };
  for (const key in value) {
    const found = find(value[key], [...path, key]);
    if (found) return found;
  }
}

/** Whether a value is a record or a logger's line, under any names, and so is no op. */
export function isLine(value: unknown): boolean {
  return isObject(value) && (find(value) !== undefined || isLoggersLine(value));
}

/** The guesses that lead to the records: where they sit in a logger's line, and what the ops are called. */
export function guessRecordPath(lines: readonly unknown[]): Guess[] {
  const all = lines.map((line) => find(line));
  const batches = all.filter((found) => found?.opsKey !== undefined) as Found[];
  const places = Map.groupBy(
    batches.length > 0 ? batches : all.filter((found) => found !== undefined),
    (found) => JSON.stringify(found.path),
  );
  const [found] = [...places.values()].sort((a, b) => b.length - a.length)[0] ?? [];
  if (!found) return [];
  const { opsKey, isInString } = found;
  const guesses: Guess[] = [];
  // serde wraps a record in its variant's name, which needs no setting.
  const isVariant = found.path.length === 1 &&
    lines.some((line, at) => all[at] === found && schemaOfRecord(respellRecord(line, Spelling.PLAIN)));
  const path = isVariant ? [] : found.path;
  const hasOtherLines = lines.some((line, at) => !all[at] && isObject(line) && Object.keys(line).some(isLoggersKey));
  const isLogged = lines.some(isLoggersLine);
  if (path.length > 0 || isInString || hasOtherLines || isLogged) {
    const where = path.length > 0 ? `is under \`${path.join(".")}\` in a logger's line` : "shares a logger's line";
    guesses.push({ adds: { record: path }, message: `a record ${where}, and other lines are passed over` });
  }
  if (opsKey !== undefined && !/^ops$/i.test(opsKey)) {
    guesses.push({
      adds: { names: { [opsKey]: "ops" } },
      message: `\`${opsKey}\` in batch is our \`ops\`, by its values`,
    });
  }
  return guesses;
}

function isLoggersLine(line: unknown): boolean {
  return isObject(line) && Object.keys(line).filter(isLoggersKey).length > 1;
}

function isLoggersKey(key: string): boolean {
  return /^(level|levelname|severity|msg|message|@mt?|time|timestamp|@t)$/i.test(key);
}
