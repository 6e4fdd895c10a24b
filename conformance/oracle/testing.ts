import assert from "node:assert/strict";
import { nativeCodecs } from "../../cli/codecs.ts";
import { Client } from "../../core/client.ts";
import type { FrameRecord } from "../../core/format/types.ts";
import type { Frame, Renderer } from "../../core/render/frame/frame.ts";
import type { Image } from "../../core/base/image.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { CpuRenderer } from "../../core/render/raster/cpu_renderer.ts";
import { gpuTest } from "../../gpu/testing.ts";
import { describeWrongPixel } from "./describe.ts";
import { judgePixels } from "./judge.ts";

/** Runs one test on the CPU rasteriser and again on the GPU. */
export function testOnBothRenderers(name: string, test: (renderer: Renderer) => void | Promise<void>): void {
  Deno.test(`${name} (cpu)`, () => test(new CpuRenderer()));
  gpuTest(`${name} (gpu)`, test);
}

/** Applies records that must all be accepted, and resolves the last, which is a frame. */
export function frameOf(records: readonly unknown[], client = new Client()): Promise<Frame> {
  for (const record of records) {
    const { applied, findings } = client.apply(record);
    assert.ok(applied, JSON.stringify(findings));
  }
  return resolveFrame(client, records[records.length - 1] as FrameRecord, nativeCodecs);
}

export function assertAllowed(frame: Frame, image: Image): void {
  const { wrong, examples } = judgePixels(frame, image);
  const described = examples.map((pixel) =>
    `${pixel.column},${pixel.row}: ${JSON.stringify(describeWrongPixel(pixel))}`
  );
  assert.equal(wrong, 0, `${wrong} wrong pixels\n${described.join("\n")}`);
}

export function pixelAt({ width, data }: Image, column: number, row: number): number[] {
  const at = 4 * (row * width + column);
  return [...data.subarray(at, at + 3)];
}

/** The pixels that are not black: how many, and the columns and rows that they span, both ends included. */
export function litPixels(image: Image): { count: number; columns?: number[]; rows?: number[] } {
  const lit = [...Array(image.width * image.height).keys()].filter((at) => pixelAt(image, at, 0).some(Boolean));
  if (lit.length === 0) return { count: 0 };
  const span = (values: number[]) => [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  return {
    count: lit.length,
    columns: span(lit.map((at) => at % image.width)),
    rows: span(lit.map((at) => Math.floor(at / image.width))),
  };
}
