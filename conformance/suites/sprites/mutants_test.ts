import { rasterize } from "../../../core/render/raster/cpu_renderer.ts";
import { testMutants } from "../../mutants/testing.ts";
import { icons, labels } from "./mod.ts";

/** Changes each op that creates a sprite. */
const withSprites = (change) => (records) => {
  for (const op of records.flatMap((record) => record.ops ?? [])) {
    if (["billboard", "marker", "text", "image"].includes(op?.shape?.kind)) change(op.shape, op);
  }
  return records;
};
const withBudget = (extra) => (records) => {
  if (records[0].budget) records[0].budget.triangles += extra;
  return records;
};

function drawnAtHalfSize(frame) {
  const { width, height } = frame.camera;
  const { data } = rasterize(frame);
  const texel = (at) => 4 * (Math.floor(at / 4 / width / 2) * 2 * width + (at / 4 % width & ~1)) + at % 4;
  return { width, height, data: data.map((_, at) => data[texel(at)]) };
}

testMutants([icons], [
  { name: "icons from a coarse atlas", rule: "icon-analytic", render: drawnAtHalfSize },
  { name: "one glyph for every icon", rule: "icon-artwork", records: withSprites((shape) => shape.icon &&= "light") },
  {
    name: "a size one pixel too large",
    rule: "sprite-placement",
    records: withSprites((shape) => shape.size > 0 && shape.size++),
  },
  { name: "blocks taken for pixels", rule: "sprite-placement", records: withSprites((shape) => delete shape.units) },
  {
    name: "icons that ignore depth",
    rule: "sprite-depth",
    records: withSprites((_, op) => op.style = { ...op.style, depth: "always" }),
  },
  {
    name: "icons behind the camera drawn mirrored",
    rule: "sprite-depth",
    records: withSprites((shape) => shape.center[2] = -Math.abs(shape.center[2])),
  },
  {
    name: "icons under the edges",
    rule: "sprite-order",
    records: (records) => {
      const line = records[1].ops?.[1];
      if (line?.shape.kind === "segments") line.style.depth = "always";
      return records;
    },
  },
  { name: "icons that cost nothing", rule: "sprite-cost", records: withBudget(2) },
]);

testMutants([labels], [
  { name: "text that is always centred", rule: "text-layout", records: withSprites((shape) => delete shape.align) },
  {
    name: "text on one line",
    rule: "text-layout",
    records: withSprites((shape) => shape.text = shape.text.replace("\n", " ")),
  },
  {
    name: "no halo",
    rule: "text-layout",
    records: withSprites((shape) => shape.kind === "text" && (shape.halo = false)),
  },
  {
    name: "missing glyphs left blank",
    rule: "missing-glyph",
    records: withSprites((shape) => shape.text &&= shape.text.replace(/(?<=^a)[^b\t](?=b$)/u, " ")),
  },
  {
    name: "an offset with y up",
    rule: "sprite-placement",
    records: withSprites((shape) => shape.offset &&= [shape.offset[0], -shape.offset[1]]),
  },
  {
    name: "images that ignore the style's alpha",
    rule: "image-shape",
    records: withSprites((shape, op) => shape.kind === "image" && delete op.style?.color),
  },
  { name: "images of any size", rule: "image-shape", answer: (result) => result === "invalid" ? "ok" : result },
  { name: "a sprite that costs one triangle more", rule: "sprite-cost", records: withBudget(-1) },
]);
