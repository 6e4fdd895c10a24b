import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Client } from "../../client.ts";
import type { FrameRecord, Vec3 } from "../../format/types.ts";
import type { Codecs } from "../../base/image.ts";
import { resolveFrame } from "../../render/resolve.ts";
import { project } from "../../base/math/camera.ts";
import { createCamera } from "../../format/create_camera.ts";
import { rasterize } from "../../render/raster/cpu_renderer.ts";
import { between, SIZE, views } from "./testing.ts";

const cells = fc.uniqueArray(fc.tuple(...[0, 1, 2].map(() => fc.integer({ min: -4, max: 3 }))), {
  minLength: 5,
  maxLength: 20,
  selector: String,
});

/** The colour of each pixel whose neighbours all share it, so that no edge is near. */
async function drawn(client: Client, record: FrameRecord) {
  const { data } = rasterize(await resolveFrame(client, record, {} as Codecs));
  const at = (x: number, y: number) => data.slice(4 * (y * SIZE[0] + x), 4 * (y * SIZE[0] + x) + 3).join();
  return (x: number, y: number) => {
    if (x < 1 || y < 1 || x > SIZE[0] - 2 || y > SIZE[1] - 2) return undefined;
    const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => at(x + dx, y + dy)));
    return new Set(around).size === 1 ? around[0].split(",").map(Number) : undefined;
  };
}

Deno.test("a projected point picks the block that is drawn there", async () => {
  let [hits, misses] = [0, 0];
  const points = fc.array(fc.tuple(between(-4, 4), between(-4, 4), between(-4, 4)), { minLength: 40, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(views, cells, points, async ({ focus, camera }, cells, points) => {
      const world = (offset: number[]) => offset.map((part, axis) => part + focus[axis]) as Vec3;
      // Shading keeps a channel at 0, so which channels are lit tells the value.
      const colors = [1, 2, 3, 4, 5, 6, 7].map((bits) => [1, 2, 4].map((bit) => bits & bit ? "ff" : "00").join(""));
      const client = new Client();
      client.apply({
        type: "header",
        registry: Object.fromEntries(colors.map((hex, i) => [i + 1, { color: `#${hex}` }])),
      });
      client.apply({ type: "blocks", set: cells.map((cell, index) => [...world(cell), index % 7 + 1]) });
      const colorAt = await drawn(client, { type: "frame", size: SIZE, camera });
      for (const point of [...points, ...cells.map((cell) => cell.map((part) => part + 0.5))]) {
        const [x, y] = project(createCamera(camera, SIZE), world(point))!;
        const color = colorAt(Math.floor(x), Math.floor(y));
        if (!color) continue;
        const cursor: [number, number] = [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
        const value = client.editor.input({ size: SIZE, camera, cursor }).pointer_target?.value ?? 0;
        assert.equal(value, color.reduce((bits, level, channel) => bits | Number(level > 0) << channel, 0));
        value ? hits++ : misses++;
      }
    }),
    { seed: 5, numRuns: 120 },
  );
  assert.ok(hits > 300 && misses > 300, `only ${hits} hits and ${misses} misses were compared`);
});

Deno.test("a press on a node's projected point finds that point", async () => {
  const rotation = fc.tuple(between(-1, 1), between(-1, 1), between(-1, 1), between(0.1, 1));
  await fc.assert(
    fc.property(views, rotation, between(-0.9, 0.9), between(-0.9, 0.9), ({ focus, camera }, rotation, u, v) => {
      const client = new Client();
      const [x, y, z, w] = rotation.map((part) => part / Math.hypot(...rotation));
      const across = [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)];
      const upward = [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)];
      const point = focus.map((part, axis) => part + u * across[axis] + v * upward[axis]);
      client.submit("mod", [{
        op: "create",
        id: 3,
        shape: { kind: "box", min: [-1, -1, 0], max: [1, 1, 0] },
        transform: { translation: focus, rotation },
        pickable: true,
      }]);
      const [column, row] = project(createCamera(camera, SIZE), point)!;
      client.editor.setContexts({});
      client.editor.input({ size: SIZE, camera, cursor: [column, row], edges: [{ button: "left", down: true }] });
      const [, press] = client.editor.takeEvents("mod").events;
      assert.equal(press.id, 3);
      assert.ok(Math.hypot(...point.map((part, axis) => part - press.point![axis])) < 1e-4);
    }),
    { seed: 6, numRuns: 500 },
  );
});

Deno.test("the pointer finds a handle wherever one is drawn, and none far from them", async () => {
  let compared = 0;
  await fc.assert(
    fc.asyncProperty(views, fc.constantFrom("translate", "rotate", "scale"), async ({ focus, camera }, mode) => {
      const client = new Client();
      const transform = { translation: focus, rotation: [1, 2, 3, 4] as [number, number, number, number] };
      client.editor.setGizmo("mod", { id: 1, mode, transform, size: 45, space: "local" });
      const { data } = rasterize(await resolveFrame(client, { type: "frame", size: SIZE, camera }, {} as Codecs));
      const lit: number[][] = [];
      for (let at = 0; at < data.length / 4; at++) if (data[4 * at]) lit.push([at % SIZE[0], Math.floor(at / SIZE[0])]);
      client.editor.setContexts({});
      const finds = ([x, y]: number[]) => {
        client.editor.input({ size: SIZE, camera, cursor: [x + 0.5, y + 0.5] });
        client.editor.input({ cursor: "outside" });
        return client.editor.takeEvents("mod").events.length > 0;
      };
      for (let at = 0; at < lit.length; at += 37, compared++) assert.ok(finds(lit[at]), `at ${lit[at]}`);
      for (let at = 0; at < data.length / 4; at += 397) {
        const [x, y] = [at % SIZE[0], Math.floor(at / SIZE[0])];
        if (lit.every((pixel) => Math.hypot(pixel[0] - x, pixel[1] - y) > 8)) assert.ok(!finds([x, y]), `at ${x},${y}`);
      }
    }),
    { seed: 7, numRuns: 40 },
  );
  assert.ok(compared > 500);
});
