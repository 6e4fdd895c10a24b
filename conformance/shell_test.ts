import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { hostWith } from "./host_testing.ts";
import { couldNotStart, quoteWord } from "./shell.ts";

const WINDOWS = hostWith(
  "win32",
  { PATH: 'C:\\Windows;"C:\\Program Files\\nodejs"', PATHEXT: ".EXE;.CMD" },
  "C:\\Program Files\\nodejs\\node.exe",
  "C:\\Program Files\\nodejs\\npx.cmd",
  "check.cmd",
  "target\\debug\\game.exe",
);

Deno.test("on Windows, status 1 is the program's own only if there is such a program", () => {
  const found = ["node t.js", " NPX x", "node.exe", "check>log", ".\\check", "target\\debug\\game --load", "exit 1"];
  for (const line of [...found, '"C:\\Program Files\\nodejs\\node" t.js', "(node t.js)", "%GAME% --load"]) {
    assert.equal(couldNotStart(line, 1, WINDOWS), false, line);
  }
  for (const line of ["ndoe t.js", "node.cmd", "target\\debgu\\game", "target/debug/game", "./check", '"no such" x']) {
    assert.equal(couldNotStart(line, 1, WINDOWS), true, line);
  }
  assert.deepEqual([0, 127, 9009, null].map((status) => couldNotStart("check", status, WINDOWS)), [
    false,
    false,
    true,
    false,
  ]);
});

Deno.test("a word is quoted for each system's shell", () => {
  assert.equal(quoteWord(`it's "a"`, WINDOWS), `"it's ""a"""`);
  assert.equal(quoteWord(`it's "a"`, hostWith("darwin", {})), `'it'\\''s "a"'`);
});

Deno.test("this system's shell tells a missing program from one that fails", () => {
  const judge = (line) => couldNotStart(line, spawnSync(line, { shell: true }).status);
  assert.equal(judge("no-such-program-here"), true);
  assert.equal(judge(`${quoteWord(Deno.execPath())} eval ${quoteWord("Deno.exit(1)")}`), false);
});
