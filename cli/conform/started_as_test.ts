import assert from "node:assert/strict";
import { hostWith } from "../../conformance/host_testing.ts";
import { ROOT, scratchFolder } from "../testing.ts";
import { startedAs } from "./started_as.ts";
import { ADAPTER, execOf } from "./testing.ts";

Deno.test("the program is named as it was started", () => {
  const named = (env, ...files) =>
    startedAs(hostWith("linux", { PATH: "/bin", ...env }, ...files), "/src/main.ts").join(" ");
  assert.equal(named({ OVERLAY_STARTED_BY: "task" }), "deno task -q overlay");
  assert.match(named({ OVERLAY_STARTED_BY: "task", npm_execpath: "npm" }), /^npx -y deno@[\d.]+ task -q overlay$/);
  assert.equal(named({ OVERLAY_STARTED_BY: "/bin/overlay", npm_execpath: "npm" }), "npx overlay");
  assert.equal(named({ OVERLAY_STARTED_BY: "/bin/overlay" }), "overlay");
  assert.equal(
    named({ OVERLAY_STARTED_BY: "/game/node_modules/.bin/overlay" }),
    "node /game/node_modules/.bin/overlay",
  );
  assert.equal(named({}, "/bin/.overlay"), "overlay");
  assert.equal(named({}), "deno run -A /src/main.ts");
});

Deno.test("a failure under `deno task overlay` is repeated with that task", async () => {
  using out = scratchFolder();
  const args = ["task", "overlay", "conform", "ops/create_twice", "--target", execOf(ADAPTER), "--out", out.path];
  const { stdout } = await new Deno.Command(Deno.execPath(), { args, cwd: ROOT, env: { npm_execpath: "" } }).output();
  assert.match(new TextDecoder().decode(stdout), /^ +repeat +deno task -q overlay conform .ops\/create_twice/m);
});
