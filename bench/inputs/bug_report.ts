/** A bug report from a game: 1080p frames, each with its colour, its depth and a screenshot. */
import { nativeCodecs as codecs } from "../../cli/codecs.ts";
import type { Image } from "../../core/base/image.ts";
import { Client } from "../../core/client.ts";
import type { CaptureRecord, FrameRecord } from "../../core/format/types.ts";
import { encodeDepth, encodePicture } from "../../core/render/frame/recorded_images.ts";
import { drawBackdrop } from "../../core/render/raster/backdrop.ts";
import { rasterize } from "../../core/render/raster/cpu_renderer.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { movingBoxes, orbitFrame } from "./captures.ts";

const SIDE = 16;

/** Columns of blocks, as hills that hide some of the boxes. */
function hills(): CaptureRecord[] {
  return Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [x, z] = [at % SIDE, Math.floor(at / SIDE)].map((step) => 10 * step - 5 * SIDE);
    const top = Math.round(8 * Math.sin(x / 17) * Math.cos(z / 23)) - 5;
    return { type: "blocks", fill: [{ min: [x, -20, z], max: [x + 9, top, z + 9], value: 1 + at % 3 }] };
  });
}

/** Flat colours would compress far better than a game's textures do. */
function addGrain({ width, data }: Image): void {
  for (let at = 0; at < data.length; at++) {
    const cell = (at / 4 % width >> 2) * 7919 + (at / 4 / width >> 2) * 104729;
    if (at % 4 < 3) data[at] = Math.max(0, data[at] - (Math.imul(cell, cell + 0x9e3779b1) >>> 27));
  }
}

/** `spoil` changes each screenshot. */
export async function* bugReport(frames: number, spoil?: (image: Image) => void): AsyncGenerator<CaptureRecord> {
  const client = new Client();
  for (const record of hills()) client.apply(record);
  let index = 0;
  for (const record of movingBoxes(200, frames)) {
    client.apply(record);
    if (record.type !== "frame") {
      yield record;
      continue;
    }
    const bare: FrameRecord = { ...orbitFrame(index++), background: "#87ceeb" };
    const frame = await resolveFrame(client, bare, codecs);
    const { image: color, depth } = drawBackdrop(frame);
    addGrain(color);
    const screenshot = rasterize({ ...frame, backdrop: { ...frame.backdrop, color, depth } });
    spoil?.(screenshot);
    yield {
      ...bare,
      color: await encodePicture(color, codecs),
      depth: await encodeDepth(depth!, codecs),
      result: await encodePicture(screenshot, codecs),
    };
  }
}
