/** The oracle measures coverage as the CPU rasteriser does, so these tests hold both to areas worked out by hand. */
import assert from "node:assert/strict";
import { CHANNEL_OF_LEVEL, clampUnit, levelOf } from "../../core/base/math/color.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import { casesOf, firstFailure } from "../mutants/testing.ts";
import { drawing } from "../mutants/tools/draw_testing.ts";
import { frameOf, pixelAt, testOnBothRenderers } from "../oracle/testing.ts";
import { lines } from "../suites/lines/mod.ts";
import { at, drawn, line, segments } from "../suites/lines/scenes.ts";
import { SAMPLE_OFFSETS, seenFrom } from "./host_testing.ts";

const HEADER = { edges: "smooth", blend: "srgb" };
const LENGTH = 70;
const CAP_AREAS = { butt: 0, square: 1, round: Math.PI / 4 };

function* subjects() {
  for (const degrees of [0, 1, 18, 45, 63, 90, 161]) {
    const [x, y] = [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
    const along = (share) => [48.3 + share * LENGTH * x, 47.9 + share * LENGTH * y];
    const shapes = [segments(along(-0.5), along(0.5)), line(...[-0.5, -0.21, -0.2, 0.1, 0.5].map(along))];
    for (const [width, cap] of [[0.5, "square"], [0.8, "round"], [1, "butt"], [2.5, "square"], [12, "round"]]) {
      const area = LENGTH * width + CAP_AREAS[cap] * width ** 2;
      for (const shape of shapes) yield [`${shape.kind} at ${degrees}°, ${width} px`, shape, { width, cap }, area];
    }
  }
  const center = at([48.3, 47.9]), polygon = 16 * Math.sin(Math.PI / 16) * 30 ** 2;
  yield ["a disc", { kind: "disc", center, radius: 3 }, {}, polygon];
  const perimeter = 64 * Math.sin(Math.PI / 32) * 30;
  for (const width of [0.5, 10]) {
    yield [`a ring of ${width} px`, { kind: "circle", center, radius: 3 }, { width }, perimeter * width];
  }
}

testOnBothRenderers("a smooth shape's ink is its area, to within 2%", async (renderer) => {
  const faults = [];
  for (const [name, shape, style, area] of subjects()) {
    const { data } = await renderer.render(await frameOf(drawn(HEADER, shape, style)));
    const ink = data.reduce((sum, level, index) => index % 4 === 0 ? sum + level / 255 : sum, 0);
    if (Math.abs(ink / area - 1) > 0.02) faults.push(`${name}: ${ink.toFixed(1)} px² for ${area.toFixed(1)}`);
  }
  assert.deepEqual(faults, []);
});

testOnBothRenderers("where a coloured line crosses itself, the nearer part's edge is smooth", async (renderer) => {
  const colors = ["#ff0000", "#ff0000", "#0000ff", "#0000ff"];
  const shape = { ...line([10, 48.5, 2], [80, 48.5, 2], [48, 90, 6], [48, 10, 6]), colors };
  const image = await renderer.render(await frameOf(drawn(HEADER, shape, { width: 8 })));
  assert.deepEqual([43, 45].map((row) => pixelAt(image, 48, row)), [[0, 0, 255], [255, 0, 0]]);
  const [red, , blue] = pixelAt(image, 48, 44);
  assert.ok(Math.abs(red - 128) <= 3 && Math.abs(blue - 128) <= 3, `${red}, ${blue}`);
});

const cases = casesOf([lines]).filter(({ rules }) => rules[0].startsWith("smooth-"));

async function assertPasses(some, difference) {
  const failed = await firstFailure(some, difference);
  assert.equal(failed && `${failed.case.name}: ${failed.failure.place}`, undefined);
}

Deno.test("4× MSAA passes as smooth", () =>
  assertPasses(cases, {
    render(frame) {
      const [look, { space }] = [{ ...frame.look, isSmooth: false }, frame.theme];
      const samples = SAMPLE_OFFSETS.map((by) => rasterize({ ...frame, look, camera: seenFrom(frame.camera, by) }));
      const mean = (index) => samples.reduce((sum, { data }) => sum + CHANNEL_OF_LEVEL[space][data[index]], 0) / 4;
      return { ...samples[0], data: samples[0].data.map((_, index) => Math.round(levelOf(mean(index), space))) };
    },
  }));

Deno.test("a box filter across and along a line passes as smooth", () => {
  const inside = (distance, half) => clampUnit(half + 0.5 - distance) - clampUnit(0.5 - half - distance);
  const coverage = (beyond, aside, half) => clampUnit(half + 0.5 - beyond) * inside(aside, half);
  return assertPasses(cases.filter(({ name }) => name.startsWith("lines/ink")), drawing({ coverage }));
});
