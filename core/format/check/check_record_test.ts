import assert from "node:assert/strict";
import { checkRecord } from "./check_record.ts";

const BOX = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
const FRAME = { type: "frame", size: [4, 4], camera: {} };

const check = (value: unknown) => checkRecord(structuredClone(value));
const faults = (value: unknown) => check(value).findings.map(({ rule, path }) => `${rule} ${path.join("/")}`);
const create = (fields: object) => ({ ops: [{ op: "create", id: 1, shape: BOX, ...fields }] });

Deno.test("serde's enums and other spellings fold to the canonical record", () => {
  const style = { color: { Token: "Brass" }, fill: { Srgba8: [1, 2, 3, 4] }, depth: "X-Ray" };
  const ops = [
    { Create: { id: 1, shape: { Box: { min: BOX.min, max: BOX.max } }, style } },
    { op: "SET-SHAPE", id: 1, shape: { Segments: [] } },
    { SetVisible: [1, false] },
    { Remove: 1 },
    "Clear",
  ];
  assert.deepEqual(check({ Batch: { ops, result: "BudgetExceeded" } }).record, {
    type: "batch",
    result: "budget_exceeded",
    ops: [
      { op: "create", id: 1, shape: BOX, style: { color: "Brass", fill: { srgba8: [1, 2, 3, 4] }, depth: "xray" } },
      { op: "set_shape", id: 1, shape: { kind: "segments", points: [] } },
      { op: "set_visible", id: 1, visible: false },
      { op: "remove", id: 1 },
      { op: "clear" },
    ],
  });
  const hit = { id: 7, normal: [0, 1, 0], distance: 2 };
  const ray = { origin: [0, 0, 0], dir: [0, 0, 1], max: 9 };
  assert.deepEqual(
    check({ type: "RayCast", ...ray, result: { Overlay: hit } }).record,
    { type: "raycast", ...ray, result: { kind: "overlay", ...hit } },
  );
  assert.deepEqual(
    check({ type: "header", buckets: ["Always", "XRay", "Occluded"], tokens: { a: { Linear: [0, 0, 0, 1] } } }).record,
    { type: "header", buckets: ["always", "xray", "occluded"], tokens: { a: { linear: [0, 0, 0, 1] } } },
  );
});

Deno.test("each fault of an op gets its rule and its place", () => {
  const cases: [object, ...string[]][] = [
    [{ transform: { translation: [null, 0, 0] } }, "non-finite transform/translation/0"],
    [{ transform: { translation: [1e39, 0, -Infinity] } }, "non-finite transform/translation/2"],
    [{ transform: { scale: [1, 1e39, 1] } }, "non-finite transform/scale/1"],
    [{ transform: { rotation: [0, -0, 0, 0] } }, "zero-rotation transform/rotation"],
    [{ transform: { rotation: [0, 1e-30, 0, 0], scale: [0, -1, 1] }, style: null, order: null }],
    [{ shape: { ...BOX, min: [2, 0, 0] }, style: { width: 65 } }, "inverted-geometry shape", "width-range style/width"],
    [{ shape: { kind: "segments", points: [[0, 0, 0]] } }, "odd-points shape/points"],
    [{ shape: { kind: "segments", points: [] }, transform: null }],
    [{ shape: { ...BOX, kind: "cube" } }, "malformed shape/kind"],
    [{ shape: { ...BOX, min: [0, 0] } }, "malformed shape/min"],
    [{ style: { width: 0.5 } }],
    [{ style: { width_px: 0.49 } }, "width-range style/width_px"],
    [{ style: { width: null } }, "non-finite style/width"],
    [{ style: { width: Infinity } }, "non-finite style/width"],
    [{ style: { width: 1, width_px: 1 } }, "malformed style/width_px"],
    [{ style: { fill: { Linear: [null, 0, 0, 1] } } }, "non-finite style/fill/linear/0"],
    [{ style: { color: { srgba8: [256, 0, 0, 0] } } }, "malformed style/color/srgba8/0"],
    [{ style: { color: { Token: "#ffffff" } } }, "malformed style/color"],
    [{ style: { color: { linear: [4, 0, 0, 1] } } }],
    [{ style: { color: { linear: [255, 0, 0, 1] } } }, "color-range style/color/linear"],
    [{ id: 2 ** 53 - 1 }],
    [{ id: 2 ** 53 }, "malformed id"],
    [{ id: null }, "malformed id"],
    [{ order: 2 ** 31 }, "malformed order"],
    [{ tick: 1 }, "malformed tick"],
  ];
  // Often enough to pass from the interpreted schemas to the compiled ones.
  for (let round = 0; round < 30; round++) {
    for (const [fields, ...expected] of cases) {
      assert.deepEqual(faults(create(fields)), expected.map((fault) => fault.replace(" ", " ops/0/")));
    }
  }
});

Deno.test("each fault of another record gets its rule, and refuses it", () => {
  const cases: [object, string][] = [
    [{ ...FRAME, size: [8193, 1] }, "limit size/0"],
    [{ ...FRAME, size: [1, 0] }, "malformed size/1"],
    [{ ...FRAME, camera: { fov_y: 180 } }, "camera camera/fov_y"],
    [{ ...FRAME, camera: { near: 2, far: 1 } }, "camera camera/far"],
    [{ ...FRAME, layers: { a: [{ shape: { ...BOX, min: [2, 0, 0] } }] } }, "inverted-geometry layers/a/0/shape"],
    [{ type: "blocks", set: [[2 ** 31, 0, 0, 1]] }, "limit set/0/0"],
    [{ type: "blocks", set: [[1e300, 0, 0, 1]] }, "limit set/0/0"],
    [{ type: "blocks", set: [[0.5, 0, 0, 1]] }, "malformed set/0/0"],
    [{ type: "blocks", set: [[0, 0, 0, 65_536]] }, "malformed set/0/3"],
    [{ type: "header", buckets: ["xray", "xray", "always"] }, "malformed buckets"],
    [{ type: "header", registry: { 65536: {} } }, "malformed registry/65536"],
    [{ type: "header", version: 2, novelty: 1 }, "unknown-version version"],
    [JSON.parse('{"type":"theme","tokens":{"__proto__":5}}'), "malformed tokens/__proto__"],
    [{ type: "constructor" }, "malformed type"],
    [{ op: "clear" }, "malformed "],
  ];
  for (const [value, expected] of cases) {
    assert.deepEqual(faults(value), [expected]);
    assert.equal(check(value).record, undefined);
  }
});

Deno.test("a near miss is told its fix", () => {
  const cases: [object, RegExp][] = [
    [create({ transform: { translation: { x: 1, y: 2 } } }), /`x`, `y` and `z`/],
    [create({ transform: { position: [1, 2, 3] } }), /`translation`/],
    [create({ style: { widthPx: 2, width_px: 3 } }), /means the same/],
    [create({ style: { colour: "brass" } }), /`color`/],
    [create({ style: { color: "#fc0" } }), /"#ffcc00"/],
    [create({ style: { color: [1, 0, 0, 1] } }), /srgba8/],
    [create({ style: { depth: "ocluded" } }), /"occluded"/],
    [create({ order: "7" }), /without quotes/],
    [{ ops: [{ SetTransfrom: { id: 1 } }] }, /"set_transform"/],
    [{ ...FRAME, camera: { fov: 70 } }, /`fov_y`/],
    [{ ...FRAME, camera: { fov_y: Math.PI / 2 } }, /90 degrees/],
    [{ ...FRAME, chunkBorder: true }, /`chunk_borders`/],
  ];
  for (const [value, help] of cases) {
    const { findings } = check(value);
    assert.equal(findings.length, 1);
    assert.match(findings[0].help!, help);
  }
});

Deno.test("a batch keeps its record whatever is wrong in it", () => {
  assert.deepEqual(check({ ops: [{ op: "create", id: 3 }, 5, { op: "clear" }] }).record, {
    type: "batch",
    ops: [{ op: "broken", intended: "create", id: 3 }, { op: "broken" }, { op: "clear" }],
  });
  assert.deepEqual(
    check({ type: "batch", owner: "a", result: "Invalid" }).record,
    { type: "batch", owner: "a", result: "invalid", ops: [{ op: "broken" }] },
  );
  assert.deepEqual(faults({ ops: [{ op: "broken" }] }), ["malformed ops/0/op"]);
});

Deno.test("a long list of faults is cut short, and warnings never hide an error", () => {
  const points = Array.from({ length: 200_000 }, () => [null, 0, 0]);
  assert.equal(faults(create({ shape: { kind: "segments", points } })).length, 100);
  const bright = { shape: BOX, style: { color: { linear: [255, 0, 0, 1] } } };
  const layers = { a: [...Array(500).fill(bright), { shape: { ...BOX, min: [2, 0, 0] } }] };
  assert.equal(check({ ...FRAME, layers }).record, undefined);
});

Deno.test("a whole number far out of range is told its own bound", () => {
  const messages = [{ order: 1e99 }, { id: -1e99 }, { id: 1e99 }].map((op) => check(create(op)).findings[0].message);
  assert.deepEqual(messages.map((message) => /at \w+ \d+/.exec(message)?.[0]), [
    "at most 2147483647",
    "at least 0",
    "at most 9007199254740991",
  ]);
});
