/**
 * The cameras of these suites, as plain pinhole arithmetic. A case projects a point that it chose and expects the
 * pointer to find it again, so no expected answer comes from the code under test.
 */
import { vec3d } from "wgpu-matrix";
import type { Clip } from "../../../core/base/math/clip.ts";
import type { CameraSpec, Size, Vec3 } from "../../../core/format/types.ts";
import { cosSin, sum } from "../kit/vectors.ts";

export type Pixel = [number, number];

export const SIZE: Size = [320, 240];

const NEAR = 0.1;
const FOV_Y = 60;

/** `point`, moved by each direction times its amount. */
export function moved(point: Vec3, ...steps: (readonly [Vec3, number])[]): Vec3 {
  return steps.reduce<Vec3>((from, [by, amount]) => sum(from, by, amount), point);
}

export interface ViewOptions {
  /** The block whose centre the camera looks at. */
  readonly block?: Vec3;
  /** Degrees from +Z toward +X, and up from the horizon, at which the camera stands. */
  readonly azimuth?: number;
  readonly elevation?: number;
  readonly distance?: number;
  readonly orthoHeight?: number;
  readonly far?: number;
  /** Gives the camera as matrices, for this `clip`. */
  readonly ownMatrices?: Clip;
}

/** A camera that looks at the centre of a block. */
export class View {
  readonly block: Vec3;
  readonly focus: Vec3;
  readonly eye: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  readonly back: Vec3;
  readonly camera: CameraSpec;

  constructor(readonly options: ViewOptions) {
    const { block = [0, 0, 0], azimuth = 0, elevation = 0, distance = 10, orthoHeight, far } = options;
    const [[cosA, sinA], [cosE, sinE]] = [cosSin(azimuth), cosSin(elevation)];
    this.block = block;
    this.focus = sum(block, [1, 1, 1], 0.5);
    this.right = [cosA, 0, -sinA];
    this.up = [-sinA * sinE, cosE, -cosA * sinE];
    this.back = [sinA * cosE, sinE, cosA * cosE];
    this.eye = sum(this.focus, this.back, distance);
    const lens = orthoHeight ? { ortho_height: orthoHeight } : { fov_y: FOV_Y };
    this.camera = options.ownMatrices
      ? this.#matrices(distance, options.ownMatrices)
      : { position: this.eye, look_at: this.focus, ...lens, near: NEAR, far };
  }

  /** The size of a pixel, in blocks, at a point. */
  blocksPerPixel(point: Vec3): number {
    const [cos, sin] = cosSin(FOV_Y / 2);
    return (this.options.orthoHeight ?? 2 * this.#depthOf(point) * sin / cos) / SIZE[1];
  }

  pixelOf(point: Vec3): Pixel {
    const [x, y] = [this.right, this.up].map((axis) => vec3d.dot(vec3d.subtract(point, this.eye), axis));
    return [SIZE[0] / 2 + x / this.blocksPerPixel(point), SIZE[1] / 2 - y / this.blocksPerPixel(point)];
  }

  /** The sight line of a pixel. */
  rayThrough([column, row]: Pixel): { origin: Vec3; dir: Vec3 } {
    const step = this.blocksPerPixel(this.focus);
    const aside = [[this.right, (column - SIZE[0] / 2) * step], [this.up, (SIZE[1] / 2 - row) * step]] as const;
    const origin = this.options.orthoHeight ? moved(this.eye, ...aside) : this.eye;
    return { origin, dir: vec3d.normalize(vec3d.subtract(moved(this.focus, ...aside), origin), [0, 0, 0] as Vec3) };
  }

  #depthOf(point: Vec3): number {
    return vec3d.dot(vec3d.subtract(this.eye, point), this.back);
  }

  /** A perspective with no far plane, about the focus. */
  #matrices(distance: number, clip: Clip): CameraSpec {
    const rotation = [0, 1, 2].flatMap((axis) => [this.right[axis], this.up[axis], this.back[axis], 0]);
    const [cos, sin] = cosSin(FOV_Y / 2);
    const [ofZ, offset] = { reversed: [0, NEAR], forward: [-1, -NEAR], opengl: [-1, -2 * NEAR] }[clip];
    const projection = [cos / sin * SIZE[1] / SIZE[0], 0, 0, 0, 0, cos / sin, 0, 0, 0, 0, ofZ, -1, 0, 0, offset, 0];
    return {
      origin: this.focus,
      view: [...rotation, 0, 0, -distance, 1],
      projection,
      ...clip === "reversed" ? {} : { clip },
    };
  }
}

const ABOVE = { azimuth: 38, elevation: 29 };
const FAR_OUT: Vec3 = [30_000_000, 64, -30_000_000];

/** Looks down −Z at block (0, 0, 0), at 20 px a block. */
export const FLAT: View = new View({ orthoHeight: 12 });

/** Each sees the +X, +Y and +Z sides of what lies near its focus. */
export const VIEWS: Readonly<Record<string, View>> = {
  infinite: new View(ABOVE),
  far_plane: new View({ ...ABOVE, far: 50, block: [-7, -3, -9] }),
  ortho: new View({ ...ABOVE, orthoHeight: 12 }),
  matrices: new View({ ...ABOVE, ownMatrices: "reversed", block: FAR_OUT }),
  opengl: new View({ ...ABOVE, ownMatrices: "opengl" }),
  far_out: new View({ ...ABOVE, block: FAR_OUT }),
  far_out_ortho: new View({ ...ABOVE, orthoHeight: 12, block: FAR_OUT }),
};
