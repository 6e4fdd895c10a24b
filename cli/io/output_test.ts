import assert from "node:assert/strict";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ROOT, scratchFolder, unixTest } from "../testing.ts";

/** Runs a script in a process of its own, since writing a file installs signal handlers. */
function start(script: string, cwd: string) {
  const source = `import { writeOutput } from "${import.meta.resolve("./output.ts")}"; ${script}; Deno.exit();`;
  const args = ["eval", "--config", join(ROOT, "deno.json"), source];
  return new Deno.Command(Deno.execPath(), { args, cwd, stdout: "piped", stderr: "piped" }).spawn();
}

const namesIn = (path: string) => [...Deno.readDirSync(path)].map(({ name }) => name);
const errorsOf = async (child: Deno.ChildProcess) => new TextDecoder().decode((await child.output()).stderr);

Deno.test("text and bytes are written in order, compressed by name, in a new folder", async () => {
  using folder = scratchFolder();
  assert.equal(await errorsOf(start('await writeOutput("a/b.gz", ["é", Uint8Array.of(65), "z"])', folder.path)), "");
  assert.deepEqual(namesIn(join(folder.path, "a")), ["b.gz"]);
  assert.equal(gunzipSync(Deno.readFileSync(join(folder.path, "a", "b.gz"))).toString(), "éAz");
});

Deno.test("a failure leaves the old file, and an input is never overwritten", async () => {
  using folder = scratchFolder();
  Deno.writeTextFileSync(join(folder.path, "old"), "kept");
  const failing = 'await writeOutput("old", (function* () { yield new Uint8Array(9); throw new Error("gave up"); })())';
  assert.match(await errorsOf(start(failing, folder.path)), /gave up/);
  assert.match(await errorsOf(start('await writeOutput("old", "new", ["./old"])', folder.path)), /never overwritten/);
  assert.deepEqual(namesIn(folder.path), ["old"]);
  assert.equal(Deno.readTextFileSync(join(folder.path, "old")), "kept");
});

unixTest("signals", "a signal leaves no file, and does not wait for a busy program", async () => {
  const waits = { idle: "await new Promise((resolve) => setTimeout(resolve, 60_000))", busy: "for (;;);" };
  for (
    const [signal, code, wait] of [["SIGINT", 130, waits.busy], ["SIGHUP", 129, waits.idle], [
      "SIGTERM",
      143,
      waits.busy,
    ]] as const
  ) {
    using folder = scratchFolder();
    const child = start(
      `await writeOutput("out", (async function* () {
      yield new Uint8Array(9);
      console.log("writing");
      ${wait};
    })())`,
      folder.path,
    );
    const output = child.stdout.getReader();
    await output.read();
    assert.equal(namesIn(folder.path).length, 1);
    child.kill(signal);
    const giveUp = setTimeout(() => child.kill("SIGKILL"), 10_000);
    assert.equal((await child.status).code, code);
    clearTimeout(giveUp);
    await Promise.all([output.cancel(), child.stderr.cancel()]);
    assert.deepEqual(namesIn(folder.path), []);
  }
});

unixTest("symbolic links", "a read-only file is kept, and a dangling link is written through", async () => {
  using folder = scratchFolder();
  const at = (name: string) => join(folder.path, name);
  Deno.writeTextFileSync(at("locked"), "kept", { mode: 0o444 });
  Deno.symlinkSync("later", at("link"));
  Deno.symlinkSync("loop", at("loop"));
  const script = 'for (const name of ["locked", "link", "loop"]) await writeOutput(name, "new").catch(console.error)';
  assert.match(await errorsOf(start(script, folder.path)), /locked: it is read-only[^]*loop: too many levels/);
  assert.deepEqual(["locked", "later"].map((name) => Deno.readTextFileSync(at(name))), ["kept", "new"]);
  assert.deepEqual(["link", "loop"].map((name) => Deno.readLinkSync(at(name))), ["later", "loop"]);
});

unixTest("sh", "a file that comes in as standard input is not overwritten", () => {
  using folder = scratchFolder();
  const path = join(folder.path, "log.jsonl");
  const capture = '{"type":"frame","size":[1,1],"camera":{}}\n'.repeat(2);
  Deno.writeTextFileSync(path, capture);
  const script = '"$0" run -A cli/main.ts trim - --frames 1 --out "$1" < "$1"';
  const { code } = new Deno.Command("sh", { args: ["-c", script, Deno.execPath(), path], cwd: ROOT }).outputSync();
  assert.deepEqual([code, Deno.readTextFileSync(path)], [2, capture]);
});
