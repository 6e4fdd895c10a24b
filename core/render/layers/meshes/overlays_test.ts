import assert from "node:assert/strict";
import { edgeColorOf, fillColorOf } from "../../../state/scene/drawable.ts";
import { clientWith, contentOf, extentOf, itemsOf, namesIn, segmentsOf, SQUARE } from "../testing.ts";

const overlays = { wireframe: true, normals: true, bounds: true, selection: true, outline: true, skeleton: true };
const display = {
  wireframe_overlay: true,
  show_normals: true,
  show_bounds: true,
  show_outline: true,
  show_skeleton: true,
};
const EVERYTHING = { type: "viewport", overlays, display, selection: [1] };
const SKELETON = [{ position: [0, 0, 0] }, { position: [0, 1, 0], parent: 0 }, { position: [1, 0, 0], parent: 0 }];

function drawn(layer: string, mesh: object) {
  return itemsOf(contentOf(clientWith({ ...SQUARE, ...mesh }, EVERYTHING)), `viewport:${layer}`);
}

Deno.test("a built-in needs both its switch and its display setting, and selection only its switch", () => {
  const shown = (settings: object) => {
    const content = contentOf(clientWith({ ...SQUARE, skeleton: SKELETON }, { ...EVERYTHING, ...settings }));
    return [namesIn(content).join(" ").replaceAll("viewport:", ""), content.postPass && !!content.postPass.outline];
  };
  assert.deepEqual(shown({}), ["bounds normals selection skeleton wireframe", true]);
  assert.deepEqual(shown({ overlays: null }), ["", undefined]);
  assert.deepEqual(shown({ display: null }), ["selection", undefined]);
  // An id with no mesh may be one of the host's own objects.
  assert.deepEqual(shown({ selection: [2] }), ["bounds normals skeleton wireframe", true]);
  assert.deepEqual(shown({ selection: [] }), ["bounds normals skeleton wireframe", false]);
});

Deno.test("a mesh is a solid with its id, and a hidden one is in no layer", () => {
  const { solids } = contentOf(clientWith({ ...SQUARE, id: 0xffff_ffff, color: "#102030" }));
  assert.deepEqual(solids.map(({ objectId, style }) => [objectId, style]), [[0xffff_ffff, { fill: "#102030" }]]);
  const hidden = clientWith(SQUARE, EVERYTHING);
  assert.equal(contentOf(hidden).solids.length, 1);
  hidden.apply({ type: "set_mesh", id: 1, visible: false });
  assert.deepEqual([contentOf(hidden).layers, contentOf(hidden).solids], [[], []]);
});

Deno.test("the wireframe has each edge once, whether or not triangles share vertices", () => {
  const soup = SQUARE.indices!.flatMap((index) => SQUARE.positions.slice(3 * index, 3 * index + 3));
  const [shared] = drawn("wireframe", {});
  for (const item of [shared, ...drawn("wireframe", { positions: soup, indices: null })]) {
    assert.deepEqual(segmentsOf(item).map((ends) => ends.map(([x, y]) => `${x},${y}`).sort().join(" ")).sort(), [
      "-1,-1 -1,1",
      "-1,-1 1,-1",
      "-1,-1 1,1",
      "-1,1 1,1",
      "1,-1 1,1",
    ]);
  }
  assert.deepEqual(edgeColorOf(shared, clientWith().theme), [1, 0.6, 0.2, 0.15]);
});

Deno.test("normals are 0.1 long in the world, and stay square to a scaled or mirrored surface", () => {
  const first = (mesh: object) => segmentsOf(...drawn("normals", mesh))[0];
  assert.deepEqual(first({}), [[-1, -1, 0], [-1, -1, 0.1]]);
  assert.deepEqual(first({ transform: { scale: [2, 2, -5] } }), [[-2, -2, 0], [-2, -2, -0.1]]);
  assert.deepEqual(first({ transform: { scale: [2, 2, 0] } }), [[-2, -2, 0], [-2, -2, 0.1]]);
  assert.deepEqual(first({ transform: { rotation: [0, 1, 0, 1], translation: [5, 0, 0] } }), [[5, -1, 1], [
    5.1,
    -1,
    1,
  ]]);
  const normals = [1, 1, 0, ...Array(9).fill(0)];
  assert.deepEqual(segmentsOf(...drawn("normals", { normals, transform: { scale: [3, 4, 1] } })), [
    [[-3, -4, 0], [-2.92, -3.94, 0]],
  ]);
});

Deno.test("bounds are axis-aligned in the world, and tight", () => {
  const triangle = { positions: [0, 0, 0, 5, 0, 0, 0, 5, 0], indices: null };
  const transform = { translation: [100, 0, 0], rotation: [0, 0, 1, 2] };
  assert.deepEqual(extentOf(...drawn("bounds", { ...triangle, transform })), [[96, 0, 0], [103, 4, 0]]);
  assert.deepEqual(drawn("bounds", { positions: [], indices: null }), []);
});

Deno.test("the selection is a tint of the faces at 0.35, with no edges", () => {
  const [tint] = drawn("selection", {});
  assert.deepEqual([fillColorOf(tint, clientWith().theme)?.[3], segmentsOf(tint), tint.onSurface], [0.35, [], true]);
});

Deno.test("a skeleton is a bone from each joint to its parent, on top", () => {
  const [bones] = drawn("skeleton", { skeleton: SKELETON, transform: { translation: [0, 0, 1] } });
  assert.deepEqual(segmentsOf(bones), [[[0, 0, 1], [0, 1, 1]], [[0, 0, 1], [1, 0, 1]]]);
  assert.equal(bones.style?.depth, "always");
});

Deno.test("a moved mesh keeps all its geometry, and a replaced one does not", () => {
  const client = clientWith(SQUARE, EVERYTHING);
  const shapes = () => {
    const { layers, solids } = contentOf(client);
    return [...layers.flatMap(({ items }) => items), ...solids].map(({ shape }) => shape);
  };
  const before = shapes();
  const kept = () => shapes().map((shape, at) => shape === before[at]);
  client.apply({ type: "set_mesh", id: 1, transform: { translation: [9, 0, 0] } });
  assert.deepEqual(kept(), [true, true, true, true, true]);
  assert.deepEqual(extentOf(...itemsOf(contentOf(client), "viewport:wireframe")), [[8, -1, 0], [10, 1, 0]]);
  client.apply({ type: "set_mesh", id: 1, transform: { rotation: [0, 1, 0, 1] } });
  assert.deepEqual(kept(), [false, true, true, true, true], "only the bounds follow a rotation");
  client.apply(SQUARE);
  assert.deepEqual(kept(), [false, false, false, false, false]);
});
