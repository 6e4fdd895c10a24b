import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import type { Image } from "../../core/base/image.ts";
import { levelOf } from "../../core/base/math/color.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import { casesOf, type Difference } from "../mutants/testing.ts";
import { drawing } from "../mutants/tools/draw_testing.ts";
import { refusing } from "../mutants/tools/rewrites_testing.ts";
import { SOUND } from "../mutants/tools/steps_testing.ts";
import { PORTABLE_SUITES } from "../suites/portable/mod.ts";
import { shapes } from "../suites/layers/shapes.ts";
import { codecs } from "../testing.ts";
import { diagnose } from "./diagnose.ts";
import { frameOf } from "./mistake.ts";
import { diagnosisOf, observe } from "./testing.ts";

// A fifth of the cases is enough to tell, as a shard's causes show.
const CASES = casesOf(PORTABLE_SUITES).filter((_, at) => at % 5 === 0);

/** Spoils the picture that `mutant` draws, a byte at a time. */
function spoiled(levelAt: (at: number, image: Image) => number, { render = rasterize }: Difference = {}): Difference {
  return {
    render(frame) {
      const image = render(frame);
      return { ...image, data: image.data.map((_, at) => levelAt(at, image)) };
    },
  };
}

const flipped = (at, { data, width, height }) =>
  data[(height - 1 - Math.floor(at / width / 4)) * 4 * width + at % (4 * width)];
const swapped = (at, { data }) => data[at % 2 ? at : at ^ 2];
const round = (beyond, aside, half) => Number(Math.hypot(Math.max(0, beyond), aside) < half);
const tooWide = { halfWidth: (width) => width / 2 + 0.25 };

/** The largest causes are these, and cover 95% of the failures. */
async function assertCauses(mutant: Difference, messages: RegExp[], known?: [], cases = CASES) {
  const { causes, unexplained } = await diagnosisOf(cases, mutant, known);
  const largest = causes.slice(0, messages.length);
  const found = largest.map(({ rule, message }) => `${rule}: ${message}`);
  const covered = (some: typeof causes) => new Set(some.flatMap(({ cases }) => cases)).size;
  assert.ok(
    covered(largest) >= 0.95 * (covered(causes) + unexplained.length),
    causes.map(({ message }) => message).join("\n"),
  );
  for (const message of messages) {
    assert.ok(found.some((each) => message.test(each)), `${message} in ${found.join("\n")}`);
  }
  assert.deepEqual(causes, causes.toSorted((a, b) => b.cases.length - a.cases.length));
}

Deno.test("an adapter's traps are named", async () => {
  await assertCauses(spoiled(flipped), [/the picture is upside down/]);
  await assertCauses(spoiled((at, { data }) => Math.round(levelOf(data[at] / 255, "linear"))), [
    /sRGB is encoded twice/,
  ]);
  await assertCauses(drawing({ passesTest: (test, depth, scene) => SOUND.passesTest(test, scene, depth) }), [
    /depth test runs the wrong way/,
  ]);
  const padded = (at, { data, width }) => {
    const [row, stride] = [4 * width, 256 * Math.ceil(width / 64)];
    return at % stride < row ? data[Math.floor(at / stride) * row + at % stride] : 0;
  };
  await assertCauses(spoiled(padded), [/rows keep their padding/]);
});

Deno.test("three mistakes in the same pictures are told apart, with their measure", () =>
  assertCauses(spoiled(swapped, spoiled(flipped, drawing(tooWide))), [
    /upside down/,
    /BGRA/,
    /lines are 0.5 px too wide/,
  ]));

Deno.test("butt caps, round caps and smoothed edges are named, also together", async () => {
  const inside = (distance) => Math.round(4 * Math.min(1, Math.max(0, 0.5 - distance))) / 4;
  await assertCauses(drawing({ coverage: round }), [/round caps/]);
  await assertCauses(drawing({ coverage: (beyond, aside, half) => inside(beyond) * inside(aside - half) }), [
    /butt caps/,
    /smoothed/,
  ]);
});

Deno.test("in a shard of two suites, a second fault does not hide round caps", async () => {
  // As in three.js, a segment that is seen end on draws nothing.
  const mutant = drawing({
    coverage: round,
    direction: (columns, rows) => Math.hypot(columns, rows) < 1 / 16 ? undefined : SOUND.direction(columns, rows),
  });
  const cases = casesOf(PORTABLE_SUITES).filter(({ name }) => /^(caps|ops)\//.test(name));
  const { causes } = await diagnosisOf(cases.filter((_, at) => at % 6 === 0), mutant);
  assert.equal(causes[0].message, "lines have round caps");
});

Deno.test("a mistake in no list is found behind a known one", () =>
  assertCauses(spoiled(flipped, drawing({ hiddenAlpha: (alpha) => alpha * 0.6 })), [
    /upside down/,
    /^depth-xray: .* about 60% of their alpha, not 35%/,
  ]));

Deno.test("three mistakes are found with no list at all", () =>
  assertCauses(
    {
      ...drawing({ ...tooWide, compareNodes: (a, b) => a.order - b.order || b.id - a.id }),
      ...refusing(({ shape }) => shape?.points?.length === 0),
    },
    [/^line-width: lines are too wide, by up to 0.5 px/, /^order-/, /^odd-points: valid batches/],
    [],
    casesOf(PORTABLE_SUITES),
  ));

Deno.test("a picture that only a probe refuses has a cause", async () => {
  const cases = casesOf([shapes]).filter(({ name }) => name.startsWith("shapes/probed"));
  const { failures: [wrong], passed } = await observe(cases.slice(0, 1), spoiled((at, { data }) => 255 - data[at]));
  const picture = async () => rasterize(await frameOf(wrong, {}, codecs));
  const missed = { ...wrong, picture, failure: { ...wrong.failure, missesProbe: true } };
  const { causes } = await diagnose([missed], { passed, codecs });
  assert.match(causes.map(({ rule, message }) => `${rule}: ${message}`).join(), /^debug-shapes: .* the manual/);
});

Deno.test("a stray pixel is left unexplained", async () => {
  const cases = casesOf(PORTABLE_SUITES).filter(({ name }) => name.startsWith("width/edge"));
  let bytes = 0;
  assert.deepEqual(await diagnosisOf(cases, spoiled((at, { data }) => bytes++ === 0 ? 99 : data[at])), {
    causes: [],
    unexplained: [cases[0].name],
  });
});

Deno.test("the first cause is right for a fixed sample of the mutants, each left out of what is known", async () => {
  const script = fileURLToPath(new URL("accuracy_testing.ts", import.meta.url));
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", script, "--sample"],
  }).output();
  assert.ok(success, new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr));
});
