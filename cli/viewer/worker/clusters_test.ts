import assert from "node:assert/strict";
import { PIXEL } from "../../../conformance/oracle/judge.ts";
import { clustersOf } from "./clusters.ts";

function clustersAt(points, width, height) {
  const pixels = new Uint8Array(width * height);
  for (const [x, y] of points) pixels[y * width + x] = PIXEL.wrong;
  return clustersOf(pixels, width);
}

Deno.test("neighbours make one cluster, and the two sides of a picture do not touch", () => {
  assert.deepEqual(clustersAt([[63, 7], [8, 7], [7, 8], [0, 9]], 64, 64), [
    { left: 0, top: 7, right: 8, bottom: 9, count: 3, first: [8, 7] },
    { left: 63, top: 7, right: 63, bottom: 7, count: 1, first: [63, 7] },
  ]);
});

Deno.test("scattered pixels make few clusters, which hold them all", () => {
  const clusters = clustersAt(Array.from({ length: 400 }, (_, at) => [at % 20 * 30, (at / 20 | 0) * 30]), 600, 600);
  assert.ok(clusters.length <= 100);
  assert.equal(clusters.reduce((sum, { count }) => sum + count, 0), 400);
});
