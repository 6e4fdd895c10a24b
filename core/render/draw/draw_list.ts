/**
 * The draw list: a frame's geometry as memory that a GPU can read, kept from one frame to the next.
 *
 * It does not depend on the camera. Points are f32 relative to their item's origin, and an origin is whole blocks in
 * i32 plus a fraction, so a shader subtracts the eye exactly. (A high and a low f32 were turned down: a compiler may
 * reorder their sum.) A moving camera therefore changes one uniform, and a moved node one row.
 */
import { vec3d } from "wgpu-matrix";
import type { Frame } from "../frame/frame.ts";
import { isOnTop } from "../frame/look.ts";
import { jittered } from "../../base/math/camera.ts";
import { ORIGIN } from "../../base/math/pose.ts";
import { DEFAULT_LOOK } from "../../state/scene/drawable.ts";
import type { Scene } from "../../state/scene/scene.ts";
import { fonts } from "../pictures/text/fonts.ts";
import { ListedPages } from "./listed_pages.ts";
import type { Page, Run } from "./page.ts";
import { Planner } from "./planner.ts";
import { RetainedPages } from "./retained_pages.ts";
import { type PackContext, writeRow } from "./rows.ts";
import { type IsUnseen, unseenIn } from "./unseen.ts";
import type { Vec3 } from "../../format/types.ts";

/** How far the eye may stray from the anchor before every row is rewritten. It leaves i32 room for any difference. */
const MAX_EYE_OFFSET = 2 ** 28;
const SOLID_SECTION_UNITS = 1 << 16;

/** What to draw for one frame. Within a bucket and a part, runs are in drawing order. */
export interface Draws {
  /** What the pages' origins are counted from. */
  readonly anchor: Vec3;
  readonly overlays: readonly Run[];
  /** What comes after the post-pass. */
  readonly top: readonly Run[];
}

/** The anchor for an eye: the last one, unless the eye has strayed from it. */
function anchorFor(eye: Vec3, last: Vec3): Vec3 {
  return vec3d.distance(eye, last) < MAX_EYE_OFFSET ? last : vec3d.round(eye, [0, 0, 0] as Vec3);
}

/** The draw list of a backdrop's solids. They are listed last first, so that the first is on top where depths tie. */
export class SolidList {
  readonly #pages = new ListedPages(SOLID_SECTION_UNITS);
  readonly #planner = new Planner(true);
  #anchor = ORIGIN;

  update({ camera, theme, pictures, backdrop }: Frame): { anchor: Vec3; runs: Run[] } {
    const anchor = this.#anchor = anchorFor(camera.eye, this.#anchor);
    const context = { anchor, theme, pictures, look: DEFAULT_LOOK };
    this.#pages.update(backdrop.solids.toReversed(), [], context);
    const runs = this.#planner.plan(this.#pages.pages, jittered(camera), context);
    return { anchor, runs: runs.filter((run) => run.part === "fill") };
  }
}

/** One pass's draw list. */
export class DrawList {
  #below = new RetainedPages(true);
  #above = new RetainedPages(false);
  readonly #overlayPlanner = new Planner(false);
  readonly #topPlanner = new Planner(false);
  #layers = new Map<string, ListedPages>();
  #anchor = ORIGIN;
  #scene: Scene | undefined;
  #mark = 0;
  #themeRevision = 0;
  #fontRevision = 0;

  /** Brings the list up to a frame, at a cost that follows what changed since the last. */
  update(frame: Frame): Draws {
    const { camera, theme, pictures } = frame;
    const anchor = anchorFor(camera.eye, this.#anchor);
    const hasStrayed = anchor !== this.#anchor;
    this.#anchor = anchor;
    const context = { anchor, theme, pictures, look: frame.look };
    const spare: Page[] = [];
    const isUnseen = unseenIn(frame);

    this.#updateNodes(frame, spare, context, isUnseen);
    const [below, above] = [this.#below.pages, this.#above.pages];
    if (hasStrayed || theme.revision !== this.#themeRevision) {
      for (const page of [...below, ...above]) for (const slot of page.slots) writeRow(slot, context);
    }
    this.#themeRevision = theme.revision;
    const { immediate, top } = this.#updateLayers(frame, spare, context, isUnseen);
    return {
      anchor,
      overlays: this.#overlayPlanner.plan([...below, ...immediate, ...above], camera, context),
      top: this.#topPlanner.plan(top, camera, context),
    };
  }

  #updateNodes({ scene }: Frame, spare: Page[], context: PackContext, isUnseen: IsUnseen): void {
    // A new font may change any text, so all is packed again, as for a new scene.
    if (this.#fontRevision !== fonts.revision) this.#scene = undefined;
    this.#fontRevision = fonts.revision;
    let changed = scene === this.#scene ? scene.journal.since(this.#mark) : undefined;
    if (scene !== this.#scene) {
      for (const layer of this.#layers.values()) spare.push(...layer.pages);
      this.#layers.clear();
    }
    if (!changed) {
      spare.push(...this.#below.pages, ...this.#above.pages);
      [this.#below, this.#above] = [new RetainedPages(true), new RetainedPages(false)];
      changed = scene.nodes();
    }
    this.#scene = scene;
    this.#mark = scene.journal.mark();
    this.#below.update(changed, spare, context, isUnseen);
    this.#above.update(changed, spare, context, isUnseen);
  }

  #updateLayers(
    { layers }: Frame,
    spare: Page[],
    context: PackContext,
    isUnseen: IsUnseen,
  ): Record<"immediate" | "top", Page[]> {
    const old = this.#layers;
    const [immediate, top]: Page[][] = [[], []];
    this.#layers = new Map();
    for (const layer of layers) {
      const pages = old.get(layer.name) ?? new ListedPages();
      old.delete(layer.name);
      this.#layers.set(layer.name, pages);
      pages.update(layer.items.filter((item) => !isUnseen(item)), spare, context);
      (isOnTop(layer) ? top : immediate).push(...pages.pages);
    }
    return { immediate, top };
  }
}
