import type { CheckedRecord, RecordType } from "../../format/records/mod.ts";
import type { CaptureRecord } from "../../format/types.ts";
import type { Journal } from "../scene/journal.ts";
import type { Outcome } from "../outcome.ts";
import type { Position } from "../../base/finding.ts";
import type { Schema } from "../../format/check/declaration.ts";
import { compareRecorded } from "../recorded/compare.ts";
import type { State } from "../state.ts";
import { differenceOf, type ValueDifference } from "../../base/plain_data.ts";
import { differenceInMeaning } from "../../format/check/normal_form.ts";

/** Records that belong together, with all that the client, the recorders, `trim` and `diff` need to know of them. */
export interface Family<Type extends RecordType = RecordType> {
  readonly schemas: readonly (Schema & { readonly shape: { readonly type: { readonly value: Type } } })[];
  /** Applies a record entirely or not at all. `position` is where it starts in its file. */
  apply(state: State, record: Extract<CheckedRecord, { type: Type }>, position: Position): Outcome;
  /** What the records leave in the state. `undefined` for those that leave nothing. */
  readonly kept: {
    /** Records that bring a new state to this one. */
    snapshot(state: State): Iterable<CaptureRecord>;
    readonly subjects: Subjects;
  } | undefined;
}

/** The things in which two states can differ, such as nodes or meshes. */
export interface Subjects<Key = unknown> {
  /** Equal for the same subject in two states, and fit to print. */
  name(key: Key): string;
  all(state: State): Iterable<Key>;
  /** Tells which have changed. Without it, any record of the family may have changed all. */
  journal?(state: State): Journal<Key>;
  compare(a: State, b: State, key: Key): ValueDifference | undefined;
}

/** Ties a family's functions to the types of its schemas, and has each answer compared with the recorded one. */
export function family<Type extends RecordType>(declared: Family<Type>): Family & Pick<Family<Type>, "schemas"> {
  const apply: Family<Type>["apply"] = (state, record, position) =>
    compareRecorded(state, record, declared.apply(state, record, position));
  return { ...declared, apply } as Family & Family<Type>;
}

/** A part of the state that is compared whole, as the plain data that `formOf` gives. */
export function oneSubject(name: string, formOf: (state: State) => unknown): Subjects {
  return { name: () => name, all: () => [name], compare: (a, b) => differenceOf(formOf(a), formOf(b)) };
}

/** Compares what two states have under one id. Spelling and defaults make no difference. */
export function compareItems(
  schema: Schema,
  a: object | undefined,
  b: object | undefined,
): ValueDifference | undefined {
  if (!a || !b) return a === b ? undefined : { path: [], a: a && "live", b: b && "live" };
  return differenceInMeaning(schema, a, b);
}
