import assert from "node:assert/strict";
import { overlay } from "../testing.ts";

const REFUSED = '[{"op":"remove","id":1},{"op":"remove","id":2}]\n';

Deno.test("a refused batch is told once and is no finding, and a flood of them is summed up", async () => {
  const { code, stderr } = await overlay(["inspect", "-"], { stdin: REFUSED.repeat(50) });
  assert.equal(code, 0);
  assert.equal(stderr.match(/the batch is refused as invalid/g)?.length, 20);
  assert.match(stderr, /50 refused batches in all/);
});

Deno.test("a divergence, an unreadable record and an empty file are findings", async () => {
  const causes = { divergence: '{"ops":[],"result":"invalid"}', syntax: '{"ops":[],}', "no-records": "" };
  for (const [rule, stdin] of Object.entries(causes)) {
    const { code, stderr } = await overlay(["inspect", "-"], { stdin });
    assert.equal(code, 1);
    assert.ok(stderr.includes(`error[${rule}]`), stderr);
  }
});

Deno.test("a refused request is no finding either, unless the engine answered otherwise", async () => {
  for (const [result, status] of [["refused", 0], [null, 0], ["ok", 1]]) {
    const stdin = JSON.stringify({ type: "register_surface", name: "manifold:pointer_target", result });
    const { code, stderr } = await overlay(["inspect", "-"], { stdin });
    assert.equal(code, status, stderr);
    assert.match(stderr, status ? /error\[divergence\]/ : /the request is refused$/m);
  }
});
