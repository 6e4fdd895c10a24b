import { type DepthTest, SURFACE_BIAS, surfacePull, surfaceReach } from "../frame/look.ts";
import type { Camera } from "../../base/math/camera.ts";
import { depthStep } from "../../base/math/clip.ts";
import { isOnSurface } from "../../state/scene/drawable.ts";
import type { Stroke } from "./strokes.ts";

/** Equal depth is neither visible nor hidden. */
export function passesTest(test: DepthTest, depth: number, sceneDepth: number): boolean {
  return test === "always" || (test === "visible" ? depth > sceneDepth : depth < sceneDepth);
}

/** The depth that overlays are tested against, and the surface bias that is worked out from it. */
export class SceneDepth {
  readonly #pull: ReturnType<typeof surfacePull>;
  readonly #reach: number;

  /** Without `values`, the depth is 0 everywhere. `step` is the gap between two depths that the engine can store. */
  constructor(
    readonly camera: Camera,
    readonly values: Float32Array | undefined,
    readonly step: number = depthStep(camera.clip),
  ) {
    this.#pull = surfacePull(camera);
    this.#reach = surfaceReach(camera);
  }

  at(column: number, row: number): number {
    return this.values ? this.values[row * this.camera.width + column] : 0;
  }

  /** The pixels over which the scene's slope counts for a stroke, besides its width. It is 0 for one that gets no bias. */
  reachOf({ source: { item }, part, isInPlane }: Stroke): number {
    return (part === "sprite" && !isInPlane) || !isOnSurface(item) ? 0 : this.#reach;
  }

  /** The depth that the surface bias adds, where the scene has this slope. */
  bias(depth: number, reach: number, width: number, slope: number): number {
    const { ofZ, ofW } = this.#pull;
    const pull = Math.sqrt(
      (ofZ[0] - depth * ofW[0]) ** 2 + (ofZ[1] - depth * ofW[1]) ** 2 + (ofZ[2] - depth * ofW[2]) ** 2,
    );
    const pixels = reach + SURFACE_BIAS.reachPerWidth * width;
    return pull + SURFACE_BIAS.relative * depth + pixels * (slope + this.step) + this.step;
  }

  /** The change of depth a pixel. By default the gentler side counts, so that a silhouette is not taken for a slope. */
  slopeAt(column: number, row: number, side: (a: number, b: number) => number = Math.min): number {
    const { width, height } = this.camera;
    const here = this.at(column, row);
    const across = (to: number) => Math.abs(this.at(mirrored(to, width), row) - here);
    const down = (to: number) => Math.abs(this.at(column, mirrored(to, height)) - here);
    return side(across(column - 1), across(column + 1)) + side(down(row - 1), down(row + 1));
  }

  /** The depth that a stroke is tested with at a pixel. `reach` is from {@linkcode reachOf}. */
  testedDepth({ footprint }: Stroke, reach: number, column: number, row: number): number {
    const depth = footprint.depthAt(column + 0.5, row + 0.5);
    if (reach === 0) return depth;
    return depth + this.bias(depth, reach, footprint.widthAt(column + 0.5, row + 0.5), this.slopeAt(column, row));
  }
}

/** A coordinate one step outside the screen, reflected back into it. */
function mirrored(coordinate: number, size: number): number {
  return Math.max(0, size - 1 - Math.abs(size - 1 - Math.abs(coordinate)));
}
