import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { nativeCodecs as codecs } from "../../../cli/codecs.ts";
import type { HeaderRecord } from "../../../core/format/types.ts";
import { casesOf, targetWith } from "../../mutants/testing.ts";
import { captureOf, questionsOf } from "../../run/prepare.ts";
import { runCases } from "../../run/run_cases.ts";
import { PORTABLE_SUITES } from "./mod.ts";

const cases = casesOf(PORTABLE_SUITES);

/** JSON would write both infinities, and the `null` that stands for NaN, alike. */
function fingerprint(records: unknown): string {
  return JSON.stringify(records, (_, value) => {
    if (value instanceof Uint8Array || value instanceof Float32Array) {
      return createHash("sha1").update(value).digest("hex");
    }
    return typeof value === "number" && !Number.isFinite(value) ? `${value}` : value;
  });
}

Deno.test("there are over 1,000 cases, and no two have the same records", () => {
  assert.ok(cases.length > 1000);
  const twins = [...Map.groupBy(cases, (each) => fingerprint(each.records())).values()].filter((same) =>
    same.length > 1
  );
  assert.deepEqual(twins.map((same) => same.map(({ name }) => name).join(" = ")), []);
});

Deno.test("each batch states its verdict, and each frame its backdrop", () => {
  for (const { name, records } of cases) {
    for (const record of records()) {
      if (record.type === "batch") assert.ok(record.result, name);
      else if (record.type === "frame") assert.ok(record.background ?? record.color, name);
      else assert.ok(record.type === "header" || record.type === "theme", name);
    }
  }
});

Deno.test("no case is passed by a renderer that draws no overlay", async () => {
  const target = targetWith();
  const blank: string[] = [];
  for (const { name, records } of cases) {
    const frames = records().filter((record) => record.type === "frame");
    if (frames.length === 0 || name.endsWith("overlay=false")) continue;
    const pictures = async (some: ReturnType<typeof records>) => {
      const { replies } = await target.run(questionsOf(await captureOf(some, codecs)));
      return fingerprint(replies.flatMap((reply) => "image" in reply ? [new Uint8Array(reply.image.data)] : []));
    };
    if (await pictures(records()) === await pictures(frames.map((frame) => ({ ...frame, layers: null })))) {
      blank.push(name);
    }
  }
  assert.deepEqual(blank, []);
});

Deno.test("under a profile, budgets are tested at its own limits and no header contradicts it", async () => {
  const profile: HeaderRecord = {
    type: "header",
    budget: { nodes: 40, segments: 500, triangles: 130 },
    blend: "srgb",
    buckets: ["always", "xray", "occluded"],
  };
  const headed = PORTABLE_SUITES.flatMap((suite) => [...suite.cases(profile)])
    .filter((each) => each.records()[0].type === "header");
  const statuses = new Map<string, string>();
  for await (const { case: { name, records }, status } of runCases(headed, targetWith(), { codecs, profile })) {
    statuses.set(name, status);
    const [{ budget, blend, buckets }] = await captureOf(records(), codecs, profile) as HeaderRecord[];
    assert.deepEqual({ type: "header", budget, blend, buckets }, profile, name);
  }
  assert.deepEqual([...statuses].filter(([, status]) => status !== "passed"), []);
  assert.ok(statuses.has("budgets/limit:of=triangles;story=over"));
});
