import type { Rgba } from "../../base/math/color.ts";
import { defaultsOf } from "../../format/check/normal_form.ts";
import { Geometry } from "../../format/shapes/geometry.ts";
import { kindOf } from "../../format/shapes/table.ts";
import { style as styleSchema } from "../../format/values.ts";
import type { Theme } from "./theme.ts";
import type { Cap, DepthMode, LiteralColor, Shape, Style, Transform } from "../../format/types.ts";

/** The defaults that the declaration gives as JSON. Read no key whose default it gives in words. */
export const DEFAULT_STYLE = defaultsOf(styleSchema) as { readonly [Key in keyof Style]-?: NonNullable<Style[Key]> };

/** How an engine draws all its lines and fills. */
export interface Look {
  /** Whether edges are anti-aliased. */
  readonly isSmooth: boolean;
  /** The cap of a style that gives none. */
  readonly cap: Cap;
}

/** What a header that sets nothing gives. */
export const DEFAULT_LOOK: Look = { isSmooth: false, cap: "square" };

/** Something to draw: a retained node, a shape that a layer emits, or a solid of the backdrop. */
export interface Drawable {
  /** What is drawn: a shape of the format, or the lines and faces that one was turned into. */
  readonly shape: Shape | Geometry;
  /** Where it stands. Default: at the origin. */
  readonly transform?: Transform | null;
  /** How it is drawn. Default: brass edges. */
  readonly style?: Style | null;
  /** It lies on a surface of the scene, so it is drawn with the surface bias. */
  readonly onSurface?: boolean;
  /** What a solid writes to the backdrop's object ids; 0 is no object. */
  readonly objectId?: number;
}

function defaultFillAlpha(shape: Shape | Geometry): number | undefined {
  return shape instanceof Geometry ? undefined : kindOf(shape).defaultFillAlpha;
}

export function isFilled(shape: Shape | Geometry, style: Style | null | undefined): boolean {
  return style?.fill != null || defaultFillAlpha(shape) !== undefined;
}

export function isOnSurface({ onSurface, shape, style }: Drawable): boolean {
  return style?.on_surface ?? onSurface ?? (!(shape instanceof Geometry) && kindOf(shape).onSurface?.(shape) === true);
}

export function depthModeOf({ style }: Drawable): DepthMode {
  return style?.depth ?? DEFAULT_STYLE.depth;
}

export function widthOf({ style }: Drawable): number {
  return style?.width ?? style?.width_px ?? DEFAULT_STYLE.width;
}

export function capOf({ style }: Drawable, look: Look): Cap {
  return style?.cap ?? look.cap;
}

/** The colour of edges and sprites. */
export function edgeColorOf({ style }: Drawable, theme: Theme): Rgba {
  return theme.resolve(style?.color ?? DEFAULT_STYLE.color);
}

/** The colour of faces, or nothing when they are not drawn. */
export function fillColorOf(drawable: Drawable, theme: Theme): Rgba | undefined {
  if (drawable.style?.fill != null) return theme.resolve(drawable.style.fill);
  const fraction = defaultFillAlpha(drawable.shape);
  if (fraction === undefined) return undefined;
  const [r, g, b, a] = edgeColorOf(drawable, theme);
  return [r, g, b, a * fraction];
}

/** The colour of a point that may have one of its own. */
export function pointColor(own: LiteralColor | undefined, ofStyle: Rgba, theme: Theme): Rgba {
  if (!own) return ofStyle;
  const [red, green, blue, alpha] = theme.resolve(own);
  return [red, green, blue, alpha * ofStyle[3]];
}
