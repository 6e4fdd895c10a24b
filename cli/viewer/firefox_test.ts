import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { findFirefox } from "../../.ci/system.ts";
import { testNeeding } from "../testing.ts";

const SCRIPT = fileURLToPath(new URL("firefox_testing.ts", import.meta.url));

testNeeding("Firefox", findFirefox(), "the served page and the shared page work in Firefox", async (program) => {
  // Firefox calls its maker when it starts, so it gets a network that has only loopback.
  const isolated = ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  const args = [...isolated, Deno.execPath(), "run", "-A", SCRIPT, program];
  const { success, stderr } = await new Deno.Command("unshare", { args }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
});
