import { FindingError } from "../../base/finding.ts";
import type { RayQuery } from "../../format/records/raycast.ts";
import { rayError } from "../refusals/rays.ts";

/** The furthest that a ray reaches, whatever its `max`. */
export const MAX_RAY_DISTANCE = 4096;

/** Where a ray starts, which way it goes and how far. */
export type RaySpec = Pick<RayQuery, "origin" | "dir" | "max">;

/** Lets a hit at exactly `max` count though its distance was rounded upwards. */
const ROUNDING = 1 + 2 ** -49;

/**
 * A valid ray: origin + t · direction. The direction is not normalised, since rounding it would turn the ray off the
 * edges and corners that it passes through exactly. A distance is t · `length`.
 */
export class Ray {
  // Starting as NaN keeps the fields unboxed, so aiming a ray again allocates nothing.
  x = NaN;
  y = NaN;
  z = NaN;
  dx = NaN;
  dy = NaN;
  dz = NaN;
  length = NaN;
  /** The greatest distance of a hit. */
  reach = NaN;

  /** Throws a `FindingError` for a ray that is not valid. */
  aim(spec: RaySpec): this {
    const error = rayError(spec);
    if (error) throw new FindingError(error);
    const { origin, dir, max } = spec;
    // A power of two changes no digit, and keeps the squares within range.
    const size = Math.abs(dir[0]) + Math.abs(dir[1]) + Math.abs(dir[2]);
    const scale = size > 1e100 ? 2 ** -700 : size < 1e-100 ? 2 ** 700 : 1;
    this.x = origin[0];
    this.y = origin[1];
    this.z = origin[2];
    // Adding 0 turns −0 into 0.
    this.dx = dir[0] * scale + 0;
    this.dy = dir[1] * scale + 0;
    this.dz = dir[2] * scale + 0;
    this.length = Math.sqrt(this.dx * this.dx + this.dy * this.dy + this.dz * this.dz);
    this.reach = Math.min(max, MAX_RAY_DISTANCE) * ROUNDING;
    return this;
  }
}
