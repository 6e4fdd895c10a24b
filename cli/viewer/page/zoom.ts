/** Which part of the picture is on the stage, and how large. */
import type { Image } from "../../../core/base/image.ts";

/** `scale` is the screen's pixels for each of the picture's. The picture's point `x`, `y` is in the stage's middle. */
export interface Zoom {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

type Size = Pick<Image, "width" | "height">;

export type Point = readonly [x: number, y: number];

export const MAX_SCALE = 64;

/** A picture on a stage. The stage is measured in CSS pixels, each of which is `density` of the screen's. */
export class Layout {
  readonly zoom: Zoom;
  readonly #fitted: number;

  constructor(readonly picture: Size, readonly stage: Size, readonly density: number, zoom?: Zoom) {
    const room = density * Math.min(stage.width / picture.width, stage.height / picture.height);
    // Only a whole number of screen pixels for each of the picture's keeps lines even.
    this.#fitted = Math.floor(room) || room;
    this.zoom = this.#within(zoom ?? { scale: this.#fitted, x: picture.width / 2, y: picture.height / 2 });
  }

  /** CSS pixels for each of the picture's. */
  get pixelSize(): number {
    return this.zoom.scale / this.density;
  }

  toStage([x, y]: Point): Point {
    const { stage, zoom, density, pixelSize } = this;
    const edge = (room: number, middle: number) => Math.round(room / 2 * density - middle * zoom.scale) / density;
    return [edge(stage.width, zoom.x) + x * pixelSize, edge(stage.height, zoom.y) + y * pixelSize];
  }

  toPicture([x, y]: Point): Point {
    const [left, top] = this.toStage([0, 0]);
    return [(x - left) / this.pixelSize, (y - top) / this.pixelSize];
  }

  /** The picture's point `fixed` stays where it is on the stage. Nothing once the picture fits in again. */
  zoomed(factor: number, fixed: Point = [this.zoom.x, this.zoom.y]): Zoom | undefined {
    const { zoom } = this;
    const scale = Math.min(MAX_SCALE, zoom.scale * factor);
    if (scale <= this.#fitted) return undefined;
    const [x, y] = [zoom.x, zoom.y].map((middle, axis) => fixed[axis] + (middle - fixed[axis]) * zoom.scale / scale);
    return this.#within({ scale, x, y });
  }

  /** The picture follows a drag, in CSS pixels. */
  panned(right: number, down: number): Zoom {
    const { scale, x, y } = this.zoom;
    return this.#within({ scale, x: x - right / this.pixelSize, y: y - down / this.pixelSize });
  }

  /** The picture cannot be lost off the stage. */
  #within({ scale, x, y }: Zoom): Zoom {
    const { width, height } = this.picture;
    return { scale, x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) };
  }
}
