import { nativeCodecs } from "../../cli/codecs.ts";
import { Client } from "../client.ts";
import type { HeaderRecord } from "../format/types.ts";
import { resolveFrame } from "../render/resolve.ts";
import { rasterize } from "../render/raster/cpu_renderer.ts";
import { eachRecord } from "../format/read/read_records.ts";
import { toJson } from "../format/write.ts";
import type { Step } from "./step.ts";

export const BOX = { kind: "box", min: [-1, -1, -1], max: [1, 1, 1] };
export const FRAME = { type: "frame", size: [200, 200], camera: { fov_y: 90 }, background: "#000000" };

/** A white box, five blocks ahead of {@linkcode FRAME}'s camera. */
export function create(id: number, fields: object = {}) {
  return { op: "create", id, shape: BOX, transform: at(0, 0, -5), style: { color: "#ffffff" }, ...fields };
}

export function at(x: number, y: number, z: number) {
  return { translation: [x, y, z] };
}

export function batch(...ops: unknown[]) {
  return { type: "batch", owner: "acme:a/b", ops };
}

/** A file with one record a line. A string is taken as it is. */
export function textOf(records: readonly unknown[]): string {
  return records.map((record) => `${typeof record === "string" ? record.trimEnd() : toJson(record)}\n`).join("");
}

export function readingOf(records: readonly unknown[], profile?: HeaderRecord) {
  const client = new Client({ profile });
  async function* steps(): AsyncGenerator<Step> {
    let frames = 0;
    for await (const entry of eachRecord([new TextEncoder().encode(textOf(records))])) {
      yield { entry, outcome: client.accept(entry), frame: entry.type === "frame" ? frames++ : undefined };
    }
  }
  return { client, steps: steps() };
}

/** Each frame's pixels; nothing for one that is refused. */
export async function picturesOf(records: readonly unknown[], profile?: HeaderRecord) {
  const { client, steps } = readingOf(records, profile);
  const pictures: (Uint8Array | undefined)[] = [];
  for await (const { entry: { record }, outcome, frame } of steps) {
    if (frame === undefined) continue;
    const isDrawn = record?.type === "frame" && outcome.applied;
    pictures.push(isDrawn ? rasterize(await resolveFrame(client, record, nativeCodecs)).data : undefined);
  }
  return pictures;
}

export function fixture(name: string): string[] {
  return Deno.readTextFileSync(new URL(`../../fixtures/${name}.jsonl`, import.meta.url)).trimEnd().split("\n");
}
