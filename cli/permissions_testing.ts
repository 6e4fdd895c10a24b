/** Loaded before the program, this writes the permissions that it still has when it ends. */
import { PERMISSIONS } from "./permissions.ts";

addEventListener("unload", () => {
  const kept = PERMISSIONS.filter((name) => Deno.permissions.querySync({ name }).state === "granted");
  console.error(`kept: ${kept.join(" ")}.`);
});
