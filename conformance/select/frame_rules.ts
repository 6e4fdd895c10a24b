/** The rules that a picture rests on, found from what it draws. One too many only leaves a case out. */
import type { RuleId } from "../../core/base/rules/mod.ts";
import { levelOf } from "../../core/base/math/color.ts";
import type { DepthMode } from "../../core/format/types.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import type { DepthTest, Part } from "../../core/render/frame/look.ts";
import type { Footprint } from "../../core/render/raster/footprint.ts";
import { forEachStroke, type Source, sourcesOf } from "../../core/render/raster/strokes.ts";
import { depthModeOf, isOnSurface } from "../../core/state/scene/drawable.ts";
import type { CaseFrame } from "../case.ts";
import { rulesOfLines } from "./line_rules.ts";

/** An edge this near to the border between two pixels looks the same when it is smoothed. */
const ON_THE_GRID = 1 / 256;
/** Colours within this many levels of the background blend alike in both spaces, to within the margin. */
const PALE_LEVELS = 40;

const OF_PART: Record<Part, RuleId[]> = {
  edge: ["line-width", "line-caps"],
  fill: ["fill-faces"],
  sprite: ["sprite-placement", "sprite-depth"],
};
const OF_KIND: Record<string, RuleId[]> = {
  box: ["box-edges"],
  oriented_box: ["debug-shapes"],
  cross: ["debug-shapes"],
  octahedron: ["debug-shapes"],
  sphere: ["debug-shapes", "shape-sphere"],
  capsule: ["debug-shapes", "shape-sphere"],
  circle: ["shape-circle", "shape-plane"],
  disc: ["shape-disc", "shape-plane"],
  ellipse: ["shape-ellipse", "shape-plane"],
  arc: ["shape-arc", "shape-plane"],
  rectangle: ["shape-rectangle", "shape-plane"],
  grid: ["shape-grid", "shape-plane"],
  grid_3d: ["shape-grid"],
  arrow: ["shape-arrow"],
  axes: ["shape-axes", "shape-arrow"],
  bezier: ["shape-bezier"],
  ellipsoid: ["shape-ellipsoid"],
  cylinder: ["shape-cylinder"],
  conical_frustum: ["shape-cylinder"],
  cone: ["shape-cone"],
  frustum: ["shape-frustum"],
  polygon: ["shape-polygon"],
  triangles: ["shape-triangles"],
  billboard: ["icon-artwork"],
  marker: ["icon-artwork"],
  text: ["text-layout"],
  labels: ["text-layout", "many-labels"],
  image: ["image-shape"],
  voxel_outline: ["voxel-outline"],
  ghost_blocks: ["ghost-blocks", "voxel-outline"],
};
const OF_LAYER: Record<string, RuleId> = {
  "viewport:grid": "grid",
  "viewport:debug_viz": "debug-viz",
  "viewport:gizmos": "gizmo-look",
};

/** What one part of one item covers. */
interface Patch {
  readonly source: Source;
  readonly part: Part;
  readonly test: DepthTest;
  readonly mode: DepthMode;
  readonly bounds: [left: number, top: number, right: number, bottom: number];
}

export function rulesOfFrame(frame: Frame, record: CaseFrame): RuleId[] {
  const { camera: { width, height }, backdrop: { background, solids }, postPass, theme } = frame;
  const rules = new Set<RuleId>(cameraRules(record));
  const add = (...more: RuleId[]): void => more.forEach((rule) => rules.add(rule));
  const covered = (footprint: Footprint, grow: number): number => {
    let pixels = 0;
    footprint.forEachSpan(width, height, grow, (_, from, to) => pixels += to - from);
    return pixels;
  };
  const patches: Patch[] = [];
  const hasDepth = record.depth != null || solids.length > 0;
  let [blends, isPale] = [false, record.color == null && solids.length === 0];
  forEachStroke(frame, sourcesOf(frame), ({ source, part, test, color, footprint }) => {
    const touched = color[3] > 0 && (hasDepth || test !== "hidden") ? covered(footprint, 0.5 - ON_THE_GRID) : 0;
    if (touched === 0) return;
    const isTranslucent = color[3] < 1;
    if (part !== "sprite" && touched > covered(footprint, ON_THE_GRID - 0.5)) add("hard-edges");
    // Where it passes through the scene there is an edge too.
    if (hasDepth && test !== "always" && footprint.nearestDepth > footprint.farthestDepth * (1 + 1e-9)) {
      add("hard-edges");
    }
    if (isTranslucent && part === "fill") add("fill-unculled", "fill-once");
    blends ||= isTranslucent || part === "sprite";
    isPale &&= part !== "sprite" &&
      [0, 1, 2].every((at) => Math.abs(levelOf(color[at], theme.space) - 255 * background[at]) < PALE_LEVELS + 0.5);

    const bounds: Patch["bounds"] = [footprint.left, footprint.top, footprint.right, footprint.bottom];
    const last = patches.at(-1);
    if (last?.source !== source || last.part !== part || last.test !== test) {
      patches.push({ source, part, test, mode: depthModeOf(source.item), bounds });
      return add(...OF_PART[part], ...sourceRules(source));
    }
    if (isTranslucent && part === "edge" && overlap(last.bounds, bounds)) add("line-joints");
    bounds.forEach((side, at) => last.bounds[at] = (at < 2 ? Math.min : Math.max)(side, last.bounds[at]));
  });
  if (blends && !isPale) add("blend-space");
  patches.forEach((patch, at) => {
    for (const earlier of patches.slice(0, at)) {
      if (overlap(earlier.bounds, patch.bounds)) add(...orderRules(earlier, patch));
    }
  });
  if (solids.length > 0) add("mesh-backdrop", "hard-edges");
  if (solids.length > 0 && record.color == null) add("blend-space");
  if (postPass?.outline) add("outline", "same-plane");
  if (postPass?.chrome.length) add("chrome-coverage", "blend-space");
  add(...rulesOfLines(frame, blends));
  if (frame.look.isSmooth && rules.delete("hard-edges")) add("smooth-edges", "blend-space");
  return [...rules];
}

function overlap(a: Patch["bounds"], b: Patch["bounds"]): boolean {
  return a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
}

function cameraRules({ camera }: CaseFrame): RuleId[] {
  if (camera.view) return ["camera-view", "camera-matrices"];
  const rules: RuleId[] = ["camera-view"];
  if (camera.near == null || (camera.ortho_height ? camera.far : camera.fov_y) == null) rules.push("camera-defaults");
  if (camera.ortho_height) rules.push("camera-ortho");
  else if (camera.far) rules.push("camera-far");
  if (camera.look_at) rules.push("camera-look-at");
  return rules;
}

function sourceRules({ item, layer }: Source): RuleId[] {
  const { shape, style } = item;
  const rules: RuleId[] = [`depth-${depthModeOf(item)}`, ...OF_KIND["kind" in shape ? shape.kind : ""] ?? []];
  if (isOnSurface(item)) rules.push("on-surface");
  if (layer?.lookIsGuessed) {
    rules.push(OF_LAYER[layer.name] ?? (layer.name.startsWith("manifold:") ? "platform-layers" : "mesh-overlays"));
  } else if (style?.color == null || style.depth == null || (style.width ?? style.width_px) == null) {
    rules.push("op-defaults");
  }
  return rules;
}

/** What decides that one patch draws over another. */
function orderRules(under: Patch, over: Patch): RuleId[] {
  if (under.mode !== over.mode) return ["bucket-order"];
  const rules: RuleId[] = under.mode === "xray" && under.test !== over.test && under.source !== over.source
    ? ["depth-xray-steps"]
    : [];
  if (under.part !== over.part) return [...rules, over.part === "sprite" ? "sprite-order" : "fill-first"];
  const [a, b] = [under.source.layer, over.source.layer];
  return a && b && a !== b ? [...rules, "order-layers"] : rules;
}
