import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import type { BatchRecord, Dialect } from "../../core/format/types.ts";
import { orbitFrame } from "../inputs/captures.ts";
import { asTracingLine, OWN_NAMES, TRACING, withOwnNames } from "../inputs/dialects.ts";
import { busyMods, linesOf, oneOpEach, redrawing, reshaping, withSortedKeys } from "../inputs/logs.ts";
import { batchSchema, byConditions, byDiscriminator } from "../inputs/peer_schema.ts";
import { bundled, type Contest, installed, type Job, Process, program } from "../job.ts";

const LARGE = 100e6;
const SMALL = 2000;
const FRAMES = 10_000;

function save(folder: string, name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function validating(path: string, batches: number, peer?: Process, verifyPeer?: () => void): Promise<Contest> {
  const ours = await bundled(dirname(path), ["validate", "--format", "json", path]);
  return {
    ours: ours.whole,
    peer: peer?.whole,
    verify() {
      assert.equal(ours.report<{ ok: number }>().ok, batches);
      verifyPeer?.();
    },
  };
}

function besideAjv(name: string, makeLines: () => string[]): Job {
  return {
    name,
    peer: "Deno with compiled ajv, schema only",
    prepare(folder) {
      const lines = makeLines();
      const log = save(folder, "log.jsonl", lines.join("\n") + "\n");
      const ajv = new Ajv({ discriminator: true, code: { source: true, esm: true } });
      const validator = save(
        folder,
        "validator.js",
        standalone.default(ajv, ajv.compile(batchSchema(byDiscriminator))),
      );
      const peer = new Process([program("ajv_lines"), pathToFileURL(validator).href, log]);
      return validating(log, lines.length, peer, () => assert.deepEqual(peer.report(), { ok: lines.length }));
    },
  };
}

/** The large log's batches, written in a form that the peers cannot read. */
function inForm(name: string, file: string, write: (lines: string[]) => string | Uint8Array): Job {
  return {
    name,
    prepare(folder) {
      const lines = linesOf(busyMods(), LARGE);
      return validating(save(folder, file, write(lines)), lines.length);
    },
  };
}

/** The large log's batches in a dialect, beside the canonical log. */
function inDialect(name: string, dialect: Dialect, write: (batch: BatchRecord, index: number) => string): Job {
  return {
    name,
    peer: "our `validate` of the canonical log",
    async prepare(folder) {
      const lines = linesOf(busyMods(), LARGE);
      const peer = await bundled(folder, [
        "validate",
        "--format",
        "json",
        save(folder, "log.jsonl", lines.join("\n")),
      ]);
      const written = [
        JSON.stringify({ type: "header", dialect }),
        ...lines.map((line, at) => write(JSON.parse(line), at)),
      ];
      return validating(save(folder, "dialect.jsonl", written.join("\n")), lines.length, peer);
    },
  };
}

export const READING_JOBS: readonly Job[] = [
  besideAjv("validate/ajv", () => linesOf(busyMods(), LARGE)),
  {
    name: "validate/ajv-cli",
    peer: "ajv-cli, schema only",
    async prepare(folder) {
      // ajv-cli reads one JSON value, so both sides get the log as an array.
      const lines = linesOf(busyMods(), LARGE);
      const log = save(folder, "log.json", `[\n${lines.join(",\n")}\n]\n`);
      const schema = save(folder, "schema.json", JSON.stringify({ type: "array", items: batchSchema(byConditions) }));
      await import("ajv-cli/package.json", { with: { type: "json" } });
      const cli = fileURLToPath(import.meta.resolve("ajv-cli/dist/index.js"));
      const peer = new Process([cli, "validate", "-s", schema, "-d", log]);
      return validating(log, lines.length, peer, () => assert.match(peer.output, / valid$/m));
    },
  },
  {
    name: "validate/small",
    peer: "an empty Deno script",
    async prepare(folder) {
      const lines = linesOf(busyMods(), SMALL);
      const ours = await installed(folder, [
        "validate",
        "--format",
        "json",
        save(folder, "small.jsonl", lines.join("\n")),
      ]);
      return {
        ours: ours.whole,
        peer: new Process([save(folder, "empty.ts", "")]).whole,
        verify: () => assert.equal(ours.report<{ ok: number }>().ok, lines.length),
      };
    },
  },
  besideAjv("validate/reshaping", () => linesOf(reshaping(), LARGE)),
  besideAjv("validate/redrawing", () => linesOf(redrawing(), LARGE)),
  besideAjv("validate/tiny-batches", () => linesOf(oneOpEach(busyMods()), LARGE)),
  besideAjv("validate/sorted-keys", () => linesOf(busyMods(), LARGE).map(withSortedKeys)),
  inForm(
    "validate/indented",
    "indented.json",
    (lines) => lines.map((line) => JSON.stringify(JSON.parse(line), null, 2)).join("\n"),
  ),
  inForm("validate/gzip", "log.jsonl.gz", (lines) => gzipSync(lines.join("\n"))),
  inDialect("validate/dialect", OWN_NAMES, withOwnNames),
  inDialect("validate/tracing", TRACING, asTracingLine),
  {
    name: "replay/seek",
    peer: "our `validate`, plus a replay of frame 0",
    async prepare(folder) {
      const lines = linesOf(busyMods(), LARGE / 2);
      const frames = Array.from({ length: FRAMES }, (_, index) => {
        const [from, to] = [index, index + 1].map((frame) => Math.floor(frame * lines.length / FRAMES));
        return [...lines.slice(from, to), JSON.stringify(orbitFrame(index))].join("\n");
      });
      const capture = save(folder, "long.jsonl", frames.join("\n"));
      const replayOf = (frame: number) => bundled(folder, ["replay", capture, "--out", folder, "--frames", `${frame}`]);
      const [last, first, validate] = await Promise.all([
        replayOf(FRAMES - 1),
        replayOf(0),
        bundled(folder, ["validate", capture]),
      ]);
      return {
        ours: last.whole,
        peer: async () => await validate.whole() + await first.whole(),
        verify: () => assert.match(last.output, /frame-009999\.png/),
      };
    },
  },
];
