/** What the tests of layers share. */
import assert from "node:assert/strict";
import { Client } from "../../client.ts";
import type { FrameRecord, MeshRecord, Vec3 } from "../../format/types.ts";
import type { ImmediateContent } from "../frame/frame.ts";
import { createCamera } from "../../format/create_camera.ts";
import { toWorld } from "../../base/math/pose.ts";
import type { Drawable } from "../../state/scene/drawable.ts";
import { lower } from "../../format/shapes/table.ts";

/** A square in the plane z = 0, from −1 to 1, that faces +z. */
export const SQUARE: MeshRecord = {
  type: "mesh",
  id: 1,
  positions: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0],
  indices: [0, 1, 2, 0, 2, 3],
};

/** A client that has accepted the records. */
export function clientWith(...records: unknown[]): Client {
  const client = new Client();
  for (const record of records) assert.deepEqual(client.apply(record).findings, []);
  return client;
}

/** 200×200, from five blocks up +z, where one block at the origin spans 20 pixels. */
export function frameWith(fields: Partial<FrameRecord> = {}): FrameRecord {
  return { type: "frame", size: [200, 200], camera: { position: [0, 0, 5], fov_y: 90 }, ...fields };
}

export function contentOf(client: Client, frame = frameWith()): ImmediateContent {
  return client.viewport.emit(frame, createCamera(frame.camera, frame.size, null, frame.pixel_ratio));
}

export function namesIn({ layers }: ImmediateContent): string[] {
  return layers.map(({ name }) => name);
}

export function itemsOf({ layers }: ImmediateContent, name: string): readonly Drawable[] {
  return layers.find((layer) => layer.name === name)?.items ?? [];
}

/** The ends of each segment in the world, to six places. */
export function segmentsOf(...items: readonly Drawable[]): [Vec3, Vec3][] {
  return items.flatMap(({ shape, transform }) => {
    const { segments } = lower(shape);
    const end = (at: number) =>
      toWorld(transform, segments.slice(at, at + 3) as Vec3).map((value) => Number(value.toFixed(6)) + 0) as Vec3;
    return Array.from(
      { length: segments.length / 6 },
      (_, index): [Vec3, Vec3] => [end(6 * index), end(6 * index + 3)],
    );
  });
}

/** The least and the greatest coordinates of the items' segments. */
export function extentOf(...items: readonly Drawable[]): number[][] {
  const points = segmentsOf(...items).flat();
  return [Math.min, Math.max].map((pick) => [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis]))));
}
