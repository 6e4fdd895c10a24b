/** Lists a frame's draws: the pages' runs, with the primitives that f32 would misplace swapped for projected ones, and with this view's patches. */
import { type Part, PARTS, shadeOfFace } from "../frame/look.ts";
import type { Camera } from "../../base/math/camera.ts";
import { srgbToLinear } from "../../base/math/color.ts";
import { ORIGIN, poseMatrix } from "../../base/math/pose.ts";
import { fillColorOf } from "../../state/scene/drawable.ts";
import type { Theme } from "../../state/scene/theme.ts";
import { type Geometry, NUMBERS_PER_FACE } from "../../format/shapes/geometry.ts";
import { continues, packPages, type Page, type Run } from "./page.ts";
import { Patcher } from "./patches/patcher.ts";
import { Precision } from "./precision.ts";
import { preclip } from "./preclip.ts";
import type { PackContext } from "./rows.ts";
import { type Slot, slotOf } from "./slot.ts";
import type { Style } from "../../format/types.ts";

/** Each swap splits a draw call. Past this many in a slot, everything between its first and last is swapped as one. */
const MAX_SWAPS_PER_SLOT = 256;

/** Primitives `from` up to but not including `to` of a page, and what is drawn in their place. */
interface Swap {
  readonly slot: Slot;
  readonly part: Part;
  readonly from: number;
  readonly to: number;
  readonly projected: Slot[];
}

export class Planner {
  #projectedPages: Page[] = [];
  readonly #patcher = new Patcher();

  /** The faces of solids are shaded by their normals, which projecting them loses, so those are shaded here. */
  constructor(readonly shadesFaces: boolean) {}

  /** The draws of `pages`. Those of one bucket and part are in drawing order. */
  plan(pages: readonly Page[], camera: Camera, context: PackContext): Run[] {
    const swaps = pages.length > 0 ? this.#findSwaps(pages, camera, context) : new Map<Page, Swap[]>();
    const projected = [...swaps.values()].flat().flatMap((swap) => swap.projected);
    this.#projectedPages = packPages(projected, this.#projectedPages, { ...context, anchor: ORIGIN }, true);
    const projectedRuns = this.#projectedPages.flatMap((page) => page.runs);
    const draws: Run[] = [];
    this.#patcher.begin(camera);
    for (const page of pages) {
      const ofPage = swaps.get(page);
      for (const run of page.runs) {
        if (run.patched) this.#patch(run, run.patched, context.theme, draws);
        else if (ofPage) splitRun(run, ofPage, projectedRuns, draws);
        else draws.push(run);
      }
    }
    this.#patcher.finish();
    return draws;
  }

  #patch(run: Run, { item, whole, look }: Slot, theme: Theme, draws: Run[]): void {
    for (const { patches, from, to } of this.#patcher.add(item, whole!, run.part, look, theme)) {
      append(draws, { ...run, patched: undefined, patches }, from, to);
    }
  }

  /** Each page's swaps. Those of one bucket and part are in drawing order. */
  #findSwaps(pages: readonly Page[], camera: Camera, { anchor, theme }: PackContext): Map<Page, Swap[]> {
    const precision = new Precision(camera, anchor);
    const swaps = new Map<Page, Swap[]>();
    for (const page of pages) {
      const ofPage: Swap[] = [];
      precision.forEachSuspect(page, (slot, safeDistance) => {
        for (const part of PARTS) {
          for (const [from, to] of spansOf(precision.atRisk(slot, part, safeDistance))) {
            const projected = this.#project(camera, slot, part, from, to, theme);
            ofPage.push({ slot, part, from: slot.first[part] + from, to: slot.first[part] + to, projected });
          }
        }
      });
      if (ofPage.length > 0) swaps.set(page, ofPage);
    }
    return swaps;
  }

  #project(camera: Camera, slot: Slot, part: Part, from: number, to: number, theme: Theme): Slot[] {
    if (part !== "fill" || !this.shadesFaces) {
      const style = part === "fill" ? filledStyle(slot, theme, 1) : slot.item.style;
      return projectedSlots(slot, preclip(camera, slot, part, from, to), style);
    }
    const pose = poseMatrix(slot.item.transform);
    return Array.from({ length: to - from }, (_, index) => from + index).flatMap((face) => {
      const style = filledStyle(slot, theme, shadeOfFace(slot.geometry.faces, face * NUMBERS_PER_FACE, pose));
      return projectedSlots(slot, preclip(camera, slot, part, face, face + 1), style);
    });
  }
}

function spansOf(indices: readonly number[]): [from: number, to: number][] {
  const spans: [number, number][] = [];
  for (const index of indices) {
    const last = spans[spans.length - 1];
    if (last?.[1] === index) last[1]++;
    else spans.push([index, index + 1]);
  }
  return spans.length > MAX_SWAPS_PER_SLOT ? [[spans[0][0], spans[spans.length - 1][1]]] : spans;
}

function projectedSlots({ item, onSurface, look }: Slot, shape: Geometry, style: Style | null | undefined): Slot[] {
  if (shape.segments.length + shape.faces.length + shape.sprites.length === 0) return [];
  return [slotOf({ shape, style, onSurface, objectId: item.objectId }, look)];
}

/** The slot's style with its fill spelled out, since a shape's default fill does not follow its bare geometry. */
function filledStyle({ item }: Slot, theme: Theme, shade: number): Style {
  const [r, g, b, a] = fillColorOf(item, theme)!;
  const linear = (channel: number) => theme.space === "linear" ? channel * shade : srgbToLinear(channel * shade);
  return { ...item.style, fill: { linear: [linear(r), linear(g), linear(b), a] } };
}

/** Adds a run to `draws`, less what is swapped out of it and with what is swapped in. */
function splitRun(run: Run, swaps: readonly Swap[], projectedRuns: readonly Run[], draws: Run[]): void {
  const end = run.first + run.count;
  let next = run.first;
  for (const { slot, part, from, to, projected } of swaps) {
    if (part !== run.part || slot.bucket !== run.bucket || to <= run.first || from >= end) continue;
    append(draws, run, next, from);
    next = to;
    // A swap of sprites may cover several runs, one for each sheet and kind of picture.
    if (from < run.first) continue;
    for (const first of projected) {
      for (let each: Slot | undefined = first; each; each = each.next) appendSlot(draws, projectedRuns, each, part);
    }
  }
  append(draws, run, next, end);
}

function appendSlot(draws: Run[], runs: readonly Run[], { page, bucket, first, count }: Slot, part: Part): void {
  for (const run of runs) {
    if (run.page !== page || run.bucket !== bucket || run.part !== part) continue;
    append(draws, run, Math.max(run.first, first[part]), Math.min(run.first + run.count, first[part] + count[part]));
  }
}

function append(draws: Run[], run: Run, from: number, to: number): void {
  if (from >= to) return;
  const last = draws[draws.length - 1];
  if (last && continues(last, run, from)) draws[draws.length - 1] = { ...last, count: to - last.first };
  else draws.push({ ...run, first: from, count: to - from });
}
