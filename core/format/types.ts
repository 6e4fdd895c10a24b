// Generated from the schemas in this folder by `deno task types`. Do not edit. After a merge conflict, run it again.
// deno-fmt-ignore-file
import type { Quat, Vec3 } from "../base/math/vectors.ts";

export type { Quat, Vec3 };

/** What an agent plans or senses. */
export type AiCue = PathAiCue | SightAiCue | HearingAiCue | ArcAiCue;

/** A jump or a throw. */
export type ArcAiCue = {
  /** A jump or a throw. */
  kind: "arc";
  /** Where it starts, in blocks. */
  from: Vec3;
  /** Where it ends, in blocks. */
  to: Vec3;
  /** How far its middle is above the straight line, in blocks. */
  height: number;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
};

/** A part of a circle in its own xy plane. Filled, it is a sector. */
export type ArcShape = ShapePlacement & {
  /** A part of a circle in its own xy plane. Filled, it is a sector. */
  kind: "arc";
  /** The direction that it faces before `rotation`. [0, 1, 0] lays it on the ground. Default: [0, 0, 1]. */
  normal?: Vec3 | null;
  /** Its radius, in blocks. */
  radius: number;
  /** How far it runs, in degrees from −360 to 360. A positive angle runs from its own x towards its own y. */
  angle: number;
  /** Where it starts, in degrees from its own x. Default: 0. */
  start_angle?: number | null;
  /** How many segments it has, from 1 to 1,024. Default: 32 for a whole turn, rounded up. */
  resolution?: number | null;
};

/** A line with a head of four barbs. Filled, the head is a pyramid. */
export type ArrowShape = {
  /** A line with a head of four barbs. Filled, the head is a pyramid. */
  kind: "arrow";
  /** Its tail, in blocks. */
  start: Vec3;
  /** Its tip, in blocks. */
  end: Vec3;
  /** The length of each barb, in blocks. Default: a tenth of the arrow's length. */
  tip_length?: number | null;
  /** Whether it has a head at `start` too. Default: false. */
  double_ended?: boolean | null;
};

/** Three arrows from a point: red along its own x, green along y and blue along z. */
export type AxesShape = ShapePlacement & {
  /** Three arrows from a point: red along its own x, green along y and blue along z. */
  kind: "axes";
  /** The length of each arrow, in blocks. */
  length: number;
};

/** One owner's ops, which apply entirely or not at all. */
export type BatchRecord = {
  /** One owner's ops, which apply entirely or not at all. */
  type: "batch";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** The changes, in the order in which they apply. */
  ops: readonly Op[];
  /** The engine's verdict. Default: not recorded. */
  result?: Verdict | null;
};

/** A Bézier curve. */
export type BezierShape = {
  /** A Bézier curve. */
  kind: "bezier";
  /** Its control points, in blocks: 3 for a quadratic curve, or 4 for a cubic one and 3 more for each further piece, up to 1,024. */
  points: readonly Vec3[];
  /** How many segments each piece has, from 1 to 256. Default: 32. */
  resolution?: number | null;
};

/** An icon that faces the camera. */
export type BillboardShape = {
  /** An icon that faces the camera. */
  kind: "billboard";
  /** Which icon. Default: a dot. */
  icon?: "camera" | "light" | "audio" | "reflection_probe" | "player" | null;
  /** Its side, in `units`. Default: 32 pixels. */
  size?: number | null;
  /** Its anchor, in blocks. Default: [0, 0, 0]. */
  center?: Vec3 | null;
  /** What `size` and `offset` count. In "blocks" it shrinks with distance, and a default size is divided by 32. Default: "pixels". */
  units?: "pixels" | "blocks" | null;
};

/** A solid block. */
export type BlockHit = {
  /** A solid block. */
  kind: "block";
  /** A block's integer coordinates, as `[x, y, z]`. */
  position: BlockPosition;
  /** The unit normal of the face that is hit, in the world. It is [0, 0, 0] from inside a block. */
  normal: WorldVector;
  /** The type of block, from 0 to 65,535. 0 is air. */
  value: number;
  /** From the ray's origin, in blocks. */
  distance: number;
};

/** A block's integer coordinates, as `[x, y, z]`. */
export type BlockPosition = readonly [number, number, number];

/** What the registry says of one block value. */
export type BlockType = {
  /** What reports call it. Default: none. */
  name?: string | null;
  /** The colour that it is drawn in. Default: one chosen by its value. */
  color?: LiteralColor | null;
  /** Whether it stops rays and is drawn. Default: true. */
  solid?: boolean | null;
};

/** Writes blocks into the recorded world: `chunks`, then `fill`, then `set`. */
export type BlocksRecord = {
  /** Writes blocks into the recorded world: `chunks`, then `fill`, then `set`. */
  type: "blocks";
  /** Whole chunks. Default: none. */
  chunks?: readonly ChunkRuns[] | null;
  /** Boxes of one value. Default: none. */
  fill?: ReadonlyArray<{
    /** The lowest block of the box. */
    min: BlockPosition;
    /** The highest block of the box, itself included. */
    max: BlockPosition;
    /** The type of block, from 0 to 65,535. 0 is air. */
    value: number;
  }> | null;
  /** Single blocks, as `[x, y, z, value]`. Default: none. */
  set?: ReadonlyArray<readonly [number, number, number, number]> | null;
};

/** A box between two corners. It is the only kind that rays hit. */
export type BoxShape = {
  /** A box between two corners. It is the only kind that rays hit. */
  kind: "box";
  /** The low corner, in blocks. */
  min: Vec3;
  /** The high corner, in blocks. It is not below `min` on any axis. */
  max: Vec3;
};

/** A physical button of the pointer. */
export type Button = "left" | "right" | "middle" | "back" | "forward";

/** A pose and a lens, or an engine's own view and projection matrices. */
export type CameraSpec = {
  /** The eye, in blocks. Default: [0, 0, 0]. */
  position?: WorldVector | null;
  /** A quaternion, `[x, y, z, w]`. Default: no rotation, which looks down −Z. */
  rotation?: Quat | null;
  /** The point to face, in blocks, with +Y up. Default: none, so `rotation` holds. */
  look_at?: WorldVector | null;
  /** The vertical field of view, in degrees above 0 and below 180. Default: 70. */
  fov_y?: number | null;
  /** The height of an orthographic view, in blocks. Default: none, so the view is perspective. */
  ortho_height?: number | null;
  /** The distance of the near plane, in blocks: above 0 unless orthographic. Default: 0.1. */
  near?: number | null;
  /** The distance of the far plane, in blocks. Default: infinite, or 4,096 when orthographic. */
  far?: number | null;
  /** How far the world, and never an overlay, is moved, in pixels. Default: [0, 0]. */
  jitter?: readonly [number, number] | null;
  /** An engine's own view matrix: column-major, and applied to a point less `origin`. Default: made from the pose. */
  view?: readonly number[] | null;
  /** An engine's own projection: column-major, to a clip space with +Y up and the depth that `clip` gives. Default: made from the lens. */
  projection?: readonly number[] | null;
  /** What is taken from a point before `view` applies, in blocks. Default: [0, 0, 0]. */
  origin?: WorldVector | null;
  /** How depth runs from near to far, in `projection` and in a frame's `depth`: "reversed" 1 to 0, "forward" 0 to 1, or "opengl" −1 to 1, stored as 0 to 1. Default: the header's. */
  clip?: "reversed" | "forward" | "opengl" | null;
};

/** How a line ends: "square" and "round" reach half its width past the end, and "butt" stops there. */
export type Cap = "square" | "butt" | "round";

/** Two rings along its own y, and four lines that join them. */
export type CapsuleShape = ShapePlacement & {
  /** Two rings along its own y, and four lines that join them. */
  kind: "capsule";
  /** The radius of its rings, in blocks. */
  radius: number;
  /** From its centre to each ring, in blocks. */
  half_height: number;
  /** Whether its ends are rounded, with two half rings each. Default: false. */
  caps?: boolean | null;
  /** How many segments each ring has, from 3 to 64. Default: 32. */
  resolution?: number | null;
  /** Whether it has faces, which a `fill` shows. Default: false. */
  solid?: boolean | null;
};

/** A held button that keeps the pointer with one owner. */
export type Capture = {
  /** The node or the gizmo's handle that the pointer is on. */
  on: Hovered;
  /** A physical button of the pointer. */
  button: Button;
  /** Whether a drag has begun. */
  dragging: boolean;
  /** Where the press was, in pixels. Left out once that no longer counts. */
  pixel?: readonly [number, number] | null;
  /** Where a node was pressed, in blocks in the world. Left out otherwise. */
  point?: WorldVector | null;
  /** The pointer's last ray. Left out if there is none. */
  ray?: {
    /** Where it starts, in blocks. */
    origin: WorldVector;
    /** Its direction. */
    dir: WorldVector;
  } | null;
  /** The drag of a gizmo's handle. Left out otherwise. */
  grab?: Grab | null;
};

/** One record of an op log or a capture, in its canonical spelling. */
export type CaptureRecord = BatchRecord
  | FrameRecord
  | RaycastRecord
  | HeaderRecord
  | ThemeRecord
  | BlocksRecord
  | EntitiesRecord
  | MeshRecord
  | SetMeshRecord
  | RemoveMeshRecord
  | ViewportSettingsRecord
  | PointerInputRecord
  | InputContextsRecord
  | HostHitsRecord
  | InputTickRecord
  | PointerViewRecord
  | TakeEventsRecord
  | EditorContextRecord
  | PointerCaptureRecord
  | RegisterSurfaceRecord
  | GizmoRecord
  | RemoveGizmoRecord
  | PointerStateRecord;

/** A 2D shape, painted over the frame. */
export type ChromePrimitive = LineChromePrimitive | CircleChromePrimitive | DiamondChromePrimitive;

/** A whole chunk of blocks. */
export type ChunkRuns = {
  /** Which chunk, counted in chunks. */
  position: BlockPosition;
  /** Blocks along its side. Default: the header's `chunk_size`. */
  size?: number | null;
  /** `[count, value]` pairs that go along x, then z, then y, and cover the chunk exactly. */
  runs: ReadonlyArray<readonly [number, number]>;
};

/** A filled circle. */
export type CircleChromePrimitive = {
  /** A filled circle. */
  kind: "circle";
  /** Its centre, in pixels from the top left. */
  center: readonly [number, number];
  /** Its radius, in pixels. */
  radius: number;
  /** The colour that it is drawn in. Default: white. */
  color?: Color | null;
  /** A z in normalised device coordinates. It is hidden where the scene is nearer. Default: always on top, as when negative. */
  depth?: number | null;
  /** How `depth` runs: "reversed" is 1 at the near plane and 0 at the far one, and "signed" is −1 and 1. Default: "reversed". */
  ndc?: "reversed" | "signed" | null;
};

/** A circle in its own xy plane. */
export type CircleShape = ShapePlacement & {
  /** A circle in its own xy plane. */
  kind: "circle";
  /** The direction that it faces before `rotation`. [0, 1, 0] lays it on the ground. Default: [0, 0, 1]. */
  normal?: Vec3 | null;
  /** Its radius, in blocks. */
  radius: number;
  /** How many segments it has, from 3 to 1,024. Default: 32. */
  resolution?: number | null;
};

/** A level disc. */
export type CircleTelegraph = {
  /** A level disc. */
  kind: "circle";
  /** Its centre, in blocks. */
  center: Vec3;
  /** Its radius, in blocks. */
  radius: number;
  /** How far the attack has wound up, from 0 to 1. Default: 0. */
  progress?: number | null;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
};

/** Removes all of this owner's nodes. */
export type ClearOp = {
  /** Removes all of this owner's nodes. */
  op: "clear";
};

/** The name of a theme token, or "#rrggbb", "#rrggbbaa", `{ srgba8 }` or `{ linear }`. */
export type Color = string | {
  /** Red, green and blue as sRGB levels, and alpha. Each is an integer from 0 to 255. */
  srgba8: readonly [number, number, number, number];
} | {
  /** Red, green and blue in linear light, and alpha. Each is clamped to 0–1 when drawn. */
  linear: readonly [number, number, number, number];
};

/** A cone with its tip towards its own +y. */
export type ConeShape = ShapePlacement & {
  /** A cone with its tip towards its own +y. */
  kind: "cone";
  /** The radius of its base, in blocks. */
  radius: number;
  /** From its base to its tip, in blocks. Its centre is half way. */
  height: number;
  /** How many segments each ring has, from 3 to 64. Default: 32. */
  resolution?: number | null;
  /** How many lines run along its side. There is at most one for each point of a ring. Default: 4. */
  side_lines?: number | null;
};

/** A level sector. */
export type ConeTelegraph = {
  /** A level sector. */
  kind: "cone";
  /** Its tip, in blocks. */
  origin: Vec3;
  /** Which way it opens. It lies level, whatever y is. */
  direction: Vec3;
  /** How far it reaches, in blocks. */
  range: number;
  /** Its whole opening, in degrees up to 360. */
  angle: number;
  /** How far the attack has wound up, from 0 to 1. Default: 0. */
  progress?: number | null;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
};

/** A cone with its tip cut off, along its own y. */
export type ConicalFrustumShape = ShapePlacement & {
  /** A cone with its tip cut off, along its own y. */
  kind: "conical_frustum";
  /** The radius of its end at +y, in blocks. */
  radius_top: number;
  /** The radius of its end at −y, in blocks. */
  radius_bottom: number;
  /** From one end to the other, in blocks. */
  height: number;
  /** How many segments each ring has, from 3 to 64. Default: 32. */
  resolution?: number | null;
  /** How many rings are spread evenly from its bottom to its top, from 2 to 64. Default: 2. */
  rings?: number | null;
  /** How many lines run along its side. There is at most one for each point of a ring. Default: 4. */
  side_lines?: number | null;
};

/** Makes a node, with an id that is not in use. */
export type CreateOp = {
  /** Makes a node, with an id that is not in use. */
  op: "create";
  /** An integer from 0 to 2⁵³−1. Each owner has its own ids. */
  id: number;
  /** What a node draws, in its own space. */
  shape: Shape;
  /** Where the node stands. Default: at the origin, not turned or scaled. */
  transform?: Transform | null;
  /** How the node is drawn. Default: brass edges, 2 pixels wide, hidden behind the world. */
  style?: Style | null;
  /** Whether the node is drawn. Default: true. */
  visible?: boolean | null;
  /** Whether rays and the pointer can hit the node, if it is a box. Default: false. */
  pickable?: boolean | null;
  /** Its place among the nodes of its depth mode, as an i32. Higher is drawn later. Default: 0. */
  order?: number | null;
};

/** Three lines that cross at a point. */
export type CrossShape = {
  /** Three lines that cross at a point. */
  kind: "cross";
  /** Its centre, in blocks. Default: [0, 0, 0]. */
  center?: Vec3 | null;
  /** From its centre to a tip, in blocks. */
  size: number;
};

/** A position in pixels from the top left, "locked" to the crosshair, or "outside" when its position is not known. */
export type Cursor = readonly [number, number] | "locked" | "outside";

/** A cylinder along its own y. */
export type CylinderShape = ShapePlacement & {
  /** A cylinder along its own y. */
  kind: "cylinder";
  /** Its radius, in blocks. */
  radius: number;
  /** From its centre to each end, in blocks. */
  half_height: number;
  /** How many segments each ring has, from 3 to 64. Default: 32. */
  resolution?: number | null;
  /** How many rings are spread evenly from its bottom to its top, from 2 to 64. Default: 2. */
  rings?: number | null;
  /** How many lines run along its side. There is at most one for each point of a ring. Default: 4. */
  side_lines?: number | null;
};

/** What happens behind the world: "occluded" is hidden, "xray" is faint, and "always" is drawn in full. */
export type DepthMode = "occluded" | "xray" | "always";

/** How an engine writes its records, where that differs from the format. `overlay profile` works it out. */
export type Dialect = {
  /** The engine's name for a key, a tag or an enumerated value → ours, or a list of ours if it depends on the place. Default: none. */
  names?: Record<string, string | readonly string[]> | null;
  /** Keys of extra levels, whose fields belong to the object around them. Default: none. */
  levels?: readonly string[] | null;
  /** Our fields, such as `style`, whose own fields stand in the object around. Default: none. */
  flat?: readonly string[] | null;
  /** An op or a shape with no tag is the one that its keys fit. Default: false. */
  untagged?: boolean | null;
  /** How a bare [r, g, b, a] is meant: sRGB from 0 to 255, sRGB from 0 to 1, or linear light. Default: it is an error. */
  colors?: "srgba8" | "srgb" | "linear" | null;
  /** The keys that lead from a logger's line to its record; [] if the line is the record. Other lines are passed over. Default: no logger. */
  record?: readonly string[] | null;
  /** Keys to pass over, wherever the format has no field of that name. Default: none. */
  ignore?: readonly string[] | null;
};

/** The outline of a diamond. */
export type DiamondChromePrimitive = {
  /** The outline of a diamond. */
  kind: "diamond";
  /** Its centre, in pixels from the top left. */
  center: readonly [number, number];
  /** From its centre to a tip, in pixels. */
  radius: number;
  /** The width of the outline, in pixels from 0.5 to 64. Default: 1. */
  width?: number;
  /** The colour that it is drawn in. Default: white. */
  color?: Color | null;
  /** A z in normalised device coordinates. It is hidden where the scene is nearer. Default: always on top, as when negative. */
  depth?: number | null;
  /** How `depth` runs: "reversed" is 1 at the near plane and 0 at the far one, and "signed" is −1 and 1. Default: "reversed". */
  ndc?: "reversed" | "signed" | null;
};

/** A light with parallel rays. */
export type DirectionalLight = {
  /** A light with parallel rays. */
  kind: "directional";
  /** Where the light is, in blocks. */
  position: Vec3;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
  /** Which way it shines. */
  direction: Vec3;
};

/** A disc in its own xy plane, which is always filled and has no edges. */
export type DiscShape = ShapePlacement & {
  /** A disc in its own xy plane, which is always filled and has no edges. */
  kind: "disc";
  /** The direction that it faces before `rotation`. [0, 1, 0] lays it on the ground. Default: [0, 0, 1]. */
  normal?: Vec3 | null;
  /** Its radius, in blocks. */
  radius: number;
  /** The radius of a hole in its middle, in blocks. Default: 0. */
  inner_radius?: number | null;
  /** How many segments it has, from 3 to 1,024. Default: 32. */
  resolution?: number | null;
};

/** What the built-in layers show, and how. */
export type DisplaySettings = {
  /** Lets the `wireframe` overlay draw. Default: false. */
  wireframe_overlay?: boolean | null;
  /** The colour of the wireframe. Default: {"linear": [1, 0.6, 0.2, 1]}. */
  wireframe_color?: LiteralColor | null;
  /** The opacity of the wireframe, from 0 to 1. Default: 0.15. */
  wireframe_opacity?: number | null;
  /** Lets the `normals` overlay draw. Default: false. */
  show_normals?: boolean | null;
  /** The length of a normal's line, in blocks. Default: 0.1. */
  normal_length?: number | null;
  /** Lets the `bounds` overlay draw. Default: false. */
  show_bounds?: boolean | null;
  /** The colour of the selection's tint and outline. Default: "#ff8c1a". */
  selection_color?: LiteralColor | null;
  /** The opacity of the selection's tint, from 0 to 1. Default: 0.35. */
  face_select_opacity?: number | null;
  /** Lets the `outline` overlay draw. Default: false. */
  show_outline?: boolean | null;
  /** Lets the `skeleton` overlay draw. Default: false. */
  show_skeleton?: boolean | null;
  /** Draws a grid on y = 0. Default: false. */
  show_grid?: boolean | null;
  /** The side of the grid's smallest cells, in blocks. Default: 1. */
  grid_spacing?: number | null;
  /** Draws the world's axes in the top right corner. Default: false. */
  show_axis_navigator?: boolean | null;
  /** Draws an indicator for each of `lights`. Default: true. */
  show_lights?: boolean | null;
  /** Draws an indicator for each of `cameras`. Default: true. */
  show_cameras?: boolean | null;
};

/** Asks for the editor context, which one owner at a time may hold, or gives it up. */
export type EditorContextRecord = {
  /** Asks for the editor context, which one owner at a time may hold, or gives it up. */
  type: "editor_context";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** True takes the context, and false gives it up. */
  active: boolean;
  /** The engine's answer. Default: not recorded. */
  result?: Grant | null;
};

/** An ellipse in its own xy plane. */
export type EllipseShape = ShapePlacement & {
  /** An ellipse in its own xy plane. */
  kind: "ellipse";
  /** The direction that it faces before `rotation`. [0, 1, 0] lays it on the ground. Default: [0, 0, 1]. */
  normal?: Vec3 | null;
  /** Its radius along its own x and along its own y, in blocks. */
  half_size: readonly [number, number];
  /** How many segments it has, from 3 to 1,024. Default: 32. */
  resolution?: number | null;
};

/** A stretched sphere, whose edges are three rings. */
export type EllipsoidShape = ShapePlacement & {
  /** A stretched sphere, whose edges are three rings. */
  kind: "ellipsoid";
  /** Its radius along each of its own axes, in blocks. */
  half_size: Vec3;
  /** How many segments each ring has, from 3 to 64. Default: 32. */
  resolution?: number | null;
};

/** Changes the recorded entities: `clear`, then `remove`, then `set`. */
export type EntitiesRecord = {
  /** Changes the recorded entities: `clear`, then `remove`, then `set`. */
  type: "entities";
  /** Whether to remove every entity first. Default: false. */
  clear?: boolean | null;
  /** The ids of entities to remove. Default: none. */
  remove?: readonly number[] | null;
  /** Entities to add, or to replace whole. Default: none. */
  set?: readonly Entity[] | null;
};

/** A creature or object of the world, recorded as its hitbox. */
export type Entity = {
  /** The entity's id, an integer from 0. */
  id: number;
  /** What reports call it. Default: none. */
  name?: string | null;
  /** The low corner of its hitbox, in blocks in its own space. */
  min: Vec3;
  /** The high corner of its hitbox, in blocks in its own space. */
  max: Vec3;
  /** Where it stands. Default: at the origin, not turned or scaled. */
  transform?: Transform | null;
  /** The colour that it is drawn in. Default: one chosen by its id. */
  color?: LiteralColor | null;
};

/** An entity. */
export type EntityHit = {
  /** An entity. */
  kind: "entity";
  /** The entity's id. */
  id: number;
  /** The unit normal of the face that is hit, in the world. It is [0, 0, 0] from inside a block. */
  normal: WorldVector;
  /** From the ray's origin, in blocks. */
  distance: number;
};

/** How this library's own pass drew a frame. */
export type FramePass = {
  /** Samples for each pixel. With more than 1, a pixel of `result` that is not opaque lies on an edge, where samples differ. Default: 1. */
  samples?: number | null;
  /** The gap between two values of the depth buffer. Default: that of f32 in the camera's `clip`. */
  depth_step?: number | null;
};

/** One picture: a camera, a backdrop, this frame's immediate content and, if recorded, the engine's screenshot. */
export type FrameRecord = {
  /** One picture: a camera, a backdrop, this frame's immediate content and, if recorded, the engine's screenshot. */
  type: "frame";
  /** Width and height in physical pixels, each from 1 to 8,192. */
  size: Size;
  /** Physical pixels for each logical one, from 0.25 to 8. It scales widths, sprites, gizmos and the sizes of chrome. Default: 1. */
  pixel_ratio?: number | null;
  /** A pose and a lens, or an engine's own view and projection matrices. */
  camera: CameraSpec;
  /** The colour behind the recorded world. Default: "#000000". */
  background?: LiteralColor | null;
  /** The picture before overlays, as a base64 PNG. Default: drawn from the recorded world. */
  color?: string | null;
  /** The engine's depth buffer, in the camera's `clip`, as base64 of zlib of little-endian f32, row by row from the top left. Default: drawn from the recorded world. */
  depth?: string | null;
  /** Each pixel's object id for the outline, 0 for none, stored as `depth` is but as u32. Default: drawn from the recorded meshes. */
  object_ids?: string | null;
  /** Present when this library drew `result`, so that its look of tokens, built-in layers, the outline and chrome is the one to have. Default: another engine drew it. */
  pass?: FramePass | null;
  /** The engine's screenshot after overlays and before UI, as a base64 PNG. Default: not recorded. */
  result?: string | null;
  /** Owner → the shapes that it draws in this frame alone. Default: none. */
  layers?: Record<string, readonly LayerShape[]> | null;
  /** The block to highlight. Default: the pointer's, if it is on one. */
  cursor_target?: BlockPosition | null;
  /** Draws the borders of the camera's chunk. Default: false. */
  chunk_borders?: boolean | null;
  /** Volumes to draw in x-ray. Default: none. */
  hitboxes?: readonly Hitbox[] | null;
  /** Areas of the ground to fill. Default: none. */
  telegraphs?: readonly Telegraph[] | null;
  /** What agents plan or sense. Default: none. */
  ai?: readonly AiCue[] | null;
  /** Runs the debug providers for this frame. Default: false. */
  debug_viz?: boolean | null;
  /** 2D shapes, painted last and in this order. Default: none. */
  chrome?: readonly ChromePrimitive[] | null;
};

/** What a perspective camera sees. */
export type FrustumShape = {
  /** What a perspective camera sees. */
  kind: "frustum";
  /** Where the camera is, in blocks. Default: [0, 0, 0]. */
  position?: Vec3 | null;
  /** A quaternion, `[x, y, z, w]`, that turns it about `position`. Default: no rotation, looking along −z. */
  rotation?: Quat | null;
  /** Its opening from top to bottom, in degrees. Default: 70. */
  fov_y?: number | null;
  /** Its width divided by its height. Default: 16/9. */
  aspect?: number | null;
  /** From the camera to its near end, in blocks. Default: 0.1. */
  near?: number | null;
  /** From the camera to its far end, in blocks. */
  far: number;
};

/** A see-through preview of a set of blocks. */
export type GhostBlocksShape = {
  /** A see-through preview of a set of blocks. */
  kind: "ghost_blocks";
  /** Single blocks. Default: none. */
  blocks?: readonly BlockPosition[] | null;
  /** The colour of the faces of each of `blocks`. Default: the style's. */
  colors?: readonly LiteralColor[] | null;
  /** Boxes of blocks. Default: none. */
  fill?: ReadonlyArray<{
    /** The lowest block of the box. */
    min: BlockPosition;
    /** The highest block of the box, itself included. */
    max: BlockPosition;
    /** The colour of its faces. Default: the style's. */
    color?: LiteralColor | null;
  }> | null;
};

/** Shows a gizmo that moves, turns or scales, or replaces the one with its id. */
export type GizmoRecord = {
  /** Shows a gizmo that moves, turns or scales, or replaces the one with its id. */
  type: "gizmo";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** The gizmo's id, an integer from 0. Each owner has its own, apart from its nodes' ids. */
  id: number;
  /** What a drag of it does. */
  mode: "translate" | "rotate" | "scale";
  /** Where it is. A drag changes this and reports it. Default: at the origin. */
  transform?: Transform | null;
  /** Whose axes it has. Scaling is always local. Default: "world". */
  space?: "world" | "local" | null;
  /** The length of an axis, in pixels from 16 to 1,024. Default: 96. */
  size?: number | null;
  /** The step of a drag: in blocks, in degrees or of the scale factor. Default: none. */
  snap?: number | null;
};

/** A drag of a gizmo's handle. */
export type Grab = {
  /** The gizmo's transform at the press. */
  start: Pose;
  /** The length of an axis at the press, in blocks. */
  unit: number;
  /** Where the press was, in blocks from the gizmo's centre. */
  from: WorldVector;
  /** The normal of the plane that the pointer is followed on. Left out if it is followed on an axis. */
  normal?: WorldVector | null;
  /** The direction in which travel is measured. Left out if none is needed. */
  along?: WorldVector | null;
  /** The angle swept since the press, in radians, before snapping. */
  turned: number;
  /** The change since the press. */
  change: {
    /** How far the gizmo has moved since the press, in blocks. Left out unless it translates. */
    offset?: WorldVector | null;
    /** How far the gizmo has turned since the press, in degrees. Left out unless it rotates. */
    angle?: number | null;
    /** By what the gizmo has been scaled since the press. Left out unless it scales. */
    factor?: number | null;
  };
};

/** The answer to a request. */
export type Grant = "ok" | "refused";

/** A grid that fills a box. */
export type Grid3dShape = ShapePlacement & {
  /** A grid that fills a box. */
  kind: "grid_3d";
  /** How many cells it has along each of its own axes, from 1 to 32. */
  cell_count: readonly [number, number, number];
  /** The size of a cell along each of its own axes, in blocks. */
  spacing: Vec3;
  /** Whether the lines on its border are drawn too. Default: false. */
  outer_edges?: boolean | null;
};

/** A grid in its own xy plane. */
export type GridShape = ShapePlacement & {
  /** A grid in its own xy plane. */
  kind: "grid";
  /** The direction that it faces before `rotation`. [0, 1, 0] lays it on the ground. Default: [0, 0, 1]. */
  normal?: Vec3 | null;
  /** How many cells it has along its own x and y, from 1 to 2,048. */
  cell_count: readonly [number, number];
  /** The size of a cell along its own x and y, in blocks. */
  spacing: readonly [number, number];
  /** Whether the lines on its border are drawn too. Default: false. */
  outer_edges?: boolean | null;
};

/** A part of a gizmo: an axis, a plane, or the part that faces the camera. */
export type Handle = "x" | "y" | "z" | "yz" | "zx" | "xy" | "view";

/** An engine's settings. A header resets all state. A profile is one header. */
export type HeaderRecord = {
  /** An engine's settings. A header resets all state. A profile is one header. */
  type: "header";
  /** The format's version. Default: 1. */
  version?: 1 | null;
  /** The most that one owner may hold. Default: no limit. */
  budget?: {
    /** The most nodes, hidden ones included. Default: no limit. */
    nodes?: number | null;
    /** The most line segments. A box has 12. Default: no limit. */
    segments?: number | null;
    /** The most triangles. A filled box has 12. Default: no limit. */
    triangles?: number | null;
  } | null;
  /** Block value → its name, its colour and whether it is solid. Default: every value but 0 is solid. */
  registry?: Record<string, BlockType> | null;
  /** Blocks along a chunk's side. Default: 32. */
  chunk_size?: number | null;
  /** All of the engine's theme, as name → colour. Any other token but the built-in ones is then an error. Default: an unknown token is only a warning. */
  tokens?: Record<string, LiteralColor> | null;
  /** The kinds of shape that the engine accepts. Default: all. */
  shapes?: readonly string[] | null;
  /** The colour space in which overlays blend. Default: "linear". */
  blend?: "linear" | "srgb" | null;
  /** Whether lines and fills are anti-aliased. With "hard", a pixel is covered if its centre is. Default: "hard". */
  edges?: "hard" | "smooth" | null;
  /** How a line ends when its style does not say. Default: "square". */
  cap?: Cap | null;
  /** The `clip` of each camera that has none. Default: "reversed", or "forward" with a warning for a projection whose depth grows with distance. */
  clip?: "reversed" | "forward" | "opengl" | null;
  /** The three depth modes, in drawing order. Default: ["occluded", "xray", "always"]. */
  buckets?: readonly [DepthMode, DepthMode, DepthMode] | null;
  /** The records, fields and values that the engine cannot take, for `conform` to skip. Default: none. */
  unsupported?: readonly string[] | null;
  /** How the records after it are written. Default: as the format says. */
  dialect?: Dialect | null;
};

/** The ring within which it hears. */
export type HearingAiCue = {
  /** The ring within which it hears. */
  kind: "hearing";
  /** Its centre, in blocks. */
  center: Vec3;
  /** Its radius, in blocks. */
  radius: number;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
};

/** The first thing that a ray meets. */
export type Hit = BlockHit | OverlayHit | EntityHit;

/** A volume that takes damage or deals it. */
export type Hitbox = {
  /** The volume, in the world. */
  shape: BoxShape | OrientedBoxShape | SphereShape | CapsuleShape;
  /** "hurt" takes damage and is green, and "hit" deals it and is red. Default: "hurt". */
  role?: "hurt" | "hit" | null;
  /** False dims it. Default: true. */
  active?: boolean | null;
};

/** The first thing that a ray meets in the game's own world. */
export type HostHit = BlockHit | EntityHit | MeshHostHit;

/** What the game's own raycast met on the pointer's two rays. */
export type HostHits = {
  /** What is under the crosshair, within `reach`. Default: nothing. */
  crosshair?: HostHit | null;
  /** What is under the pointer. Default: nothing. */
  pointer?: HostHit | null;
};

/** What the game's own raycast met on the pointer's rays. It stands in for the recorded blocks each time that the pointer is aimed, until the next such record. */
export type HostHitsRecord = HostHits & {
  /** What the game's own raycast met on the pointer's rays. It stands in for the recorded blocks each time that the pointer is aimed, until the next such record. */
  type: "host_hits";
};

/** The node or the gizmo's handle that the pointer is on. */
export type Hovered = {
  /** The name of a mod, such as "acme:ruler". */
  owner: string;
  /** The node's id. Left out for a gizmo's handle, or a `pointer_capture`. */
  id?: number | null;
  /** The gizmo's id. Left out for a node, or a `pointer_capture`. */
  gizmo?: number | null;
  /** The part of the gizmo. Left out for a node, or a `pointer_capture`. */
  handle?: Handle | null;
};

/** A picture that faces the camera, or lies in a plane. */
export type ImageShape = {
  /** A picture that faces the camera, or lies in a plane. */
  kind: "image";
  /** A PNG in base64, with no "data:" prefix, of 1 to 1,024 pixels a side. */
  png: string;
  /** Its width and height, in `units`. Default: the PNG's own, in pixels. */
  size?: readonly [number, number] | null;
  /** Lays it in the plane with this normal, in the node's space, to be read from that side. Its sizes are then in blocks. Default: it faces the camera. */
  normal?: Vec3 | null;
  /** Where its top points, in the plane of `normal`. Default: +Y, or −Z on a floor or a ceiling. */
  up?: Vec3 | null;
  /** Its anchor, in blocks. Default: [0, 0, 0]. */
  center?: Vec3 | null;
  /** What `size` and `offset` count. In "blocks" it shrinks with distance, and a default size is divided by 32. Default: "pixels". */
  units?: "pixels" | "blocks" | null;
};

/** Replaces the stack of input contexts, which decides what reaches mods. */
export type InputContextsRecord = InputStack & {
  /** Replaces the stack of input contexts, which decides what reaches mods. */
  type: "input_contexts";
  /** False says that there is no input runtime, which closes the gate. Default: true. */
  runtime?: boolean | null;
  /** The engine's gate. Default: not recorded. */
  result?: PointerGate | null;
};

/** The stack of input contexts, over its base. */
export type InputStack = {
  /** What lies under the stack. "frontend" closes the gate. Default: "game". */
  base?: "game" | "frontend" | null;
  /** Up to 256 contexts. Default: none. */
  stack?: ReadonlyArray<{
    /** What reports call it. Default: none. */
    name?: string | null;
    /** Whose it is. Only an "engine" context can close the gate. */
    band: "engine" | "game" | "tool";
    /** The devices that it takes for itself. */
    sinks: ReadonlyArray<"pointer" | "keyboard">;
    /** Where it takes the pointer. Default: everywhere. */
    region?: {
      /** The top left corner, in pixels. */
      min: readonly [number, number];
      /** The bottom right corner, in pixels, itself excluded. */
      max: readonly [number, number];
    } | null;
    /** Whether it is in force. Default: true. */
    effective?: boolean | null;
  }> | null;
};

/** Closes a tick of input, and publishes its buttons. */
export type InputTickRecord = {
  /** Closes a tick of input, and publishes its buttons. */
  type: "input_tick";
  /** The engine's answer. Default: not recorded. */
  result?: PointerButtons | null;
};

/** How a polyline turns a corner. */
export type Join = "miter" | "round" | "bevel";

/** Many labels of one look, each drawn as a `text` is. */
export type LabelsShape = {
  /** Many labels of one look, each drawn as a `text` is. */
  kind: "labels";
  /** Each label, in drawing order. */
  items: ReadonlyArray<{
    /** What it says, in up to 4,096 UTF-16 units. A newline starts a new line. */
    text: string;
    /** Its anchor, in blocks. */
    center: Vec3;
  }>;
  /** The height of an em, in `units`. Default: 16 pixels. */
  size?: number | null;
  /** Which part of each line is at the anchor. Default: "center". */
  align?: "left" | "center" | "right" | null;
  /** How far it is moved right and down, in `units`. Default: [0, 0]. */
  offset?: readonly [number, number] | null;
  /** Whether a black halo keeps it legible on any backdrop. Default: true. */
  halo?: boolean | null;
  /** The name of the font to try first: "DejaVu Sans", or one that is added. Default: DejaVu Sans Mono. */
  font?: string | null;
  /** Lays it in the plane with this normal, in the node's space, to be read from that side. Its sizes are then in blocks. Default: it faces the camera. */
  normal?: Vec3 | null;
  /** Where its top points, in the plane of `normal`. Default: +Y, or −Z on a floor or a ceiling. */
  up?: Vec3 | null;
  /** What `size` and `offset` count. In "blocks" it shrinks with distance, and a default size is divided by 32. Default: "pixels". */
  units?: "pixels" | "blocks" | null;
};

/** A straight strip. */
export type LaneTelegraph = {
  /** A straight strip. */
  kind: "lane";
  /** Where it starts, in blocks. */
  from: Vec3;
  /** Where it ends, in blocks. */
  to: Vec3;
  /** Half its width, in blocks. */
  half_width: number;
  /** How far the attack has wound up, from 0 to 1. Default: 0. */
  progress?: number | null;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
};

/** A shape that is drawn in one frame only. */
export type LayerShape = {
  /** What a node draws, in its own space. */
  shape: Shape;
  /** Where the shape stands. Default: at the origin, not turned or scaled. */
  transform?: Transform | null;
  /** How the shape is drawn. Default: brass edges, 2 pixels wide, hidden behind the world. */
  style?: Style | null;
  /** Whether it lies on a surface, and is pulled toward the camera so that it does not flicker. Default: false. */
  on_surface?: boolean | null;
};

/** A light. It is only indicated, and lights nothing. */
export type Light = PointLight | DirectionalLight | SpotLight;

/** A line with butt ends. */
export type LineChromePrimitive = {
  /** A line with butt ends. */
  kind: "line";
  /** One end, in pixels from the top left. */
  from: readonly [number, number];
  /** The other end, in pixels from the top left. */
  to: readonly [number, number];
  /** The width of the line, in pixels from 0.5 to 64. Default: 1. */
  width?: number;
  /** The colour that it is drawn in. Default: white. */
  color?: Color | null;
  /** A z in normalised device coordinates. It is hidden where the scene is nearer. Default: always on top, as when negative. */
  depth?: number | null;
  /** How `depth` runs: "reversed" is 1 at the near plane and 0 at the far one, and "signed" is −1 and 1. Default: "reversed". */
  ndc?: "reversed" | "signed" | null;
};

/** "#rrggbb", "#rrggbbaa", `{ srgba8 }` or `{ linear }`. */
export type LiteralColor = string | {
  /** Red, green and blue as sRGB levels, and alpha. Each is an integer from 0 to 255. */
  srgba8: readonly [number, number, number, number];
} | {
  /** Red, green and blue in linear light, and alpha. Each is clamped to 0–1 when drawn. */
  linear: readonly [number, number, number, number];
};

/** A symbol that faces the camera. */
export type MarkerShape = {
  /** A symbol that faces the camera. */
  kind: "marker";
  /** Which symbol. A "pin" has its tip on the anchor. Default: "dot". */
  symbol?: "dot" | "ring" | "square" | "diamond" | "cross" | "plus" | "pin" | null;
  /** Its side, in `units`. Default: 12 pixels. */
  size?: number | null;
  /** Its anchor, in blocks. Default: [0, 0, 0]. */
  center?: Vec3 | null;
  /** What `size` and `offset` count. In "blocks" it shrinks with distance, and a default size is divided by 32. Default: "pixels". */
  units?: "pixels" | "blocks" | null;
};

/** Anything else that hides what is behind it. */
export type MeshHostHit = {
  /** Anything else that hides what is behind it. */
  kind: "mesh";
  /** From the ray's origin, in blocks. */
  distance: number;
};

/** Adds a mesh to the backdrop, or replaces the one with its id. */
export type MeshRecord = {
  /** Adds a mesh to the backdrop, or replaces the one with its id. */
  type: "mesh";
  /** The mesh's object id, from 1 to 2³²−1. */
  id: number;
  /** Three numbers a vertex, in blocks, in one flat list. */
  positions: readonly number[];
  /** Three vertices a triangle, counted from 0. Default: each three vertices are a triangle. */
  indices?: readonly number[] | null;
  /** Three numbers a vertex. Default: averaged from the triangles, whose fronts wind anticlockwise. */
  normals?: readonly number[] | null;
  /** Where the mesh stands. Default: at the origin. `set_mesh` keeps it if left out. */
  transform?: Transform | null;
  /** The colour of the mesh. Default: grey. `set_mesh` keeps it if left out. */
  color?: LiteralColor | null;
  /** Whether the mesh is drawn. Default: true. `set_mesh` keeps it if left out. */
  visible?: boolean | null;
  /** The mesh's joints. Default: none. `set_mesh` keeps it if left out. */
  skeleton?: ReadonlyArray<{
    /** Where the joint is, in blocks in the mesh's space. */
    position: Vec3;
    /** The index of its parent joint. Default: none, for a root. */
    parent?: number | null;
  }> | null;
};

/** An octahedron with a tip on each axis. */
export type OctahedronShape = {
  /** An octahedron with a tip on each axis. */
  kind: "octahedron";
  /** Its centre, in blocks. Default: [0, 0, 0]. */
  center?: Vec3 | null;
  /** From its centre to a tip, in blocks. */
  size: number;
};

/** One change to an owner's nodes. */
export type Op = CreateOp
  | SetTransformOp
  | SetShapeOp
  | SetStyleOp
  | SetVisibleOp
  | RemoveOp
  | ClearOp;

/** A box with a centre and a rotation. */
export type OrientedBoxShape = ShapePlacement & {
  /** A box with a centre and a rotation. */
  kind: "oriented_box";
  /** Half its size along each of its own axes, in blocks. */
  half_extents: Vec3;
};

/** Which of the six built-in overlays are enabled. */
export type OverlayFlags = {
  /** Draws the meshes' edges, if `display.wireframe_overlay` is on too. Default: false. */
  wireframe?: boolean | null;
  /** Draws a line from each vertex, if `display.show_normals` is on too. Default: false. */
  normals?: boolean | null;
  /** Draws a box around each mesh, if `display.show_bounds` is on too. Default: false. */
  bounds?: boolean | null;
  /** Tints the selected meshes. Default: false. */
  selection?: boolean | null;
  /** Outlines the selected meshes, if `display.show_outline` is on too. Default: false. */
  outline?: boolean | null;
  /** Draws bones and joints, if `display.show_skeleton` is on too. Default: false. */
  skeleton?: boolean | null;
};

/** A pickable box of the ray's owner. */
export type OverlayHit = {
  /** A pickable box of the ray's owner. */
  kind: "overlay";
  /** The node's id. */
  id: number;
  /** The unit normal of the face that is hit, in the world. It is [0, 0, 0] from inside a block. */
  normal: WorldVector;
  /** From the ray's origin, in blocks. */
  distance: number;
};

/** The way that it plans to go. */
export type PathAiCue = {
  /** The way that it plans to go. */
  kind: "path";
  /** The points of the path in order, in blocks. */
  points: readonly Vec3[];
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
};

/** A light that shines every way. */
export type PointLight = {
  /** A light that shines every way. */
  kind: "point";
  /** Where the light is, in blocks. */
  position: Vec3;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
};

/** The physical buttons of the last closed tick, whatever the gate says. */
export type PointerButtons = {
  /** The buttons that are down as the tick closes. */
  held: readonly Button[];
  /** The buttons that went down during the tick. */
  pressed: readonly Button[];
  /** The buttons that came up during the tick. */
  released: readonly Button[];
  /** The modifier keys that are held. */
  modifiers: ReadonlyArray<"shift" | "ctrl" | "alt" | "meta">;
};

/** Asks to keep the pointer while a button is held. */
export type PointerCaptureRecord = {
  /** Asks to keep the pointer while a button is held. */
  type: "pointer_capture";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** A physical button of the pointer. */
  button: Button;
  /** The engine's answer. Default: not recorded. */
  result?: Grant | null;
};

/** What the input stack lets through. It is closed when both fields are false. */
export type PointerGate = {
  /** Whether the pointer is on the world, and not on a menu. */
  over_viewport: boolean;
  /** Whether mods get the buttons. */
  buttons_to_mods: boolean;
};

/** One frame of raw input from the pointer. */
export type PointerInputRecord = {
  /** One frame of raw input from the pointer. */
  type: "pointer_input";
  /** The window's width and height, in physical pixels. Default: its last value. */
  size?: Size | null;
  /** As a frame's. It scales gizmos and the pointer's distances. Default: its last value, at first 1. */
  pixel_ratio?: number | null;
  /** The camera that the pointer aims through. Default: its last value. */
  camera?: CameraSpec | null;
  /** A position in pixels from the top left, "locked" to the crosshair, or "outside". Default: its last value, at first "locked". */
  cursor?: Cursor | null;
  /** How far the crosshair picks, in blocks from 0 to 256. Default: its last value, at first 256. */
  reach?: number | null;
  /** The modifier keys that are held. Default: its last value. */
  modifiers?: ReadonlyArray<"shift" | "ctrl" | "alt" | "meta"> | null;
  /** True when the window has lost the pointer, as on a blur. It cancels a capture first. Default: false. */
  lost?: boolean | null;
  /** The buttons that went down or up, in order, after the pointer moved. Default: none. */
  edges?: ReadonlyArray<{
    /** A physical button of the pointer. */
    button: Button;
    /** True for a press, and false for a release. */
    down: boolean;
  }> | null;
  /** The wheel's raw `[dx, dy]`. Default: [0, 0]. */
  wheel?: readonly [number, number] | null;
  /** The engine's targets. Default: not recorded. */
  result?: PointerTargets | null;
};

/** All that the pointer remembers. Snapshots write it. */
export type PointerStateRecord = {
  /** All that the pointer remembers. Snapshots write it. */
  type: "pointer_state";
  /** The window's width and height, in physical pixels. Left out until one is given. */
  size?: Size | null;
  /** Physical pixels for each logical one. Left out until one is given. */
  pixel_ratio?: number | null;
  /** The camera that the pointer aims through. Left out until one is given. */
  camera?: CameraSpec | null;
  /** A position in pixels from the top left, "locked" to the crosshair, or "outside" when its position is not known. */
  cursor: Cursor;
  /** How far the crosshair picks, in blocks from 0 to 256. */
  reach: number;
  /** What one frame's two rays meet. */
  targets: PointerTargets;
  /** The last `host_hits`. Left out until there is one. */
  host_hits?: HostHits | null;
  /** The engine's last `pointer_target`, which hides nodes while no blocks are recorded. Default: none. */
  recorded_block?: BlockPosition | null;
  /** The stack of input contexts. Left out if there is no input runtime. */
  contexts?: InputStack | null;
  /** The owner that holds the editor context. Default: none. */
  editor?: string | null;
  /** The input since the last tick closed. */
  open_tick: TickInput;
  /** The input of the last closed tick. */
  closed_tick: TickInput;
  /** What the pointer is on. Default: nothing. */
  hover?: Hovered | null;
  /** The capture in progress. Default: none. */
  capture?: Capture | null;
  /** Each owner's waiting events. */
  queues: ReadonlyArray<RecordedEvents & {
    /** The name of a mod, such as "acme:ruler". */
    owner: string;
  }>;
};

/** A block that a ray meets. */
export type PointerTarget = {
  /** A block's integer coordinates, as `[x, y, z]`. */
  position: BlockPosition;
  /** The unit normal of the face that is met. */
  normal: WorldVector;
  /** The type of block, from 0 to 65,535. 0 is air. */
  value: number;
};

/** What one frame's two rays meet. */
export type PointerTargets = {
  /** The block under the crosshair. Null or left out if there is none. */
  cursor_target?: PointerTarget | null;
  /** The block under the pointer. Null or left out if there is none. */
  pointer_target?: PointerTarget | null;
};

/** The pointer as one owner may see it. */
export type PointerView = PointerButtons & PointerGate & {
  /** The block under the pointer. Null or left out if there is none, or unless `over_viewport`. */
  target?: PointerTarget | null;
  /** Where the cursor was as the tick closed, in pixels from the top left. Null or left out if it has no position, or unless `buttons_to_mods`. */
  cursor?: readonly [number, number] | null;
  /** The sum of the wheel's raw `[dx, dy]` over the tick. */
  wheel: readonly [number, number];
};

/** Asks for the pointer as one owner may see it. */
export type PointerViewRecord = {
  /** Asks for the pointer as one owner may see it. */
  type: "pointer_view";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** The engine's answer. Default: not recorded. */
  result?: PointerView | null;
};

/** A polygon, flat or extruded. */
export type PolygonShape = {
  /** A polygon, flat or extruded. */
  kind: "polygon";
  /** From 3 to 1,024 corners, in blocks, in order around it. It may be concave, but its sides may not cross or touch. */
  points: readonly Vec3[];
  /** Sweeps it into a solid, by this many blocks along each axis. Default: it is flat. */
  extrude?: Vec3 | null;
};

/** One line through many points. It blends once at its joints, and its dashes run on through them. */
export type PolylineShape = {
  /** One line through many points. It blends once at its joints, and its dashes run on through them. */
  kind: "polyline";
  /** The points that it passes through, in blocks. With fewer than two it is empty. */
  points: readonly Vec3[];
  /** Whether the last point is joined to the first. Default: false. */
  closed?: boolean | null;
  /** A colour for each point, whose alpha is multiplied by the style's. Default: none, so it has the style's colour. */
  colors?: readonly LiteralColor[] | null;
};

/** A transform with all three parts given. */
export type Pose = {
  /** `[x, y, z]` in the world, in blocks, at full precision. */
  translation: WorldVector;
  /** A rotation as `[x, y, z, w]`. It is normalised before use. */
  rotation: Quat;
  /** A factor for each axis. */
  scale: Vec3;
};

/** A pick, with the engine's answer if it was recorded. */
export type RaycastRecord = {
  /** A pick, with the engine's answer if it was recorded. */
  type: "raycast";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** Where the ray starts, in blocks. Each coordinate lies within i32. */
  origin: WorldVector;
  /** The direction of the ray, of any length but 0. */
  dir: WorldVector;
  /** The greatest distance of a hit, in blocks. Above 4,096 it acts as 4,096. */
  max: number;
  /** Whether the ray also hits its owner's visible, pickable boxes. Default: false. */
  include_overlays?: boolean | null;
  /** Whether the ray also hits entities. Default: false. */
  include_entities?: boolean | null;
  /** What the game's own raycast met, or null for nothing. It stands in for the recorded blocks. Default: not recorded. */
  host_hit?: HostHit | null;
  /** The engine's answer, or null for a miss. Default: not recorded. */
  result?: Hit | null;
};

/** An event as an engine recorded it. Which fields it has is judged when it is compared with ours. */
export type RecordedEvent = {
  /** What happened. */
  kind: "enter" | "leave" | "press" | "release" | "click" | "drag" | "cancel";
  /** The node's id. Left out for a gizmo's handle, or a `pointer_capture`. */
  id?: number | null;
  /** The gizmo's id. Left out for a node, or a `pointer_capture`. */
  gizmo?: number | null;
  /** The part of the gizmo. Left out for a node, or a `pointer_capture`. */
  handle?: Handle | null;
  /** The button. Left out of `enter` and `leave`. */
  button?: Button | null;
  /** The modifier keys that were held. Left out but for `press`, `release` and `click`. */
  modifiers?: ReadonlyArray<"shift" | "ctrl" | "alt" | "meta"> | null;
  /** Where a node was pressed, in blocks in the world. Left out otherwise. */
  point?: WorldVector | null;
  /** The unit normal of the face that was pressed. Left out unless a node was. */
  normal?: WorldVector | null;
  /** The pointer's ray during a drag. Left out for a gizmo. */
  ray?: {
    /** Where it starts, in blocks. */
    origin: WorldVector;
    /** Its direction. */
    dir: WorldVector;
  } | null;
  /** The gizmo's transform; for `cancel`, the one that it returns to. Left out for a node. */
  transform?: Pose | null;
  /** How far the gizmo has moved since the press, in blocks. Left out unless it translates. */
  offset?: WorldVector | null;
  /** How far the gizmo has turned since the press, in degrees. Left out unless it rotates. */
  angle?: number | null;
  /** By what the gizmo has been scaled since the press. Left out unless it scales. */
  factor?: number | null;
  /** Why the capture ended: its node or gizmo was "removed", the "gate" closed, another owner took the "editor" context, the cursor's "lock" changed, or the release was "lost". Left out but for `cancel`. */
  reason?: "removed" | "gate" | "editor" | "lock" | "lost" | null;
};

/** An owner's events, as an engine recorded them. */
export type RecordedEvents = {
  /** Up to 256 events, oldest first. */
  events: readonly RecordedEvent[];
  /** How many older events a full queue lost. Default: 0. */
  dropped?: number | null;
};

/** A rectangle in its own xy plane. */
export type RectangleShape = ShapePlacement & {
  /** A rectangle in its own xy plane. */
  kind: "rectangle";
  /** The direction that it faces before `rotation`. [0, 1, 0] lays it on the ground. Default: [0, 0, 1]. */
  normal?: Vec3 | null;
  /** Its whole size along its own x and along its own y, in blocks. */
  size: readonly [number, number];
  /** Rounds its corners, in blocks. More than half the shorter side acts as that half. Default: 0. */
  corner_radius?: number | null;
  /** How many segments each round corner has, from 1 to 256. Default: 8. */
  resolution?: number | null;
};

/** Asks to register a named surface. */
export type RegisterSurfaceRecord = {
  /** Asks to register a named surface. */
  type: "register_surface";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** The surface's name. Those of the platform are refused. */
  name: string;
  /** The engine's answer. Default: not recorded. */
  result?: Grant | null;
};

/** Removes a gizmo, and cancels a drag of it. */
export type RemoveGizmoRecord = {
  /** Removes a gizmo, and cancels a drag of it. */
  type: "remove_gizmo";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** The gizmo's id. */
  id: number;
};

/** Removes a mesh. */
export type RemoveMeshRecord = {
  /** Removes a mesh. */
  type: "remove_mesh";
  /** The mesh's object id, from 1 to 2³²−1. */
  id: number;
};

/** Removes a node. */
export type RemoveOp = {
  /** Removes a node. */
  op: "remove";
  /** An integer from 0 to 2⁵³−1. Each owner has its own ids. */
  id: number;
};

/** A camera that stands in the scene. */
export type SceneCamera = CameraSpec & {
  /** Its width over its height. Default: 16/9. */
  aspect?: number | null;
};

/** Separate straight lines. */
export type SegmentsShape = {
  /** Separate straight lines. */
  kind: "segments";
  /** The ends of the lines, in blocks. Each pair is one line, so a path a→b→c is [a, b, b, c]. */
  points: readonly Vec3[];
};

/** Replaces the fields of a mesh that it gives. */
export type SetMeshRecord = {
  /** Replaces the fields of a mesh that it gives. */
  type: "set_mesh";
  /** The mesh's object id, from 1 to 2³²−1. */
  id: number;
  /** Where the mesh stands. Default: at the origin. `set_mesh` keeps it if left out. */
  transform?: Transform | null;
  /** The colour of the mesh. Default: grey. `set_mesh` keeps it if left out. */
  color?: LiteralColor | null;
  /** Whether the mesh is drawn. Default: true. `set_mesh` keeps it if left out. */
  visible?: boolean | null;
  /** The mesh's joints. Default: none. `set_mesh` keeps it if left out. */
  skeleton?: ReadonlyArray<{
    /** Where the joint is, in blocks in the mesh's space. */
    position: Vec3;
    /** The index of its parent joint. Default: none, for a root. */
    parent?: number | null;
  }> | null;
};

/** Replaces a node's shape. */
export type SetShapeOp = {
  /** Replaces a node's shape. */
  op: "set_shape";
  /** An integer from 0 to 2⁵³−1. Each owner has its own ids. */
  id: number;
  /** What a node draws, in its own space. */
  shape: Shape;
};

/** Replaces a node's style whole: a key left out takes its default. */
export type SetStyleOp = {
  /** Replaces a node's style whole: a key left out takes its default. */
  op: "set_style";
  /** An integer from 0 to 2⁵³−1. Each owner has its own ids. */
  id: number;
  /** How a shape is drawn. */
  style: Style;
};

/** Replaces a node's transform whole: a key left out takes its default. */
export type SetTransformOp = {
  /** Replaces a node's transform whole: a key left out takes its default. */
  op: "set_transform";
  /** An integer from 0 to 2⁵³−1. Each owner has its own ids. */
  id: number;
  /** A pose: world = translation + rotation · (scale · point). */
  transform: Transform;
};

/** Shows or hides a node. */
export type SetVisibleOp = {
  /** Shows or hides a node. */
  op: "set_visible";
  /** An integer from 0 to 2⁵³−1. Each owner has its own ids. */
  id: number;
  /** Whether the node is drawn. A hidden node still counts towards the budget. */
  visible: boolean;
};

/** What a node draws, in its own space. */
export type Shape = BoxShape
  | SegmentsShape
  | PolylineShape
  | CircleShape
  | DiscShape
  | EllipseShape
  | ArcShape
  | RectangleShape
  | OrientedBoxShape
  | SphereShape
  | CapsuleShape
  | CrossShape
  | OctahedronShape
  | EllipsoidShape
  | CylinderShape
  | ConeShape
  | ConicalFrustumShape
  | FrustumShape
  | PolygonShape
  | TrianglesShape
  | ArrowShape
  | AxesShape
  | BezierShape
  | GridShape
  | Grid3dShape
  | VoxelOutlineShape
  | GhostBlocksShape
  | BillboardShape
  | MarkerShape
  | TextShape
  | LabelsShape
  | ImageShape;

/** Where a shape stands in its node's space, and how it is turned. */
export type ShapePlacement = {
  /** Its centre, in blocks. Default: [0, 0, 0]. */
  center?: Vec3 | null;
  /** A quaternion, `[x, y, z, w]`, that turns it about its centre. Default: no rotation. */
  rotation?: Quat | null;
};

/** The sector that it sees. */
export type SightAiCue = {
  /** The sector that it sees. */
  kind: "sight";
  /** Its tip, in blocks. */
  origin: Vec3;
  /** Which way it opens. It lies level, whatever y is. */
  direction: Vec3;
  /** How far it reaches, in blocks. */
  range: number;
  /** Its whole opening, in degrees up to 360. */
  angle: number;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
};

/** Width and height in physical pixels, each from 1 to 8,192. */
export type Size = readonly [number, number];

/** A sphere, whose edges are three rings. */
export type SphereShape = {
  /** A sphere, whose edges are three rings. */
  kind: "sphere";
  /** Its centre, in blocks. Default: [0, 0, 0]. */
  center?: Vec3 | null;
  /** Its radius, in blocks. */
  radius: number;
  /** How many segments each ring has, from 3 to 64. Default: 32. */
  resolution?: number | null;
  /** Whether it has faces, which a `fill` shows. Default: false. */
  solid?: boolean | null;
};

/** A light that shines in a cone. */
export type SpotLight = {
  /** A light that shines in a cone. */
  kind: "spot";
  /** Where the light is, in blocks. */
  position: Vec3;
  /** The colour that it is drawn in. Default: its layer's own. */
  color?: LiteralColor | null;
  /** Which way it shines. */
  direction: Vec3;
  /** The whole opening of the cone, in degrees below 180. */
  angle: number;
};

/** How a shape is drawn. */
export type Style = {
  /** The colour of its edges, or of a sprite. Default: "brass". */
  color?: Color | null;
  /** The colour of its faces. Default: none, so only edges are drawn. */
  fill?: Color | null;
  /** The width of its edges, in pixels from 0.5 to 64. Default: 2. */
  width?: number;
  /** Another name for `width`, in pixels. Default: 2. */
  width_px?: number;
  /** In place of `width`, a width in blocks, up to 64, so that lines get thinner with distance. Default: none. */
  width_blocks?: number;
  /** How its lines end. Default: the header's `cap`. */
  cap?: Cap | null;
  /** How its polylines and curves turn a corner. Default: "miter". */
  join?: Join | null;
  /** A miter that is longer than this many widths, from 1 to 32, is drawn as a bevel. Default: 4. */
  miter_limit?: number | null;
  /** The length of a dash and of the gap after it, in pixels, each 0.5 or more. Default: none, a solid line. */
  dash?: readonly [number, number] | null;
  /** Whether it lies on a surface of the scene, and so gets the surface bias. Default: as its kind of shape says. */
  on_surface?: boolean | null;
  /** What happens behind the world: "occluded" is hidden, "xray" is faint, and "always" is drawn in full. Default: "occluded". */
  depth?: DepthMode | null;
};

/** Takes an owner's waiting events. */
export type TakeEventsRecord = {
  /** Takes an owner's waiting events. */
  type: "take_events";
  /** The name of the mod that this belongs to. Default: "mod". */
  owner?: string | null;
  /** The engine's answer. Default: not recorded. */
  result?: RecordedEvents | null;
};

/** The ground that an attack is about to strike. */
export type Telegraph = CircleTelegraph | ConeTelegraph | LaneTelegraph;

/** A label that faces the camera, or lies in a plane. */
export type TextShape = {
  /** A label that faces the camera, or lies in a plane. */
  kind: "text";
  /** What it says, in up to 4,096 UTF-16 units. A newline starts a new line. */
  text: string;
  /** The height of an em, in `units`. Default: 16 pixels. */
  size?: number | null;
  /** Which part of each line is at the anchor. Default: "center". */
  align?: "left" | "center" | "right" | null;
  /** How far it is moved right and down, in `units`. Default: [0, 0]. */
  offset?: readonly [number, number] | null;
  /** Whether a black halo keeps it legible on any backdrop. Default: true. */
  halo?: boolean | null;
  /** The name of the font to try first: "DejaVu Sans", or one that is added. Default: DejaVu Sans Mono. */
  font?: string | null;
  /** Lays it in the plane with this normal, in the node's space, to be read from that side. Its sizes are then in blocks. Default: it faces the camera. */
  normal?: Vec3 | null;
  /** Where its top points, in the plane of `normal`. Default: +Y, or −Z on a floor or a ceiling. */
  up?: Vec3 | null;
  /** Its anchor, in blocks. Default: [0, 0, 0]. */
  center?: Vec3 | null;
  /** What `size` and `offset` count. In "blocks" it shrinks with distance, and a default size is divided by 32. Default: "pixels". */
  units?: "pixels" | "blocks" | null;
};

/** Adds theme tokens, or recolours them. Existing nodes follow. */
export type ThemeRecord = {
  /** Adds theme tokens, or recolours them. Existing nodes follow. */
  type: "theme";
  /** Name of a token → its colour. */
  tokens: Record<string, LiteralColor>;
};

/** The input of one tick. */
export type TickInput = PointerButtons & {
  /** The sum of the wheel's raw `[dx, dy]` over the tick. */
  wheel: readonly [number, number];
  /** Where the cursor is, in pixels from the top left. Left out if it has no position. */
  cursor?: readonly [number, number] | null;
  /** The owner that captured the pointer during the tick. Default: none. */
  captor?: string | null;
};

/** A pose: world = translation + rotation · (scale · point). */
export type Transform = {
  /** Where its origin is in the world, in blocks. Default: [0, 0, 0]. */
  translation?: WorldVector | null;
  /** A quaternion, `[x, y, z, w]`, of any length but 0. Default: [0, 0, 0, 1], no rotation. */
  rotation?: Quat | null;
  /** A factor for each axis, which may be zero or negative. Default: [1, 1, 1]. */
  scale?: Vec3 | null;
};

/** Plain triangles, which are always filled and have no edges. */
export type TrianglesShape = {
  /** Plain triangles, which are always filled and have no edges. */
  kind: "triangles";
  /** The vertices, in blocks. */
  points: readonly Vec3[];
  /** Three places in `points` for each triangle, counted from 0. Default: each three points are one triangle. */
  indices?: readonly number[] | null;
  /** A colour for each point, blended across each triangle. Default: the style's. */
  colors?: readonly LiteralColor[] | null;
};

/** The answer to a batch. Only "ok" changes anything. */
export type Verdict = "ok" | "invalid" | "budget_exceeded";

/** Changes the keys of `overlays` and `display` that it gives, and replaces each list that it gives. */
export type ViewportSettingsRecord = {
  /** Changes the keys of `overlays` and `display` that it gives, and replaces each list that it gives. */
  type: "viewport";
  /** Which built-in overlays are enabled. A key left out stays as it was. */
  overlays?: OverlayFlags | null;
  /** What the built-in layers show. A key left out stays as it was. */
  display?: DisplaySettings | null;
  /** The object ids of the selected meshes. If left out, it stays as it was. */
  selection?: readonly number[] | null;
  /** The lights to indicate. If left out, it stays as it was. */
  lights?: readonly Light[] | null;
  /** The cameras to indicate. If left out, it stays as it was. */
  cameras?: readonly SceneCamera[] | null;
};

/** The outline of a set of blocks. */
export type VoxelOutlineShape = {
  /** The outline of a set of blocks. */
  kind: "voxel_outline";
  /** Single blocks. Default: none. */
  blocks?: readonly BlockPosition[] | null;
  /** Boxes of blocks. Default: none. */
  fill?: ReadonlyArray<{
    /** The lowest block of the box. */
    min: BlockPosition;
    /** The highest block of the box, itself included. */
    max: BlockPosition;
  }> | null;
};

/** `[x, y, z]` in the world, in blocks, at full precision. */
export type WorldVector = readonly [number, number, number];
