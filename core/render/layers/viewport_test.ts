import assert from "node:assert/strict";
import type { Shape, Vec3 } from "../../format/types.ts";
import { OverlaySlot } from "./built_in.ts";
import type { Emit } from "./emit.ts";
import { clientWith, contentOf, frameWith, itemsOf, namesIn, segmentsOf, SQUARE } from "./testing.ts";

const CROSS: Shape = { kind: "cross", size: 1 };

Deno.test("a callback gets the camera and the scene, and runs only while enabled", () => {
  const client = clientWith({ type: "batch", ops: [{ op: "create", id: 4, shape: CROSS }] });
  const slot = client.viewport.layers.add("acme:ray", (emit, { camera, scene }) => {
    emit.line(camera.eye, [scene.sortedNodes()[0].id, 0, 0]);
  })!;
  assert.deepEqual(segmentsOf(...itemsOf(contentOf(client), "acme:ray")), [[[0, 0, 5], [4, 0, 0]]]);
  client.viewport.layers.setEnabled(slot, false);
  assert.deepEqual(contentOf(client), { layers: [], solids: [], postPass: undefined, findings: [] });
});

Deno.test("layers draw in the platform's order and then by name, whatever their slots", () => {
  const client = clientWith();
  for (const name of ["zeta", "alpha", "zeta"]) client.viewport.layers.add(name, (emit) => emit.shape(CROSS));
  client.viewport.layers.addPlatformLayer("manifold:native", (emit) => emit.shape(CROSS));
  const content = contentOf(
    client,
    frameWith({
      layers: { beta: [{ shape: CROSS }], zeta: [{ shape: CROSS }] },
      ai: [{ kind: "hearing", center: [0, 0, 0], radius: 1 }],
      telegraphs: [{ kind: "circle", center: [0, 0, 0], radius: 1 }],
      hitboxes: [{ shape: { kind: "sphere", radius: 1 } }],
      chunk_borders: true,
      cursor_target: [0, 0, 0],
    }),
  );
  assert.deepEqual(content.layers.map(({ name, lookIsGuessed }) => `${name}${lookIsGuessed ? "?" : ""}`), [
    "manifold:cursor_highlight?",
    "manifold:chunk_borders?",
    "manifold:anim_hitboxes?",
    "manifold:telegraphs?",
    "manifold:ai_overlay?",
    "alpha",
    "beta",
    "manifold:native",
    "zeta",
  ]);
  assert.equal(itemsOf(content, "zeta").length, 3);
});

Deno.test("a layer that fails is named and draws nothing, and the rest still draw", () => {
  const client = clientWith();
  const { layers } = client.viewport;
  layers.add("thrower", (emit) => {
    emit.shape(CROSS);
    emit.pushCircle({ center: [0, 0], radius: 1 });
    throw new Error("no target");
  });
  layers.add("not a number", (emit) => emit.line([0, NaN, 0], [1, 1, 1]));
  layers.add("too wide", (emit) => emit.shape(CROSS, { style: { width: 100 } }));
  layers.add("late", () => Promise.reject(new Error("never seen")));
  layers.add("sound", (emit) => emit.shape(CROSS));
  const content = contentOf(client);
  assert.deepEqual([namesIn(content), content.postPass], [["sound"], undefined]);
  assert.deepEqual(new Set(content.findings.map(({ rule }) => rule)), new Set(["layer-failed"]));
  const messages = content.findings.map(({ message }) => message);
  assert.equal(messages[0], 'layer "thrower" threw: no target');
  assert.match(messages[1], /^layer "not a number" emitted a bad value at shapes\/0\/shape\/points\/0\/1: /);
  assert.match(messages[2], /^layer "too wide" emitted a bad value at shapes\/0\/style\/width: /);
  assert.equal(messages[3], 'layer "late" is asynchronous');
});

Deno.test("a layer that would take the frame past a limit fails, so the baked frame replays", () => {
  const client = clientWith();
  const { layers } = client.viewport;
  const discs = (count: number) => (emit: Emit) => {
    while (count-- > 0) emit.pushCircle({ center: [0, 0], radius: 1e5 });
  };
  // A disc covers 2²⁶ pixels, and four are allowed. The ghost has 2 × 2,000² + 4 × 2,000 faces.
  layers.add("three", discs(3));
  layers.add("two more", discs(2));
  layers.add("one more", discs(1));
  layers.add("ghost", (emit) => emit.shape({ kind: "ghost_blocks", fill: [{ min: [1, 0, 1], max: [2000, 0, 2000] }] }));
  layers.add("small", (emit) => emit.shape(CROSS));
  const baked = client.viewport.bake(frameWith({ size: [8192, 8192] }));
  assert.deepEqual([baked.chrome?.length, Object.keys(baked.layers!)], [4, ["small"]]);
  assert.deepEqual(clientWith().apply(baked), { applied: true, findings: [] });
  assert.deepEqual(contentOf(client, baked).findings.map(({ message }) => message), [
    'layer "two more" emitted too much: the chrome covers 335544320 pixels in all, and the limit is 268435456',
    'layer "ghost" emitted too much: the scene would hold 16016000 triangles, and the limit is 16000000',
  ]);
});

Deno.test("a live layer hears of an unknown token, as its replay would", () => {
  const client = clientWith();
  client.viewport.layers.add("typo", (emit) => emit.line([0, 0, 0], [1, 0, 0], "bras"));
  const content = contentOf(client);
  assert.deepEqual(content.findings.map(({ rule, path }) => `${rule} ${path.join("/")}`), [
    "unknown-token layers/typo/0/style/color",
  ]);
  assert.deepEqual(namesIn(content), ["typo"]);
});

Deno.test("what is emitted is copied, unless it is a frozen shape", () => {
  const client = clientWith();
  const frozen = Object.freeze({ ...CROSS });
  client.viewport.layers.add("reuse", (emit) => {
    const center: Vec3 = [0, 0, 0];
    for (center[0] = 0; center[0] < 2; center[0]++) emit.shape({ kind: "cross", center, size: 0 });
    emit.shape(frozen, { on_surface: true });
  });
  const [first, second, third] = itemsOf(contentOf(client), "reuse");
  assert.deepEqual([segmentsOf(first)[0][0], segmentsOf(second)[0][0]], [[0, 0, 0], [1, 0, 0]]);
  assert.equal(third.shape, frozen);
  assert.equal(third.onSurface, true);
});

Deno.test("turning one overlay on changes no other's output", () => {
  const display = { wireframe_overlay: true, show_normals: true, show_bounds: true, show_skeleton: true };
  const skeleton = [{ position: [0, 0, 0] }, { position: [0, 1, 0], parent: 0 }];
  const layersWith = (slots: number[]) => {
    const client = clientWith({ ...SQUARE, skeleton }, { type: "viewport", display, selection: [1] });
    for (const slot of slots) client.viewport.layers.setEnabled(slot, true);
    return contentOf(client).layers;
  };
  const alone = Object.values(OverlaySlot).flatMap((slot) => layersWith([slot]));
  assert.equal(alone.length, 5);
  assert.deepEqual(layersWith(Object.values(OverlaySlot)), alone.sort((a, b) => a.name < b.name ? -1 : 1));
});

Deno.test("a baked frame holds all that the program drew, and its callbacks run once for it", () => {
  const records = [SQUARE, { type: "viewport", display: { show_bounds: true } }];
  const live = clientWith(...records);
  let calls = 0;
  live.viewport.layers.add("acme:counter", (emit) => emit.shape({ kind: "sphere", radius: ++calls }));
  live.viewport.layers.setEnabled(OverlaySlot.bounds, true);
  live.viewport.chrome.pushDiamond({ center: [5, 5], radius: 3 });
  live.viewport.debugViz.update(0);
  const given = frameWith();
  const baked = live.viewport.bake(given);
  assert.deepEqual(given, frameWith());
  assert.deepEqual(baked.chrome, [{ kind: "diamond", center: [5, 5], radius: 3 }]);

  const written = JSON.parse(JSON.stringify(baked));
  const replayed = contentOf(clientWith(...live.snapshot(), written), written);
  assert.deepEqual(namesIn(replayed), ["acme:counter", "viewport:bounds", "viewport:debug_viz"]);
  assert.deepEqual(contentOf(live, given).layers, replayed.layers);
  assert.deepEqual(contentOf(live, baked).layers, replayed.layers);
  assert.equal(calls, 1);
  assert.equal(contentOf(live, given).postPass, undefined, "pushed chrome lasts one frame");
  assert.equal(calls, 2);
});

Deno.test("a snapshot restores the viewport, and a header forgets all but the program's layers", () => {
  const client = clientWith(
    { ...SQUARE, id: 9 },
    { ...SQUARE, id: 3 },
    { ...SQUARE, id: 5, visible: false },
    { type: "set_mesh", id: 9, transform: { translation: [1, 2, 3] }, color: "#ff0000" },
    { type: "remove_mesh", id: 3 },
    { type: "viewport", overlays: { normals: true, bounds: true }, display: { show_normals: true }, selection: [9] },
    { type: "viewport", overlays: { bounds: false }, display: { normal_length: 2 }, cameras: [{ fov_y: 40 }] },
    { type: "viewport", lights: [{ kind: "point", position: [0, 1, 0] }] },
  );
  assert.deepEqual([...client.snapshot()].slice(1), [
    { ...SQUARE, id: 5, visible: false },
    { ...SQUARE, id: 9, transform: { translation: [1, 2, 3] }, color: "#ff0000" },
    {
      type: "viewport",
      overlays: { normals: true, bounds: false },
      display: { show_normals: true, normal_length: 2 },
      selection: [9],
      lights: [{ kind: "point", position: [0, 1, 0] }],
      cameras: [{ fov_y: 40 }],
    },
  ]);
  assert.deepEqual(contentOf(clientWith(...client.snapshot())).layers, contentOf(client).layers);
  client.viewport.layers.add("kept", (emit) => emit.shape(CROSS));
  client.apply({ type: "header" });
  assert.deepEqual([[...client.snapshot()].slice(1), namesIn(contentOf(client))], [[], ["kept"]]);
});

Deno.test("a record at fault is refused with its place, and changes nothing", () => {
  const origin = [0, 0, 0];
  const circles = Array(6).fill({ kind: "circle", center: [0, 0], radius: 1e9 });
  const cases: [record: object, fault: string][] = [
    [{ ...SQUARE, indices: [0, 1, 4] }, "mesh-data indices/2"],
    [{ ...SQUARE, indices: [0, 1] }, "mesh-data indices"],
    [{ ...SQUARE, indices: null }, "mesh-data positions"],
    [{ ...SQUARE, positions: [0, 1] }, "mesh-data positions"],
    [{ ...SQUARE, normals: [0, 0, 1] }, "mesh-data normals"],
    [{ ...SQUARE, skeleton: [{ position: origin, parent: 1 }] }, "mesh-data skeleton/0/parent"],
    [{ ...SQUARE, id: 2, indices: new Array(3 * 3_999_999).fill(0) }, "limit "],
    [{ type: "set_mesh", id: 1, skeleton: [{ position: origin, parent: 0 }] }, "mesh-data skeleton/0/parent"],
    [{ type: "set_mesh", id: 1, transform: { rotation: [0, 0, 0, 0] } }, "zero-rotation transform/rotation"],
    [{ type: "set_mesh", id: 2 }, "mesh-data id"],
    [{ type: "remove_mesh", id: 2 }, "mesh-data id"],
    [{ type: "viewport", overlays: { bounds: true }, cameras: [{}, { near: 2, far: 1 }] }, "camera cameras/1/far"],
    [
      { type: "viewport", lights: [{ kind: "directional", position: origin, direction: origin }] },
      "direction lights/0/direction",
    ],
    [
      { ...frameWith(), hitboxes: [{ shape: { kind: "sphere", radius: -1 } }] },
      "inverted-geometry hitboxes/0/shape/radius",
    ],
    [
      { ...frameWith(), ai: [{ kind: "sight", origin, direction: [0, 1, 0], range: 1, angle: 9 }] },
      "direction ai/0/direction",
    ],
    [
      { ...frameWith(), telegraphs: [{ kind: "lane", from: origin, to: origin, half_width: 1 }] },
      "direction telegraphs/0/to",
    ],
    [{ ...frameWith({ size: [8192, 8192] }), chrome: circles }, "limit chrome"],
  ];
  for (const [record, fault] of cases) {
    const client = clientWith(SQUARE);
    const { applied, findings } = client.apply(record);
    assert.deepEqual([applied, findings.map(({ rule, path }) => `${rule} ${path.join("/")}`)], [false, [fault]]);
    assert.deepEqual([...client.snapshot()].slice(1), [SQUARE]);
  }
});

Deno.test("chrome draws in the order pushed, before the frame and then by callbacks", () => {
  const { viewport } = clientWith();
  const disc = (radius) => ({ center: [0, 0], radius });
  viewport.layers.add("a", (emit) => {
    emit.pushCircle(disc(2));
    viewport.chrome.pushCircle(disc(3));
  });
  viewport.layers.add("b", (emit) => emit.pushCircle(disc(4)));
  viewport.chrome.pushCircle(disc(1));
  assert.deepEqual(viewport.bake(frameWith()).chrome.map(({ radius }) => radius), [1, 2, 3, 4]);
});
