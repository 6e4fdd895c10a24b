/** Works out an engine's dialect from a log: survey it, take the surest guess, and survey again until none is left. */
import { isError } from "../../base/finding.ts";
import { counted } from "../../base/words.ts";
import { checkRecord } from "../../format/check/check_record.ts";
import { isObject } from "../../format/check/declaration.ts";
import { recordInLine } from "../../format/check/find_record.ts";
import { Spelling } from "../../format/check/spelling.ts";
import { shortened } from "../../format/check/wording.ts";
import type { Bytes } from "../../format/read/read_records.ts";
import type { Dialect } from "../../format/types.ts";
import { type Guess, guessesFrom } from "./guesses.ts";
import { nameLikeness } from "./likeness.ts";
import { guessRecordPath } from "./record_path.ts";
import { type Sample, sampleLog } from "./samples.ts";
import { Survey } from "./survey.ts";

/** Something in a log that the dialect does not account for, and the first line that has it. */
export interface Unplaced {
  /** The line of the log, from 1. */
  readonly line: number;
  /** What could not be worked out. */
  readonly message: string;
}

/** What was made of a log. Its texts may quote the file, unescaped. */
export interface GuessedDialect {
  /** Absent when the log needs none. */
  readonly dialect?: Dialect;
  /** Each setting that was added, with the reason. */
  readonly guesses: readonly string[];
  /** What the dialect does not account for. */
  readonly unplaced: readonly Unplaced[];
}

const MAX_GUESSES = 200;

/** Works out how a log is written, from its names and the shapes of its values. What is `known` already is kept. */
export async function guessDialect(bytes: Bytes, known?: Dialect | null): Promise<GuessedDialect> {
  const { samples, unreadable } = await sampleLog(bytes);
  const { record: first } = checkRecord(structuredClone(samples[0]?.value));
  let dialect: Dialect = (first?.type === "header" ? first.dialect : undefined) ?? known ?? {};
  const guesses: string[] = [];
  const take = ({ adds, message }: Guess): boolean => {
    const before = JSON.stringify(dialect);
    dialect = merged(dialect, adds);
    return JSON.stringify(dialect) !== before && guesses.push(message) > 0;
  };
  guessRecordPath(samples.map(({ value }) => value)).forEach(take);
  let survey = surveyOf(samples, dialect);
  while (guesses.length < MAX_GUESSES && guessesFrom(survey).some(take)) survey = surveyOf(samples, dialect);

  const unplaced = [...leftIn(survey), ...fieldsOutside(samples, dialect)];
  // A value of the wrong type has no name that the survey would miss.
  if (unplaced.length === 0) unplaced.push(...malformedIn(samples, dialect));
  if (unreadable.length > 0) {
    const message = `text that is not JSON, in ${counted(unreadable.length, "place")}; \`overlay validate\` says why`;
    unplaced.push({ line: unreadable[0].line, message });
  } else if (survey.sites.size === 0) unplaced.push({ line: 1, message: "no record was found" });
  return {
    dialect: Object.keys(dialect).length > 0 ? dialect : undefined,
    guesses,
    unplaced: unplaced.sort((a, b) => a.line - b.line),
  };
}

/** What `dialect` says already stands. */
function merged(dialect: Dialect, { names, levels, flat, ignore, ...single }: Dialect): Dialect {
  const next = { ...single, ...dialect };
  for (const [theirs, ours] of Object.entries(names ?? {})) {
    const earlier = dialect.names && Object.hasOwn(dialect.names, theirs) ? dialect.names[theirs] : [];
    const all = [...new Set([earlier, ours].flat())];
    next.names = { ...next.names, [theirs]: all.length === 1 ? all[0] : all };
  }
  for (const [setting, added] of [["levels", levels], ["flat", flat], ["ignore", ignore]] as const) {
    if (added) next[setting] = [...new Set([...dialect[setting] ?? [], ...added])];
  }
  return next;
}

function surveyOf(samples: readonly Sample[], dialect: Dialect): Survey {
  const survey = new Survey(Spelling.of(dialect));
  for (const { line, value } of samples) {
    const found = dialect.record ? recordInLine(value, survey.spelling) : { value };
    if (found) survey.add(found.value, line);
  }
  return survey;
}

function* leftIn(survey: Survey): Generator<Unplaced> {
  for (const { label, unknown, tagless } of survey.sites.values()) {
    for (const [name, { line }] of unknown) yield { line, message: `\`${shortened(name)}\` in ${label}` };
    const keysOf = ({ value }: typeof tagless[number]) => shortened(Object.keys(value).join(", "));
    for (const [keys, [{ line }]] of Map.groupBy(tagless, keysOf)) {
      yield { line, message: `${label} with no tag, and the keys ${keys}` };
    }
  }
}

/** All owners would silently be one, or no result be compared, if the logger had them outside the record. */
function* fieldsOutside(samples: readonly Sample[], dialect: Dialect): Generator<Unplaced> {
  if (!dialect.record?.length) return;
  const batches = samples.flatMap(({ line, value }) => {
    const { record } = checkRecord(structuredClone(value), dialect);
    if (record?.type !== "batch" || !isObject(value)) return [];
    const keys = Object.entries(value).flatMap(([key, part]) => [key, ...isObject(part) ? Object.keys(part) : []]);
    return [{ line, record, keys }];
  });
  for (const field of ["owner", "result"] as const) {
    const isField = (key: string) => key === field || nameLikeness(key, field) === 4;
    const batch = batches.find(({ record, keys }) => record[field] == null && keys.some(isField));
    if (!batch || batches.some(({ record }) => record[field] != null)) continue;
    const fix = "to read it, give `record` as [] and the keys on the way as `levels`";
    yield { line: batch.line, message: `\`${batch.keys.find(isField)}\` is outside the record; ${fix}` };
  }
}

function* malformedIn(samples: readonly Sample[], dialect: Dialect): Generator<Unplaced> {
  const told = new Set<string>();
  for (const { line, value } of samples) {
    const { type, findings } = checkRecord(structuredClone(value), dialect);
    for (const { rule, message } of type ? findings.filter(isError) : []) {
      const kind = message.replace(/, and this is .*/, "");
      if (rule === "malformed" && !told.has(kind)) yield { line, message };
      told.add(kind);
    }
  }
}
