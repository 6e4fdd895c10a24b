/** Turns the client's frames and scenes into the plain data that an engine takes. */
import { type Clip, convertDepth } from "../../core/base/math/clip.ts";
import type { Rgba } from "../../core/base/math/color.ts";
import { NO_ROTATION, normalized, ORIGIN, UNIT_SCALE } from "../../core/base/math/pose.ts";
import { DEFAULT_FOV_Y, planesOf } from "../../core/format/create_camera.ts";
import { DEFAULT_OWNER } from "../../core/format/records/batch.ts";
import type { RayQuery } from "../../core/format/records/raycast.ts";
import { NUMBERS_PER_FACE } from "../../core/format/shapes/geometry.ts";
import { lower } from "../../core/format/shapes/table.ts";
import type { CameraSpec, Transform } from "../../core/format/types.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { type DepthTest, HIDDEN_ALPHA, TESTS_OF_MODE } from "../../core/render/frame/look.ts";
import { sourcesOf } from "../../core/render/raster/strokes.ts";
import {
  capOf,
  depthModeOf,
  type Drawable,
  edgeColorOf,
  fillColorOf,
  isFilled,
  widthOf,
} from "../../core/state/scene/drawable.ts";
import { hasSimpleLines, lineTraitsOf } from "../../core/render/frame/lines.ts";
import type { Scene } from "../../core/state/scene/scene.ts";
import type { Draw, EngineCamera, EngineFrame, PickableBox, Pose } from "./engine.ts";

const TRIANGLES_OF_FACE = [0, 1, 2, 0, 2, 3];

function poseOf(transform: Transform | null | undefined): Pose {
  return {
    translation: transform?.translation ?? ORIGIN,
    rotation: normalized(transform?.rotation ?? NO_ROTATION, [0, 0, 0, 0]),
    scale: transform?.scale ?? UNIT_SCALE,
  };
}

export function cameraOf(spec: CameraSpec): EngineCamera {
  return {
    pose: poseOf({ translation: spec.position, rotation: spec.rotation }),
    lookAt: spec.look_at ?? undefined,
    fovY: spec.fov_y ?? DEFAULT_FOV_Y,
    orthoHeight: spec.ortho_height ?? undefined,
    ...planesOf(spec),
  };
}

export function backdropOf({ backdrop, camera }: Frame, clip: Clip): Pick<EngineFrame, "color" | "depth"> {
  const pixels = camera.width * camera.height;
  const levels = backdrop.background.map((channel) => Math.round(255 * channel));
  return {
    color: backdrop.color?.data ?? new Uint8Array(4 * pixels).map((_, at) => levels[at % 4]),
    depth: (backdrop.depth ?? new Float32Array(pixels)).map((depth) => convertDepth(depth, clip)),
  };
}

/** Whether a `Draw` can hold it: it has one colour, and its lines are separate, solid and end as the header says. */
export function isPlain(item: Drawable, { look }: Frame): boolean {
  const geometry = lower(item.shape, isFilled(item.shape, item.style));
  return geometry.faceColors.length === 0 && capOf(item, look) === look.cap &&
    hasSimpleLines(lineTraitsOf(geometry), item, look);
}

export function drawsOf(frame: Frame): Draw[] {
  const items = sourcesOf(frame).map(({ item }) => item);
  return frame.buckets.flatMap((mode) => {
    const bucket = items.filter((item) => depthModeOf(item) === mode);
    return (["triangles", "lines"] as const).flatMap((kind) =>
      TESTS_OF_MODE[mode].flatMap((test) => bucket.flatMap((item) => drawOf(item, kind, test, frame) ?? []))
    );
  });
}

function drawOf(item: Drawable, kind: Draw["kind"], test: DepthTest, { theme, camera }: Frame): Draw | undefined {
  const { segments, faces } = lower(item.shape, kind === "triangles" && isFilled(item.shape, item.style));
  const points = kind === "lines" ? segments : trianglesOf(faces);
  const full = kind === "lines" ? edgeColorOf(item, theme) : fillColorOf(item, theme);
  if (!full || points.length === 0) return undefined;
  const color: Rgba = test === "hidden" ? [full[0], full[1], full[2], full[3] * HIDDEN_ALPHA] : full;
  return { kind, points, pose: poseOf(item.transform), color, test, width: widthOf(item) * camera.pixelRatio };
}

function trianglesOf(faces: readonly number[]): number[] {
  const points: number[] = [];
  for (let face = 0; face < faces.length; face += NUMBERS_PER_FACE) {
    for (const corner of TRIANGLES_OF_FACE) points.push(...faces.slice(face + 3 * corner, face + 3 * corner + 3));
  }
  return points;
}

export function boxesOf(scene: Scene, query: RayQuery): PickableBox[] {
  if (!query.include_overlays) return [];
  return scene.sortedNodes().reverse().flatMap(({ id, owner, visible, pickable, shape, transform }) =>
    owner === (query.owner ?? DEFAULT_OWNER) && visible && pickable && shape.kind === "box"
      ? { id, min: shape.min, max: shape.max, pose: poseOf(transform) }
      : []
  );
}
