/** Short ways to write ops and batches. A batch states its verdict, so that no case takes it from the product. */
import type { Color, DepthMode, Shape, Style, Vec3, Verdict } from "../../../core/format/types.ts";
import type { CaseBatch, CaseRecord } from "../../case.ts";
import { WHITE } from "./colors.ts";

export const OWNER = "acme:first";
export const OTHER_OWNER = "acme:second";

export function segments(...points: Vec3[]): Shape {
  return { kind: "segments", points };
}

/** A shape that costs `count` segments. */
export function lines(count: number): Shape {
  return { kind: "segments", points: Array.from({ length: 2 * count }, (_, end) => [end & 1, 0, 0]) };
}

export function box(min: Vec3, max: Vec3): Shape {
  return { kind: "box", min, max };
}

export const UNIT_BOX: Shape = box([0, 0, 0], [1, 1, 1]);

/** A style that leaves nothing to the defaults, which are a choice of ours. */
export function pen(color: Color = WHITE, width = 4, depth: DepthMode = "always"): Style {
  return { color, width, depth };
}

/** A fill whose edges do not show. */
export function paint(fill: Color, depth: DepthMode = "always"): Style {
  return { ...pen("#00000000", 2, depth), fill };
}

export function create(id: unknown, shape: unknown = UNIT_BOX, style: unknown = pen(), more?: object): object {
  return { op: "create", id, shape, style, ...more };
}

export function remove(id: number): object {
  return { op: "remove", id };
}

export const CLEAR = { op: "clear" };

export function set(field: "transform" | "shape" | "style" | "visible", id: number, value: unknown): object {
  return { op: `set_${field}`, id, [field]: value };
}

export function batch(result: Verdict, ops: readonly unknown[], owner = OWNER): CaseBatch {
  return { type: "batch", owner, ops, result };
}

export function accepted(...ops: unknown[]): CaseBatch {
  return batch("ok", ops);
}

export function invalid(...ops: unknown[]): CaseBatch {
  return batch("invalid", ops);
}

/** Blocks of value 1. */
export function blocks(...positions: Vec3[]): CaseRecord {
  return { type: "blocks", set: positions.map((position) => [...position, 1]) };
}

/** The two ways in which a shape, transform or style reaches a node. */
export const VIA = ["create", "set"] as const;

/** Batches that give a node one field, of which the last has the verdict. */
export function giving(
  via: typeof VIA[number],
  field: "transform" | "shape" | "style",
  value: unknown,
  verdict: Verdict,
): CaseBatch[] {
  if (via === "create") return [batch(verdict, [{ ...create(1), [field]: value }])];
  return [accepted(create(1)), batch(verdict, [set(field, 1, value)])];
}
