import assert from "node:assert/strict";
import { existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { TestClient } from "./test_client.ts";
import { scratchFolder } from "./testing.ts";

const view = { size: [64, 48], camera: {} };
const box = { op: "create", id: 1, shape: { kind: "box", min: [-1, -1, -6], max: [1, 1, -4] } };

function clientWithBox() {
  const client = new TestClient();
  client.submit("acme", [box]);
  return client;
}

Deno.test("a test client says why a node is not seen, with the record behind it", async () => {
  const client = clientWithBox();
  await client.assertVisible("acme", 1, view);
  assert.equal((await client.explain("acme", 1, { ...view, camera: { look_at: [0, 0, 1] } })).cause, "behind_camera");
  assert.equal((await client.explain("acme", 2, view)).cause, "never_created");

  client.submit("acme", [{ op: "set_visible", id: 1, visible: false }]);
  await assert.rejects(client.assertVisible("acme", 1, view), /acme\/1 is not visible\n {2}hidden: .*\n.*line 5$/);

  client.submit("acme", [{ ...box, id: 3, style: { width: 100 } }]);
  await assert.rejects(client.assertVisible("acme", 3, view), /refused: .*width-range/);
});

Deno.test("a picture passes only once it has been accepted, and while it stays the same", async () => {
  using folder = scratchFolder();
  const [path, actual, diff] = ["box", "box.actual", "box.diff"].map((name) => join(folder.path, "new", `${name}.png`));
  const client = clientWithBox();
  for (let run = 0; run < 2; run++) await assert.rejects(client.assertPicture(path, view), /does not exist yet/);
  renameSync(actual, path);
  await client.assertPicture(path, view);

  await assert.rejects(client.assertPicture(path, { ...view, background: "#000001" }), /differs .* in \d+ pixels/);
  await assert.rejects(client.assertPicture(path, { ...view, size: [64, 49] }), /differs/);
  assert.ok(existsSync(actual) && existsSync(diff));
  await client.assertPicture(path, view);
  assert.deepEqual(readdirSync(join(folder.path, "new")), ["box.png"]);
});

Deno.test("a test client throws for a view that is refused, and for a layer that fails", async () => {
  const client = clientWithBox();
  await assert.rejects(client.picture({ size: [0, 1], camera: {} }), { name: "FindingError" });
  client.viewport.layers.add("acme:broken", () => assert.fail("no data"));
  await assert.rejects(client.picture(view), /no data/);
});
