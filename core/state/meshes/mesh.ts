import type { MeshRecord, Transform } from "../../format/types.ts";
import type { Bounds } from "../../base/math/bounds.ts";
import { NO_ROTATION, UNIT_SCALE } from "../../base/math/pose.ts";
import type { Drawable } from "../scene/drawable.ts";
import type { Geometry } from "../../format/shapes/geometry.ts";
import { boundsOf, edgesOf, facesOf, normalLinesOf } from "./geometry.ts";

const DEFAULT_COLOR = "#b4b4b4";

/** Keeps the last result, and makes it again only when a key differs. Renderers know geometry by identity. */
class Memo<Value> {
  #last: { keys: readonly unknown[]; value: Value } | undefined;

  get(keys: readonly unknown[], make: () => Value): Value {
    if (!this.#last?.keys.every((key, at) => key === keys[at])) this.#last = { keys, value: make() };
    return this.#last!.value;
  }
}

/** A mesh of the backdrop. Its geometry is made when a frame first needs it, and kept while the mesh only moves. */
export class Mesh {
  #faces: Geometry | undefined;
  #edges: Geometry | undefined;
  readonly #normalLines = new Memo<Geometry>();
  readonly #box = new Memo<Bounds & { kind: "box" }>();
  /** `record` would add the mesh as it is now. A change replaces it, and keeps its vertices. */
  constructor(public record: MeshRecord) {}

  get transform(): Transform {
    return this.record.transform ?? {};
  }

  /** In the mesh's own space. */
  faces(): Geometry {
    return this.#faces ??= facesOf(this.record);
  }

  /** In the mesh's own space. */
  edges(): Geometry {
    return this.#edges ??= edgesOf(this.record);
  }

  /** Already scaled: only the rotation and the translation remain. */
  normalLines(length: number): Geometry {
    const scale = this.transform.scale ?? UNIT_SCALE;
    return this.#normalLines.get([...scale, length], () => normalLinesOf(this.record, scale, length));
  }

  /** Already scaled and rotated: only the translation remains. Nothing for a mesh with no vertices. */
  box(): (Bounds & { kind: "box" }) | undefined {
    if (this.record.positions.length === 0) return undefined;
    const { transform } = this;
    const keys = [...transform.rotation ?? NO_ROTATION, ...transform.scale ?? UNIT_SCALE];
    return this.#box.get(keys, () => ({ kind: "box", ...boundsOf(this.record, transform) }));
  }

  /** What the backdrop draws. */
  solid(): Drawable {
    const { id, transform, color } = this.record;
    return { shape: this.faces(), transform, style: { fill: color ?? DEFAULT_COLOR }, objectId: id };
  }
}
