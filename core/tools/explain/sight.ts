/** Whether a live node can be seen in a frame, and if not, why. It needs nothing of the file's history. */
import { brief, briefPoint, counted } from "../../base/words.ts";
import type { Frame } from "../../render/frame/frame.ts";
import { boundsOf } from "../../render/draw/unseen.ts";
import type { Bounds } from "../../base/math/bounds.ts";
import type { PixelArea } from "../../render/raster/fragments.ts";
import { depthModeOf, edgeColorOf, fillColorOf, widthOf } from "../../state/scene/drawable.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import type { Theme } from "../../state/scene/theme.ts";
import type { Geometry } from "../../format/shapes/geometry.ts";
import { lower } from "../../format/shapes/table.ts";
import { drawerName, drawerOf } from "../names.ts";
import { type Coverage, measureCoverage } from "./coverage.ts";
import { distanceAt } from "./pixel.ts";
import { clippedReason, describeSize, offScreenReason, projectedBounds, screenBounds } from "./placement.ts";
import type { Cause, Reason } from "./reason.ts";
import { touchesView, undrawnReason } from "./undrawn.ts";

/** A node that spans fewer pixels than this, and draws no more than a dot, is too small to make out. */
const LEAST_SPAN = 2;
const LARGEST_DOT = 25;
/** A node with less alpha than this that is not seen is taken to be transparent. */
const FAINT = 0.1;
/** With less than this, such as 1 of 255, it is transparent though it may tint a dark backdrop. */
const NEXT_TO_NONE = 0.01;
/** With this share of its pixels in a surface and none clear of it, a node lies in that surface. */
const LEVEL_SHARE = 0.15;
/** With no more than this share of its drawn pixels left, a node is covered though a speck shows. */
const SPECK = 0.02;
const HIDDEN: Reason = { cause: "hidden", message: "it is hidden: `visible` is false", fields: ["visible"] };

/** How a node fares in one frame. */
export interface Sight {
  /** Each thing that keeps it from being seen, the plainest first; or one `visible`. */
  readonly reasons: readonly Reason[];
  /** The pixels where it shows. A node with another cause than `visible` may have a few. */
  readonly pixels: number;
  /** The rectangle around those pixels. */
  readonly area?: PixelArea;
}

/** Finds why a live node can or cannot be seen. Call it before the frame's client applies another record. */
export function sightOf(frame: Frame, node: OverlayNode): Sight {
  const reasons = ownReasons(node, frame.theme);
  const has = (cause: Cause) => reasons.some((reason) => reason.cause === cause);
  if (has("empty")) return { reasons, pixels: 0 };
  const geometry = lower(node.shape);
  const bounds = boundsOf(node.shape, true);
  // What lies in a plane is drawn with a margin, which would hide how small it is.
  const plane = (geometry.sprites[0] ?? geometry.labels[0]?.look)?.plane;
  const screen = (plane && projectedBounds(frame.camera, node, bounds)) ?? screenBounds(frame, node, geometry);
  if (!screen) return { reasons: [...reasons, clippedReason(frame.camera, node, bounds)], pixels: 0 };
  const coverage = measureCoverage(frame, node);
  const span = Math.max(screen.max[0] - screen.min[0], screen.max[1] - screen.min[1]);
  if (coverage.covered === 0 && !touchesView(frame, node) && !(plane && isSpeckInView(frame, screen, span))) {
    reasons.push(undrawnReason(frame, node, screen) ?? offScreenReason(frame.camera, node, bounds, screen));
  } else if (!has("zero_scale") && (coverage.covered === 0 || (span < LEAST_SPAN && coverage.covered <= LARGEST_DOT))) {
    reasons.push(tooSmallReason(frame, node, span, describeSize(frame.camera, node, bounds), coverage));
  }
  const lost = depthReason(frame, node, coverage) ??
    (has("transparent") || (has("too_small") && coverage.mostAlpha < FAINT)
      ? undefined
      : blendReason(coverage, alphaOf(node, geometry, frame.theme)));
  if (lost) reasons.push(lost);
  if (reasons.length === 0) reasons.push(visibleReason(node, coverage));
  return node.visible ? { reasons, pixels: coverage.seen, area: coverage.seenArea } : { reasons, pixels: 0 };
}

/** What would keep a node from being seen by any camera. */
export function ownReasons(node: OverlayNode, theme: Theme): Reason[] {
  const reasons = node.visible ? [] : [HIDDEN];
  const geometry = lower(node.shape);
  const alpha = alphaOf(node, geometry, theme);
  if (alpha < 0) return [...reasons, emptyReason(node, geometry)];
  if (geometry.sprites.length + geometry.labels.length === 0 && collapsesToAPoint(node, geometry.bounds())) {
    const message = `its scale is ${briefPoint(node.transform!.scale!)}, which shrinks it to a point`;
    reasons.push({ cause: "zero_scale", message, help: "the neutral scale is [1, 1, 1]", fields: ["transform"] });
  }
  return alpha > 0 ? reasons : [...reasons, transparentReason(0)];
}

/** The highest alpha among the parts that a node has, or −1 if it has none to draw. */
function alphaOf(node: OverlayNode, { segments, faces }: Geometry, theme: Theme): number {
  const fill = faces.length > 0 ? fillColorOf(node, theme) : undefined;
  const edge = segments.length + node.cost.spriteTriangles > 0 ? edgeColorOf(node, theme) : undefined;
  return Math.max(fill?.[3] ?? -1, edge?.[3] ?? -1);
}

function emptyReason({ shape }: OverlayNode, { faces }: Geometry): Reason {
  return faces.length > 0
    ? { cause: "empty", message: "it has only faces, and its style has no `fill`", fields: ["style", "shape"] }
    : { cause: "empty", message: `its \`${shape.kind}\` shape is empty, with nothing to draw`, fields: ["shape"] };
}

function collapsesToAPoint({ transform }: OverlayNode, { min, max }: Bounds): boolean {
  const spanned = [0, 1, 2].filter((axis) => min[axis] < max[axis]);
  return spanned.length > 0 && spanned.every((axis) => transform?.scale?.[axis] === 0);
}

function isSpeckInView({ camera: { width, height } }: Frame, { min, max }: Bounds, span: number): boolean {
  return span < LEAST_SPAN && max[0] >= 0 && min[0] <= width && max[1] >= 0 && min[1] <= height;
}

function transparentReason(alpha: number): Reason {
  const message = `it is transparent: its alpha is ${brief(alpha)}`;
  const help = "alpha is the last channel, from 0 to 255 in hex and `srgba8`, and from 0 to 1 in `linear`";
  return { cause: "transparent", message, help, fields: ["style"] };
}

function tooSmallReason(
  { look }: Frame,
  node: OverlayNode,
  span: number,
  inBlocks: string,
  { covered, sample }: Coverage,
): Reason {
  const size = span < LEAST_SPAN
    ? `it is ${inBlocks}, so it spans under ${LEAST_SPAN} px`
    : node.cost.segments === 0
    ? "it is thin, or seen edge on"
    : `it is thin, with lines ${
      node.style?.width_blocks ? `${node.style.width_blocks} blocks` : `${widthOf(node)} px`
    } wide`;
  const message = sample
    ? `it is too small: ${size}, and draws only a dot of ${counted(covered, "pixel")} at ${sample.x},${sample.y}`
    : `it is too small: ${size}, and ${
      look.isSmooth ? "covers next to none of any pixel" : "falls between the pixels' centres"
    }`;
  return { cause: "too_small", message, fields: ["shape", "transform", "style"] };
}

function depthReason({ camera }: Frame, node: OverlayNode, coverage: Coverage): Reason | undefined {
  const { covered, behind, level, clear, drawn, sample } = coverage;
  if (!sample) return undefined;
  const fields = ["transform", "shape", "style"] as const;
  if (clear <= SPECK * covered && level > 0 && (level >= LEVEL_SHARE * covered || drawn > clear)) {
    if (level >= LEVEL_SHARE * (covered - behind) && !(depthModeOf(node) === "xray" && behind > level)) {
      const message = `it lies exactly in a surface of the scene at ${level} of its ${counted(covered, "pixel")}; ` +
        "equal depth is neither in front nor behind, so there it vanishes or flickers";
      const help = 'give its style "on_surface":true, or lift it off the surface by about 0.01 blocks';
      return { cause: "in_surface", message, help, fields };
    }
  }
  if (drawn > 0 || behind + level < covered || depthModeOf(node) !== "occluded") return undefined;
  const [own, scene] = [sample.depth, sample.sceneDepth].map((depth) => distanceAt(camera, sample.x, sample.y, depth));
  const message = `it is behind the scene at all ${counted(covered, "pixel")}: at ${sample.x},${sample.y} it is ` +
    `${brief(own)} blocks away, and the scene ${brief(scene)}`;
  const help = camera.perspective && sample.sceneDepth > 0.9
    ? `the scene's depth is almost at the near plane; it is read as "${camera.clip}", so set \`clip\` if it is not`
    : 'give it "depth":"xray" or "always" to see it through the scene';
  return { cause: "behind_scene", message, help, fields };
}

function blendReason({ covered, drawn, seen, mostAlpha, coverers }: Coverage, alpha: number): Reason | undefined {
  if (alpha < NEXT_TO_NONE) return transparentReason(alpha);
  if (covered === 0 || seen > SPECK * drawn) return undefined;
  if (coverers.reduce((sum, [, pixels]) => sum + pixels, 0) > drawn / 2) {
    const [[first]] = coverers;
    const others = coverers.length > 1 ? ` and ${counted(coverers.length - 1, "other")}` : "";
    const by = first === "chrome" ? undefined : drawerOf(first);
    const message = `it is covered by ${by ? drawerName(by) : "2D chrome"}${others}, drawn later`;
    const help =
      "overlays do not hide each other by depth: they draw by depth mode, then fills before edges, then `order`";
    return { cause: "covered", message, help, by, fields: ["style"] };
  }
  if (seen > 0) return undefined;
  if (alpha < FAINT) return transparentReason(alpha);
  if (mostAlpha < FAINT) {
    const message = `it is transparent: where the scene does not hide it, its alpha is at most ${brief(mostAlpha)}`;
    const help = "the style's alpha is multiplied by that of an image's pixels, and of a shape's own colours";
    return { cause: "transparent", message, help, fields: ["shape"] };
  }
  return { cause: "same_color", message: "it has the same colour as what lies under it", fields: ["style"] };
}

function visibleReason(node: OverlayNode, { seen, seenArea, sample, behind, level, coverers }: Coverage): Reason {
  const { left, top, right, bottom } = seenArea!;
  const clauses = [
    `it shows in ${counted(seen, "pixel")}, within columns ${left}–${right} and rows ${top}–${bottom}, ` +
    `such as ${sample!.x},${sample!.y}`,
  ];
  const fate = depthModeOf(node) === "xray" ? "drawn faintly" : "lost";
  if (behind > 0) clauses.push(`behind the scene it has ${counted(behind, "pixel")}, ${fate}`);
  if (level > 0) clauses.push(`in a surface it has ${counted(level, "pixel")}, which may flicker`);
  const [coverer, pixels = 0] = coverers[0] ?? [];
  if (pixels >= 1) {
    const name = coverer === "chrome" ? "2D chrome" : drawerName(drawerOf(coverer));
    clauses.push(`${name} covers about ${counted(Math.round(pixels), "pixel")}`);
  }
  return { cause: "visible", message: clauses.join("; ") };
}
