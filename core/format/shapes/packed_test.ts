import assert from "node:assert/strict";
import { packedGeometry, packedSegments } from "./packed.ts";
import { kindOf, lower } from "./table.ts";

Deno.test("packed segments are the shape that their points give, and keep their own numbers", () => {
  const plain = { kind: "segments", points: [[1, 2, 3], [-4, 5, 0.5], [0, 9, 1], [2, -2, 7]] };
  for (const numbers of [plain.points.flat(), Float32Array.from(plain.points.flat())]) {
    const shape = packedSegments(numbers);
    numbers.fill(0);
    assert.deepEqual(kindOf(shape).cost(shape), kindOf(plain).cost(plain));
    assert.deepEqual(lower(shape).segments, lower(plain).segments);
    assert.deepEqual(packedGeometry(shape).bounds(), { min: [-4, -2, 0.5], max: [2, 9, 7] });
    assert.equal(JSON.stringify(shape), JSON.stringify(plain));
  }
});

Deno.test("what is no list of numbers is not taken for an empty one", () => {
  for (const given of [new ArrayBuffer(24), new DataView(new ArrayBuffer(24)), { array: [] }, undefined]) {
    assert.throws(() => packedSegments(given), /need an array or a typed array/);
  }
});
