import assert from "node:assert/strict";
import { lower } from "../../../format/shapes/table.ts";
import * as debugDraw from "./debug_draw.ts";

const floatsAt = (bytes: Uint8Array, offset: number, count: number) =>
  Array.from({ length: count }, (_, at) => new DataView(bytes.buffer).getFloat32(offset + 4 * at, true));

Deno.test("a vertex is these 92 bytes", () => {
  const fields = [
    "0000803f 00000040 000040c0", // position 1, 2, −3
    "00000000 0000803f 00000000", // normal
    "0000803e 0000003f", // uv 0.25, 0.5
    "0000 0000 0000 0000", // joints
    "0000803f 00000000 00000000 00000000", // weights
    "00000000", // node index
    "0000803f 00000000 00000000 0000803f", // tangent
    "0000003e 0000403f 00000000 0000003f", // colour 0.125, 0.75, 0, 0.5
  ];
  const vertex = debugDraw.packVertexUV(1, 2, -3, 0.25, 0.5, [0.125, 0.75, 0, 0.5]);
  assert.equal(vertex.toHex(), fields.join("").replaceAll(" ", ""));
  assert.equal(debugDraw.VERTEX_STRIDE, 92);
  assert.deepEqual(debugDraw.packVertex(1, 2, 3), debugDraw.packVertexUV(1, 2, 3, 0, 0, [1, 0.75, 0, 1]));
});

Deno.test("each builder adds its vertex count, and the bytes of its shape kind's segments", () => {
  const [center, rotation, color] = [[1, 2, 3], [0, 0.6, 0, 0.8], [0, 1, 1, 0.5]] as const;
  const at = { center: [...center] };
  const posed = { ...at, rotation: [...rotation] };
  const builders: [(parts: Uint8Array[]) => number, number, object][] = [
    [(parts) => debugDraw.appendLine(parts, center, [4, 5, 6], color), 2, {
      kind: "segments",
      points: [center, [4, 5, 6]],
    }],
    [(parts) => debugDraw.appendBox(parts, center, [4, 5, 6], color), 24, { kind: "box", min: center, max: [4, 5, 6] }],
    [
      (parts) => debugDraw.appendOrientedBox(parts, center, rotation, [4, 5, 6], color),
      24,
      { kind: "oriented_box", ...posed, half_extents: [4, 5, 6] },
    ],
    [(parts) => debugDraw.appendWireSphere(parts, center, 2, color), 192, { kind: "sphere", ...at, radius: 2 }],
    [
      (parts) => debugDraw.appendWireCapsule(parts, center, rotation, 2, 5, color),
      136,
      { kind: "capsule", ...posed, radius: 2, half_height: 5 },
    ],
    [(parts) => debugDraw.appendCross(parts, center, 2, color), 6, { kind: "cross", ...at, size: 2 }],
    [(parts) => debugDraw.appendOctahedron(parts, center, 2, color), 24, { kind: "octahedron", ...at, size: 2 }],
  ];
  for (const [append, count, shape] of builders) {
    const parts = [debugDraw.packVertex(9, 9, 9)];
    assert.equal(append(parts), count);
    const ends = lower(shape as never).segments;
    const vertices = Array.from(
      { length: count },
      (_, at) => debugDraw.packVertex(ends[3 * at], ends[3 * at + 1], ends[3 * at + 2], color),
    );
    assert.deepEqual([...debugDraw.buildVertexBytes(parts)], [parts[0], ...vertices].flatMap((vertex) => [...vertex]));
  }
});

Deno.test("a billboard is two triangles of its centre, with their corners as uv", () => {
  const parts: Uint8Array[] = [];
  assert.equal(debugDraw.appendBillboard(parts, Float32Array.of(1, 2, 3)), 6);
  const bytes = debugDraw.buildVertexBytes(parts);
  assert.equal(bytes.length, 552);
  assert.deepEqual(
    [0, 1, 2, 3, 4, 5].map((vertex) => `${floatsAt(bytes, 92 * vertex, 3)} ${floatsAt(bytes, 92 * vertex + 24, 2)}`),
    ["1,2,3 0,0", "1,2,3 1,0", "1,2,3 1,1", "1,2,3 0,0", "1,2,3 1,1", "1,2,3 0,1"],
  );
});

Deno.test("the helpers rotate and index, and a bad shape appends nothing", () => {
  assert.deepEqual(debugDraw.quatRotate([0.5, 0.5, 0.5, 0.5], [1, 2, 3]), [3, 1, 2]);
  assert.equal(debugDraw.buildSequentialIndexBytes(3).toHex(), "000000000100000002000000");
  assert.equal(debugDraw.buildSequentialIndexBytes(70_000).subarray(-4).toHex(), "6f110100");
  const parts: Uint8Array[] = [];
  assert.throws(() => debugDraw.appendWireSphere(parts, [0, 0, 0], -1), /`radius` must not be negative/);
  assert.equal(debugDraw.buildVertexBytes(parts).length, 0);
});

Deno.test("points and rotations may be given by name, as the engine's are", () => {
  const [named, listed]: Uint8Array[][] = [[], []];
  const [at, turn] = [{ x: 1, y: 2, z: 3 }, { x: 0.5, y: 0.5, z: 0.5, w: 0.5 }];
  debugDraw.appendOrientedBox(named, at, turn, at);
  debugDraw.appendBillboard(named, at);
  debugDraw.appendOrientedBox(listed, [1, 2, 3], [0.5, 0.5, 0.5, 0.5], [1, 2, 3]);
  debugDraw.appendBillboard(listed, [1, 2, 3]);
  assert.deepEqual(named, listed);
  assert.deepEqual(debugDraw.quatRotate(turn, at), [3, 1, 2]);
});

Deno.test("no builder packs a value that is not finite", () => {
  const parts: Uint8Array[] = [];
  const builds = [
    () => debugDraw.appendLine(parts, [0, 0], [1, 1, 1]),
    () => debugDraw.appendCross(parts, [0, 0, 0], NaN),
    () => debugDraw.appendWireCapsule(parts, [0, 0, 0], [0, 0, 0, 0], 1, 1),
    () => debugDraw.appendCross(parts, [0, 0, 0], 1, "#ff0000" as never),
    () => debugDraw.appendBillboard(parts, [1e39, 0, 0]),
  ];
  for (const build of builds) assert.throws(build, /not a finite f32/);
  assert.deepEqual(parts, []);
});
