import type { Vec3 } from "../format/values.ts";

/** A rectangle that faces the camera. */
export interface Sprite {
  readonly anchor: Vec3;
}
