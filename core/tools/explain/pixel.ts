/** Each fragment at one pixel, in drawing order. */
import { mat4d, vec3d } from "wgpu-matrix";
import { brief, hexAt, hexOf } from "../../base/words.ts";
import type { Frame } from "../../render/frame/frame.ts";
import type { DepthTest } from "../../render/frame/look.ts";
import { type Camera, rayThrough } from "../../base/math/camera.ts";
import { type Clip, convertDepth } from "../../base/math/clip.ts";
import { levelOf } from "../../base/math/color.ts";
import { drawBackdrop } from "../../render/raster/backdrop.ts";
import { Blender } from "../../render/raster/blender.ts";
import { Patchwork } from "../../render/raster/patchwork.ts";
import { passesTest } from "../../render/raster/scene_depth.ts";
import { forEachStroke, sourcesOf } from "../../render/raster/strokes.ts";
import { OverlayNode } from "../../state/scene/node.ts";
import { type Drawer, drawerName, drawerOf } from "../names.ts";
import { type LineOf, lineOfRecord } from "../op_lines.ts";

/** One primitive at the pixel. Colours are sRGB hex, depths are as the engine stores them, and distances are blocks from the eye. */
export type PixelFragment = Drawer & {
  /** The line of the op that last changed the node. */
  readonly line?: number;
  readonly part: "fill" | "edge" | "sprite";
  readonly test: DepthTest;
  readonly depth: number;
  readonly distance: number;
  readonly passes: boolean;
  readonly color: string;
  /** At a smooth edge, the share of the pixel that it covers. The alpha of `color` includes it. */
  readonly share?: number;
  readonly before: string;
  readonly after: string;
};

/** How one pixel came by its colour. */
export interface PixelExplanation {
  /** Its column, from 0 at the left. */
  readonly x: number;
  /** Its row, from 0 at the top. */
  readonly y: number;
  /** How the depths run. */
  readonly clip: Clip;
  /** `distance` is absent where the scene has nothing. */
  readonly backdrop: { readonly color: string; readonly depth: number; readonly distance?: number };
  /** Each primitive at the pixel, in drawing order. */
  readonly fragments: readonly PixelFragment[];
  /** What the outline and the 2D chrome made of it, if they changed it, and how many of `fragments` came first. */
  readonly chrome?: { readonly before: string; readonly after: string; readonly fragmentsUnder: number };
  /** Its final colour, as sRGB hex. */
  readonly color: string;
}

/** How far a depth lies along the sight line through a pixel's centre. */
export function distanceAt(camera: Camera, column: number, row: number, depth: number): number {
  const { clipFromEye, width, height } = camera;
  const onScreen = [(2 * column + 1) / width - 1, 1 - (2 * row + 1) / height, depth];
  const fromEye = vec3d.transformMat4(onScreen, mat4d.inverse(clipFromEye));
  return camera.perspective ? vec3d.length(fromEye) : vec3d.dot(fromEye, rayThrough(camera, column, row).dir);
}

/** Follows the pixel at column `x` and row `y` through a frame. Throws a `RangeError` if it lies outside. */
export function explainPixel(frame: Frame, x: number, y: number, lineOf: LineOf = lineOfRecord): PixelExplanation {
  const { camera, theme: { space } } = frame;
  if (!(Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < camera.width && y < camera.height)) {
    throw new RangeError(
      `pixel ${x},${y} is outside the frame, which ends at ${camera.width - 1},${camera.height - 1}`,
    );
  }
  const readback = drawBackdrop(frame);
  const { scene, image: { data } } = readback;
  const { blend } = new Blender(data, space);
  const pixel = y * camera.width + x;
  const now = () => hexAt(data, pixel);
  const depth = scene.at(x, y);
  const backdrop = {
    color: now(),
    depth: convertDepth(depth, camera.clip),
    distance: depth > 0 ? distanceAt(camera, x, y, depth) : undefined,
  };

  const fragments: PixelFragment[] = [];
  let chrome: PixelExplanation["chrome"];
  forEachStroke(frame, sourcesOf(frame), (stroke) => {
    const { source, source: { item }, part, test, footprint } = stroke;
    if (!footprint.covers(x, y)) return;
    const depth = scene.testedDepth(stroke, scene.reachOf(stroke), x, y);
    const passes = passesTest(test, depth, scene.at(x, y));
    const color = stroke.shading?.(x + 0.5, y + 0.5) ?? stroke.color;
    const share = footprint instanceof Patchwork ? footprint.shareAt(x + 0.5, y + 0.5) : 1;
    const before = now();
    if (passes) blend(pixel, pixel + 1, color);
    fragments.push({
      ...drawerOf(source),
      line: item instanceof OverlayNode ? lineOf({ record: item.changedIn, op: item.changedByOp }) : undefined,
      part,
      test,
      depth: convertDepth(depth, camera.clip),
      distance: distanceAt(camera, x, y, depth),
      passes,
      color: hexOf(color.map((channel, at) => at < 3 ? levelOf(channel, space) : 255 * channel)),
      ...share < 1 && { share },
      before,
      after: now(),
    });
  }, () => {
    const before = now();
    frame.postPass?.paint(readback);
    if (now() !== before) chrome = { before, after: now(), fragmentsUnder: fragments.length };
  });
  return {
    x,
    y,
    clip: camera.clip,
    backdrop,
    fragments,
    chrome,
    color: now(),
  };
}

/** A fragment's depth test and its result, in words. */
export function describeDepthTest({ test, depth, passes }: PixelFragment, sceneDepth: number): string {
  if (test === "always") return "no depth test";
  if (depth === sceneDepth) return "level with the scene, so not drawn";
  const side = passes === (test === "visible") ? "in front of the scene" : "behind the scene";
  if (test === "visible") return passes ? side : `${side}, so not drawn`;
  return passes ? `${side}, so drawn faintly by xray` : `${side}, so xray's faint step leaves it out`;
}

/** A headline, then one line for each step. */
export function describePixel({ x, y, backdrop, fragments, chrome, color }: PixelExplanation): string[] {
  const scene = backdrop.distance === undefined ? "nothing in the scene" : `the scene ${away(backdrop)}`;
  const steps = fragments.map((fragment) => {
    const what = `${fragment.part} of ${drawerName(fragment)}${fragment.line ? ` (line ${fragment.line})` : ""}`;
    const blended = fragment.passes ? `: ${fragment.before} → ${fragment.after}` : "";
    const part = fragment.share === undefined ? "" : ` as it covers ${Math.round(100 * fragment.share)}% of the pixel`;
    const test = describeDepthTest(fragment, backdrop.depth);
    return `${what}, ${fragment.color}${part}, ${away(fragment)}, ${test}${blended}`;
  });
  if (chrome) steps.splice(chrome.fragmentsUnder, 0, `outline or 2D chrome: ${chrome.before} → ${chrome.after}`);
  if (steps.length === 0) steps.push("no overlay covers this pixel's centre");
  return [`Pixel ${x},${y} is ${color}.`, `backdrop ${backdrop.color}, with ${scene}`, ...steps];
}

function away({ depth, distance = Infinity }: { depth: number; distance?: number }): string {
  // Depths near 1, as most forward ones are, differ only in their later digits.
  return `${brief(distance)} blocks away (depth ${Number(depth.toPrecision(depth > 0.9 ? 8 : 6))})`;
}
