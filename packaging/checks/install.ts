/** Installs the project in each way that the manual gives, and uses it. It fetches packages, so `npm test` leaves it out. */
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../../cli/testing.ts";
import { checkLibrary } from "./library_testing.ts";
import { Machine } from "./machine_testing.ts";
import { checkBundledProgram, checkProgram } from "./program_testing.ts";

function installTest(
  name: string,
  test: (t: Deno.TestContext, machine: Machine, clone: string) => Promise<void>,
): void {
  Deno.test(name, async (t) => {
    using folder = scratchFolder();
    const machine = new Machine(folder.path);
    await test(t, machine, await machine.clone());
  });
}

installTest("the tarball, in a project, with no Deno", async (t, machine, clone) => {
  await machine.run("DENO_DIR=$DENO_DIR-to-build npm pack --pack-destination ..", clone);
  assert.equal((await machine.run("git status --porcelain", clone)).stdout, "", "the build changed the checkout");
  assert.doesNotMatch((await machine.run("tar -tf *.tgz")).stdout, /_test\.ts|testing\.ts|bench\//);
  await Deno.remove(clone, { recursive: true });
  const project = machine.project();
  assert.doesNotMatch((await machine.run("npm install ../*.tgz", project)).stderr, /EBADENGINE|deprecated/);
  machine.env.PATH = [join(project, "node_modules", ".bin"), machine.env.PATH].join(delimiter);
  await checkBundledProgram(t, machine, project);
  await checkLibrary(t, machine, project);
});

installTest("git, in a project, with a Deno that is too old", async (t, machine, clone) => {
  await Deno.writeTextFile(join(machine.bin, "deno"), "#!/bin/sh\necho deno 1.46.3", { mode: 0o755 });
  const project = machine.project();
  await machine.run(`npm install git+${pathToFileURL(clone)}`, project);
  await Deno.remove(clone, { recursive: true });
  machine.env.PATH = [join(project, "node_modules", ".bin"), machine.env.PATH].join(delimiter);
  await checkBundledProgram(t, machine, project);
  const { stdout } = await machine.run(
    `node -e 'import("@overlay/overlay").then((m) => console.log(m.Client.name))'`,
    project,
  );
  assert.match(stdout, /Client/);
});

installTest("git, globally, with the user's own Deno", async (t, machine, clone) => {
  await Deno.symlink(Deno.execPath(), join(machine.bin, "deno"));
  // The second time is an upgrade.
  for (let times = 0; times < 2; times++) await machine.run(`npm install -g git+${pathToFileURL(clone)}`);
  await Deno.remove(clone, { recursive: true });
  assert.equal((await machine.run("overlay --version")).stderr, "");
  await checkBundledProgram(t, machine, machine.project());
});

installTest("deno install -g", async (t, machine, clone) => {
  await Deno.symlink(Deno.execPath(), join(machine.bin, "deno"));
  machine.env.DENO_INSTALL_ROOT = join(machine.bin, "..");
  await machine.run("deno install -g -A --no-prompt --no-lock -n overlay -c deno.json cli/main.ts", clone);
  await checkProgram(t, machine, machine.project());
  const fetched = globSync("npm/*/{zod,three,playwright-core,ajv,fast-check,@types}", { cwd: machine.env.DENO_DIR });
  assert.deepEqual(fetched.map((path) => basename(path)), ["zod"], "it fetched what only development needs");
});

installTest("npm start, with no Deno", async (_t, machine, clone) => {
  assert.match((await machine.run("npm start", clone)).stdout, /The pictures are in out\/frames/);
  assert.ok((await Deno.stat(join(clone, "out/frames/frame-000000.png"))).size > 0);
  assert.equal((await machine.run("git status --porcelain", clone)).stdout, "", "it changed the checkout");
});
