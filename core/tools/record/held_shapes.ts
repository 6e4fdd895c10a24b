/**
 * Keeps long packed shapes beside a record's line, and out of it. Writing their numbers as text takes a hundred times as
 * long as drawing them, and most lines of a ring are never saved. A packed shape cannot change, so it can wait.
 */
import { packedGeometry } from "../../format/shapes/packed.ts";
import type { CaptureRecord, LayerShape, Op, Shape } from "../../format/types.ts";

/** Shapes that were taken out of a record, by the index of their op or layer item. */
export type HeldShapes = ReadonlyMap<number, Shape>;

/** A shape with fewer numbers is smaller as text than as objects. */
const LEAST_NUMBERS = 96;
const STAND_IN: Shape = { kind: "segments", points: [] };

/** Takes the long packed shapes out of a sound record. */
export function holdShapes(record: CaptureRecord): { rest: CaptureRecord; held: HeldShapes } {
  const held = new Map<number, Shape>();
  const rest = withShapes(record, (shape, index) => {
    if ((packedGeometry(shape)?.segments.length ?? 0) < LEAST_NUMBERS) return shape;
    held.set(index, shape);
    return STAND_IN;
  });
  return { rest, held };
}

/** The whole record, from its line and the shapes that were held. */
export function restored(line: string, held?: HeldShapes): unknown {
  const rest = JSON.parse(line);
  return held?.size ? withShapes(rest, (shape, index) => held.get(index) ?? shape) : rest;
}

/** About how much text the shapes would be, judged by their first numbers. */
export function textLengthOf(held?: HeldShapes): number {
  let length = 0;
  for (const shape of held?.values() ?? []) {
    const { segments } = packedGeometry(shape)!;
    const sample = segments.slice(0, LEAST_NUMBERS).join().length;
    length += Math.ceil(segments.length * (sample / LEAST_NUMBERS + "[]".length / 3));
  }
  return length;
}

function withShapes(record: CaptureRecord, change: (shape: Shape, index: number) => Shape): CaptureRecord {
  let index = 0;
  const changed = <Item extends Op | LayerShape>(item: Item): Item => {
    const at = index++;
    if (!("shape" in item)) return item;
    const shape = change(item.shape, at);
    return shape === item.shape ? item : { ...item, shape };
  };
  if (record.type === "batch") return { ...record, ops: record.ops.map(changed) };
  if (record.type !== "frame" || !record.layers) return record;
  const layers = Object.entries(record.layers).map(([name, items]) => [name, items.map(changed)]);
  return { ...record, layers: Object.fromEntries(layers) };
}
