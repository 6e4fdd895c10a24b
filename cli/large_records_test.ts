import assert from "node:assert/strict";
import { overlay } from "./testing.ts";

Deno.test("a record that only the first release's limits allow opens whole with --large-records", async () => {
  const points = "[0,0,0],[1,0,0],".repeat(3_000_001).slice(0, -1);
  const stdin =
    `{"owner":"manifold:big","ops":[{"op":"create","id":1,"shape":{"kind":"segments","points":[${points}]}}]}\n`;
  const refused = await overlay(["validate", "-"], { stdin });
  assert.equal(refused.code, 1);
  assert.match(refused.stdout, /over 6 million points[^]*--large-records/);
  const { code, json } = await overlay(["inspect", "-", "--large-records", "--format", "json"], { stdin });
  assert.equal(code, 0);
  assert.equal(json().find(({ type }) => type === "owner").peak.segments, 3_000_001);
});
