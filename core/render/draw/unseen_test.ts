import assert from "node:assert/strict";
import { nativeCodecs } from "../../../cli/codecs.ts";
import { addFont, Client, resolveFrame } from "../../../mod.ts";
import { DrawList } from "./draw_list.ts";

const BACKWARD = { rotation: [0, 1, 0, 0] };
const create = (shape) => ({
  op: "create",
  id: 1,
  shape: { kind: "text", text: "x".repeat(100), halo: false, ...shape },
});

/** Gives a function that applies ops, and counts the primitives of the next frame. */
function primitiveCounter() {
  const [client, list] = [new Client(), new DrawList()];
  return async (ops, camera = {}) => {
    assert.equal(client.submit("acme", ops).answer, "ok");
    const frame = await resolveFrame(client, { type: "frame", size: [8, 8], camera }, nativeCodecs);
    return list.update(frame).overlays.reduce((sum, run) => sum + run.count, 0);
  };
}

Deno.test("long text behind the camera is packed only once the camera turns or the text moves", async () => {
  const quads = primitiveCounter();
  assert.equal(await quads([create({ center: [0, 0, 5] })]), 0);
  assert.equal(await quads([], BACKWARD), 100);
  assert.equal(await quads([{ op: "clear" }, create({ center: [0, 0, 5] })]), 0);
  assert.equal(await quads([{ op: "set_transform", id: 1, transform: { translation: [0, 0, -9] } }]), 100);
  assert.equal(await quads([{ op: "clear" }, create({ center: [0, 0, 5] })]), 0);
  assert.equal(await quads([{ op: "remove", id: 1 }], BACKWARD), 0);
});

Deno.test("text in a plane is packed when only its far end is in sight", async () => {
  assert.equal(await primitiveCounter()([create({ center: [-3, 0, 20], size: 1, normal: [0, 0, 1] })]), 0);
  assert.equal(await primitiveCounter()([create({ center: [-3, 0, 20], size: 1, normal: [1, 0, 0] })]), 100);
});

Deno.test("text that is already packed is set again when a font is added", async () => {
  const quads = primitiveCounter();
  assert.equal(await quads([create({ text: "fi", font: "DejaVu Serif", center: [0, 0, -5] })]), 2);
  await addFont(await nativeCodecs.font("DejaVuSerif"));
  assert.equal(await quads([]), 1);
});

Deno.test("in a vast scene, shapes behind the camera are packed only once they come into sight", async () => {
  const grid = (z) => ({ kind: "grid", center: [0, 0, z], cell_count: [2048, 2048], spacing: [0.001, 0.001] });
  const ops = Array.from({ length: 260 }, (_, id) => ({ op: "create", id, shape: grid(id === 0 ? -5 : 5) }));
  assert.equal(await primitiveCounter()(ops.slice(0, 2)), 2 * 4094);
  const segments = primitiveCounter();
  assert.equal(await segments(ops), 4094);
  assert.equal(await segments([{ op: "set_transform", id: 7, transform: { scale: [1, 1, -1] } }]), 2 * 4094);
});
