import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { nativeCodecs } from "../../cli/codecs.ts";
import { judgePixels } from "../../conformance/oracle/judge.ts";
import { Client } from "../../core/client.ts";
import type { CaptureRecord, FrameRecord } from "../../core/format/types.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { writeRecords } from "../../core/format/write.ts";
import {
  freshSegments,
  labels,
  meshWithOverlays,
  movingBoxes,
  outlinedBlocks,
  rings,
  stillSegments,
} from "../inputs/captures.ts";
import { bundled, installed, type Job, Process, program } from "../job.ts";
import { readCapture } from "../programs/frame_loop.ts";

/** three.js's caps are round, so its picture is only nearly the same. */
const LEAST_OVERLAP = 0.85;
const LINES = { nodes: 100, segmentsEach: 1000, spread: 10, length: 1 };
const SPECKS = { nodes: 100_000, segmentsEach: 10, spread: 0.5, length: 0.1 };
const SMOOTH = { type: "header", edges: "smooth" } as const;

type Input = () => Iterable<CaptureRecord>;

async function saved(folder: string, name: string, input: Input): Promise<string> {
  const path = join(folder, `${name.replaceAll("/", "-")}.jsonl`);
  await writeFile(path, writeRecords(input()));
  return path;
}

/** Ours must be a picture that the rules allow for the last frame, and the peer's must light nearly the same pixels. */
async function verifyLastFrame(capture: string, ours: Uint8Array, theirs?: Uint8Array): Promise<void> {
  const client = new Client();
  const records = readCapture(capture);
  for (const record of records) assert.ok(client.apply(record).applied);
  const frame = await resolveFrame(client, records.at(-1) as FrameRecord, nativeCodecs);
  assert.equal(judgePixels(frame, { width: 1920, height: 1080, data: ours }).wrong, 0);
  let [either, both] = [0, 0];
  for (let at = 0; at < ours.length; at += 4) {
    const lit = Number(ours[at] > 0) + Number((theirs ?? ours)[at] > 0);
    either += Number(lit > 0);
    both += Number(lit > 1);
  }
  assert.ok(both > LEAST_OVERLAP * either, `the pictures share ${both} of ${either} lit pixels`);
}

function wholeReplay(name: string, input: Input, overlay = bundled): Job {
  return {
    name,
    peer: "three.js, a node an object, with sharp",
    async prepare(folder) {
      const capture = await saved(folder, name, input);
      const [ourFolder, theirFolder] = [`${capture}.ours`, `${capture}.three`];
      const lastPicture = async (of: string) => {
        const last = [...Deno.readDirSync(of)].map((entry) => entry.name).sort().at(-1)!;
        return (await nativeCodecs.decodePng(await Deno.readFile(join(of, last)))).data;
      };
      return {
        ours: (await overlay(folder, ["replay", capture, "--out", ourFolder, "--renderer", "gpu"])).whole,
        peer: new Process([program("three_replay"), capture, theirFolder]).whole,
        verify: async () => verifyLastFrame(capture, await lastPicture(ourFolder), await lastPicture(theirFolder)),
      };
    },
  };
}

type Mode = "gpu" | "cpu" | "live" | "live-points" | "live-recorded";

function eachFrame(name: string, input: Input, mode: Mode, peer?: string): Job {
  return {
    name,
    peer,
    async prepare(folder) {
      const capture = await saved(folder, name, input);
      const [ours, theirs] = [`${capture}.ours`, `${capture}.three`];
      return {
        ours: new Process([program(mode.startsWith("live") ? "our_live" : "our_frames"), capture, ours, mode]).reported,
        peer: peer ? new Process([program("three_frames"), capture, theirs, mode]).reported : undefined,
        verify: () => verifyLastFrame(capture, Deno.readFileSync(ours), peer ? Deno.readFileSync(theirs) : undefined),
      };
    },
  };
}

export const DRAWING_JOBS: readonly Job[] = [
  wholeReplay("replay/boxes", () => movingBoxes(2000, 60)),
  wholeReplay("replay/first-png", () => movingBoxes(2000, 1), installed),
  eachFrame("frame/boxes", () => movingBoxes(2000, 64), "gpu", "three.js, merged"),
  eachFrame("frame/segments", () => stillSegments(LINES, 34), "gpu", "three.js, merged"),
  eachFrame("frame/smooth-segments", () => [SMOOTH, ...stillSegments(LINES, 34)], "gpu", "three.js, merged, 4× MSAA"),
  eachFrame("frame/million-segments", () => stillSegments(SPECKS, 5), "live"),
  eachFrame("frame/rings", () => [SMOOTH, ...rings(2000, 14)], "gpu"),
  eachFrame("frame/mesh", () => meshWithOverlays(100_000, 14), "gpu"),
  eachFrame("frame/outline", () => outlinedBlocks(100_000, 14), "gpu"),
  eachFrame("frame/labels", () => labels(500, 14), "gpu"),
  eachFrame("frame/cpu", () => movingBoxes(2000, 24), "cpu"),
  eachFrame("frame/cpu-rings", () => [SMOOTH, ...rings(2000, 7)], "cpu"),
  eachFrame("live/boxes", () => movingBoxes(2000, 9, 1), "live", "three.js, merged"),
  eachFrame("live/segments", () => stillSegments(LINES, 9), "live", "three.js, merged"),
  eachFrame("live/fresh-segments", () => freshSegments(20_000, 5), "live", "three.js, merged"),
  eachFrame("live/fresh-points", () => freshSegments(20_000, 5), "live-points", "three.js, merged"),
  eachFrame("live/recorded", () => freshSegments(20_000, 5), "live-recorded"),
];
