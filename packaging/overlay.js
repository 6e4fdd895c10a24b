#!/usr/bin/env node
// @ts-check
/** The `overlay` that npm puts on the path. It hands over to Deno, and ends as Deno does. */
import { spawn } from "node:child_process";
import { existsSync, fstatSync } from "node:fs";
import { constants } from "node:os";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { findDeno } from "./find_deno.js";

/** A terminal sends Ctrl-C to Deno as well, and a second one would cut its clean end short. */
const INTERRUPT_GRACE_MS = 500;
/** @type {NodeJS.Signals[]} */
const PASSED_SIGNALS = process.platform === "win32" ? [] : ["SIGTERM", "SIGHUP", "SIGQUIT"];
const WRONG_CALL = 2;
/** The program gives up each permission that its command does not need. */
const DENO_FLAGS = ["--quiet", "--allow-all", "--no-prompt", "--no-lock"];
/** V8 starts with a young heap so small that collecting it is a tenth of a short run. */
const V8_FLAGS = "--v8-flags=--min-semi-space-size=16";

/** @param {string} path */
const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/**
 * The standard streams, and each descriptor that an argument names, as a shell's `<(…)` does. Node closes the others.
 * @param {string[]} args
 */
function descriptorsFor(args) {
  /** @type {(number | "ignore")[]} */
  const descriptors = [0, 1, 2];
  for (const arg of args) {
    const descriptor = Number(/(?:^|=)\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(arg)?.[1]);
    if (!isOpen(descriptor)) continue;
    while (descriptors.length < descriptor) descriptors.push("ignore");
    descriptors[descriptor] = descriptor;
  }
  return descriptors;
}

/** @param {number} descriptor */
function isOpen(descriptor) {
  try {
    return Boolean(fstatSync(descriptor));
  } catch {
    return false;
  }
}

/** @param {Error} error */
function fail(error) {
  console.error(`overlay: ${error.message}`);
  process.exit(WRONG_CALL);
}

/** @param {string[]} args */
function start(args) {
  const built = inPackage("dist/program/main.js");
  // Where npm was told to run no scripts, an install from git has no build, and runs from the source.
  const program = existsSync(built)
    ? ["--no-config", "--node-modules-dir=manual", built]
    : ["--config", inPackage("deno.json"), inPackage("cli/main.ts")];
  const child = spawn(findDeno(), ["run", ...DENO_FLAGS, V8_FLAGS, ...program, ...args], {
    stdio: descriptorsFor(args),
    env: { ...process.env, DENO_NO_UPDATE_CHECK: "1", OVERLAY_STARTED_BY: process.argv[1] },
  });
  for (const signal of PASSED_SIGNALS) process.on(signal, () => child.kill(signal));
  process.on("SIGINT", () => setTimeout(() => child.kill("SIGINT"), INTERRUPT_GRACE_MS));
  child.on("error", fail);
  child.on("exit", (status, signal) => {
    if (!signal) process.exit(status);
    process.removeAllListeners(signal).kill(process.pid, signal);
    process.exit(128 + constants.signals[signal]);
  });
}

try {
  start(process.argv.slice(2));
} catch (error) {
  fail(/** @type {Error} */ (error));
}
