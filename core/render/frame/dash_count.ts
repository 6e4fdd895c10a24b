import { errorAt, FindingError } from "../../base/finding.ts";

const MAX_DASHES = 500_000;

/** The dashes of one view. Their number depends on the camera, so no cost or budget can hold it down. */
export class DashCount {
  #count = 0;

  /** Call it before a stretch of a line is cut up. Throws a `FindingError` once there are too many. */
  add(length: number, period: number): void {
    this.#count += Math.floor(length / period);
    if (this.#count <= MAX_DASHES) return;
    const message = `this frame shows more than ${MAX_DASHES} dashes, the most that can be drawn`;
    throw new FindingError(errorAt([], "limit", message, "use a longer `dash`, or solid lines where they are dense"));
  }
}
