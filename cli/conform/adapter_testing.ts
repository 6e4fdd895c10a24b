/** A small target for tests. It says `ok` to every batch, unless the batch's owner names some other way to behave. */
import { spawn } from "node:child_process";
import process from "node:process";
import { createInterface } from "node:readline";

const [pidFile] = Deno.args;
if (pidFile) {
  const helper = spawn(Deno.execPath(), ["eval", "setInterval(() => {}, 1000)"], { stdio: "ignore" });
  Deno.writeTextFileSync(pidFile, JSON.stringify([Deno.pid, helper.pid]));
}

console.log("engine starting");
for await (const line of createInterface({ input: process.stdin })) {
  const { type, owner } = JSON.parse(line);
  if (owner === "crash") {
    console.error("\x1b[2Jpanicked at scene.rs");
    Deno.exit(101);
  }
  if (owner === "hang") await new Promise((resolve) => setTimeout(resolve, 600_000));
  if (type === "batch") console.log(JSON.stringify({ result: "ok" }));
  if (type === "frame" || type === "raycast") console.log(JSON.stringify({ unsupported: "only batches" }));
}
