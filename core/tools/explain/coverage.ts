/** What becomes of each pixel that one node covers, found by drawing the frame with the node and without it. */
import type { Frame } from "../../render/frame/frame.ts";
import { drawBackdrop } from "../../render/raster/backdrop.ts";
import { Blender } from "../../render/raster/blender.ts";
import { forEachDrawnRun, type PixelArea } from "../../render/raster/fragments.ts";
import { passesTest, type SceneDepth } from "../../render/raster/scene_depth.ts";
import { forEachStroke, type Source, sourcesOf, type Stroke } from "../../render/raster/strokes.ts";
import { depthModeOf } from "../../state/scene/drawable.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import { compareNodes } from "../../state/scene/order.ts";

/** A change of fewer levels than this, in every channel, goes unseen. */
const LEAST_SEEN = 3;
/** Depths this close, for their size, may compare either way on a conforming renderer. */
const SAME_DEPTH = 1e-5;
const SAME_DEPTH_STEPS = 4;

/** How a pixel's nearest fragment lies to the scene. `grazing` is within a line's reach of it, and yet in front. */
const LIE = { none: 0, behind: 1, level: 2, grazing: 3, clear: 4 } as const;

/** Counts of the pixels that a node covers. */
export interface Coverage {
  readonly covered: number;
  /** Of those, how many lie behind the scene, in a surface of it, and well in front of it. */
  readonly behind: number;
  readonly level: number;
  readonly clear: number;
  /** How many pass a depth test, and how many of those end up seen. */
  readonly drawn: number;
  readonly seen: number;
  /** The most alpha that it has at any pixel, with its image's or its points' own. */
  readonly mostAlpha: number;
  readonly seenArea?: PixelArea;
  /** One that is seen or, failing that, covered. */
  readonly sample?: { readonly x: number; readonly y: number; readonly depth: number; readonly sceneDepth: number };
  /** What was drawn over it, with the pixels that each took, most first. */
  readonly coverers: readonly (readonly [Source | "chrome", number])[];
}

/** Measures a live node. A hidden one is measured as if it were shown. */
export function measureCoverage(frame: Frame, node: OverlayNode): Coverage {
  const readback = drawBackdrop(frame);
  const { scene, image: { data: backdrop } } = readback;
  const { lies, depths, pixels } = liesOf(frame, node, scene);
  const [present, absent] = [backdrop.slice(), backdrop.slice()];
  const blenders = [present, absent].map((data) => new Blender(data, frame.theme.space));
  const share = new Float32Array(lies.length);
  const peak = new Float32Array(lies.length);
  const taken = new Map<Source | "chrome", number>();

  forEachStroke(frame, pixels.length > 0 ? sourcesWith(frame, node) : [], (stroke) => {
    const isOwn = stroke.source.item === node;
    let took = 0;
    forEachDrawnRun(stroke, scene, (from, to, color) => {
      for (let pixel = from; pixel < to; pixel++) {
        if (lies[pixel] === LIE.none) continue;
        blenders[0].blend(pixel, pixel + 1, color);
        if (isOwn) peak[pixel] = Math.max(peak[pixel], share[pixel] += color[3] * (1 - share[pixel]));
        else {
          blenders[1].blend(pixel, pixel + 1, color);
          if (share[pixel] > 0) took += color[3] * share[pixel] / peak[pixel];
          share[pixel] *= 1 - color[3];
        }
      }
    });
    if (took > 0) taken.set(stroke.source, (taken.get(stroke.source) ?? 0) + took);
  });

  // A node drawn over its own twin makes no difference, and yet it is the one that is seen.
  const showing = pixels.filter((pixel) =>
    differs(present, absent, pixel) || (share[pixel] > 0.5 && differs(present, backdrop, pixel))
  );
  const beforePostPass = frame.postPass ? present.slice() : present;
  frame.postPass?.paint({ ...readback, image: { ...readback.image, data: present } });
  frame.postPass?.paint({ ...readback, image: { ...readback.image, data: absent } });
  const seen = showing.filter((pixel) => !differs(present, beforePostPass, pixel) || differs(present, absent, pixel));
  if (seen.length < showing.length) taken.set("chrome", showing.length - seen.length);

  const { width } = frame.camera;
  const count = (lie: number) => pixels.reduce((sum, pixel) => sum + Number(lies[pixel] === lie), 0);
  const middle = seen[seen.length >> 1] ?? pixels[pixels.length >> 1];
  const [x, y] = [middle % width, Math.floor(middle / width)];
  return {
    covered: pixels.length,
    behind: count(LIE.behind),
    level: count(LIE.level),
    clear: count(LIE.clear),
    drawn: pixels.filter((pixel) => peak[pixel] > 0).length,
    seen: seen.length,
    mostAlpha: pixels.reduce((most, pixel) => Math.max(most, peak[pixel]), 0),
    seenArea: seen.length > 0 ? areaOf(seen, width) : undefined,
    sample: middle === undefined ? undefined : { x, y, depth: depths[middle], sceneDepth: scene.at(x, y) },
    coverers: [...taken].sort((a, b) => b[1] - a[1]),
  };
}

function liesOf(frame: Frame, node: OverlayNode, scene: SceneDepth) {
  const { width, height } = frame.camera;
  const lies = new Uint8Array(width * height);
  const depths = new Float32Array(width * height);
  forEachStroke(frame, [{ item: node }], (stroke) => {
    if (stroke.test === "hidden") return;
    const bias = scene.reachOf(stroke);
    stroke.footprint.forEachSpan(width, height, 0, (row, from, to) => {
      for (let column = from, pixel = row * width + from; column < to; column++, pixel++) {
        const depth = scene.testedDepth(stroke, bias, column, row);
        const sceneDepth = scene.at(column, row);
        const passes = passesTest(stroke.test, depth, sceneDepth);
        let lie: number = passes ? LIE.clear : LIE.behind;
        if (stroke.test !== "always" && bias === 0 && sceneDepth > 0) {
          const gap = Math.abs(depth - sceneDepth) - SAME_DEPTH * sceneDepth -
            SAME_DEPTH_STEPS * scene.step;
          if (gap <= 0) lie = LIE.level;
          else if (gap <= reachOf(frame, stroke, column, row) * scene.slopeAt(column, row)) {
            lie = passes ? LIE.grazing : LIE.level;
          }
        }
        lies[pixel] = Math.max(lies[pixel], lie);
        depths[pixel] = Math.max(depths[pixel], depth);
      }
    });
  });
  const pixels: number[] = [];
  for (let pixel = 0; pixel < lies.length; pixel++) if (lies[pixel] !== LIE.none) pixels.push(pixel);
  return { lies, depths, pixels };
}

/** How far, in pixels, a fragment can be from the point of a surface that its primitive lies on. */
function reachOf({ camera }: Frame, { source: { item }, footprint }: Stroke, column: number, row: number): number {
  // Whichever side of the surface an xray fragment falls, it is drawn.
  if (depthModeOf(item) === "xray") return 0;
  return Math.hypot(...camera.jitter) + footprint.widthAt(column + 0.5, row + 0.5) * Math.SQRT1_2;
}

function sourcesWith(frame: Frame, node: OverlayNode): Source[] {
  const sources = sourcesOf(frame);
  if (node.visible) return sources;
  const next = sources.findIndex(({ item, layer }) =>
    layer ? node.order < 0 : compareNodes(item as OverlayNode, node) > 0
  );
  return sources.toSpliced(next < 0 ? sources.length : next, 0, { item: node });
}

function differs(a: Uint8Array, b: Uint8Array, pixel: number): boolean {
  for (let at = 4 * pixel; at < 4 * pixel + 3; at++) if (Math.abs(a[at] - b[at]) >= LEAST_SEEN) return true;
  return false;
}

function areaOf(pixels: readonly number[], width: number): PixelArea {
  return {
    left: pixels.reduce((least, pixel) => Math.min(least, pixel % width), width),
    top: Math.floor(pixels[0] / width),
    right: pixels.reduce((most, pixel) => Math.max(most, pixel % width), 0),
    bottom: Math.floor(pixels[pixels.length - 1] / width),
  };
}
