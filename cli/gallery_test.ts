import assert from "node:assert/strict";
import { join } from "node:path";
import { shape } from "../core/format/shapes/table.ts";
import { cap, DEPTH_MODES, style } from "../core/format/values.ts";
import { nativeCodecs } from "./codecs.ts";
import { overlay, ROOT, scratchFolder } from "./testing.ts";

const PICTURES = {
  "fixtures/gallery.jsonl": ["gallery-shapes", "gallery-styles", "gallery-hard"],
  "fixtures/three-mods.jsonl": ["three-mods"],
};

const recordsOf = (path) => Deno.readTextFileSync(join(ROOT, path)).trim().split("\n").map((line) => JSON.parse(line));
const pngAt = (...path) => nativeCodecs.decodePng(Deno.readFileSync(join(...path)));

Deno.test("the gallery has every shape, style key, cap, join and depth mode", () => {
  const ops = recordsOf("fixtures/gallery.jsonl").flatMap((record) => record.ops ?? []);
  const used = (of) => new Set(ops.flatMap((op) => of(op) ?? []));
  assert.deepEqual(used((op) => op.shape.kind), new Set(shape.options.map((option) => option.shape.kind.value)));
  // `width_px` is another name for `width`.
  assert.deepEqual(used((op) => Object.keys(op.style)).add("width_px"), new Set(Object.keys(style.shape)));
  assert.deepEqual(used((op) => op.style.cap), new Set(cap.options));
  assert.deepEqual(used((op) => op.style.join), new Set(style.shape.join.unwrap().unwrap().options));
  assert.deepEqual(used((op) => op.style.depth), new Set(DEPTH_MODES));
});

Deno.test("a selection, a path and 2,400 light levels take a few nodes each, within the usual budget", async () => {
  const path = "fixtures/three-mods.jsonl";
  const shapes = Object.fromEntries(
    recordsOf(path).filter(({ ops }) => ops).map(({ owner, ops }) => [owner, ops.map((op) => op.shape)]),
  );
  assert.deepEqual(Object.values(shapes).map((each) => each.map(({ kind }) => kind).join()), [
    "labels,labels,labels",
    "cylinder,cylinder,box",
    "polyline,polyline,ghost_blocks,cylinder",
  ]);
  const numbered = shapes["acme:light_levels"].flatMap(({ items }) => items.map(({ center }) => center.join()));
  assert.equal(new Set(numbered).size, 2400);
  assert.match((await overlay(["validate", path])).stdout, /3 ok.* 0 errors, 0 warnings/);
});

Deno.test("the gallery's pictures are what its fixtures draw", async () => {
  for (const [fixture, names] of Object.entries(PICTURES)) {
    using folder = scratchFolder();
    const { code, stderr } = await overlay(["replay", fixture, "--out", folder.path, "--renderer", "cpu"]);
    assert.deepEqual([code, /warning/.test(stderr)], [0, false]);
    for (const [index, name] of names.entries()) {
      const drawn = await pngAt(folder.path, `frame-00000${index}.png`);
      const shown = await pngAt(ROOT, "docs/images", `${name}.png`);
      assert.equal(drawn.data.length, shown.data.length);
      // Most of the manual's copies have a palette, to be small.
      const wrong = drawn.data.filter((level, at) => Math.abs(level - shown.data[at]) > 64).length;
      assert.ok(wrong < 50, `docs/images/${name}.png is stale: ${wrong} levels differ`);
    }
  }
});
