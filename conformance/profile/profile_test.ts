import assert from "node:assert/strict";
import { clampUnit } from "../../core/base/math/color.ts";
import { type Difference, targetWith } from "../mutants/testing.ts";
import { drawing } from "../mutants/tools/draw_testing.ts";
import { headers, styles } from "../mutants/tools/rewrites_testing.ts";
import { usesFeature } from "../run/features.ts";
import { runCases } from "../run/run_cases.ts";
import { PORTABLE_SUITES } from "../suites/portable/mod.ts";
import type { Target } from "../targets/target.ts";
import { codecs } from "../testing.ts";
import { probeProfile } from "./mod.ts";

/** Settings that are given are not probed, and these take the longest. */
const QUICK = { type: "header", budget: {}, shapes: ["box", "segments"], unsupported: [] } as const;
const fixed = (settings: object): Difference => headers((header) => Object.assign(header, settings));

function refusing(inner: Target, ...features: string[]): Target {
  return {
    ...inner,
    async run(records) {
      const { replies } = await inner.run(records);
      const refuses = features.some((feature) => records.some((record) => usesFeature(record, feature)));
      return { replies: refuses ? replies.with(-1, { unsupported: "no" }) : replies };
    },
  };
}

Deno.test("each choice of an engine is found", async () => {
  const all = [
    { cap: "square", edges: "hard", blend: "linear", buckets: ["occluded", "xray", "always"], clip: "reversed" },
    { cap: "butt", edges: "smooth", blend: "srgb", buckets: ["always", "occluded", "xray"], clip: "forward" },
    { cap: "round", edges: "smooth", blend: "linear", buckets: ["xray", "always", "occluded"], clip: "opengl" },
  ];
  for (const settings of all) {
    const { header, undecided } = await probeProfile(targetWith(fixed(settings)), codecs, QUICK);
    assert.deepEqual([header, undecided], [{ ...QUICK, version: 1, ...settings }, []]);
  }
});

Deno.test("its budget, its shapes and what it does not support are found", async () => {
  const own = { budget: { nodes: 300, segments: 1001, triangles: 600 }, shapes: ["box", "segments", "sphere"] };
  const lacking = ["batch.ops.style.depth=xray", "blocks", "frame.camera.look_at"];
  const given = { type: "header", buckets: ["occluded", "xray", "always"] } as const;
  const { header } = await probeProfile(refusing(targetWith(fixed(own)), ...lacking), codecs, given);
  assert.deepEqual([header.budget, header.shapes.toSorted(), header.unsupported], [own.budget, own.shapes, lacking]);
});

Deno.test("a bug is not taken for a choice", async () => {
  const premultiplied = drawing({
    blend: (color, below) => below.map((value, at) => (at < 3 ? color[at] : color[3]) + value * (1 - color[3])),
  });
  const { header, undecided } = await probeProfile(targetWith(premultiplied), codecs, QUICK);
  assert.equal(header.blend, undefined);
  assert.match(undecided.join(), /^blend: half of white over black is level 255/);
  const stubs = drawing({ coverage: (beyond, aside, half) => Number(beyond < half / 2 && aside < half) });
  assert.match((await probeProfile(targetWith(stubs), codecs, QUICK)).undecided.join(), /^cap: /);
});

Deno.test("smooth lines with hard fills are pointed out", async () => {
  const lines = drawing({ coverage: (beyond, aside, half) => clampUnit(half + 0.5 - Math.max(beyond, aside)) });
  const { header, notes } = await probeProfile(targetWith(lines), codecs, QUICK);
  assert.equal(header.edges, "smooth");
  assert.match(notes.join(), /its lines are smooth and its fills hard/);
});

Deno.test("under its profile an engine's choices pass, and its bugs still fail", async () => {
  const choices = fixed({ cap: "butt", edges: "smooth", blend: "srgb" });
  const { header: profile } = await probeProfile(targetWith(choices), codecs, QUICK);
  const cases = PORTABLE_SUITES.flatMap((suite) => [...suite.cases(profile)]);
  const statuses = async (test: string, bug: Difference) => {
    const target = targetWith({ records: (all) => choices.records(bug.records?.(all) ?? all) });
    const some = cases.filter(({ name }) => name.startsWith(test)).slice(0, 8);
    return (await Array.fromAsync(runCases(some, target, { codecs, profile }))).map(({ status }) => status);
  };
  const bugs = {
    "width/slanted": styles((style) => style.width += 0.5),
    "caps/square": styles((style) => style.cap = "square"),
    "depth/walls:mode=xray": styles((style) => style.depth = "always"),
  };
  for (const [test, bug] of Object.entries(bugs)) {
    assert.deepEqual(new Set(await statuses(test, {})), new Set(["passed"]), test);
    assert.ok((await statuses(test, bug)).includes("failed"), test);
  }
});

Deno.test("a setting that the target refuses in a header is left out", async () => {
  const { header, notes } = await probeProfile(refusing(targetWith(), "header.blend"), codecs, QUICK);
  assert.deepEqual([header.blend, header.clip], [undefined, "reversed"]);
  assert.match(notes.join(), /blend: it is "linear", and is left out/);
});
