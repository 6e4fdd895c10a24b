/** How much of each pixel a 2D primitive covers. Every edge has a ramp one pixel wide, centred on it. */
import { distancesWithin } from "../../../base/math/bounds.ts";
import type { ChromePrimitive } from "../../../format/types.ts";

const DEFAULT_WIDTH = 1;
const RAMP = 0.5;

/** A primitive, ready to be scanned. Positions are in pixels, with centres at +0.5. */
export interface Coverage {
  readonly top: number;
  readonly bottom: number;
  /** Ranges of x, from left to right and apart, outside which nothing at height `y` is covered. */
  spans(y: number): [left: number, right: number][];
  /** Not yet clamped to 0–1. */
  at(x: number, y: number): number;
}

type Primitive<Kind> = Extract<ChromePrimitive, { kind: Kind }>;

function circleCoverage({ center: [cx, cy], radius }: Primitive<"circle">): Coverage {
  const reach = radius + RAMP;
  return {
    top: cy - reach,
    bottom: cy + reach,
    spans(y) {
      const half = Math.sqrt(reach * reach - (y - cy) ** 2);
      return [[cx - half, cx + half]];
    },
    at: (x, y) => reach - Math.sqrt((x - cx) * (x - cx) + (y - cy) * (y - cy)),
  };
}

/** One closed outline, not four lines, so that a translucent diamond is no darker at its corners. */
function diamondCoverage({ center: [cx, cy], radius, width = DEFAULT_WIDTH }: Primitive<"diamond">): Coverage {
  const reach = width / 2 + RAMP;
  const [inner, outer] = [radius - reach * Math.SQRT2, radius + reach * Math.SQRT2];
  return {
    top: cy - outer,
    bottom: cy + outer,
    spans(y) {
      const [near, far] = [inner - Math.abs(y - cy), outer - Math.abs(y - cy)];
      return near > 1 ? [[cx - far, cx - near], [cx + near, cx + far]] : [[cx - far, cx + far]];
    },
    at: (x, y) => reach - Math.abs(Math.abs(x - cx) + Math.abs(y - cy) - radius) * Math.SQRT1_2,
  };
}

function lineCoverage({ from, to, width = DEFAULT_WIDTH }: Primitive<"line">): Coverage | undefined {
  // Measuring from the end nearer the frame keeps that end exact, however far off the other is.
  const [[x0, y0], [x1, y1]] = Math.hypot(...from) <= Math.hypot(...to) ? [from, to] : [to, from];
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (length === 0) return undefined;
  const [ux, uy, reach] = [(x1 - x0) / length, (y1 - y0) / length, width / 2 + RAMP];
  return {
    top: Math.min(y0, y1) - reach - RAMP,
    bottom: Math.max(y0, y1) + reach + RAMP,
    spans(y) {
      const along = distancesWithin((y - y0) * uy, ux, -RAMP, length + RAMP);
      const across = distancesWithin((y - y0) * ux, -uy, -reach, reach);
      return [[x0 + Math.max(along[0], across[0]), x0 + Math.min(along[1], across[1])]];
    },
    at(x, y) {
      const along = (x - x0) * ux + (y - y0) * uy;
      const across = (y - y0) * ux - (x - x0) * uy;
      return Math.min(reach - Math.abs(across), RAMP + along, RAMP + length - along);
    },
  };
}

/** The primitive with its width and radius in physical pixels. Its positions are in those already. */
export function scaled(primitive: ChromePrimitive, pixelRatio: number): ChromePrimitive & { width: number } {
  const width = pixelRatio * ((primitive.kind === "circle" ? undefined : primitive.width) ?? DEFAULT_WIDTH);
  return primitive.kind === "line"
    ? { ...primitive, width }
    : { ...primitive, width, radius: pixelRatio * primitive.radius };
}

/** Nothing for a line of length 0. */
export function coverageOf(primitive: ChromePrimitive): Coverage | undefined {
  if (primitive.kind === "line") return lineCoverage(primitive);
  return primitive.kind === "circle" ? circleCoverage(primitive) : diamondCoverage(primitive);
}

/** Visits each pixel of a frame that may be covered, with its coverage, which is not clamped. */
export function forEachCoveredPixel(
  shape: Coverage | undefined,
  { width, height }: { readonly width: number; readonly height: number },
  visit: (pixel: number, coverage: number) => void,
): void {
  if (!shape) return;
  const lastRow = Math.min(height - 1, Math.floor(shape.bottom - 0.5));
  for (let row = Math.max(0, Math.ceil(shape.top - 0.5)); row <= lastRow; row++) {
    for (const [left, right] of shape.spans(row + 0.5)) {
      const lastColumn = Math.min(width - 1, Math.floor(right - 0.5));
      for (let column = Math.max(0, Math.ceil(left - 0.5)); column <= lastColumn; column++) {
        visit(row * width + column, shape.at(column + 0.5, row + 0.5));
      }
    }
  }
}
