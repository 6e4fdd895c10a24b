import assert from "node:assert/strict";
import { nativeCodecs } from "../cli/codecs.ts";
import { Client } from "./client.ts";
import { resolveFrame } from "./render/resolve.ts";
import { Validator } from "./tools/lint/validator.ts";
import { readAll } from "./format/read/testing.ts";

const FIXTURES = new URL("../fixtures/", import.meta.url);
const BOX = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
const LINE = { kind: "segments", points: [[0, 0, 0], [1, 1, 1]] };

Deno.test("a client that keeps no geometry gives every fixture the same outcomes", async () => {
  const names = [...Deno.readDirSync(FIXTURES)].map(({ name }) => name).filter((name) => name.endsWith(".jsonl"));
  assert.ok(names.length > 3);
  for (const name of names) {
    const [whole, lean] = [new Validator(), new Validator({ keepsGeometry: false })];
    for (const entry of await readAll(Deno.readFileSync(new URL(name, FIXTURES)))) {
      assert.deepEqual(lean.accept(entry), whole.accept(entry), `${name}:${entry.position.line}`);
    }
    assert.deepEqual(lean.peaks(), whole.peaks());
  }
});

Deno.test("without geometry, a node's cost still follows its shape and fill, and is rolled back", () => {
  const client = new Client({ keepsGeometry: false });
  const usageAfter = (...ops) => (client.submit("mod", ops), Object.values(client.scene.usage));
  assert.deepEqual(usageAfter({ op: "create", id: 1, shape: LINE, style: { fill: "brass" } }), [1, 1, 0]);
  assert.deepEqual(usageAfter({ op: "set_shape", id: 1, shape: BOX }), [1, 12, 12]);
  const refused = [{ op: "set_shape", id: 1, shape: LINE }, { op: "set_style", id: 1, style: {} }, {
    op: "remove",
    id: 2,
  }];
  assert.deepEqual(usageAfter(...refused), [1, 12, 12]);
  assert.deepEqual(usageAfter({ op: "set_style", id: 1, style: {} }), [1, 12, 0]);
  assert.deepEqual(usageAfter({ op: "remove", id: 1 }), [0, 0, 0]);
});

Deno.test("without geometry, rays still hit pickable boxes, and drawing or recording is refused", async () => {
  const client = new Client({ keepsGeometry: false });
  client.submit("mod", [{ op: "create", id: 1, shape: LINE, pickable: true }, { op: "set_shape", id: 1, shape: BOX }]);
  client.submit("mod", [{ op: "set_transform", id: 1, transform: { translation: [5, 0, 0] } }]);
  assert.equal(client.raycast({ origin: [0, 0.5, 0.5], dir: [1, 0, 0], max: 9, include_overlays: true }).distance, 5);
  assert.throws(() => [...client.snapshot()], /keepsGeometry/);
  await assert.rejects(
    resolveFrame(client, { type: "frame", size: [4, 4], camera: {} }, nativeCodecs),
    /keepsGeometry/,
  );
});

Deno.test("the nodes that a batch clears are let go at once", async () => {
  const script = `import { Client } from "${import.meta.resolve("./client.ts")}";
    const client = new Client();
    client.submit("a", [{ op: "create", id: 1, shape: { kind: "box", min: [0, 0, 0], max: [1, 1, 1] } }]);
    const node = new WeakRef(client.scene.node("a", 1));
    client.submit("a", [{ op: "clear" }]);
    await new Promise((resolve) => setTimeout(resolve));
    gc();
    console.log(node.deref() ? "held" : "gone", client.scene.usage.nodes);`;
  const args = ["eval", "--v8-flags=--expose-gc", script];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, env: { NO_COLOR: "1" } }).output();
  assert.equal(new TextDecoder().decode(stdout), "gone 0\n");
});
