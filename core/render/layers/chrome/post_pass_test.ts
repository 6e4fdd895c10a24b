import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Client } from "../../../client.ts";
import type { ChromePrimitive, FrameRecord } from "../../../format/types.ts";
import type { Readback } from "../../frame/frame.ts";
import { clientWith, contentOf, frameWith, SQUARE } from "../testing.ts";
import { coverageOf } from "./coverage.ts";

const SRGB = { type: "header", blend: "srgb" };

/** The red channel, by row, after the post-pass has painted on black. */
function painted(client: Client, fields: Partial<FrameRecord>, backdrop: Omit<Readback, "image"> = {}): number[][] {
  const frame = frameWith(fields);
  const [width, height] = frame.size;
  const data = new Uint8Array(4 * width * height);
  contentOf(client, frame).postPass?.paint({ image: { width, height, data }, ...backdrop });
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => data[4 * (y * width + x)]));
}

const coverage = (size: [number, number], ...chrome: ChromePrimitive[]) => painted(clientWith(SRGB), { size, chrome });
const lit = (rows: number[][]) => rows.flat().filter((level) => level > 0).length;

Deno.test("a circle is filled, with coverage radius + 0.5 − distance", () => {
  assert.deepEqual(coverage([4, 3], { kind: "circle", center: [0.5, 0.5], radius: 2 }), [
    [255, 255, 128, 0],
    [255, 255, 67, 0],
    [128, 67, 0, 0],
  ]);
});

Deno.test("a line has butt ends, and a ramp of one pixel on every side", () => {
  assert.deepEqual(coverage([6, 4], { kind: "line", from: [1, 1.5], to: [4.25, 1.5], width: 2 }), [
    [0, 128, 128, 128, 64, 0],
    [0, 255, 255, 255, 64, 0],
    [0, 128, 128, 128, 64, 0],
    [0, 0, 0, 0, 0, 0],
  ]);
  assert.equal(lit(coverage([4, 4], { kind: "line", from: [2, 2], to: [2, 2], width: 4 })), 0);
  assert.deepEqual(coverage([4, 1], { kind: "line", from: [1e30, 0.5], to: [2, 0.5] }), [[0, 0, 255, 255]]);
});

Deno.test("a diamond is an outline that blends once, corners too", () => {
  assert.deepEqual(coverage([5, 3], { kind: "diamond", center: [0.5, 0.5], radius: 2, color: "#ffffff80" }), [
    [0, 37, 128, 37, 0],
    [37, 128, 37, 0, 0],
    [128, 37, 0, 0, 0],
  ]);
});

Deno.test("scanning by spans finds every pixel that a primitive covers", async () => {
  const coordinate = fc.integer({ min: -80, max: 240 }).map((eighths) => eighths / 8);
  const [point, radius] = [fc.tuple(coordinate, coordinate), coordinate.map(Math.abs)];
  const width = fc.double({ min: 0.5, max: 9, noNaN: true });
  const primitives = fc.oneof(
    fc.record({ kind: fc.constant("line" as const), from: point, to: point, width }),
    fc.record({ kind: fc.constant("circle" as const), center: point, radius }),
    fc.record({ kind: fc.constant("diamond" as const), center: point, radius, width }),
  );
  const matchesBruteForce = (primitive: ChromePrimitive) =>
    coverage([20, 20], primitive).every((row, y) =>
      row.every((level, x) => {
        const exact = Math.min(1, Math.max(0, coverageOf(primitive)?.at(x + 0.5, y + 0.5) ?? 0));
        return Math.abs(level - 255 * exact) < 0.51;
      })
    );
  await fc.assert(fc.property(primitives, matchesBruteForce), { seed: 1, numRuns: 500 });
});

Deno.test("chrome blends in linear light by default, in the order pushed, and none is dropped", () => {
  const dot = (x: number, color: string): ChromePrimitive => ({
    kind: "circle",
    center: [x + 0.5, 0.5],
    radius: 0.5,
    color,
  });
  const chrome = [dot(0, "#ffffff80"), dot(1, "#ffffff"), dot(1, "#400000"), dot(2, "error")];
  assert.deepEqual(painted(clientWith(), { size: [3, 1], chrome }), [[188, 64, 229]]);
  const many = Array.from({ length: 200_000 }, (_, at): ChromePrimitive => (
    { kind: "circle", center: [at % 500 + 0.5, Math.floor(at / 500) + 0.5], radius: 0.5 }
  ));
  assert.equal(lit(painted(clientWith(), { size: [500, 400], chrome: many })), 200_000);
});

Deno.test("a negative depth is on top; any other is tested, in either convention, and a tie draws", () => {
  const depth = Float32Array.of(0, 0.1, 0.2, 1);
  const over = (paint: Pick<ChromePrimitive, "depth" | "ndc">) => {
    const chrome: ChromePrimitive[] = [{ kind: "line", from: [0, 0.5], to: [4, 0.5], ...paint }];
    const [shape] = contentOf(clientWith(), frameWith({ chrome })).postPass.chrome;
    assert.equal(shape.depth !== undefined, (paint.depth ?? -1) >= 0);
    return painted(clientWith(), { size: [4, 1], chrome }, { depth })[0];
  };
  for (const onTop of [{}, { depth: -1 }, { depth: -0.01, ndc: "signed" } as const]) {
    assert.deepEqual(over(onTop), [255, 255, 255, 255]);
  }
  assert.deepEqual(over({ depth: 0 }), [255, 0, 0, 0]);
  assert.deepEqual(over({ depth: 0.1 }), [255, 255, 0, 0]);
  assert.deepEqual(over({ depth: 0.7, ndc: "signed" }), [255, 255, 0, 0]);
  assert.deepEqual(over({ depth: 0.5, ndc: "signed" }), [255, 255, 255, 0]);
});

Deno.test("the outline is the selected pixels with another id beside them, beneath the chrome", () => {
  const settings = { overlays: { outline: true }, display: { show_outline: true }, selection: [1] };
  const client = clientWith(SQUARE, { type: "viewport", ...settings });
  const objectIds = Uint32Array.from(["11102", "11112", "11112", "01112"].join(""), Number);
  const chrome: ChromePrimitive[] = [{ kind: "circle", center: [3.5, 3.5], radius: 0.5, color: "#090000" }];
  assert.deepEqual(painted(client, { size: [5, 4], chrome }, { objectIds }), [
    [0, 0, 255, 0, 0],
    [0, 0, 0, 255, 0],
    [255, 0, 0, 255, 0],
    [0, 255, 0, 9, 0],
  ]);
});

Deno.test("the navigator shows the world's axes as the camera sees them, on top", () => {
  const client = clientWith({ type: "viewport", display: { show_axis_navigator: true } });
  const wall = { depth: new Float32Array(200 * 200).fill(1) };
  const [red, green, blue] = [0xf0, 0x7e, 0x3d];
  // Seven pixels beside the middle of a tip is clear of its letter.
  const ahead = painted(client, {}, wall);
  assert.deepEqual([ahead[56][144 + 36 + 7], ahead[56 - 36][144 + 7], ahead[56][144 + 7]], [red, green, blue]);
  const fromTheEast = painted(client, { camera: { position: [5, 0, 0], look_at: [0, 0, 0], ortho_height: 3 } }, wall);
  assert.deepEqual([fromTheEast[56][144 + 7], fromTheEast[56][144 - 36 - 7]], [red, blue]);
});

Deno.test("indicators and joints stand where they project, and only indicators hide behind a wall", () => {
  const position = [1, 2, 0];
  const wallAt = (distance: number) => ({ depth: new Float32Array(200 * 200).fill(0.1 / distance) });
  const indicators = [
    { lights: [{ kind: "point", position }] },
    { lights: [{ kind: "directional", position, direction: [0, -1, 0] }] },
    { lights: [{ kind: "spot", position, direction: [0, -1, 0], angle: 40 }] },
    { cameras: [{ position }] },
    { cameras: [{ position, ortho_height: 2 }] },
  ];
  for (const fields of indicators) {
    const client = clientWith({ type: "viewport", ...fields });
    const seen = painted(client, {}, wallAt(6));
    assert.ok(seen[60][120] > 200 && lit(seen) > 100);
    assert.equal(lit(painted(client, {}, wallAt(4))), 0);
    assert.equal(lit(painted(client, { camera: { position: [1, 2, -1] } })), 0, "it is behind the camera");
    client.apply({ type: "viewport", display: { show_lights: false, show_cameras: false } });
    assert.equal(contentOf(client).postPass, undefined);
  }
  const settings = { type: "viewport", overlays: { skeleton: true }, display: { show_skeleton: true } };
  assert.equal(painted(clientWith({ ...SQUARE, skeleton: [{ position }] }, settings), {}, wallAt(4))[60][120], 255);
});
