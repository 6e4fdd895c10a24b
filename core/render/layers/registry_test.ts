import assert from "node:assert/strict";
import { Client } from "../../client.ts";
import { OverlaySlot } from "./built_in.ts";

const nothing = () => {};

Deno.test("the six built-ins hold slots 0 to 5, start disabled and cannot be removed", () => {
  const { layers } = new Client().viewport;
  for (const slot of Object.values(OverlaySlot)) layers.remove(slot);
  assert.deepEqual(
    layers.list().filter(({ kind }) => kind === "overlay"),
    ["wireframe", "normals", "bounds", "selection", "outline", "skeleton"].map((key, slot) => {
      assert.equal(OverlaySlot[key as keyof typeof OverlaySlot], slot);
      return { name: `viewport:${key}`, kind: "overlay", slot, enabled: false };
    }),
  );
  layers.setEnabled(OverlaySlot.bounds, true);
  assert.deepEqual([1, 2, 3].map((slot) => layers.isEnabled(slot)), [false, true, false]);
});

Deno.test("an overlay takes the first free slot, enabled, and a full registry refuses", () => {
  const { layers } = new Client().viewport;
  const slots = Array.from({ length: 11 }, () => layers.add("same name", nothing));
  assert.deepEqual(slots, [6, 7, 8, 9, 10, 11, 12, 13, 14, 15, undefined]);
  assert.equal(layers.callbacks().length, 10);
  layers.setEnabled(9, false);
  layers.remove(12);
  layers.remove(9);
  assert.equal(layers.isEnabled(12), false);
  assert.equal(layers.add("next", nothing), 9);
  assert.equal(layers.isEnabled(9), true);
  assert.equal(layers.add("next", nothing), 12);
  layers.capacity = 17;
  assert.deepEqual([layers.add("more", nothing), layers.add("more", nothing)], [16, undefined]);
  assert.throws(() => layers.capacity = 16, /at least 17, not 16/);
});

Deno.test("a slot that holds nothing is ignored, and reads as disabled", () => {
  const { layers } = new Client().viewport;
  const before = layers.list();
  for (const slot of [-1, 6, 16, 2 ** 32 - 1, 0.5, NaN]) {
    layers.setEnabled(slot, true);
    layers.remove(slot);
    assert.equal(layers.isEnabled(slot), false);
  }
  assert.deepEqual(layers.list(), before);
});

Deno.test("platform layers and providers take no slot and have no cap, and only providers are replaced", () => {
  const { layers } = new Client().viewport;
  for (let count = 0; count < 40; count++) {
    layers.addPlatformLayer(`manifold:extra_${count}`, nothing);
    layers.registerProvider(`provider ${count % 20}`, nothing);
  }
  assert.equal(layers.add("custom", nothing), 6);
  assert.deepEqual([layers.callbacks().length, layers.providers().length], [41, 23]);
  assert.throws(() => layers.addPlatformLayer("manifold:extra_0", nothing), /already a layer/);
});

Deno.test("a missing function and a reserved name are errors that say so", () => {
  const { layers } = new Client().viewport;
  assert.throws(() => layers.add("acme:grid", null as never), /"acme:grid" needs a function/);
  assert.throws(() => layers.add("viewport:wireframe", nothing), /built-in/);
  assert.throws(() => layers.add("manifold:mine", nothing), /addPlatformLayer/);
  assert.throws(() => layers.addPlatformLayer("manifold:telegraphs", nothing), /built-in/);
  assert.throws(() => layers.addPlatformLayer("acme:grid", nothing), /starts with "manifold:"/);
});
