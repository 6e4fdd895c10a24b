/** Generated op logs. All are valid, and use only boxes and segments. */
import { Random } from "../../conformance/fuzz/random.ts";
import { isObject } from "../../core/format/check/declaration.ts";
import type { BatchRecord, CaptureRecord, Color, Op, Shape, Style } from "../../core/format/types.ts";
import { DEPTH_MODES } from "../../core/format/values.ts";
import { randomPoint } from "./random.ts";

const OWNERS = 4;
const MOST_NODES = 1500;

/** Mods that create, change and remove nodes, in batches of 1 to 30 ops, without end. */
export function* busyMods(): Generator<BatchRecord> {
  const random = new Random(3);
  const shape = (): Shape =>
    random.chance(0.7)
      ? { kind: "box", min: [0, 0, 0], max: [random.whole(1, 4), random.whole(1, 4), random.whole(1, 4)] }
      : {
        kind: "segments",
        points: random.list(1, 6, () => [randomPoint(random, 10), randomPoint(random, 10)]).flat(),
      };
  const style = (): Style => ({
    color: random.pick<Color>(["brass", "error", "#44aaff", {
      srgba8: [random.whole(0, 255), random.whole(0, 255), 0, 255],
    }]),
    width: random.whole(1, 5),
    depth: random.pick(DEPTH_MODES),
  });
  let nextId = 0;
  const opOn = (live: number[]): Op => {
    const roll = random.between(0, 1);
    if (live.length < 5 || (roll < 0.25 && live.length < MOST_NODES)) {
      live.push(nextId);
      return {
        op: "create",
        id: nextId++,
        shape: shape(),
        transform: { translation: randomPoint(random, 100) },
        style: style(),
      };
    }
    const at = random.whole(0, live.length - 1);
    const id = live[at];
    if (roll < 0.4) return { op: "remove", id: live.splice(at, 1)[0] };
    if (roll < 0.85) {
      const [turn] = randomPoint(random, 1);
      return {
        op: "set_transform",
        id,
        transform: { translation: randomPoint(random, 100), rotation: [0, turn, 0, 1] },
      };
    }
    if (roll < 0.92) return { op: "set_style", id, style: style() };
    return roll < 0.97
      ? { op: "set_shape", id, shape: shape() }
      : { op: "set_visible", id, visible: random.chance(0.5) };
  };
  const owners = Array.from({ length: OWNERS }, (_, index) => ({ owner: `acme:mod${index}`, live: [] }));
  while (true) {
    const { owner, live } = random.pick(owners);
    yield { type: "batch", owner, ops: random.list(1, 30, () => opOn(live)) };
  }
}

/** One mod that keeps 1,000 nodes, and mostly gives them new shapes, 20 ops a batch. */
export function* reshaping(): Generator<BatchRecord> {
  const random = new Random(5);
  const shape = (): Shape =>
    random.chance(0.5)
      ? { kind: "box", min: [0, 0, 0], max: [random.between(1, 4), random.between(1, 4), random.between(1, 4)] }
      : {
        kind: "segments",
        points: random.list(2, 8, () => [randomPoint(random, 10), randomPoint(random, 10)]).flat(),
      };
  let created = 0;
  const op = (): Op => {
    if (created < 1000) return { op: "create", id: created++, shape: shape(), style: { color: "#44aaff" } };
    const id = random.whole(0, created - 1);
    return random.chance(0.6)
      ? { op: "set_shape", id, shape: shape() }
      : { op: "set_transform", id, transform: { translation: randomPoint(random, 100) } };
  };
  while (true) yield { type: "batch", owner: "acme:paths", ops: random.list(20, 20, op) };
}

/** Mods that clear all that they have and draw it again on every tick, each box in a colour of its own. */
export function* redrawing(): Generator<BatchRecord> {
  const random = new Random(7);
  const create = (_: unknown, id: number): Op => {
    const [x, y, z] = randomPoint(random, 500).map(Math.floor);
    const color = `#${random.whole(0, 0xffffff).toString(16).padStart(6, "0")}`;
    return { op: "create", id, shape: { kind: "box", min: [x, y, z], max: [x + 1, y + 1, z + 1] }, style: { color } };
  };
  for (let tick = 0;; tick++) {
    const ops = Array.from({ length: random.whole(50, 400) }, create);
    yield { type: "batch", owner: `acme:hud${tick % 12}`, ops: [{ op: "clear" }, ...ops] };
  }
}

export function* oneOpEach(batches: Iterable<BatchRecord>): Generator<BatchRecord> {
  for (const batch of batches) for (const op of batch.ops) yield { ...batch, ops: [op] };
}

/** As `jq -S` writes it. */
export function withSortedKeys(line: string): string {
  const sorted = (_key: string, value: unknown) =>
    isObject(value) ? Object.fromEntries(Object.keys(value).sort().map((key) => [key, value[key]])) : value;
  return JSON.stringify(JSON.parse(line), sorted);
}

/** Records as lines of JSON, up to a size. */
export function linesOf(records: Iterable<CaptureRecord>, bytes: number): string[] {
  const lines: string[] = [];
  for (const record of records) {
    lines.push(JSON.stringify(record));
    if ((bytes -= lines[lines.length - 1].length + 1) <= 0) break;
  }
  return lines;
}
