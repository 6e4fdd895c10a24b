/**
 * Icons and markers, as a few rounded boxes added to and cut from one another in the square from −1 to 1, y down.
 * Both renderers work out the distance to that outline at each pixel, so a figure is crisp at any size.
 */

export const ICON_NAMES = ["camera", "light", "audio", "reflection_probe", "player"] as const;
export const MARKER_NAMES = ["dot", "ring", "square", "diamond", "cross", "plus", "pin"] as const;

export type FigureName = typeof ICON_NAMES[number] | typeof MARKER_NAMES[number];

/** One rounded box of a figure. */
export interface FigurePart {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Of its clockwise turn. A GPU's own sine is too coarse for a large icon. */
  readonly cos: number;
  readonly sin: number;
  readonly cornerRadius: number;
  /** Half the width of its outline, or 0 if it is solid. */
  readonly stroke: number;
  /** 1 adds it to the parts before it, and −1 cuts it from them. */
  readonly sign: 1 | -1;
}

const EIGHTH_TURN = Math.PI / 4;

function box(x: number, y: number, halfWidth: number, halfHeight: number, cornerRadius = 0, angle = 0): FigurePart {
  return { x, y, halfWidth, halfHeight, cos: Math.cos(angle), sin: Math.sin(angle), cornerRadius, stroke: 0, sign: 1 };
}

const disc = (x: number, y: number, radius: number) => box(x, y, radius, radius, radius);
const ring = (x: number, y: number, radius: number, stroke: number) => ({ ...disc(x, y, radius), stroke });
const diamond = (x: number, y: number, reach: number) =>
  box(x, y, reach * Math.SQRT1_2, reach * Math.SQRT1_2, 0, EIGHTH_TURN);
const cut = (part: FigurePart): FigurePart => ({ ...part, sign: -1 });

/** Each figure's parts, in the order that they combine. */
export function figureParts(): Record<FigureName, FigurePart[]> {
  const rays = Array.from({ length: 8 }, (_, index) => index * EIGHTH_TURN)
    .map((angle) => box(0.8 * Math.cos(angle), 0.8 * Math.sin(angle), 0.2, 0.08, 0.08, angle));
  return {
    camera: [
      diamond(0.95, 0.2, 0.55),
      cut(box(1.45, 0.2, 0.5, 1)),
      box(-0.25, 0.25, 0.7, 0.45, 0.12),
      ring(-0.6, -0.48, 0.2, 0.08),
      ring(0.05, -0.53, 0.25, 0.08),
    ],
    light: [disc(0, 0, 0.42), ...rays],
    audio: [
      diamond(0.05, 0, 0.75),
      cut(box(1.05, 0, 1, 1)),
      box(-0.68, 0, 0.3, 0.3, 0.06),
      box(0.4, 0, 0.08, 0.32, 0.08),
      box(0.66, 0, 0.08, 0.54, 0.08),
      box(0.92, 0, 0.08, 0.76, 0.08),
    ],
    reflection_probe: [
      ring(0, 0, 0.9, 0.09),
      disc(0, 0, 0.62),
      cut(disc(-0.22, -0.22, 0.2)),
      cut(disc(0.14, -0.36, 0.08)),
    ],
    player: [box(0, 0.75, 0.75, 0.7, 0.6), cut(box(0, 1.45, 1, 0.5)), disc(0, -0.52, 0.42)],
    dot: [disc(0, 0, 1)],
    ring: [ring(0, 0, 0.82, 0.18)],
    square: [box(0, 0, 1, 1)],
    diamond: [diamond(0, 0, 1)],
    cross: [box(0, 0, 1.2, 0.18, 0, EIGHTH_TURN), box(0, 0, 1.2, 0.18, 0, -EIGHTH_TURN)],
    plus: [box(0, 0, 1, 0.18), box(0, 0, 0.18, 1)],
    pin: [
      box(0, 0.3, 0.6, 0.7),
      cut(box(-0.866, 1.5, 3, 1, 0, Math.PI / 3)),
      cut(box(0.866, 1.5, 3, 1, 0, -Math.PI / 3)),
      cut(box(0, -0.5, 1, 0.5)),
      disc(0, -1 / 3, 2 / 3),
      cut(disc(0, -1 / 3, 0.26)),
    ],
  };
}
