import assert from "node:assert/strict";
import { nativeCodecs } from "../../../cli/codecs.ts";
import { encodePicture } from "../../render/frame/recorded_images.ts";
import { at, batch, BOX, create, fixture, FRAME, readingOf } from "../testing.ts";
import { diffCaptures } from "./diff.ts";

const diff = (a, b) => diffCaptures(readingOf(a), readingOf(b), nativeCodecs);
const move = (x) => batch({ op: "set_transform", id: 1, transform: at(x, 0, -5) });
const fill = (min, max) => ({ type: "blocks", fill: [{ min, max, value: 1 }] });

async function summary(a, b) {
  const { kind, frame, lines, differences: [{ subject, field, a: left, b: right }] } = (await diff(a, b))!;
  return [kind, frame, lines, `${subject} ${field}`.trim(), left.value, right.value];
}

Deno.test("spelling, defaults, batching and order of the same state are no difference", async () => {
  const a = [
    { type: "theme", tokens: { ink: "#FF0000", other: "#000000" } },
    fill([0, 0, -9], [1, 0, -9]),
    batch(create(1, { style: { color: "ink" } }), create(2)),
    FRAME,
  ];
  const style = { color: { Srgba8: [255, 255, 255, 255] }, width_px: 2, depth: "Occluded" };
  const transform = { ...at(0, -0, -5), rotation: [0, 0, 0, -2], scale: [1, 1, 1] };
  const b = [
    { type: "header" },
    batch({ Create: { id: 2, shape: { Box: { max: BOX.max, min: BOX.min } }, style, transform, order: 0 } }),
    { type: "blocks", set: [[1, 0, -9, 1], [0, 0, -9, 1], [70, 0, 0, 0]] },
    { type: "theme", tokens: { OTHER: "#000000ff" } },
    { type: "theme", tokens: { Ink: { linear: [1, 0, 0, 1] } } },
    batch(create(1, { transform: null }), create(3)),
    move(0),
    batch({ op: "set_style", id: 1, style: { color: { Token: "INK" } } }, { op: "remove", id: 3 }),
    { ...FRAME, camera: { fov_y: 90, look_at: [0, 0, -1] } },
  ];
  assert.equal(await diff(a, b), undefined);
  for (const name of ["every-layer", "building-tool"]) {
    assert.equal(await diff(fixture(name), fixture(name)), undefined);
  }
});

Deno.test("logs in step differ at the very record, though a later one makes them agree again", async () => {
  const log = (x) => [batch(create(1)), move(1), move(x), move(3)];
  assert.deepEqual(await summary(log(2), log(9)), [
    "state",
    0,
    [3, 3],
    "node acme:a/b/1 transform.translation",
    [2, 0, -5],
    [9, 0, -5],
  ]);
});

Deno.test("logs that fell out of step are compared record by record again once they agree", async () => {
  const ray = (result) => ({ type: "raycast", origin: [0, 0, 0], dir: [0, 0, 1], max: 1, result });
  const hit = { kind: "overlay", id: 1, normal: [0, 0, 1], distance: 1 };
  const [start, others] = [[batch(create(1), create(2))], [
    [{ type: "header" }, batch(create(1), create(2))],
    [batch(create(2)), batch(create(1))],
    [batch(create(1), create(2)), batch()],
  ]];
  for (const other of others) {
    const difference = await diff([...start, move(1), move(2), move(3)], [...other, move(1), move(9), move(3)]);
    assert.deepEqual([difference?.kind, difference?.lines], ["state", [3, 4]]);
    assert.equal((await diff([...start, move(1), ray(null)], [...other, move(1), ray(hit)]))?.kind, "answer");
    assert.equal(await diff([...start, move(1), FRAME], [...other, move(1), FRAME]), undefined);
  }
});

Deno.test("with other batching, the op that differs is named, and the next frame is drawn", async () => {
  const a = [FRAME, batch(create(1), create(2)), FRAME];
  const b = [FRAME, batch(create(1)), batch(create(2, { style: { color: "#ff0000" } })), FRAME];
  assert.deepEqual(await summary(a, b), ["state", 1, [2, 3], "node acme:a/b/2 style.color", "#ffffffff", "#ff0000ff"]);
  const { first, image } = (await diff(a, b))!.picture!;
  assert.deepEqual([first, image.width, image.height], [[74, 74], 608, 200]);
});

Deno.test("each part of the state is compared", async () => {
  const mesh = (y) => ({ type: "mesh", id: 4, positions: [0, 0, 0, 1, 0, 0, 0, y, 0] });
  const entity = (name) => ({ type: "entities", set: [{ id: 3, name, min: BOX.min, max: BOX.max }] });
  const gizmo = (mode) => ({ type: "gizmo", id: 1, mode });
  for (
    const [a, b, ...expected] of [
      [{ type: "header" }, { type: "header", blend: "srgb" }, "settings blend", "linear", "srgb"],
      [{ type: "theme", tokens: {} }, { type: "theme", tokens: { a: "#000000" } }, "theme a", undefined, "#000000ff"],
      [fill([-9, 0, 0], [99, 9, 9]), fill([-10, 0, 0], [99, 9, 9]), "blocks (-10, 0, 0)", 0, 1],
      [entity("cow"), entity("pig"), "entity 3 name", "cow", "pig"],
      [mesh(1), mesh(2), "mesh 4 positions[7]", 1, 2],
      [gizmo("rotate"), gizmo("scale"), "editing [0].mode", "rotate", "scale"],
      [batch(create(5)), batch(create(5), create(5)), "node acme:a/b/5", "live", "refused"],
    ]
  ) assert.deepEqual(await summary([FRAME, a, FRAME], [FRAME, b, FRAME]), ["state", 1, [2, 2], ...expected]);
});

Deno.test("a header in one file only takes that file's nodes away", async () => {
  const [kind, , , subject] = await summary([batch(create(1)), FRAME, FRAME], [batch(create(1)), FRAME, {
    type: "header",
  }, FRAME]);
  assert.deepEqual([kind, subject], ["state", "node acme:a/b/1"]);
});

Deno.test("equal states can differ in a camera, a screenshot, an answer or their length", async () => {
  const start = [batch(create(1)), FRAME];
  const both = (a, b) => summary([...start, ...a], [...start, ...b]);
  const wide = { ...FRAME, camera: { fov_y: 100 } };
  assert.deepEqual(await both([FRAME], [wide]), ["picture", 1, [3, 3], "frame 1 camera.fov_y", 90, 100]);
  const shot = async (level) => ({
    ...FRAME,
    size: [1, 1],
    result: await encodePicture({ width: 1, height: 1, data: Uint8Array.of(level, 0, 0, 255) }, nativeCodecs),
  });
  assert.equal((await both([await shot(0)], [await shot(9)]))[0], "screenshot");
  const ray = (result) => ({ type: "raycast", origin: [0, 0, 0], dir: [0, 0, 1], max: 1, result });
  assert.equal(
    (await both([ray(null)], [ray({ kind: "overlay", id: 1, normal: [0, 0, 1], distance: 1 })]))[0],
    "answer",
  );
  assert.deepEqual((await both([move(1), FRAME], [])).slice(0, 2), ["length", 1]);
});

Deno.test("a record that leaves the states equal is compared by itself, with its answer", async () => {
  const ray = (max) => ({ type: "raycast", origin: [0, 0, 0], dir: [0, 0, 1], max });
  const block = (x) => ({ position: [x, 0, -3], normal: [0, 0, 1], value: 1 });
  const input = (x) => ({ type: "pointer_input", size: [8, 8], camera: {}, result: { cursor_target: block(x) } });
  const refused = (result) => ({ ...batch({ op: "remove", id: 9 }), result });
  const behind = (z) => ({ ...FRAME, layers: { a: [{ shape: BOX, transform: at(0, 0, z) }] } });
  for (
    const [a, b, ...expected] of [
      [[input(0)], [input(9)], "answer", "pointer_input result.cursor_target.position[0]", 0, 9],
      [
        [refused("invalid")],
        [refused("budget_exceeded")],
        "answer",
        "refused batch result",
        "invalid",
        "budget_exceeded",
      ],
      [[ray(1)], [ray(2)], "record", "raycast max", 1, 2],
      [[ray(1)], [], "record", "raycast", "present", undefined],
      [[move(1)], [refused(), move(1)], "record", "refused batch", undefined, "present"],
      [[batch({ op: "x" })], [batch({ op: "y" })], "record", "refused batch ops[0].op", "x", "y"],
      [[behind(50)], [behind(60)], "record", "frame 0 layers.a[0].transform.translation", [0, 0, 50], [0, 0, 60]],
    ]
  ) {
    const [kind, , , ...rest] = await summary([batch(create(1)), ...a], [batch(create(1)), ...b]);
    assert.deepEqual([kind, ...rest], expected);
  }
  assert.equal(await diff([{ type: "header" }, ray(1)], [{ ...ray(1), result: null }]), undefined);
});
