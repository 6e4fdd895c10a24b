/**
 * The draw list: a frame's geometry as memory that a GPU can read, kept from one frame to the next.
 *
 * It does not depend on the camera. Points are f32 relative to their item's origin, and an origin is whole blocks in
 * i32 plus a fraction, so a shader subtracts the eye exactly. (A high and a low f32 were turned down: a compiler may
 * reorder their sum.) A moving camera therefore changes one uniform, and a moved node one row.
 */
import { vec3d } from "wgpu-matrix";
import type { Vec3 } from "../../format/values.ts";
import type { Frame } from "../frame/frame.ts";
import { jittered } from "../../base/math/camera.ts";
import { ORIGIN } from "../../base/math/pose.ts";
import type { Scene } from "../../state/scene/scene.ts";
import { ListedPages } from "./listed_pages.ts";
import type { Page, Run } from "./page.ts";
import { Planner } from "./planner.ts";
import { RetainedPages } from "./retained_pages.ts";
import { type PackContext, writeRow } from "./rows.ts";

/** How far the eye may stray from the anchor before every row is rewritten. It leaves i32 room for any difference. */
const MAX_EYE_OFFSET = 2 ** 28;
const SOLID_SECTION_UNITS = 1 << 16;

/** What to draw for one frame. Within a bucket and a part, runs are in drawing order. */
export interface Draws {
  /** What the pages' origins are counted from. */
  readonly anchor: Vec3;
  readonly solids: readonly Run[];
  readonly overlays: readonly Run[];
}

/** One renderer's draw list. */
export class DrawList {
  readonly #below = new RetainedPages();
  readonly #above = new RetainedPages();
  readonly #solids = new ListedPages(SOLID_SECTION_UNITS);
  readonly #solidPlanner = new Planner(true);
  readonly #overlayPlanner = new Planner(false);
  #layers = new Map<string, ListedPages>();
  #anchor = ORIGIN;
  #scene: Scene | undefined;
  #mark = 0;
  #themeRevision = 0;

  /** Brings the list up to a frame, at a cost that follows what changed since the last. */
  update(frame: Frame): Draws {
    const { camera, theme, pictures } = frame;
    const hasStrayed = !(vec3d.distance(camera.eye, this.#anchor) < MAX_EYE_OFFSET);
    if (hasStrayed) this.#anchor = vec3d.round(camera.eye, [0, 0, 0] as Vec3);
    const context = { anchor: this.#anchor, theme, pictures };
    const spare: Page[] = [];

    this.#updateNodes(frame.scene, spare, context);
    const [below, above] = [this.#below.pages, this.#above.pages];
    if (hasStrayed || theme.revision !== this.#themeRevision) {
      for (const page of [...below, ...above]) for (const slot of page.slots) writeRow(slot, context);
    }
    this.#themeRevision = theme.revision;
    const immediate = this.#updateLayers(frame, spare, context);
    this.#solids.update(frame.backdrop.solids, spare, context);
    return {
      anchor: this.#anchor,
      solids: this.#solidPlanner.plan(this.#solids.pages, jittered(camera), context),
      overlays: this.#overlayPlanner.plan([...below, ...immediate, ...above], camera, context),
    };
  }

  #updateNodes(scene: Scene, spare: Page[], context: PackContext): void {
    let changed = scene === this.#scene ? scene.journal.since(this.#mark) : undefined;
    if (scene !== this.#scene) { for (const layer of this.#layers.values()) layer.clear(spare); }
    if (!changed) {
      this.#below.clear(spare);
      this.#above.clear(spare);
      changed = scene.nodes();
    }
    this.#scene = scene;
    this.#mark = scene.journal.mark();
    this.#below.update(changed.filter((node) => node.order < 0), spare, context);
    this.#above.update(changed.filter((node) => node.order >= 0), spare, context);
  }

  #updateLayers({ layers }: Frame, spare: Page[], context: PackContext): Page[] {
    const old = this.#layers;
    this.#layers = new Map();
    return layers.flatMap(({ name, items }) => {
      const pages = old.get(name) ?? new ListedPages();
      old.delete(name);
      this.#layers.set(name, pages);
      pages.update(items, spare, context);
      return pages.pages;
    });
  }
}
