/** What an engine takes. The questions come from the suites, so a new shape or field is probed as soon as it has a case. */
import { isObject } from "../../core/format/check/declaration.ts";
import type { HeaderRecord, Op } from "../../core/format/types.ts";
import type { CaseRecord, Suite } from "../case.ts";
import { SUITES } from "../suites/mod.ts";
import { accepted } from "../suites/kit/records.ts";
import { SCREEN } from "../suites/kit/screen.ts";
import { type Asker, Undecided } from "./asker.ts";

/** Fields whose keys or values are a case's own data, and no feature. */
const DATA = ["result", "tokens", "registry", "layers", "probes", "owner", "color", "fill", "background", "shapes"];
const RAY: CaseRecord = { type: "raycast", origin: [0, 0, 0], dir: [0, 0, -1], max: 1 };

/** The cases whose batches are all accepted, and that ask for more than verdicts. */
function questionsIn(suites: readonly Suite[], profile: HeaderRecord): (readonly CaseRecord[])[] {
  return suites.filter(({ name }) => name !== "budgets").flatMap((suite) => [...suite.cases(profile)])
    .map((each) => each.records()).filter((records) =>
      records.every((record) => record.type !== "batch" || (record.result ?? "ok") === "ok") &&
      records.some(({ type }) => type === "frame" || type === "raycast")
    );
}

/** The kinds of shape that it accepts and draws, or nothing if that is all of them. */
export async function probeShapes(asker: Asker): Promise<HeaderRecord["shapes"]> {
  const shapes = questionsIn(SUITES, { type: "header" }).flat()
    .flatMap((record) => record.type === "batch" ? record.ops as Op[] : [])
    .flatMap((op) => op.op === "create" ? op.shape : []);
  const samples = Map.groupBy(shapes, ({ kind }) => kind);
  const draws = await asker.supports([SCREEN.frame()]);
  const kinds: string[] = [];
  for (const [kind, [shape]] of samples) {
    const records = [accepted({ op: "create", id: 1, shape }), ...draws ? [SCREEN.frame()] : []];
    const [verdict, picture = {}] = await asker.replies(records).catch((error) => {
      throw error instanceof Undecided ? new Undecided(`given a ${kind}, ${error.message}`) : error;
    });
    if ("result" in verdict && verdict.result === "ok" && !("unsupported" in picture)) kinds.push(kind);
  }
  return kinds.length < samples.size ? kinds : undefined;
}

/** A value's features, as `unsupported` names them. Each comes after the one that it is a part of. */
function featuresOf(value: unknown, path: string): string[] {
  if (value == null) return [];
  if (Array.isArray(value)) return [path, ...value.filter(isObject).flatMap((item) => featuresOf(item, path))];
  if (typeof value === "string" && /^[a-z_]+$/.test(value)) return [path, `${path}=${value}`];
  if (!isObject(value) || ArrayBuffer.isView(value)) return [path];
  const fields = Object.entries(value).filter(([key, field]) => key !== "type" && key !== "result" && field != null);
  return [path, ...fields.flatMap(([key, field]) => featuresOf(DATA.includes(key) || field, `${path}.${key}`))];
}

const parentOf = (feature: string): string => feature.replace(/[.=]?[^.=]*$/, "");

/**
 * The features for which it answers `unsupported` in the portable suites. Each turn sends the case with the fewest
 * features that are still unknown, so that a refusal has one cause wherever the suites allow.
 */
export async function probeUnsupported(asker: Asker): Promise<HeaderRecord["unsupported"]> {
  const portable = SUITES.filter((suite) => suite.portable);
  const questions = questionsIn(portable, asker.profile);
  // Without its blocks, a case shows whether they are the cause, or something that always comes with them.
  let left = [...questions, ...questions.map((records) => records.filter(({ type }) => type !== "blocks"))]
    .map((records) => ({ records, features: [...new Set(records.flatMap((each) => featuresOf(each, each.type)))] }));
  const taken = new Set(["", ...featuresOf(asker.profile, "header")]);
  const refused: string[] = [];
  // Most cases have these, so they must not share the blame with whatever else is new.
  for (const record of [accepted(), SCREEN.frame(), RAY]) {
    if (await asker.supports([record])) featuresOf(record, record.type).forEach((feature) => taken.add(feature));
    else refused.push(record.type);
  }
  for (;;) {
    left = left.filter(({ features }) => !features.some((each) => refused.includes(each)))
      .map(({ records, features }) => ({ records, features: features.filter((each) => !taken.has(each)) }))
      .filter(({ features }) => features.length > 0).sort((a, b) => a.features.length - b.features.length);
    if (left.length === 0) return refused.length > 0 ? refused.sort() : undefined;
    const [{ records, features }] = left;
    if (await asker.supports(records)) features.forEach((feature) => taken.add(feature));
    else refused.push(...features.filter((feature) => taken.has(parentOf(feature))));
  }
}
