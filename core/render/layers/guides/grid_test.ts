import assert from "node:assert/strict";
import type { CameraSpec } from "../../../format/types.ts";
import { depthModeOf, edgeColorOf } from "../../../state/scene/drawable.ts";
import { resolveFrame } from "../../resolve.ts";
import { rasterize } from "../../raster/cpu_renderer.ts";
import { clientWith, contentOf, frameWith, itemsOf, segmentsOf } from "../testing.ts";

const client = clientWith({ type: "viewport", display: { show_grid: true, grid_spacing: 0.5 } });
const gridFrom = (camera: CameraSpec) => itemsOf(contentOf(client, frameWith({ camera })), "viewport:grid");

Deno.test("the grid lies on y = 0, on multiples of its spacing, depth-tested, however far out the camera is", () => {
  const items = gridFrom({ position: [30_000_000.3, 2, -7.1], look_at: [30_000_000.3, 0, -7.1] });
  assert.deepEqual(new Set(items.map(depthModeOf)), new Set(["occluded"]));
  const points = segmentsOf(...items).flat();
  assert.ok(points.every(([x, y, z]) => y === 0 && x % 0.5 === 0 && z % 0.5 === 0));
  assert.deepEqual(items[0].transform?.translation, [30_000_000.5, 0, -7]);
});

Deno.test("the grid fades with distance, and keeps its geometry as the camera moves", () => {
  const cells = gridFrom({ position: [0, 2, 0] }).slice(0, 8);
  const alphas = cells.map((item) => edgeColorOf(item, client.theme)[3]);
  const reaches = cells.map((item) => Math.max(...segmentsOf(item).flat().map(([x, , z]) => Math.hypot(x, z))));
  assert.ok(alphas.every((alpha, at) => at === 0 || (alpha < alphas[at - 1] && reaches[at] > reaches[at - 1])));
  assert.ok(alphas[7] < 0.01);
  gridFrom({ position: [90, 500, 3] }).slice(0, 8).forEach(({ shape }, at) => assert.equal(shape, cells[at].shape));
});

Deno.test("cells grow tenfold as the camera rises, and the grid lies where the camera looks", () => {
  const cellFrom = (y: number) =>
    gridFrom({ position: [0, y, 0], look_at: [0, 0, 0], fov_y: 90 })[0].transform?.scale?.[0];
  assert.deepEqual([0.01, 2, 20, -200].map(cellFrom), [0.5, 0.5, 5, 50]);
  const [{ transform }] = gridFrom({ position: [900, 900, 0], look_at: [4, 0, 2], fov_y: 0.1 });
  assert.deepEqual(transform, { translation: [4, 0, 2], scale: [0.5, 0.5, 0.5] });
});

Deno.test("an orthographic grid fills the view from any side, even where the near or far plane cuts the ground", async () => {
  for (const position of [[0, 0, 10], [10, 0, 0], [0, 10, 0], [1, 1, 1], [3, -1, 9], [9000, 9000, 0]]) {
    const record = frameWith({ size: [300, 200], camera: { position, look_at: [0, 0, 0], ortho_height: 4 } });
    const { data } = rasterize(await resolveFrame(client, record, {}));
    const lit = new Set();
    for (let pixel = 0; pixel < 300 * 200; pixel++) {
      if (data[4 * pixel + 2] > 0) lit.add(`${Math.floor(pixel % 300 / 100)},${Math.floor(pixel / 300 / 50)}`);
    }
    assert.equal(lit.size, 12, `from ${position}`);
  }
});
