/** The records of the pointer, its events and the gizmos. Each one with a `result` key has an answer. */
import * as z from "zod";
import { camera, frameSize } from "../camera.ts";
import { blockPosition, blockValue, f32, id, ownerName, position, quaternion, transform, vec3 } from "../values.ts";

/** How far the pointer picks, in blocks. */
export const POINTER_PICK_DISTANCE = 256;
/** The most events that wait for one owner. */
export const EVENT_QUEUE_CAPACITY = 256;
export const BUTTONS = ["left", "right", "middle", "back", "forward"] as const;
export const MODIFIERS = ["shift", "ctrl", "alt", "meta"] as const;

const MAX_CONTEXTS = 256;

const owner = ownerName.nullish();
const pair = z.tuple([f32, f32]);
const button = z.enum(BUTTONS);
const buttons = z.array(button);
const modifiers = z.array(z.enum(MODIFIERS));
const cursor = z.union([pair, z.enum(["locked", "outside"])]);
const reach = z.number().min(0).max(POINTER_PICK_DISTANCE);
const grant = z.enum(["ok", "refused"]);
const ray = z.strictObject({ origin: position, dir: position });
const handle = z.enum(["x", "y", "z", "yz", "zx", "xy", "view"]);
const pose = z.strictObject({ translation: position, rotation: quaternion, scale: vec3 });

const blockTarget = z.strictObject({ position: blockPosition, normal: position, value: blockValue }).nullish();
const targets = z.strictObject({ cursor_target: blockTarget, pointer_target: blockTarget });
const pointerButtons = z.strictObject({ held: buttons, pressed: buttons, released: buttons, modifiers });
const pointerGate = z.strictObject({ over_viewport: z.boolean(), buttons_to_mods: z.boolean() });
const pointerView = z.strictObject({
  ...pointerGate.shape,
  target: blockTarget,
  cursor: pair.nullish(),
  wheel: z.tuple([z.number(), z.number()]),
  ...pointerButtons.shape,
});

const inputStack = z.strictObject({
  base: z.enum(["game", "frontend"]).nullish(),
  stack: z.array(z.strictObject({
    name: z.string().nullish(),
    band: z.enum(["engine", "game", "tool"]),
    sinks: z.array(z.enum(["pointer", "keyboard"])),
    region: z.strictObject({ min: pair, max: pair }).nullish(),
    effective: z.boolean().nullish(),
  })).max(MAX_CONTEXTS).nullish(),
});

const subject = { id: id.nullish(), gizmo: id.nullish(), handle: handle.nullish() };
const change = { offset: position.nullish(), angle: z.number().nullish(), factor: z.number().nullish() };
const event = z.strictObject({
  kind: z.enum(["enter", "leave", "press", "release", "click", "drag", "cancel"]),
  ...subject,
  button: button.nullish(),
  modifiers: modifiers.nullish(),
  point: position.nullish(),
  normal: position.nullish(),
  ray: ray.nullish(),
  transform: pose.nullish(),
  ...change,
  reason: z.enum(["removed", "gate", "editor", "lock"]).nullish(),
});
const takenEvents = z.strictObject({
  events: z.array(event).max(EVENT_QUEUE_CAPACITY),
  dropped: z.int().min(0).nullish(),
});

const input = z.strictObject({
  type: z.literal("pointer_input"),
  size: frameSize.nullish(),
  camera: camera.nullish(),
  cursor: cursor.nullish(),
  reach: reach.nullish(),
  modifiers: modifiers.nullish(),
  edges: z.array(z.strictObject({ button, down: z.boolean() })).nullish(),
  wheel: pair.nullish(),
  result: targets.nullish(),
});

const contexts = z.strictObject({
  type: z.literal("input_contexts"),
  runtime: z.boolean().nullish(),
  ...inputStack.shape,
  result: pointerGate.nullish(),
});

const gizmo = z.strictObject({
  type: z.literal("gizmo"),
  owner,
  id,
  mode: z.enum(["translate", "rotate", "scale"]),
  transform: transform.nullish(),
  space: z.enum(["world", "local"]).nullish(),
  size: z.number().min(16).max(1024).nullish(),
  snap: z.number().min(1e-6).max(1e6).nullish(),
});

const tickInput = z.strictObject({
  ...pointerButtons.shape,
  wheel: pointerView.shape.wheel,
  cursor: pair.nullish(),
  captor: owner,
});
const hovered = z.strictObject({ owner: ownerName, ...subject });
const grab = z.strictObject({
  start: pose,
  unit: z.number().gt(0),
  from: position,
  normal: position.nullish(),
  along: position.nullish(),
  turned: z.number(),
  change: z.strictObject(change),
});
const capture = z.strictObject({
  on: hovered,
  button,
  dragging: z.boolean(),
  point: position.nullish(),
  ray: ray.nullish(),
  grab: grab.nullish(),
});

const state = z.strictObject({
  type: z.literal("pointer_state"),
  size: frameSize.nullish(),
  camera: camera.nullish(),
  cursor,
  reach,
  targets,
  contexts: inputStack.nullish(),
  editor: owner,
  open_tick: tickInput,
  closed_tick: tickInput,
  hover: hovered.nullish(),
  capture: capture.nullish(),
  queues: z.array(z.strictObject({ owner: ownerName, ...takenEvents.shape })),
});

export const EDITING_RECORDS = [
  input,
  contexts,
  z.strictObject({ type: z.literal("input_tick"), result: pointerButtons.nullish() }),
  z.strictObject({ type: z.literal("pointer_view"), owner, result: pointerView.nullish() }),
  z.strictObject({ type: z.literal("take_events"), owner, result: takenEvents.nullish() }),
  z.strictObject({ type: z.literal("editor_context"), owner, active: z.boolean(), result: grant.nullish() }),
  z.strictObject({ type: z.literal("pointer_capture"), owner, button, result: grant.nullish() }),
  z.strictObject({ type: z.literal("register_surface"), owner, name: z.string().min(1), result: grant.nullish() }),
  gizmo,
  z.strictObject({ type: z.literal("remove_gizmo"), owner, id }),
  state,
] as const;

/** Any record of the pointer, its events or the gizmos. */
export type EditingRecord = z.infer<typeof EDITING_RECORDS[number]>;
/** The answer to such a record. */
export type EditingAnswer = PointerTargets | PointerGate | PointerButtons | PointerView | TakenEvents | Grant;

/** One frame of raw input. `size`, `camera`, `cursor`, `reach` and `modifiers` keep their last value when left out. */
export type PointerInput = Omit<z.infer<typeof input>, "type" | "result">;
/** The stack of input contexts, over its base. */
export type InputStack = z.infer<typeof inputStack>;
/** A gizmo: its mode, pose, space [world], size in pixels (16 to 1,024) [96] and snapping step [none]. */
export type GizmoRecord = z.infer<typeof gizmo>;
/** All that the pointer remembers. Snapshots write it. */
export type PointerStateRecord = z.infer<typeof state>;

/** A physical button. */
export type Button = z.infer<typeof button>;
/** A position in pixels, or a cursor that is locked to the crosshair, or one that has left the window. */
export type Cursor = z.infer<typeof cursor>;
/** The block under the pointer: its position, face normal and value. */
export type PointerTarget = NonNullable<z.infer<typeof blockTarget>>;
/** The block under the crosshair. */
export type CursorTarget = PointerTarget;
/** What one frame's two rays meet. */
export type PointerTargets = z.infer<typeof targets>;
/** The physical buttons of the last closed tick, whatever the gate says. */
export type PointerButtons = z.infer<typeof pointerButtons>;
/** What the input stack lets through. It is closed when both fields are false. */
export type PointerGate = z.infer<typeof pointerGate>;
/** The pointer as one owner may see it. */
export type PointerView = z.infer<typeof pointerView>;
/** Something that happened to a node (`id`), to a gizmo's handle (`gizmo`, `handle`) or to a capture (neither). */
export type OverlayEvent = z.infer<typeof event>;
/** An owner's events, oldest first, and how many older ones a full queue lost. */
export type TakenEvents = z.infer<typeof takenEvents>;
/** The answer to a request. */
export type Grant = z.infer<typeof grant>;
/** A part of a gizmo: an axis, a plane, or the part that faces the camera. */
export type Handle = z.infer<typeof handle>;
/** A transform with all three parts given. */
export type Pose = z.infer<typeof pose>;

export type TickInput = z.infer<typeof tickInput>;
export type Hovered = z.infer<typeof hovered>;
export type Grab = z.infer<typeof grab>;
export type Capture = z.infer<typeof capture>;
