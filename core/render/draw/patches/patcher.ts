/** Makes one view's patches, for the parts of items that pages do not hold. */
import { errorAt, FindingError } from "../../../base/finding.ts";
import type { Camera } from "../../../base/math/camera.ts";
import type { Rgba } from "../../../base/math/color.ts";
import type { Geometry } from "../../../format/shapes/geometry.ts";
import type { LiteralColor } from "../../../format/types.ts";
import { type Drawable, edgeColorOf, fillColorOf, type Look, pointColor } from "../../../state/scene/drawable.ts";
import type { Theme } from "../../../state/scene/theme.ts";
import { DashCount } from "../../frame/dash_count.ts";
import type { Part } from "../../frame/look.ts";
import { writeFaces } from "./faces.ts";
import { writeLines } from "./lines.ts";
import { PatchList } from "./patch_list.ts";
import { Tiles } from "./tiles.ts";

/** A long line takes a patch for each tile that it crosses, so no cost or budget holds their number down. */
const MAX_PATCHES = 750_000;
const MAX_LEGS_IN_TILES = 5_000_000;

/** Consecutive patches of a list. */
export interface PatchRange {
  readonly patches: PatchList;
  readonly from: number;
  readonly to: number;
}

type OwnColors = readonly (LiteralColor | undefined)[];

const resolvedColors = new WeakMap<OwnColors, { theme: Theme; ofStyle: Rgba; colors: Rgba[] }>();

/** The colour of each point. Parsing them costs more than projecting, so they are kept until the style's changes. */
function colorsOf(own: OwnColors, ofStyle: Rgba, theme: Theme): (point: number) => Rgba {
  if (own.length === 0) return () => ofStyle;
  let kept = resolvedColors.get(own);
  if (kept?.theme !== theme || kept.ofStyle[3] !== ofStyle[3]) {
    const colors: Rgba[] = [];
    own.forEach((color, at) => colors[at] = color === own[at - 1] ? colors[at - 1] : pointColor(color, ofStyle, theme));
    resolvedColors.set(own, kept = { theme, ofStyle, colors });
  }
  const { colors } = kept;
  return (point) => own[point] ? colors[point] : ofStyle;
}

export class Patcher {
  camera!: Camera;
  tiles = new Tiles(0, 0);
  dashCount = new DashCount();
  list = new PatchList();
  readonly #lists = [this.list];
  #used = 0;

  /** Forgets the last view's patches. */
  begin(camera: Camera): void {
    this.camera = camera;
    this.dashCount = new DashCount();
    this.#used = this.tiles.listed = 0;
    this.#nextList();
  }

  /** Adds the faces or the lines of an item. */
  add(item: Drawable, geometry: Geometry, part: Part, look: Look, theme: Theme): PatchRange[] {
    const [firstList, firstPatch] = [this.#used - 1, this.list.count];
    if (part === "fill") {
      const colorOf = colorsOf(geometry.faceColors, fillColorOf(item, theme)!, theme);
      writeFaces(this, geometry, item.transform, look.isSmooth, colorOf);
    } else {
      const { width, height } = this.camera;
      if (this.tiles.width !== width || this.tiles.height !== height) this.tiles = new Tiles(width, height);
      const colorOf = colorsOf(geometry.segmentColors, edgeColorOf(item, theme), theme);
      writeLines(this, geometry, item, look, colorOf);
    }
    return this.#lists.slice(firstList, this.#used).map((patches, index) => {
      return { patches, from: index === 0 ? firstPatch : 0, to: patches.count };
    });
  }

  /** Goes on in another list. A line that is cut so may blend twice at that joint. */
  makeRoom(): void {
    this.tiles.flush(this.list);
    const patches = this.#lists.slice(0, this.#used).reduce((sum, list) => sum + list.count, 0);
    if (patches > MAX_PATCHES || this.tiles.listed > MAX_LEGS_IN_TILES) {
      const message = "this frame shows more smooth or coloured faces and styled lines than a GPU can be given";
      throw new FindingError(errorAt([], "limit", message, "show fewer, or draw it with the CPU rasteriser"));
    }
    this.#nextList();
  }

  /** Makes the lists ready to upload. */
  finish(): void {
    this.#lists.length = this.#used;
    for (const list of this.#lists) list.finish();
  }

  #nextList(): void {
    this.list = this.#lists[this.#used++] ??= new PatchList();
    this.list.clear();
  }
}
