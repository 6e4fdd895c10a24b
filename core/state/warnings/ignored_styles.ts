/** Warns of a style key that has nothing to act on. What a shape has is read from its cost and from what it lowers to. */
import { type Finding, NO_FINDINGS, type Path, warningAt } from "../../base/finding.ts";
import type { Cost } from "../../format/shapes/kind.ts";
import { kindOf, lower } from "../../format/shapes/table.ts";
import type { CreateOp, FrameRecord, Shape, Style } from "../../format/types.ts";
import { style as styleSchema, STYLE_NEEDS, type StyledPart } from "../../format/values.ts";
import type { Changes } from "../scene/scene.ts";

const NEEDS = new Map(Object.entries(styleSchema.shape).map(([key, field]) => [key, STYLE_NEEDS.get(field)?.part]));

/** Each warning is given once for a kind of shape and a key. */
export class IgnoredStyles {
  readonly #told = new Set<string>();
  /** A shape of each kind, since a node may keep only its kind. It is lowered once, and only if a style asks. */
  readonly #examples = new Map<string, { readonly shape: Shape; hasCurves?: boolean }>();
  #found: readonly Finding[] = NO_FINDINGS;

  /** For a batch that has been applied. A style is judged against the shape that the batch leaves its node with. */
  inBatch(ops: readonly CreateOp[], { changed, shaping, styling }: Changes): readonly Finding[] {
    this.#found = NO_FINDINGS;
    for (let at = 0; at < shaping.length; at++) this.#remember(ops[shaping[at]].shape, changed[shaping[at]]!);
    for (let next = 0; next < styling.length; next++) {
      const at = styling[next];
      const { live, shape, cost } = changed[at]!;
      if (live) this.#judge(shape, cost, ops[at].style!, ["ops", at]);
    }
    return this.#found;
  }

  inFrame({ layers }: FrameRecord): readonly Finding[] {
    this.#found = NO_FINDINGS;
    for (const [name, items] of Object.entries(layers ?? {})) {
      items.forEach(({ shape, style }, at) => {
        if (!style) return;
        const cost = kindOf(shape).cost(shape);
        this.#remember(shape, cost);
        this.#judge(shape, cost, style, ["layers", name, at]);
      });
    }
    return this.#found;
  }

  /** `judged` is what a style will meet, which a later op may have made from another shape. */
  #remember(shape: Shape, judged: { readonly segments: number }): void {
    if (judged.segments === 0 || this.#examples.has(shape.kind) || kindOf(shape).cost(shape).segments === 0) return;
    this.#examples.set(shape.kind, { shape });
  }

  #has(part: StyledPart, shape: Shape, cost: Cost): boolean {
    // A sprite that faces the camera takes no surface bias.
    if (part === "plane") return cost.spriteTriangles === 0 || kindOf(shape).onSurface?.(shape) === true;
    if (part === "faces") return cost.faceTriangles > 0;
    const example = part === "curves" && cost.segments > 0 && this.#examples.get(shape.kind);
    return example ? example.hasCurves ??= lower(example.shape, false).paths.length > 0 : cost.segments > 0;
  }

  #judge(shape: Shape, cost: Cost, style: Style, place: Path): void {
    const hasOnlyFaces = cost.segments + cost.spriteTriangles === 0;
    // An empty shape may be a placeholder, whose style is for what comes later.
    if (hasOnlyFaces && cost.faceTriangles === 0) return;
    for (const key in style) {
      const part = key === "color" && hasOnlyFaces && style.fill != null ? "lines" : NEEDS.get(key);
      if (!part || style[key as keyof Style] == null || this.#has(part, shape, cost)) continue;
      if (this.#told.has(`${shape.kind} ${key}`)) continue;
      this.#told.add(`${shape.kind} ${key}`);
      const message = `\`${key}\` does nothing here: this "${shape.kind}" has no ${part}`;
      const canBeSolid = part === "faces" && "solid" in kindOf(shape).schema.shape;
      const help = canBeSolid ? 'give the shape "solid":true to fill it' : undefined;
      this.#found = [...this.#found, warningAt([...place, "style", key], "ignored-style", message, help)];
    }
  }
}
