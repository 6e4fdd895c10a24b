/** Runs the steps of `steps_testing.ts` over a frame, pixel by pixel. */
import { vec4d } from "wgpu-matrix";
import type { Frame } from "../../../core/render/frame/frame.ts";
import type { Image } from "../../../core/base/image.ts";
import { CHANNEL_OF_LEVEL, clampUnit, levelOf, type Rgba } from "../../../core/base/math/color.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import type { Shape } from "../../../core/format/types.ts";
import type { Difference } from "../testing.ts";
import { clipRing, type Pass, type Point, SOUND, type Steps } from "./steps_testing.ts";

type Visit = (pixel: number, depth: number, share: number) => void;

/** A target that draws with some steps replaced. */
export function drawing(replaced: Partial<Steps> = {}): Difference & { replaced: Partial<Steps> } {
  return { replaced, render: (frame) => new Drawing(frame, { ...SOUND, ...replaced }).run() };
}

class Drawing {
  readonly #data: Uint8Array;
  readonly #scene: Float32Array;

  constructor(readonly frame: Frame, readonly steps: Steps) {
    const { camera: { width, height }, backdrop: { color, depth, background } } = frame;
    this.#scene = depth?.slice() ?? new Float32Array(width * height);
    this.#data = color ? new Uint8Array(color.data) : new Uint8Array(4 * width * height);
    const levels = Uint8Array.from(background, (channel) => Math.round(255 * channel));
    if (!color) new Uint32Array(this.#data.buffer).fill(new Uint32Array(levels.buffer)[0]);
  }

  run(): Image {
    const { frame, steps } = this;
    const nodes = frame.scene.nodes().filter(({ visible }) => visible).sort(steps.compareNodes);
    const items = steps.interleave(nodes, frame.layers.flatMap((layer) => layer.items));
    for (const pass of steps.passes(frame.buckets)) {
      for (const item of items) if ((item.style?.depth ?? "occluded") === pass.mode) this.#draw(item, pass);
    }
    return { width: frame.camera.width, height: frame.camera.height, data: this.#data };
  }

  #draw({ shape: given, transform, style }: Drawable, pass: Pass): void {
    const { frame: { camera, theme }, steps } = this;
    const shape = given as Extract<Shape, { kind: "box" | "segments" }>;
    const local = shape.kind === "segments"
      ? shape.points
      : [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
        [0, 1, 2].map((axis) => (bits >> axis & 1 ? shape.max : shape.min)[axis])
      );
    const points = local.map((point) =>
      vec4d.transformMat4([...Array.from(steps.place(point, transform ?? {}, camera.eye)), 1], camera.clipFromEye)
    );
    if (pass.part === "edge") {
      const pairs = shape.kind === "box" ? steps.boxEdges : points.flatMap((_, end) => end % 2 ? [[end - 1, end]] : []);
      const blend = this.#blender(theme.resolve(style?.color ?? "brass"), pass);
      const seen = new Set<number>();
      const once: Visit = (pixel, ...rest) => seen.has(pixel) || (seen.add(pixel), blend(pixel, ...rest));
      const width = style?.width ?? style?.width_px ?? 2;
      for (const [a, b] of pairs) this.#line(points[a], points[b], width, steps.mergesJoints ? once : blend);
    } else if (style?.fill != null && shape.kind === "box") {
      const blend = this.#blender(theme.resolve(style.fill), pass);
      for (const face of steps.boxFaces) this.#face(face.map((corner) => points[corner]), blend);
    }
  }

  #line(from: Point, to: Point, width: number, visit: Visit): void {
    const { frame, steps } = this;
    const ends = steps.clipSegment(from, to, steps.linePlanes).map((end) => steps.project(end, frame));
    const [a, b] = ends;
    const direction = a && steps.direction(b[0] - a[0], b[1] - a[1]);
    if (!direction) return;
    const [x, y] = direction;
    const length = (b[0] - a[0]) * x + (b[1] - a[1]) * y;
    const half = steps.halfWidth(width, direction, a, b);
    this.#forEachPixelNear(ends, 2 * half + 1, (pixel, column, row) => {
      const along = (column - a[0]) * x + (row - a[1]) * y;
      const aside = Math.abs((row - a[1]) * x - (column - a[0]) * y);
      const share = steps.coverage(Math.max(-along, along - length), aside, half);
      if (share > 0) visit(pixel, steps.lineDepth(a, b, length > 0 ? along / length : 0), share);
    });
  }

  #face(corners: Point[], visit: Visit): void {
    const { frame, steps } = this;
    const face = clipRing(corners, steps.fillPlanes).map((corner) => steps.project(corner, frame));
    const fan = face.slice(2).map((last, index) => [face[0], face[index + 1], last]);
    const [a, b, c] = fan.sort((p, q) => Math.abs(areaOf(q)) - Math.abs(areaOf(p)))[0] ?? [];
    const area = a ? areaOf([a, b, c]) : 0;
    if (!(Math.abs(area) > 1e-9)) return;
    for (const piece of steps.pieces(face, area)) {
      this.#forEachPixelNear(piece, 1, (pixel, column, row) => {
        const here = [column, row];
        if (piece.some((from, index) => area * areaOf([from, piece[(index + 1) % piece.length], here]) < 0)) return;
        visit(
          pixel,
          (areaOf([here, b, c]) * a[2] + areaOf([a, here, c]) * b[2] + areaOf([a, b, here]) * c[2]) / area,
          1,
        );
      });
    }
  }

  #forEachPixelNear(points: Point[], reach: number, visit: (pixel: number, column: number, row: number) => void): void {
    const { width, height } = this.frame.camera;
    const [[left, right], [top, bottom]] = [width, height].map((size, axis) => {
      const values = points.map((point) => point[axis]);
      return [Math.max(0, Math.floor(Math.min(...values) - reach)), Math.min(size, Math.max(...values) + reach)];
    });
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) visit(row * width + column, column + 0.5, row + 0.5);
    }
  }

  #blender([red, green, blue, given]: Rgba, pass: Pass): Visit {
    const { steps, frame: { theme: { space } } } = this;
    const alpha = pass.test === "hidden" ? steps.hiddenAlpha(given) : given;
    return (pixel, depth, share) => {
      if (alpha === 0 || !steps.passesTest(pass.test, depth, this.#scene[pixel])) return;
      if (steps.writesDepth(pass)) this.#scene[pixel] = depth;
      const [data, at] = [this.#data, 4 * pixel];
      const below = [0, 1, 2].map((channel) => CHANNEL_OF_LEVEL[space][data[at + channel]]);
      steps.blend([red, green, blue, alpha * share], [...below, data[at + 3] / 255]).forEach((value, channel) => {
        data[at + channel] = Math.round(channel < 3 ? levelOf(clampUnit(value), space) : 255 * value);
      });
    };
  }
}

/** Twice a triangle's area on screen, positive when it runs clockwise. */
function areaOf([a, b, c]: Point[]): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}
