/** What layers draw from: meshes and display settings, which last, and the domain data of one frame. */
import * as z from "zod";
import { box } from "../shapes/box.ts";
import { orientedBox } from "../shapes/debug/oriented_box.ts";
import { capsule, sphere } from "../shapes/debug/round.ts";
import { camera } from "../camera.ts";
import { blockPosition, color, f32, F32_MAX, lineWidth, literalColor, transform, vec3 } from "../values.ts";

/** The most entries in a list whose entries each draw many segments or pixels. */
const MAX_ENTRIES = 16_384;

const flag = z.boolean().nullish();
const length = z.number().min(0).max(F32_MAX);
const fraction = z.number().min(0).max(1);
const objectId = z.int().min(1).max(0xffff_ffff);
const tint = { color: literalColor.nullish() };

const skeleton = z.array(z.strictObject({ position: vec3, parent: z.int().min(0).nullish() })).max(MAX_ENTRIES);
const changeable = { transform: transform.nullish(), ...tint, visible: flag, skeleton: skeleton.nullish() };

const mesh = z.strictObject({
  type: z.literal("mesh"),
  id: objectId,
  positions: z.array(f32),
  indices: z.array(z.int().min(0)).nullish(),
  normals: z.array(f32).nullish(),
  ...changeable,
});
const setMesh = z.strictObject({ type: z.literal("set_mesh"), id: objectId, ...changeable });
const removeMesh = z.strictObject({ type: z.literal("remove_mesh"), id: objectId });

// In the order of their slots.
const overlays = z.strictObject({
  wireframe: flag,
  normals: flag,
  bounds: flag,
  selection: flag,
  outline: flag,
  skeleton: flag,
});

const display = z.strictObject({
  wireframe_overlay: flag,
  wireframe_color: literalColor.nullish(),
  wireframe_opacity: fraction.nullish(),
  show_normals: flag,
  normal_length: length.nullish(),
  show_bounds: flag,
  selection_color: literalColor.nullish(),
  face_select_opacity: fraction.nullish(),
  show_outline: flag,
  show_skeleton: flag,
  show_grid: flag,
  grid_spacing: z.number().min(1e-6).max(1e6).nullish(),
  show_axis_navigator: flag,
  show_lights: flag,
  show_cameras: flag,
});

const light = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("point"), position: vec3, ...tint }),
  z.strictObject({ kind: z.literal("directional"), position: vec3, direction: vec3, ...tint }),
  z.strictObject({
    kind: z.literal("spot"),
    position: vec3,
    direction: vec3,
    angle: z.number().gt(0).lt(180),
    ...tint,
  }),
]);

const sceneCamera = camera.extend({ aspect: z.number().min(1e-3).max(1e3).nullish() });

const viewport = z.strictObject({
  type: z.literal("viewport"),
  overlays: overlays.nullish(),
  display: display.nullish(),
  selection: z.array(objectId).nullish(),
  lights: z.array(light).max(MAX_ENTRIES).nullish(),
  cameras: z.array(sceneCamera).max(MAX_ENTRIES).nullish(),
});

const pixel = z.tuple([f32, f32]);
const paint = { color: color.nullish(), depth: f32.nullish(), ndc: z.enum(["reversed", "signed"]).nullish() };

const chromePrimitive = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("line"), from: pixel, to: pixel, width: lineWidth, ...paint }),
  z.strictObject({ kind: z.literal("circle"), center: pixel, radius: length, ...paint }),
  z.strictObject({ kind: z.literal("diamond"), center: pixel, radius: length, width: lineWidth, ...paint }),
]);

const hitbox = z.strictObject({
  shape: z.discriminatedUnion("kind", [box.schema, orientedBox.schema, sphere.schema, capsule.schema]),
  role: z.enum(["hurt", "hit"]).nullish(),
  active: flag,
});

const sector = { origin: vec3, direction: vec3, range: length, angle: z.number().gt(0).max(360) };
const warning = { progress: fraction.nullish(), ...tint };

const telegraph = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("circle"), center: vec3, radius: length, ...warning }),
  z.strictObject({ kind: z.literal("cone"), ...sector, ...warning }),
  z.strictObject({ kind: z.literal("lane"), from: vec3, to: vec3, half_width: length, ...warning }),
]);

const aiCue = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("path"), points: z.array(vec3), ...tint }),
  z.strictObject({ kind: z.literal("sight"), ...sector, ...tint }),
  z.strictObject({ kind: z.literal("hearing"), center: vec3, radius: length, ...tint }),
  z.strictObject({ kind: z.literal("arc"), from: vec3, to: vec3, height: f32, ...tint }),
]);

/** The fields of a frame that feed layers. */
export const FRAME_LAYER_FIELDS = {
  cursor_target: blockPosition.nullish(),
  chunk_borders: flag,
  hitboxes: z.array(hitbox).max(MAX_ENTRIES).nullish(),
  telegraphs: z.array(telegraph).max(MAX_ENTRIES).nullish(),
  ai: z.array(aiCue).max(MAX_ENTRIES).nullish(),
  debug_viz: flag,
  chrome: z.array(chromePrimitive).nullish(),
};

export const VIEWPORT_RECORDS = [mesh, setMesh, removeMesh, viewport] as const;

/** A record that changes what the viewport's layers draw from. */
export type ViewportRecord = z.infer<typeof VIEWPORT_RECORDS[number]>;
/** Adds a mesh, or replaces the one with its id. `positions` and `normals` have three numbers a vertex. */
export type MeshRecord = z.infer<typeof mesh>;
/** Replaces the fields of a mesh that it gives. */
export type SetMeshRecord = z.infer<typeof setMesh>;
/** Changes the `overlays` and `display` keys that it gives, and replaces each list that it gives. */
export type ViewportSettingsRecord = z.infer<typeof viewport>;
/** Which of the six built-in overlays are enabled. */
export type OverlayFlags = z.infer<typeof overlays>;
/** What the built-in layers show, and how. */
export type DisplaySettings = z.infer<typeof display>;
/** A light, for its indicator only. A spot's `angle` is its whole opening, in degrees. */
export type Light = z.infer<typeof light>;
/** A camera that stands in the scene. `aspect` is its width over its height [16/9]. */
export type SceneCamera = z.infer<typeof sceneCamera>;
/** A line, a filled circle or a diamond's outline, in pixels. A negative `depth`, the default, is always on top. */
export type ChromePrimitive = z.infer<typeof chromePrimitive>;
/** A volume that takes damage (`hurt`, the default) or deals it (`hit`). */
export type Hitbox = z.infer<typeof hitbox>;
/** The ground that an attack is about to strike. `progress` runs from 0 to 1 as it winds up. */
export type Telegraph = z.infer<typeof telegraph>;
/** What an agent plans or senses. */
export type AiCue = z.infer<typeof aiCue>;
