/** A client's state with its defaults filled in and its spellings folded, part by part, so that two can be compared. */
import type { Client } from "../../client.ts";
import { differenceOf, type ValueDifference } from "../../base/plain_data.ts";
import { hexOf } from "../../base/words.ts";
import { EDITING_RECORDS } from "../../format/records/editing.ts";
import type { RecordType } from "../../format/records/mod.ts";
import type { Color, Vec3 } from "../../format/values.ts";
import { foldName } from "../../base/nearest_name.ts";
import { VIEWPORT_RECORDS } from "../../format/records/viewport.ts";
import { channelsOf } from "../../base/math/color.ts";
import { NO_ROTATION, normalized, ORIGIN, UNIT_SCALE } from "../../base/math/pose.ts";
import { depthModeOf, widthOf } from "../../state/scene/drawable.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import { DEFAULT_COLOR, isToken } from "../../state/scene/theme.ts";
import * as cells from "../../state/world/blocks/cells.ts";

/** A part of the state other than the nodes. */
export interface Section {
  readonly name: string;
  /** The records that change it, besides a header. */
  readonly types: readonly RecordType[];
  compare(a: Client, b: Client): ValueDifference | undefined;
}

function section(name: string, types: readonly RecordType[], stateOf: (client: Client) => unknown): Section {
  return { name, types, compare: (a, b) => differenceOf(stateOf(a), stateOf(b)) };
}

function colorState(color: Color | null | undefined): unknown {
  if (color == null || isToken(color)) return color && foldName(color);
  const levels = channelsOf(color, "srgb").map((channel) => 255 * channel);
  return levels.every((level) => Math.abs(level - Math.round(level)) < 1e-4) ? hexOf(levels) : color;
}

function keyed<Value>(entries: Iterable<readonly [string | number, Value]>, stateOf: (value: Value) => unknown) {
  return Object.fromEntries(Array.from(entries, ([key, value]) => [key, stateOf(value)]));
}

export const SECTIONS: readonly Section[] = [
  section("settings", [], ({ settings: { header, budget, registry, chunkSize, blend, buckets, shapes } }) => ({
    budget,
    registry: keyed(registry, ({ name, color, solid }) => ({ name, color: colorState(color), solid: solid ?? true })),
    chunk_size: chunkSize,
    blend,
    buckets: buckets.join(", "),
    shapes: shapes && [...shapes].sort().join(", "),
    tokens: header.tokens && "listed",
  })),
  section("theme", ["theme"], ({ theme }) => {
    return keyed(Object.entries(theme.snapshot().tokens).map(([name, color]) => [foldName(name), color]), colorState);
  }),
  {
    name: "blocks",
    types: ["blocks"],
    compare: (a, b) => blockDifference(a.world.root, b.world.root, cells.ROOT_LEVEL, [0, 0, 0]),
  },
  section("entities", ["entities"], ({ world }) =>
    keyed(world.entities.byId, (entity) => ({
      ...entity,
      transform: transformState(entity.transform),
      color: colorState(entity.color),
    }))),
  section("viewport", VIEWPORT_RECORDS.map(({ shape }) => shape.type.value), ({ viewport }) => {
    const { meshes, overlays, display, selection, lights, cameras } = viewport.stage;
    return {
      meshes: keyed(Array.from(meshes.snapshot(), (mesh) => [mesh.id, mesh] as const), (mesh) => ({
        ...mesh,
        transform: transformState(mesh.transform),
        color: colorState(mesh.color),
        visible: mesh.visible ?? true,
      })),
      overlays: keyed(Object.entries(overlays), (isOn) => isOn || undefined),
      display,
      selection: [...selection].sort((a, b) => a - b),
      lights,
      cameras,
    };
  }),
  section("editing", EDITING_RECORDS.map(({ shape }) => shape.type.value), ({ editor }) => editor.snapshot()),
];

export function nodeState(node: OverlayNode): unknown {
  const { shape, transform, style, visible, pickable, order } = node;
  const [color, fill] = [style?.color ?? DEFAULT_COLOR, style?.fill].map(colorState);
  const look = { color, fill, width: widthOf(node), depth: depthModeOf(node) };
  return { shape, transform: transformState(transform), style: look, visible, pickable, order };
}

function transformState(transform: OverlayNode["transform"] | null): unknown {
  // A rotation and its negative, at any length, are one.
  const unit = normalized(transform?.rotation ?? NO_ROTATION, [0, 0, 0, 0]);
  const sign = Math.sign(unit.findLast((component) => component !== 0)!);
  const rotation = unit.map((component) => Math.round(sign * component * 1e12) / 1e12);
  return { translation: transform?.translation ?? ORIGIN, rotation, scale: transform?.scale ?? UNIT_SCALE };
}

function blockDifference(
  a: cells.Cell,
  b: cells.Cell,
  level: number,
  corner: Vec3,
  equal = new WeakMap<object, cells.Cell>(),
): ValueDifference | undefined {
  // A huge fill is a few cells used many times, so each pair is compared once.
  if (a === b || (typeof a === "object" && equal.get(a) === b)) return undefined;
  if (level === cells.BRICK_LEVEL) {
    for (let at = 0; at < cells.BRICK_SIDE ** 3; at++) {
      const [x, y, z] = [corner[0] + (at & 7), corner[1] + (at >> 6), corner[2] + (at >> 3 & 7)];
      const [left, right] = [cells.valueIn(a, level, x, y, z), cells.valueIn(b, level, x, y, z)];
      if (left !== right) return { path: [`(${x}, ${y}, ${z})`], a: left, b: right };
    }
  } else {
    const inner = level - cells.LEVEL_STEP;
    for (let at = 0; at < cells.CELLS_PER_BRANCH; at++) {
      const [left, right] = [cells.partOf(a, at), cells.partOf(b, at)];
      const difference = left === right
        ? undefined
        : blockDifference(left, right, inner, cells.cellCorner(corner, at, inner), equal);
      if (difference) return difference;
    }
  }
  if (typeof a === "object") equal.set(a, b);
}
