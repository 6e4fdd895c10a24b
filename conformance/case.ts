/**
 * A conformance case is a capture with expected results. Its name, `suite/test:param=value;…`, is also the query that
 * selects it and its key in an expectations file.
 */
import type { BatchRecord, CaptureRecord, FrameRecord, HeaderRecord } from "../core/format/types.ts";
import type { Image } from "../core/base/image.ts";
import { type Clip, convertDepth, convertProjection } from "../core/base/math/clip.ts";
import type { RuleId } from "../core/base/rules/mod.ts";
import type { Probe } from "./probe.ts";
import { mapCameras } from "../core/state/families/cameras.ts";

/** A batch whose ops may be anything, so that a case can send invalid ones. `Infinity` is sent as `1e400`. */
export type CaseBatch = Omit<BatchRecord, "ops"> & { ops: readonly unknown[] };

/** A frame whose backdrop may be raw pixels. The runner encodes each object once, so share them between cases. */
export type CaseFrame = Omit<FrameRecord, "color" | "depth"> & {
  color?: Image | string | null;
  depth?: Float32Array | string | null;
  /** Checked beside the oracle. They are not sent, nor saved in a capture. */
  probes?: readonly Probe[];
};

/** A record of a case. The answer expected is its `result`, or the reference client's when it has none. */
export type CaseRecord = CaptureRecord | CaseBatch | CaseFrame;

/** One check of a target. */
export interface Case {
  /** `suite/test:param=value;…`, which is also the query that selects it. */
  readonly name: string;
  /** The rule that it is aimed at, then each other one that its answers depend on. */
  readonly rules: readonly RuleId[];
  /** It is a capture from an engine, so its results stand under any profile. */
  readonly recorded?: boolean;
  /**
   * Builds the records, or throws a `FindingError` if they cannot be read. The runner puts a header first if there is
   * none, and fills it in from the profile.
   */
  records(): readonly CaseRecord[];
}

/** The cases on one subject. */
export interface Suite {
  /** The first part of its cases' names. */
  readonly name: string;
  /**
   * Its cases need only boxes, segments, `blocks`, raycasts and backdrops given as `background`, `color` and `depth`.
   * With no query, an `exec:` target gets these suites alone.
   */
  readonly portable: boolean;
  /** `profile` holds the engine's settings, and is a bare header when none were given. */
  cases(profile: HeaderRecord): Iterable<Case>;
}

/** The values of one parameter: a list of plain ones, or a table that names each. */
export type Axis = readonly (string | number | boolean)[] | Readonly<Record<string, unknown>>;

/** One value from each axis. */
export type Params<Axes> = {
  readonly [Name in keyof Axes]: Axes[Name] extends readonly (infer Value)[] ? Value : Axes[Name][keyof Axes[Name]];
};

/** A family of cases: one for each combination of its parameters. */
export interface Test<Axes> {
  /** The rule that it is aimed at, then each other one that its answers depend on. */
  readonly rules: readonly RuleId[] | ((params: Params<Axes>) => readonly RuleId[]);
  /** Each parameter's values. */
  readonly params?: Axes;
  /** Keeps only the combinations that make sense. */
  readonly where?: (params: Params<Axes>) => boolean;
  /** Builds the records of one case. */
  readonly records: (params: Params<Axes>) => readonly CaseRecord[];
}

/**
 * Makes a test's cases, named `name:param=value;…`. Keep labels to letters, digits and `_.+-`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 *
 * const cases = test("unknown", {
 *   rules: ["unknown-id"],
 *   params: { id: [0, 7], op: { remove: { op: "remove" }, hide: { op: "set_visible", visible: false } } },
 *   records: ({ id, op }) => [{ type: "batch", ops: [{ ...op, id }], result: "invalid" }],
 * });
 * assert.equal(cases[1].name, "unknown:id=0;op=hide");
 * ```
 */
export function test<const Axes extends Record<string, Axis> = Record<never, Axis>>(
  name: string,
  { rules, params: axes, where, records }: Test<Axes>,
): Case[] {
  return combinations(axes ?? {}).flatMap(({ labels, values }) => {
    const params = values as Params<Axes>;
    if (where && !where(params)) return [];
    return {
      name: labels.length > 0 ? `${name}:${labels.join(";")}` : name,
      rules: typeof rules === "function" ? rules(params) : rules,
      records: () => records(params),
    };
  });
}

/** Gathers tests into a suite, and puts the suite's name before each case's. */
export function suite(
  name: string,
  { portable }: Pick<Suite, "portable">,
  tests: (profile: HeaderRecord) => readonly (readonly Case[])[],
): Suite {
  return {
    name,
    portable,
    cases: (profile) =>
      tests(profile).flat().map((each) => ({
        ...each,
        name: `${name}/${each.name}`,
        records: () => inClip(each.records(), profile.clip),
      })),
  };
}

/**
 * Cases are written for reversed depth. This gives their projections and depth as an engine with this `clip` has them.
 * A header or a camera that sets its own is left as it is.
 */
export function inClip(records: readonly CaseRecord[], clip: Clip | null | undefined): readonly CaseRecord[] {
  if (!clip || clip === "reversed" || records.some((record) => record.type === "header" && record.clip)) return records;
  return records.map((record) => {
    const converted = mapCameras(
      record,
      (spec) =>
        spec.projection && !spec.clip
          ? { ...spec, projection: convertProjection(spec.projection, "reversed", clip) }
          : spec,
    );
    if (converted.type !== "frame" || converted.camera.clip || !(converted.depth instanceof Float32Array)) {
      return converted;
    }
    return { ...converted, depth: converted.depth.map((depth) => convertDepth(depth, clip)) };
  });
}

interface Combination {
  readonly labels: readonly string[];
  readonly values: Readonly<Record<string, unknown>>;
}

function combinations(axes: Readonly<Record<string, Axis>>): Combination[] {
  let all: Combination[] = [{ labels: [], values: {} }];
  for (const [name, axis] of Object.entries(axes)) {
    const choices = Array.isArray(axis) ? axis.map((value) => [labelOf(value), value]) : Object.entries(axis);
    all = all.flatMap(({ labels, values }) =>
      choices.map(([label, value]) => ({
        labels: [...labels, `${name}=${label}`],
        values: { ...values, [name]: value },
      }))
    );
  }
  return all;
}

function labelOf(value: string | number | boolean): string {
  return Object.is(value, -0) ? "-0" : String(value);
}
