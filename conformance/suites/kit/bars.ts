/** Rectangles, drawn as a line or as a fill. Where two cross, a picture shows which was drawn last. */
import type { Color, DepthMode, Shape, Style } from "../../../core/format/types.ts";
import { paint, pen } from "./records.ts";
import { DISTANCE, type Rectangle, SCREEN } from "./screen.ts";

export const PARTS = ["edge", "fill"] as const;

/** A line, or a filled panel. */
export type Part = typeof PARTS[number];

/** What an immediate layer lists, and the part of a `create` that gives a look. */
export interface Mark {
  readonly shape: Shape;
  readonly style: Style;
}

/** Covers a rectangle whose shorter side is 64 px at most. */
export function bar(
  part: Part,
  [left, top, right, bottom]: Rectangle,
  color: Color,
  depth: DepthMode = "always",
  distance = DISTANCE,
  screen = SCREEN,
): Mark {
  if (part === "fill") return { shape: screen.panel([left, top, right, bottom], distance), style: paint(color, depth) };
  const half = Math.min(right - left, bottom - top) / 2;
  const shape = screen.line([left + half, top + half, right - half, bottom - half], distance);
  return { shape, style: pen(color, 2 * half, depth) };
}

export const ACROSS: Rectangle = [16, 26, 80, 38];
export const UPRIGHT: Rectangle = [42, 8, 54, 56];

export function node(id: number, mark: Mark, more?: object): object {
  return { op: "create", id, ...mark, ...more };
}
