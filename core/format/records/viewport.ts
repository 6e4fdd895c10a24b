/** What layers draw from: meshes and display settings, which last, and the domain data of one frame. */
import * as z from "zod";
import { named } from "../named.ts";
import { box } from "../shapes/box.ts";
import { orientedBox } from "../shapes/solids/oriented_box.ts";
import { capsule } from "../shapes/solids/capsule.ts";
import { sphere } from "../shapes/solids/sphere.ts";
import { camera } from "../camera.ts";
import { blockPosition, color, f32, F32_MAX, lineWidth, literalColor, objectId, transform, vec3 } from "../values.ts";
import type { CaptureRecord } from "../types.ts";

/** The most entries in a list whose entries each draw many segments or pixels. */
const MAX_ENTRIES = 16_384;

const flag = z.boolean().nullish();
const entries = <Entry extends z.ZodType>(entry: Entry) => z.array(entry).max(MAX_ENTRIES).nullish();
const length = z.number().min(0).max(F32_MAX);
const fraction = z.number().min(0).max(1);
const tint = { color: literalColor.nullish().describe("The colour that it is drawn in. Default: its layer's own.") };

const joint = z.strictObject({
  position: vec3.describe("Where the joint is, in blocks in the mesh's space."),
  parent: z.int().min(0).nullish().describe("The index of its parent joint. Default: none, for a root."),
});
const changeable = {
  transform: transform.nullish().describe(
    "Where the mesh stands. Default: at the origin. `set_mesh` keeps it if left out.",
  ),
  color: literalColor.nullish().describe("The colour of the mesh. Default: grey. `set_mesh` keeps it if left out."),
  visible: flag.describe("Whether the mesh is drawn. Default: true. `set_mesh` keeps it if left out."),
  skeleton: entries(joint).describe("The mesh's joints. Default: none. `set_mesh` keeps it if left out."),
};

const mesh = z.strictObject({
  type: z.literal("mesh"),
  id: objectId,
  positions: z.array(f32).describe("Three numbers a vertex, in blocks, in one flat list."),
  indices: z.array(z.int().min(0)).nullish().describe(
    "Three vertices a triangle, counted from 0. Default: each three vertices are a triangle.",
  ),
  normals: z.array(f32).nullish().describe(
    "Three numbers a vertex. Default: averaged from the triangles, whose fronts wind anticlockwise.",
  ),
  ...changeable,
}).describe("Adds a mesh to the backdrop, or replaces the one with its id.");
const setMesh = z.strictObject({ type: z.literal("set_mesh"), id: objectId, ...changeable }).describe(
  "Replaces the fields of a mesh that it gives.",
);
const removeMesh = z.strictObject({ type: z.literal("remove_mesh"), id: objectId }).describe("Removes a mesh.");

// In the order of their slots.
const overlays = named(
  "OverlayFlags",
  z.strictObject({
    wireframe: flag.describe("Draws the meshes' edges, if `display.wireframe_overlay` is on too. Default: false."),
    normals: flag.describe("Draws a line from each vertex, if `display.show_normals` is on too. Default: false."),
    bounds: flag.describe("Draws a box around each mesh, if `display.show_bounds` is on too. Default: false."),
    selection: flag.describe("Tints the selected meshes. Default: false."),
    outline: flag.describe("Outlines the selected meshes, if `display.show_outline` is on too. Default: false."),
    skeleton: flag.describe("Draws bones and joints, if `display.show_skeleton` is on too. Default: false."),
  }).describe("Which of the six built-in overlays are enabled."),
);

export const display = named(
  "DisplaySettings",
  z.strictObject({
    wireframe_overlay: flag.describe("Lets the `wireframe` overlay draw. Default: false."),
    wireframe_color: literalColor.nullish().describe(
      'The colour of the wireframe. Default: {"linear": [1, 0.6, 0.2, 1]}.',
    ),
    wireframe_opacity: fraction.nullish().describe("The opacity of the wireframe, from 0 to 1. Default: 0.15."),
    show_normals: flag.describe("Lets the `normals` overlay draw. Default: false."),
    normal_length: length.nullish().describe("The length of a normal's line, in blocks. Default: 0.1."),
    show_bounds: flag.describe("Lets the `bounds` overlay draw. Default: false."),
    selection_color: literalColor.nullish().describe(
      'The colour of the selection\'s tint and outline. Default: "#ff8c1a".',
    ),
    face_select_opacity: fraction.nullish().describe(
      "The opacity of the selection's tint, from 0 to 1. Default: 0.35.",
    ),
    show_outline: flag.describe("Lets the `outline` overlay draw. Default: false."),
    show_skeleton: flag.describe("Lets the `skeleton` overlay draw. Default: false."),
    show_grid: flag.describe("Draws a grid on y = 0. Default: false."),
    grid_spacing: z.number().min(1e-6).max(1e6).nullish().describe(
      "The side of the grid's smallest cells, in blocks. Default: 1.",
    ),
    show_axis_navigator: flag.describe("Draws the world's axes in the top right corner. Default: false."),
    show_lights: flag.describe("Draws an indicator for each of `lights`. Default: true."),
    show_cameras: flag.describe("Draws an indicator for each of `cameras`. Default: true."),
  }).describe("What the built-in layers show, and how."),
);

const lamp = { position: vec3.describe("Where the light is, in blocks."), ...tint };
const beam = { ...lamp, direction: vec3.describe("Which way it shines.") };

const light = named(
  "Light",
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("point"), ...lamp }).describe("A light that shines every way."),
    z.strictObject({ kind: z.literal("directional"), ...beam }).describe("A light with parallel rays."),
    z.strictObject({
      kind: z.literal("spot"),
      ...beam,
      angle: z.number().gt(0).lt(180).describe("The whole opening of the cone, in degrees below 180."),
    }).describe("A light that shines in a cone."),
  ]).describe("A light. It is only indicated, and lights nothing."),
);

const sceneCamera = named(
  "SceneCamera",
  camera.extend({
    aspect: z.number().min(1e-3).max(1e3).nullish().describe("Its width over its height. Default: 16/9."),
  }).describe("A camera that stands in the scene."),
);

const viewport = named(
  "ViewportSettingsRecord",
  z.strictObject({
    type: z.literal("viewport"),
    overlays: overlays.nullish().describe("Which built-in overlays are enabled. A key left out stays as it was."),
    display: display.nullish().describe("What the built-in layers show. A key left out stays as it was."),
    selection: z.array(objectId).nullish().describe(
      "The object ids of the selected meshes. If left out, it stays as it was.",
    ),
    lights: entries(light).describe("The lights to indicate. If left out, it stays as it was."),
    cameras: entries(sceneCamera).describe("The cameras to indicate. If left out, it stays as it was."),
  }).describe("Changes the keys of `overlays` and `display` that it gives, and replaces each list that it gives."),
);

const pixel = z.tuple([f32, f32]).describe("`[x, y]` in pixels from the top left.");
const paint = {
  color: color.nullish().describe("The colour that it is drawn in. Default: white."),
  depth: f32.nullish().describe(
    "A z in normalised device coordinates. It is hidden where the scene is nearer. Default: always on top, as when negative.",
  ),
  ndc: z.enum(["reversed", "signed"]).nullish().describe(
    'How `depth` runs: "reversed" is 1 at the near plane and 0 at the far one, and "signed" is −1 and 1. Default: "reversed".',
  ),
};

const chromePrimitive = named(
  "ChromePrimitive",
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("line"),
      from: pixel.describe("One end, in pixels from the top left."),
      to: pixel.describe("The other end, in pixels from the top left."),
      width: lineWidth.describe("The width of the line, in pixels from 0.5 to 64. Default: 1."),
      ...paint,
    }).describe("A line with butt ends."),
    z.strictObject({
      kind: z.literal("circle"),
      center: pixel.describe("Its centre, in pixels from the top left."),
      radius: length.describe("Its radius, in pixels."),
      ...paint,
    }).describe("A filled circle."),
    z.strictObject({
      kind: z.literal("diamond"),
      center: pixel.describe("Its centre, in pixels from the top left."),
      radius: length.describe("From its centre to a tip, in pixels."),
      width: lineWidth.describe("The width of the outline, in pixels from 0.5 to 64. Default: 1."),
      ...paint,
    }).describe("The outline of a diamond."),
  ]).describe("A 2D shape, painted over the frame."),
);

const hitbox = named(
  "Hitbox",
  z.strictObject({
    shape: z.discriminatedUnion("kind", [box.schema, orientedBox.schema, sphere.schema, capsule.schema]).describe(
      "The volume, in the world.",
    ),
    role: z.enum(["hurt", "hit"]).nullish().describe(
      '"hurt" takes damage and is green, and "hit" deals it and is red. Default: "hurt".',
    ),
    active: flag.describe("False dims it. Default: true."),
  }).describe("A volume that takes damage or deals it."),
);

const sector = {
  origin: vec3.describe("Its tip, in blocks."),
  direction: vec3.describe("Which way it opens. It lies level, whatever y is."),
  range: length.describe("How far it reaches, in blocks."),
  angle: z.number().gt(0).max(360).describe("Its whole opening, in degrees up to 360."),
};
const disc = { center: vec3.describe("Its centre, in blocks."), radius: length.describe("Its radius, in blocks.") };
const ends = { from: vec3.describe("Where it starts, in blocks."), to: vec3.describe("Where it ends, in blocks.") };
const warning = {
  progress: fraction.nullish().describe("How far the attack has wound up, from 0 to 1. Default: 0."),
  ...tint,
};

const telegraph = named(
  "Telegraph",
  z.discriminatedUnion("kind", [
    z.strictObject({ kind: z.literal("circle"), ...disc, ...warning }).describe("A level disc."),
    z.strictObject({ kind: z.literal("cone"), ...sector, ...warning }).describe("A level sector."),
    z.strictObject({
      kind: z.literal("lane"),
      ...ends,
      half_width: length.describe("Half its width, in blocks."),
      ...warning,
    }).describe("A straight strip."),
  ]).describe("The ground that an attack is about to strike."),
);

const aiCue = named(
  "AiCue",
  z.discriminatedUnion("kind", [
    z.strictObject({
      kind: z.literal("path"),
      points: z.array(vec3).describe("The points of the path in order, in blocks."),
      ...tint,
    }).describe("The way that it plans to go."),
    z.strictObject({ kind: z.literal("sight"), ...sector, ...tint }).describe("The sector that it sees."),
    z.strictObject({ kind: z.literal("hearing"), ...disc, ...tint }).describe("The ring within which it hears."),
    z.strictObject({
      kind: z.literal("arc"),
      ...ends,
      height: f32.describe("How far its middle is above the straight line, in blocks."),
      ...tint,
    }).describe("A jump or a throw."),
  ]).describe("What an agent plans or senses."),
);

/** The fields of a frame that feed layers. */
export const FRAME_LAYER_FIELDS = {
  cursor_target: blockPosition.nullish().describe("The block to highlight. Default: the pointer's, if it is on one."),
  chunk_borders: flag.describe("Draws the borders of the camera's chunk. Default: false."),
  hitboxes: entries(hitbox).describe("Volumes to draw in x-ray. Default: none."),
  telegraphs: entries(telegraph).describe("Areas of the ground to fill. Default: none."),
  ai: entries(aiCue).describe("What agents plan or sense. Default: none."),
  debug_viz: flag.describe("Runs the debug providers for this frame. Default: false."),
  chrome: z.array(chromePrimitive).nullish().describe("2D shapes, painted last and in this order. Default: none."),
};

export const VIEWPORT_RECORDS = [mesh, setMesh, removeMesh, viewport] as const;

/** A record that changes what the viewport's layers draw from. */
export type ViewportRecord = Extract<CaptureRecord, Pick<z.infer<typeof VIEWPORT_RECORDS[number]>, "type">>;
