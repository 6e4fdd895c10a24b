/**
 * The overlay pass as a sequence of strokes, read from the scene in f64 and not from the draw list. The CPU renderer,
 * the pixel oracle and `explain` all consume it.
 */
import type { Frame, LayerContent } from "../frame/frame.ts";
import {
  type DepthTest,
  FIGURE_PADDING,
  HIDDEN_ALPHA,
  isOnTop,
  type Part,
  PARTS,
  SQUARE_BELOW,
  TESTS_OF_MODE,
} from "../frame/look.ts";
import { focalLength } from "../../base/math/camera.ts";
import type { Rgba } from "../../base/math/color.ts";
import {
  capOf,
  depthModeOf,
  type Drawable,
  edgeColorOf,
  fillColorOf,
  isFilled,
  pointColor,
  widthOf,
} from "../../state/scene/drawable.ts";
import { forEachLine, hasSimpleLines, joinsCurves, lineTraitsOf } from "../frame/lines.ts";
import { type Geometry, NUMBERS_PER_FACE, NUMBERS_PER_SEGMENT } from "../../format/shapes/geometry.ts";
import type { Sprite } from "../../format/shapes/sprite.ts";
import { spritesOfLabel } from "../pictures/text/layout.ts";
import { lower } from "../../format/shapes/table.ts";
import { OverlayNode } from "../../state/scene/node.ts";
import { facePieces } from "./face_pieces.ts";
import { Footprint } from "./footprint.ts";
import { dashed, legsOf, type Spot } from "./legs.ts";
import { piecesOf } from "./line_pieces.ts";
import { outlineEndOn, outlineFace, outlineSegment, projectedLength } from "./outline.ts";
import { Patchwork } from "./patchwork.ts";
import type { Piece } from "./piece.ts";
import { outlinePlane, planeShading } from "./plane_sprite.ts";
import { Projector } from "./projector.ts";
import { type Shading, shadingOf } from "./sprite_shading.ts";
import { DashCount } from "../frame/dash_count.ts";
import { isVast } from "../frame/size.ts";

/** Between these projected lengths, in pixels, a segment may be drawn as a rectangle or as a square. */
const EITHER_FORM = { from: 1 / 32, to: 1 / 8 };

/** Something drawn, and where it came from. */
export interface Source {
  /** An `OverlayNode`, unless it is a layer's. */
  readonly item: Drawable;
  readonly layer?: LayerContent;
}

/** One primitive, in one step of the pass. The object is reused for the next, so copy what must be kept. */
export interface Stroke {
  source: Source;
  part: Part;
  test: DepthTest;
  /** In the blend space, with the hidden step's alpha already applied. */
  color: Rgba;
  footprint: Footprint;
  /** The other form that the rules allow for it, if any. */
  alternative: Footprint | undefined;
  /** The colours of a sprite or a patchwork, in place of `color`. */
  shading: Shading | undefined;
  /** It is a sprite that lies in a plane. */
  isInPlane: boolean;
}

/** Each shape's geometry without its faces, and with them. */
const loweredShapes = [0, 1].map(() => new WeakMap<Drawable["shape"], Geometry>());

function geometryOf({ shape, style }: Drawable, part: Part, keeps: boolean): Geometry {
  const filled = (keeps || part === "fill") && isFilled(shape, style), known = loweredShapes[Number(filled)];
  const geometry = known.get(shape) ?? lower(shape, filled);
  if (keeps) known.set(shape, geometry);
  return geometry;
}

/** A frame's visible nodes and immediate shapes, in drawing order within a bucket. */
export function sourcesOf({ scene, layers }: Frame): Source[] {
  const nodes = scene.sortedNodes().filter((node) => node.visible);
  return [
    ...nodes.filter((node) => node.order < 0).map((item) => ({ item })),
    ...layers.flatMap((layer) => layer.items.map((item) => ({ item, layer }))),
    ...nodes.filter((node) => node.order >= 0).map((item) => ({ item })),
  ];
}

/** Visits every primitive that is left after clipping, in the order that they are drawn. `atPostPass` runs in its turn. */
export function forEachStroke(
  frame: Frame,
  sources: readonly Source[],
  visit: (stroke: Stroke) => void,
  atPostPass?: () => void,
): void {
  const tracer = new Tracer(frame, visit);
  for (const isTop of [false, true]) {
    if (isTop) atPostPass?.();
    for (const bucket of frame.buckets) {
      const inBucket = sources.filter(({ item, layer }) => depthModeOf(item) === bucket && isOnTop(layer) === isTop);
      for (const part of PARTS) {
        for (const test of TESTS_OF_MODE[bucket]) for (const source of inBucket) tracer.trace(source, part, test);
      }
    }
  }
}

class Tracer {
  readonly #projector: Projector;
  readonly #keepsGeometry: boolean;
  readonly #footprint = new Footprint();
  readonly #alternative = new Footprint();
  /** An x-ray line is traced a second time, for its hidden step. */
  readonly #dashCounts = [new DashCount(), new DashCount()];

  constructor(readonly frame: Frame, readonly visit: (stroke: Stroke) => void) {
    this.#projector = new Projector(frame.camera);
    this.#keepsGeometry = !isVast(frame);
  }

  trace(source: Source, part: Part, test: DepthTest): void {
    const { item } = source;
    const full = part === "fill" ? fillColorOf(item, this.frame.theme) : edgeColorOf(item, this.frame.theme);
    if (!full) return;
    if (part === "sprite" && item instanceof OverlayNode && item.cost.spriteTriangles === 0) return;
    const geometry = geometryOf(item, part, this.#keepsGeometry);
    if (part === "sprite" && geometry.sprites.length + geometry.labels.length === 0) return;
    const color: Rgba = test === "hidden" ? [full[0], full[1], full[2], full[3] * HIDDEN_ALPHA] : full;
    const stroke = {
      source,
      part,
      test,
      color,
      footprint: this.#footprint,
      alternative: undefined,
      shading: undefined,
      isInPlane: false,
    };
    this.#projector.place(item.transform);
    this.#footprint.lineWidth = 0;
    if (part === "fill") this.#traceFaces(stroke, geometry);
    else if (part === "edge") this.#traceLines(stroke, geometry);
    else this.#traceSprites(stroke, geometry);
  }

  #traceFaces(stroke: Stroke, { faces, faceColors }: Geometry): void {
    const { look, theme } = this.frame;
    if (look.isSmooth || faceColors.length > 0) {
      const pieces = facePieces(
        this.#projector,
        faces,
        (corner) => pointColor(faceColors[corner], stroke.color, theme),
      );
      for (const piece of pieces) this.#visitPieces(stroke, [piece], faceColors.length > 0);
      return;
    }
    for (let at = 0; at < faces.length; at += NUMBERS_PER_FACE) {
      const corners = this.#projector.project(faces, at, 4);
      if (corners === 0) continue;
      outlineFace(this.#projector, corners, stroke.footprint);
      this.visit(stroke);
    }
  }

  #traceLines(stroke: Stroke, geometry: Geometry): void {
    const { camera, look, theme } = this.frame;
    const { item } = stroke.source, style = item.style ?? {}, cap = capOf(item, look);
    const { dash, width_blocks } = style;
    if (!look.isSmooth && cap === "square" && hasSimpleLines(lineTraitsOf(geometry), item, look)) {
      return this.#traceSegments(stroke, geometry, widthOf(item) * camera.pixelRatio);
    }
    const { segments, segmentColors } = geometry;
    const colorOf = (end: number) => pointColor(segmentColors[end], stroke.color, theme);
    const half = width_blocks ? width_blocks / 2 * focalLength(camera) : widthOf(item) / 2 * camera.pixelRatio;
    const halfAt = ({ overW }: Spot) => width_blocks ? half * overW : half;
    const dashCount = this.#dashCounts[Number(stroke.test === "hidden")];
    forEachLine(geometry, joinsCurves(item, look), (first, count, closed) => {
      const legsFrom = (shortest: number) =>
        legsOf(this.#projector, segments, { first, count, closed }, colorOf, cap, shortest);
      const solid = legsFrom(SQUARE_BELOW);
      const legs = dash ? dashed(solid, dash, cap === "round" ? cap : "butt", camera, dashCount) : solid;
      const pieces = piecesOf(legs, style, halfAt, look.isSmooth);
      if (count === 1 && solid[0]?.length <= EITHER_FORM.to) {
        const isDot = solid[0].length === 0, other = legsFrom(isDot ? EITHER_FORM.from : EITHER_FORM.to);
        for (const piece of isDot === (other[0].length === 0) ? [] : piecesOf(other, style, halfAt, look.isSmooth)) {
          piece.isAlternative = true;
          pieces.push(piece);
        }
      }
      this.#visitPieces(stroke, pieces, segmentColors.length > 0);
    });
  }

  #visitPieces(stroke: Stroke, pieces: readonly Piece[], hasOwnColors: boolean): void {
    if (pieces.length === 0) return;
    const patchwork = stroke.footprint = new Patchwork(
      pieces,
      this.frame.look.isSmooth,
      hasOwnColors,
      this.frame.camera,
    );
    stroke.shading = patchwork.shading;
    this.visit(stroke);
  }

  /** The engine's own look, which needs no pieces. */
  #traceSegments(stroke: Stroke, { segments }: Geometry, width: number): void {
    const projector = this.#projector;
    stroke.footprint.lineWidth = width;
    for (let at = 0; at < segments.length; at += NUMBERS_PER_SEGMENT) {
      if (projector.project(segments, at, 2) === 0) continue;
      const length = projectedLength(projector);
      const endOn = length < SQUARE_BELOW;
      (endOn ? outlineEndOn : outlineSegment)(projector, width, stroke.footprint);
      stroke.alternative = length >= EITHER_FORM.from && length <= EITHER_FORM.to ? this.#alternative : undefined;
      if (stroke.alternative) (endOn ? outlineSegment : outlineEndOn)(projector, width, stroke.alternative);
      this.visit(stroke);
    }
  }

  #traceSprites(stroke: Stroke, { sprites, labels }: Geometry): void {
    for (const sprite of sprites) this.#traceSprite(stroke, sprite);
    for (const label of labels) {
      if (!label.look.plane && this.#projector.project(label.anchor, 0, 1) === 0) continue;
      for (const sprite of spritesOfLabel(label)) this.#traceSprite(stroke, sprite);
    }
  }

  #traceSprite(stroke: Stroke, sprite: Sprite): void {
    stroke.isInPlane = sprite.plane !== undefined;
    stroke.shading = sprite.plane ? this.#placeInPlane(stroke, sprite) : this.#placeUpright(stroke, sprite);
    if (stroke.shading) this.visit(stroke);
  }

  #placeInPlane({ footprint, color }: Stroke, sprite: Sprite): Shading | undefined {
    const region = this.frame.pictures.regionOf(sprite.picture);
    const map = outlinePlane(this.#projector, sprite, region, footprint);
    return map && planeShading(sprite, region, map, color, this.frame.theme.space);
  }

  #placeUpright({ footprint, color }: Stroke, { anchor, rect, inBlocks, picture }: Sprite): Shading | undefined {
    const { camera, pictures, theme } = this.frame;
    const { columns, rows, depths, ws } = this.#projector;
    if (this.#projector.project(anchor, 0, 1) === 0) return undefined;
    const scale = inBlocks ? focalLength(camera) / ws[0] : camera.pixelRatio;
    const [left, top, right, bottom] = rect.map((side, at) => (at % 2 === 0 ? columns : rows)[0] + side * scale);
    const padding = picture.kind === "figure" ? FIGURE_PADDING : 0;
    footprint.setRectangle(left - padding, top - padding, right + padding, bottom + padding);
    footprint.setDepthPlane(0, 0, depths[0], 0, 0);
    footprint.setDepthRange(depths[0], depths[0], 0);
    return shadingOf(picture.kind, pictures.regionOf(picture), [left, top, right, bottom], color, theme.space);
  }
}
