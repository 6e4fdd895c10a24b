import { errorAt, type Finding, findingsIn, within } from "../../base/finding.ts";
import type { AiCue, ChromePrimitive, FrameRecord, Hitbox, Size, Telegraph } from "../../format/types.ts";
import { kindOf } from "../../format/shapes/table.ts";
import type { Scene } from "../scene/scene.ts";
import { addUsage, trianglesOf } from "../scene/usage.ts";
import { sceneLimitError } from "./budget.ts";

/** 129 times a 1080p frame. */
const MAX_CHROME_PIXELS = 2 ** 28;
/** A waypoint draws four segments. */
const MAX_WAYPOINTS = 1_000_000;

function hitboxError({ shape }: Hitbox): Finding | undefined {
  const error = kindOf(shape).check?.(shape);
  return error && within(["shape"], error);
}

function headingError(entry: Telegraph | AiCue): Finding | undefined {
  if ("direction" in entry && entry.direction[0] === 0 && entry.direction[2] === 0) {
    return errorAt(["direction"], "direction", "a cone lies flat, so its direction needs an x or a z that is not 0");
  }
  if (entry.kind === "lane" && entry.from[0] === entry.to[0] && entry.from[2] === entry.to[2]) {
    return errorAt(["to"], "direction", "a lane runs along the ground, so its ends must differ in x or z");
  }
}

function limitErrors({ chrome, ai, size, pixel_ratio }: FrameRecord): Finding[] {
  const scale = Math.max(1, pixel_ratio ?? 1) ** 2;
  const pixels = Math.ceil(scale * (chrome?.reduce((sum, each) => sum + paintedPixelsAtMost(each, size), 0) ?? 0));
  const waypoints = ai?.reduce((sum, cue) => sum + (cue.kind === "path" ? cue.points.length : 0), 0) ?? 0;
  const over = (
    key: string,
    what: string,
    limit: number,
  ) => [errorAt([key], "limit", `${what}, and the limit is ${limit}`)];
  if (pixels > MAX_CHROME_PIXELS) return over("chrome", `the chrome covers ${pixels} pixels in all`, MAX_CHROME_PIXELS);
  return waypoints > MAX_WAYPOINTS ? over("ai", `the paths have ${waypoints} points in all`, MAX_WAYPOINTS) : [];
}

function sceneErrors({ layers }: FrameRecord, scene: Scene): Finding[] {
  const total = { ...scene.usage };
  for (const items of Object.values(layers ?? {})) {
    for (const { shape, style } of items) {
      const cost = kindOf(shape).cost(shape);
      addUsage(total, { nodes: 1, segments: cost.segments, triangles: trianglesOf(shape, cost, style) });
    }
  }
  const error = sceneLimitError(total.segments, total.triangles);
  return error ? [within(["layers"], error)] : [];
}

/** A quick upper bound on the work of painting a primitive. */
function paintedPixelsAtMost(primitive: ChromePrimitive, [width, height]: Size): number {
  if (primitive.kind === "circle") {
    const side = Math.ceil(2 * primitive.radius + 2);
    return Math.min(side, width) * Math.min(side, height);
  }
  const thickness = (primitive.width ?? 1) + 2;
  const length = primitive.kind === "line"
    ? Math.min(Math.hypot(primitive.to[0] - primitive.from[0], primitive.to[1] - primitive.from[1]), width + height)
    : Math.min(4 * Math.SQRT2 * primitive.radius, 2 * (width + height));
  return Math.ceil((length + thickness) * thickness);
}

/** Judges what a frame gives its layers, without lowering any of it. */
export function frameErrors(frame: FrameRecord, scene: Scene): Finding[] {
  return [
    ...sceneErrors(frame, scene),
    ...findingsIn("hitboxes", frame.hitboxes, hitboxError),
    ...findingsIn("telegraphs", frame.telegraphs, headingError),
    ...findingsIn("ai", frame.ai, headingError),
    ...limitErrors(frame),
  ];
}
