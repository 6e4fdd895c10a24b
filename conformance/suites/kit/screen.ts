/**
 * Places shapes by the pixels that they should cover, with its own arithmetic rather than the product's camera.
 *
 * A case whose edges all lie between pixels looks the same with or without anti-aliasing. Any other rests on
 * `hard-edges`, which is ours.
 */
import type { CameraSpec, Shape, Size, Style, Transform, Vec3 } from "../../../core/format/types.ts";
import type { CaseFrame, CaseRecord } from "../../case.ts";
import { accepted, box, create, pen, segments } from "./records.ts";
import { cosSin } from "./vectors.ts";

/** Left, top, right and bottom, in pixels. */
export type Rectangle = readonly [number, number, number, number];

/** A lens with `ortho_height`, or else a `fov_y` of 90. */
export interface Lens {
  readonly near: number;
  readonly far?: number;
  readonly ortho_height?: number;
}

/** How far from the camera shapes lie, unless a case says otherwise. */
export const DISTANCE = 8;
/** Beyond the margin of 1/8 px, and less than an edge moves when a width is off by half a pixel. */
export const NEAR_MISS = { covered: 3 / 16, clear: -3 / 16 } as const;
/** Steps across the screen, as columns and rows. */
export const DIRECTIONS = { right: [1, 0], left: [-1, 0], down: [0, 1], up: [0, -1] } as const;

/** A step across the screen, anticlockwise from the right. */
export function heading(degrees: number): [number, number] {
  return cosSin(-degrees);
}

/** A camera at the origin that looks down −Z. The frame is not square, and a GPU must pad its rows. */
export class ScreenCamera {
  constructor(readonly lens: Lens = { near: 1 }, readonly size: Size = [96, 64]) {}

  /** The point that projects to a position in pixels. It fits in f32. */
  at(column: number, row: number, distance = DISTANCE): Vec3 {
    const [width, height] = this.size;
    const perPixel = (this.lens.ortho_height ?? 2 * distance) / height;
    return [(column - width / 2) * perPixel, (height / 2 - row) * perPixel, -distance].map(Math.fround) as Vec3;
  }

  /** The point that projects `pixels` from the middle of the frame. */
  out([right, down]: readonly number[], pixels: number, distance = DISTANCE): Vec3 {
    return this.at(this.size[0] / 2 + right * pixels, this.size[1] / 2 + down * pixels, distance);
  }

  /** A segment from one corner of a rectangle to the other. */
  line([left, top, right, bottom]: Rectangle, distance = DISTANCE): Shape {
    return segments(this.at(left, top, distance), this.at(right, bottom, distance));
  }

  /** A segment on a line through the middle of the frame, between two signed distances in pixels. */
  span(direction: readonly number[], from: number, to: number): Shape {
    return segments(this.out(direction, from), this.out(direction, to));
  }

  /** A flat box that faces the camera. */
  panel([left, top, right, bottom]: Rectangle, distance = DISTANCE): Shape {
    return box(this.at(left, bottom, distance), this.at(right, top, distance));
  }

  /** A mark in a corner, so that a blank picture never passes a case in which the rest is rightly absent. */
  witness(distance = DISTANCE): object {
    return create(999, this.line([4, 4, 8, 4], distance), pen("#808080", 2));
  }

  /** The reversed depth of a view distance. */
  depthAt(distance: number): number {
    const { near, far, ortho_height } = this.lens;
    if (!far) return near / distance;
    return (ortho_height ? 1 : near / distance) * (far - distance) / (far - near);
  }

  /** A scene's depth, from the distance of what each pixel shows. The sky's is `Infinity`. */
  depths(distanceAt: (column: number, row: number) => number): Float32Array {
    const [width, height] = this.size;
    return new Float32Array(width * height).map((_, pixel) => {
      const distance = distanceAt(pixel % width, Math.floor(pixel / width));
      return distance === Infinity ? 0 : this.depthAt(distance);
    });
  }

  /** A frame. `pose` adds to the lens, and a `camera` in `more` replaces it. */
  frame(more?: Partial<CaseFrame>, pose?: CameraSpec): CaseFrame {
    const camera = { ...(this.lens.ortho_height ? {} : { fov_y: 90 }), ...this.lens, ...pose };
    return { type: "frame", size: this.size, camera, background: "#101820", ...more };
  }

  /** One accepted batch, and its picture. */
  show(...ops: unknown[]): CaseRecord[] {
    return [accepted(...ops), this.frame()];
  }

  /** One node, and its picture. */
  draw(shape: Shape, style?: Style, transform?: Transform): CaseRecord[] {
    return this.show(create(1, shape, style, transform && { transform }));
  }
}

export const SCREEN: ScreenCamera = new ScreenCamera();
/** Has room for the widest line. */
export const LARGE_SCREEN: ScreenCamera = new ScreenCamera({ near: 1 }, [144, 128]);

/** One of each kind of lens. */
export const LENSES: Record<"infinite" | "finite" | "ortho", ScreenCamera> = {
  infinite: SCREEN,
  finite: new ScreenCamera({ near: 1, far: 32 }),
  ortho: new ScreenCamera({ near: 1, far: 32, ortho_height: 16 }),
};
export const FAR_LENSES = { finite: LENSES.finite, ortho: LENSES.ortho };
/** Factors that put a distance just to either side of a plane, by far more than f32 rounds. */
export const BESIDE_A_PLANE = { before: 1 - 2 ** -10, beyond: 1 + 2 ** -10 };

/** A letter F about its own origin: no turn or mirror leaves it the same. At {@linkcode AHEAD}, a block is 4 px. */
export const LETTER: Shape = segments([-1, -3, 0], [-1, 3, 0], [-1, 3, 0], [2, 3, 0], [-1, 1, 0], [1, 1, 0]);
export const AHEAD: Vec3 = [0, 0, -DISTANCE];
