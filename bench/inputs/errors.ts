/** Files with something wrong in them, each with its clean twin. */
import type { BatchRecord, CaptureRecord, Op } from "../../core/format/types.ts";
import { busyMods, linesOf } from "./logs.ts";

const OPS_PER_BATCH = 20;

/** 32,000 ops in the colour that `tokenOf` gives for each, under a header that lists 150 tokens. */
export function withTokens(tokenOf: (op: number) => string): CaptureRecord[] {
  const tokens = Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`surface_tone_${index}`, "#44aaff"]));
  const create = (id: number): Op => (
    { op: "create", id, shape: { kind: "box", min: [0, 0, 0], max: [1, 1, 1] }, style: { color: tokenOf(id) } }
  );
  const batches = Array.from({ length: 32_000 / OPS_PER_BATCH }, (_, index): BatchRecord => ({
    type: "batch",
    owner: `acme:mod${index % 10}`,
    ops: Array.from({ length: OPS_PER_BATCH }, (_, at) => create(index * OPS_PER_BATCH + at)),
  }));
  return [{ type: "header", tokens }, ...batches];
}

/** 30 MB in which each batch stands alone, and makes and removes one more node, whose line is `width` wide. */
export function withWidths(widthOf: (batch: number) => number): string[] {
  return linesOf(busyMods(), 30e6).map((line, index) => {
    const { owner, ops } = JSON.parse(line) as BatchRecord;
    const shape = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
    const ids = new Set(ops.flatMap((op) => "id" in op ? [op.id] : []));
    const made = new Set(ops.flatMap((op) => op.op === "create" ? [op.id] : []));
    const needed = [...ids.difference(made)].map((id) => ({ op: "create", id, shape }));
    const last = { op: "create", id: 1e9, shape, style: { width: widthOf(index) } };
    return JSON.stringify({ type: "batch", owner, ops: [{ op: "clear" }, ...needed, ...ops, last] });
  });
}

/** 3,000 entities, a record each, in the order that `placeOf` gives, and a frame after every hundred. */
export function entitiesInOrder(placeOf: (index: number) => number): CaptureRecord[] {
  return Array.from({ length: 3000 }, (_, index): CaptureRecord[] => {
    const id = placeOf(index);
    const frames: CaptureRecord[] = index % 100 === 99 ? [{ type: "frame", size: [64, 36], camera: {} }] : [];
    return [{ type: "entities", set: [{ id, min: [id, 0, 0], max: [id + 1, 2, 1] }] }, ...frames];
  }).flat();
}
