import assert from "node:assert/strict";
import { eachRecord, Validator } from "../../../mod.ts";

const SPHERE = { kind: "sphere", radius: 1 };
const DISC = { kind: "disc", radius: 1 };
const create = (shape, style, id = 1) => ({ op: "create", id, shape, style });

/** Each warning's place and message. Nodes keep no geometry, as in `overlay validate`. */
async function warningsOf(...records) {
  const validator = new Validator({ keepsGeometry: false }), found = [];
  for await (
    const entry of eachRecord([new TextEncoder().encode(records.map((each) => JSON.stringify(each)).join("\n"))])
  ) {
    found.push(...validator.accept(entry).findings);
  }
  assert.deepEqual(found.filter(({ rule }) => rule !== "ignored-style"), []);
  return found.map(({ path, message, help }) => [path.join("."), message, help ?? []].flat().join(" | "));
}

Deno.test("a style key is a warning where the shape has nothing for it to act on", async () => {
  const style = { color: "#ffffff", fill: "#ffffff", width: 3, depth: "xray" };
  const shapes = [SPHERE, DISC, { kind: "text", text: "a" }, { ...SPHERE, solid: true }, { kind: "circle", radius: 1 }];
  assert.deepEqual(await warningsOf({ ops: shapes.map((shape, id) => create(shape, style, id)) }), [
    'ops.0.style.fill | `fill` does nothing here: this "sphere" has no faces | give the shape "solid":true to fill it',
    'ops.1.style.color | `color` does nothing here: this "disc" has no lines',
    'ops.1.style.width | `width` does nothing here: this "disc" has no lines',
    'ops.2.style.fill | `fill` does nothing here: this "text" has no faces',
    'ops.2.style.width | `width` does nothing here: this "text" has no lines',
  ]);
});

Deno.test("a later style and a layer's are judged too, once for a kind and a key", async () => {
  const restyle = { ops: [{ op: "set_style", id: 1, style: { width: 3 } }] };
  const layers = { mod: [{ shape: { kind: "cross", size: 1 }, style: { fill: "#ffffff" } }] };
  const found = await warningsOf({ ops: [create(DISC)] }, restyle, restyle, {
    size: [8, 8],
    type: "frame",
    camera: {},
    layers,
  });
  assert.deepEqual(found.map((line) => line.split(" ")[0]), ["ops.0.style.width", "layers.mod.0.style.fill"]);
});

Deno.test("no warning is given for null, for a disc's only colour, or for a shape that is empty or replaced", async () => {
  const ops = [
    create(SPHERE, { fill: null }, 1),
    create(DISC, { color: "#ffffff" }, 2),
    create({ kind: "segments", points: [] }, { fill: "#ffffff" }, 3),
    create(SPHERE, { fill: "#ffffff" }, 4),
    { op: "set_shape", id: 4, shape: DISC },
  ];
  assert.deepEqual(await warningsOf({ ops }), []);
});

Deno.test("`on_surface` is a warning on a sprite that faces the camera", async () => {
  const shapes = [{ kind: "marker" }, { kind: "text", text: "a", normal: [0, 1, 0] }, DISC];
  assert.deepEqual(await warningsOf({ ops: shapes.map((shape, id) => create(shape, { on_surface: true }, id)) }), [
    'ops.0.style.on_surface | `on_surface` does nothing here: this "marker" has no plane',
  ]);
  const [upright, lying] = [{ kind: "text", text: "a" }, shapes[1]];
  const restyle = (id) => ({ ops: [{ op: "set_style", id, style: { on_surface: true } }] });
  const created = { ops: [create(lying, null, 1), create(upright, null, 2)] };
  assert.deepEqual(await warningsOf(created, restyle(1)), []);
  assert.deepEqual(await warningsOf(created, restyle(2)), [
    'ops.0.style.on_surface | `on_surface` does nothing here: this "text" has no plane',
  ]);
});

Deno.test("an empty shape that its batch replaces says nothing of its kind", async () => {
  const placeholder = [create({ kind: "polyline", points: [] }), { op: "set_shape", id: 1, shape: SPHERE }];
  const bent = create({ kind: "polyline", points: [[0, 0, 0], [1, 1, 1], [2, 0, 0]] }, { join: "round" }, 2);
  assert.deepEqual(await warningsOf({ ops: placeholder }, { ops: [bent] }), []);
});
