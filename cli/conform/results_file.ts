/** The file that `--results` writes, and that `merge` and `--baseline` read: a line for the run, then one for each case. */
import * as z from "zod";
import { PICTURE_NAMES, type ReportEntry } from "../../conformance/report/report.ts";
import { RULES } from "../../core/base/rules/mod.ts";
import { header } from "../../core/format/records/header.ts";
import { toJson } from "../../core/format/write.ts";
import { CommandError } from "../command.ts";
import { openInput } from "../io/input.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import { STANDINGS } from "../../conformance/select/expectations.ts";

const runLine = z.object({
  type: z.literal("results"),
  /** Is the same for the shards of one run. */
  plan: z.string(),
  /** The shards that it holds, of `shardCount`. */
  shards: z.array(z.int().min(1)),
  shardCount: z.int().min(1),
  /** The number of lines that follow. */
  cases: z.int(),
  target: z.string(),
  /** What follows a case's name in the command that repeats it. */
  flags: z.array(z.string()),
  profile: header.optional(),
  hasExpectations: z.boolean(),
  unmatched: z.array(z.string()),
  stoppedBy: z.string().optional(),
});

const png = z.base64().transform((text) => Uint8Array.fromBase64(text));
const caseLine = z.looseObject({
  name: z.string(),
  status: z.enum(["passed", "failed", "skipped"]),
  standing: z.enum(STANDINGS),
  seconds: z.number(),
  failure: z.looseObject({
    rule: z.enum(Object.keys(RULES)),
    place: z.string(),
    notes: z.array(z.string()),
    records: z.array(z.looseObject({ type: z.string() })),
    pictures: z.record(z.enum(PICTURE_NAMES), png).optional(),
  }).optional(),
});

/** A run, or some of its shards. */
export interface Results extends Omit<z.infer<typeof runLine>, "type" | "cases" | "profile"> {
  readonly profile?: HeaderRecord;
  readonly entries: readonly ReportEntry[];
}

export function* resultLines({ entries, ...run }: Results): Generator<string> {
  yield toJson({ type: "results", ...run, cases: entries.length }) + "\n";
  for (const { failure, ...entry } of entries) {
    const pictures = failure?.pictures &&
      Object.fromEntries(PICTURE_NAMES.map((name) => [name, failure.pictures![name].toBase64()]));
    yield toJson({ ...entry, failure: failure && { ...failure, pictures } }) + "\n";
  }
}

export async function loadResults(path: string): Promise<Results> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of await openInput(path)) text += decoder.decode(chunk, { stream: true });
  const lines = text.trimEnd().split("\n");
  function parse<Schema extends z.ZodType>(at: number, schema: Schema): z.infer<Schema> {
    try {
      return schema.parse(JSON.parse(lines[at]));
    } catch {
      throw new CommandError(
        at === 0
          ? `${path} was not written by this version's \`conform --results\``
          : `${path}:${at + 1}: the line is damaged`,
      );
    }
  }
  const { type: _, cases, ...run } = parse(0, runLine);
  if (lines.length - 1 !== cases) {
    throw new CommandError(`${path} should hold ${cases} cases, and has ${lines.length - 1}`);
  }
  return { ...run, entries: lines.slice(1).map((_, at) => parse(at + 1, caseLine) as unknown as ReportEntry) };
}

/** Joins the shards of one run. The cases come out in the order of a run that had no shards. */
export async function mergeResults(paths: readonly string[]): Promise<Results> {
  const files = await Promise.all(paths.map(async (path) => ({ path, results: await loadResults(path) })));
  const [{ path: firstPath, results: first }] = files;
  const pathOfShard = new Map<number, string>();
  for (const { path, results: { plan, shards, shardCount } } of files) {
    if (plan !== first.plan || shardCount !== first.shardCount) {
      throw new CommandError(
        `${firstPath} and ${path} are not shards of one run: their cases, target, profile or count of shards differ`,
      );
    }
    for (const shard of shards) {
      if (pathOfShard.has(shard)) {
        throw new CommandError(`${pathOfShard.get(shard)} and ${path} both hold shard ${shard}/${shardCount}`);
      }
      pathOfShard.set(shard, path);
    }
  }
  const parts = files.map(({ results }) => results).sort((a, b) => a.shards[0] - b.shards[0]);
  const placed = parts.flatMap(({ entries }) => entries.map((entry, at) => ({ entry, at })));
  return {
    ...first,
    shards: [...pathOfShard.keys()].sort((a, b) => a - b),
    target: [...new Set(parts.map(({ target }) => target))].join("; "),
    stoppedBy: parts.find(({ stoppedBy }) => stoppedBy !== undefined)?.stoppedBy,
    entries: placed.sort((a, b) => a.at - b.at).map(({ entry }) => entry),
  };
}
