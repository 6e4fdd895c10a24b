/** Files with something wrong in them, each beside the same command on its clean twin. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Image } from "../../core/base/image.ts";
import type { CaptureRecord } from "../../core/format/types.ts";
import { bugReport } from "../inputs/bug_report.ts";
import { entitiesInOrder, withTokens, withWidths } from "../inputs/errors.ts";
import { bundled, type Job } from "../job.ts";

type Lines = readonly (string | CaptureRecord)[];

function save(folder: string, name: string, lines: Lines): string {
  const path = join(folder, name);
  writeFileSync(path, lines.map((line) => `${typeof line === "string" ? line : JSON.stringify(line)}\n`).join(""));
  return path;
}

function validating(name: string, clean: () => Lines, wrong: () => Lines, flags: string[] = []): Job {
  return {
    name,
    peer: "our `validate` of the clean log",
    async prepare(folder) {
      const ours = await bundled(folder, ["validate", ...flags, save(folder, "wrong.jsonl", wrong())]);
      const peer = await bundled(folder, ["validate", ...flags, save(folder, "clean.jsonl", clean())]);
      ours.status = 1;
      return { ours: ours.whole, peer: peer.whole, verify: () => assert.match(ours.output, /: 0 ok, |"ok":0,/) };
    },
  };
}

function invert({ data }: Image): void {
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) data[at] ^= 255;
}

const rightTokens = () => withTokens(() => "surface_tone_77");
const misspeltToken = () => withTokens(() => "surfce_tone_77");
const rightWidths = () => withWidths(() => 2);
const wrongWidths = () => withWidths((batch) => 65 + batch);

export const ERROR_JOBS: readonly Job[] = [
  validating("errors/token", rightTokens, misspeltToken),
  validating("errors/token-json", rightTokens, misspeltToken, ["--format", "json"]),
  validating("errors/distinct-tokens", rightTokens, () => withTokens((op) => `surfce_tone_${op}`)),
  validating("errors/every-batch", rightWidths, wrongWidths),
  validating("errors/every-batch-json", rightWidths, wrongWidths, ["--format", "json"]),
  {
    name: "errors/screenshots",
    peer: "our `replay` of right ones",
    async prepare(folder) {
      const replaying = async (name: string, spoil?: (image: Image) => void) => {
        const capture = save(folder, name, await Array.fromAsync(bugReport(12, spoil)));
        return await bundled(folder, ["replay", capture, "--out", `${capture}.frames`, "--format", "json"]);
      };
      const [ours, peer] = [await replaying("inverted.jsonl", invert), await replaying("report.jsonl")];
      ours.status = 1;
      const verify = () => assert.equal(ours.output.match(/"difference"/g)?.length, 12);
      return { ours: ours.whole, peer: peer.whole, verify };
    },
  },
  {
    name: "errors/diff-order",
    peer: "our `diff` of equal files",
    async prepare(folder) {
      const first = save(folder, "first.jsonl", entitiesInOrder((index) => index));
      const second = save(folder, "second.jsonl", entitiesInOrder((index) => index ^ 1));
      const [ours, peer] = [
        await bundled(folder, ["diff", first, second]),
        await bundled(folder, ["diff", first, first]),
      ];
      return { ours: ours.whole, peer: peer.whole, verify: () => assert.match(ours.output, /^No difference/) };
    },
  },
];
