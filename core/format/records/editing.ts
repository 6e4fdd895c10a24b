/** The records of the pointer, its events and the gizmos. Each one with a `result` key has an answer. */
import * as z from "zod";
import { named } from "../named.ts";
import type { CaptureRecord, PointerInputRecord, RecordedEvents } from "../types.ts";
import { camera, frameSize, pixelRatio } from "../camera.ts";
import { hostHit } from "./raycast.ts";
import {
  blockPosition,
  blockValue,
  f32,
  id,
  owner,
  ownerName,
  position,
  quaternion,
  transform,
  vec3,
} from "../values.ts";
import type { Grant, PointerButtons, PointerGate, PointerTarget, PointerTargets, PointerView } from "../types.ts";

/** How far the pointer picks, in blocks. */
export const POINTER_PICK_DISTANCE = 256;
/** The most events that wait for one owner. */
export const EVENT_QUEUE_CAPACITY = 256;
export const BUTTONS = ["left", "right", "middle", "back", "forward"] as const;
export const MODIFIERS = ["shift", "ctrl", "alt", "meta"] as const;

const MAX_CONTEXTS = 256;

const pair = z.tuple([f32, f32]);
const button = named("Button", z.enum(BUTTONS).describe("A physical button of the pointer."));
const buttons = z.array(button);
const modifiers = z.array(z.enum(MODIFIERS)).describe("The modifier keys that are held.");
const cursor = named(
  "Cursor",
  z.union([pair, z.enum(["locked", "outside"])]).describe(
    'A position in pixels from the top left, "locked" to the crosshair, or "outside" when its position is not known.',
  ),
);
const reach = z.number().min(0).max(POINTER_PICK_DISTANCE).describe(
  "How far the crosshair picks, in blocks from 0 to 256.",
);
const grant = named("Grant", z.enum(["ok", "refused"]).describe("The answer to a request."));
const ray = z.strictObject({
  origin: position.describe("Where it starts, in blocks."),
  dir: position.describe("Its direction."),
}).describe("The pointer's ray.");
const handle = named(
  "Handle",
  z.enum(["x", "y", "z", "yz", "zx", "xy", "view"]).describe(
    "A part of a gizmo: an axis, a plane, or the part that faces the camera.",
  ),
);
const pose = named(
  "Pose",
  z.strictObject({ translation: position, rotation: quaternion, scale: vec3.describe("A factor for each axis.") })
    .describe("A transform with all three parts given."),
);

const blockTarget = named(
  "PointerTarget",
  z.strictObject({
    position: blockPosition,
    normal: position.describe("The unit normal of the face that is met."),
    value: blockValue,
  }).describe("A block that a ray meets."),
);
const targets = named(
  "PointerTargets",
  z.strictObject({
    cursor_target: blockTarget.nullish().describe("The block under the crosshair. Null or left out if there is none."),
    pointer_target: blockTarget.nullish().describe("The block under the pointer. Null or left out if there is none."),
  }).describe("What one frame's two rays meet."),
);
const hostHits = named(
  "HostHits",
  z.strictObject({
    crosshair: hostHit.nullish().describe("What is under the crosshair, within `reach`. Default: nothing."),
    pointer: hostHit.nullish().describe("What is under the pointer. Default: nothing."),
  }).describe("What the game's own raycast met on the pointer's two rays."),
);
const pointerButtons = named(
  "PointerButtons",
  z.strictObject({
    held: buttons.describe("The buttons that are down as the tick closes."),
    pressed: buttons.describe("The buttons that went down during the tick."),
    released: buttons.describe("The buttons that came up during the tick."),
    modifiers,
  }).describe("The physical buttons of the last closed tick, whatever the gate says."),
);
const pointerGate = named(
  "PointerGate",
  z.strictObject({
    over_viewport: z.boolean().describe("Whether the pointer is on the world, and not on a menu."),
    buttons_to_mods: z.boolean().describe("Whether mods get the buttons."),
  }).describe("What the input stack lets through. It is closed when both fields are false."),
);
const pointerView = named(
  "PointerView",
  z.strictObject({
    ...pointerGate.shape,
    target: blockTarget.nullish().describe(
      "The block under the pointer. Null or left out if there is none, or unless `over_viewport`.",
    ),
    cursor: pair.nullish().describe(
      "Where the cursor was as the tick closed, in pixels from the top left. Null or left out if it has no position, or unless `buttons_to_mods`.",
    ),
    wheel: z.tuple([z.number(), z.number()]).describe("The sum of the wheel's raw `[dx, dy]` over the tick."),
    ...pointerButtons.shape,
  }).describe("The pointer as one owner may see it."),
);

const inputStack = named(
  "InputStack",
  z.strictObject({
    base: z.enum(["game", "frontend"]).nullish().describe(
      'What lies under the stack. "frontend" closes the gate. Default: "game".',
    ),
    stack: z.array(z.strictObject({
      name: z.string().nullish().describe("What reports call it. Default: none."),
      band: z.enum(["engine", "game", "tool"]).describe('Whose it is. Only an "engine" context can close the gate.'),
      sinks: z.array(z.enum(["pointer", "keyboard"])).describe("The devices that it takes for itself."),
      region: z.strictObject({
        min: pair.describe("The top left corner, in pixels."),
        max: pair.describe("The bottom right corner, in pixels, itself excluded."),
      }).nullish().describe("Where it takes the pointer. Default: everywhere."),
      effective: z.boolean().nullish().describe("Whether it is in force. Default: true."),
    })).max(MAX_CONTEXTS).nullish().describe("Up to 256 contexts. Default: none."),
  }).describe("The stack of input contexts, over its base."),
);

const subject = {
  id: id.nullish().describe("The node's id. Left out for a gizmo's handle, or a `pointer_capture`."),
  gizmo: id.nullish().describe("The gizmo's id. Left out for a node, or a `pointer_capture`."),
  handle: handle.nullish().describe("The part of the gizmo. Left out for a node, or a `pointer_capture`."),
};
const change = {
  offset: position.nullish().describe(
    "How far the gizmo has moved since the press, in blocks. Left out unless it translates.",
  ),
  angle: z.number().nullish().describe(
    "How far the gizmo has turned since the press, in degrees. Left out unless it rotates.",
  ),
  factor: z.number().nullish().describe(
    "By what the gizmo has been scaled since the press. Left out unless it scales.",
  ),
};
const event = named(
  "RecordedEvent",
  z.strictObject({
    kind: z.enum(["enter", "leave", "press", "release", "click", "drag", "cancel"]).describe("What happened."),
    ...subject,
    button: button.nullish().describe("The button. Left out of `enter` and `leave`."),
    modifiers: modifiers.nullish().describe(
      "The modifier keys that were held. Left out but for `press`, `release` and `click`.",
    ),
    point: position.nullish().describe("Where a node was pressed, in blocks in the world. Left out otherwise."),
    normal: position.nullish().describe("The unit normal of the face that was pressed. Left out unless a node was."),
    ray: ray.nullish().describe("The pointer's ray during a drag. Left out for a gizmo."),
    transform: pose.nullish().describe(
      "The gizmo's transform; for `cancel`, the one that it returns to. Left out for a node.",
    ),
    ...change,
    reason: z.enum(["removed", "gate", "editor", "lock", "lost"]).nullish().describe(
      'Why the capture ended: its node or gizmo was "removed", the "gate" closed, another owner took the "editor" context, the cursor\'s "lock" changed, or the release was "lost". Left out but for `cancel`.',
    ),
  }).describe("An event as an engine recorded it. Which fields it has is judged when it is compared with ours."),
);
const takenEvents = named(
  "RecordedEvents",
  z.strictObject({
    events: z.array(event).max(EVENT_QUEUE_CAPACITY).describe("Up to 256 events, oldest first."),
    dropped: z.int().min(0).nullish().describe("How many older events a full queue lost. Default: 0."),
  }).describe("An owner's events, as an engine recorded them."),
);

const input = z.strictObject({
  type: z.literal("pointer_input"),
  size: frameSize.nullish().describe("The window's width and height, in physical pixels. Default: its last value."),
  pixel_ratio: pixelRatio.nullish().describe(
    "As a frame's. It scales gizmos and the pointer's distances. Default: its last value, at first 1.",
  ),
  camera: camera.nullish().describe("The camera that the pointer aims through. Default: its last value."),
  cursor: cursor.nullish().describe(
    'A position in pixels from the top left, "locked" to the crosshair, or "outside". Default: its last value, at first "locked".',
  ),
  reach: reach.nullish().describe(
    "How far the crosshair picks, in blocks from 0 to 256. Default: its last value, at first 256.",
  ),
  modifiers: modifiers.nullish().describe("The modifier keys that are held. Default: its last value."),
  lost: z.boolean().nullish().describe(
    "True when the window has lost the pointer, as on a blur. It cancels a capture first. Default: false.",
  ),
  edges: z.array(z.strictObject({ button, down: z.boolean().describe("True for a press, and false for a release.") }))
    .nullish().describe("The buttons that went down or up, in order, after the pointer moved. Default: none."),
  wheel: pair.nullish().describe("The wheel's raw `[dx, dy]`. Default: [0, 0]."),
  result: targets.nullish().describe("The engine's targets. Default: not recorded."),
}).describe("One frame of raw input from the pointer.");

const contexts = z.strictObject({
  type: z.literal("input_contexts"),
  runtime: z.boolean().nullish().describe(
    "False says that there is no input runtime, which closes the gate. Default: true.",
  ),
  ...inputStack.shape,
  result: pointerGate.nullish().describe("The engine's gate. Default: not recorded."),
}).describe("Replaces the stack of input contexts, which decides what reaches mods.");

const gizmo = z.strictObject({
  type: z.literal("gizmo"),
  owner,
  id: id.describe("The gizmo's id, an integer from 0. Each owner has its own, apart from its nodes' ids."),
  mode: z.enum(["translate", "rotate", "scale"]).describe("What a drag of it does."),
  transform: transform.nullish().describe("Where it is. A drag changes this and reports it. Default: at the origin."),
  space: z.enum(["world", "local"]).nullish().describe('Whose axes it has. Scaling is always local. Default: "world".'),
  size: z.number().min(16).max(1024).nullish().describe(
    "The length of an axis, in pixels from 16 to 1,024. Default: 96.",
  ),
  snap: z.number().min(1e-6).max(1e6).nullish().describe(
    "The step of a drag: in blocks, in degrees or of the scale factor. Default: none.",
  ),
}).describe("Shows a gizmo that moves, turns or scales, or replaces the one with its id.");

const tickInput = named(
  "TickInput",
  z.strictObject({
    ...pointerButtons.shape,
    wheel: pointerView.shape.wheel,
    cursor: pair.nullish().describe(
      "Where the cursor is, in pixels from the top left. Left out if it has no position.",
    ),
    captor: owner.describe("The owner that captured the pointer during the tick. Default: none."),
  }).describe("The input of one tick."),
);
const hovered = named(
  "Hovered",
  z.strictObject({ owner: ownerName, ...subject }).describe("The node or the gizmo's handle that the pointer is on."),
);
const grab = named(
  "Grab",
  z.strictObject({
    start: pose.describe("The gizmo's transform at the press."),
    unit: z.number().gt(0).describe("The length of an axis at the press, in blocks."),
    from: position.describe("Where the press was, in blocks from the gizmo's centre."),
    normal: position.nullish().describe(
      "The normal of the plane that the pointer is followed on. Left out if it is followed on an axis.",
    ),
    along: position.nullish().describe("The direction in which travel is measured. Left out if none is needed."),
    turned: z.number().describe("The angle swept since the press, in radians, before snapping."),
    change: z.strictObject(change).describe("The change since the press."),
  }).describe("A drag of a gizmo's handle."),
);
const capture = named(
  "Capture",
  z.strictObject({
    on: hovered,
    button,
    dragging: z.boolean().describe("Whether a drag has begun."),
    pixel: z.tuple([z.number(), z.number()]).nullish().describe(
      "Where the press was, in pixels. Left out once that no longer counts.",
    ),
    point: position.nullish().describe("Where a node was pressed, in blocks in the world. Left out otherwise."),
    ray: ray.nullish().describe("The pointer's last ray. Left out if there is none."),
    grab: grab.nullish().describe("The drag of a gizmo's handle. Left out otherwise."),
  }).describe("A held button that keeps the pointer with one owner."),
);

const state = z.strictObject({
  type: z.literal("pointer_state"),
  size: frameSize.nullish().describe("The window's width and height, in physical pixels. Left out until one is given."),
  pixel_ratio: pixelRatio.nullish().describe("Physical pixels for each logical one. Left out until one is given."),
  camera: camera.nullish().describe("The camera that the pointer aims through. Left out until one is given."),
  cursor,
  reach,
  targets,
  host_hits: hostHits.nullish().describe("The last `host_hits`. Left out until there is one."),
  recorded_block: blockPosition.nullish().describe(
    "The engine's last `pointer_target`, which hides nodes while no blocks are recorded. Default: none.",
  ),
  contexts: inputStack.nullish().describe("The stack of input contexts. Left out if there is no input runtime."),
  editor: owner.describe("The owner that holds the editor context. Default: none."),
  open_tick: tickInput.describe("The input since the last tick closed."),
  closed_tick: tickInput.describe("The input of the last closed tick."),
  hover: hovered.nullish().describe("What the pointer is on. Default: nothing."),
  capture: capture.nullish().describe("The capture in progress. Default: none."),
  queues: z.array(z.strictObject({ owner: ownerName, ...takenEvents.shape })).describe("Each owner's waiting events."),
}).describe("All that the pointer remembers. Snapshots write it.");

/** A record that asks for something, and may hold what the engine answered. */
function request<Type extends string>(type: Type, fields: z.ZodRawShape, answer: z.ZodType) {
  const result = answer.nullish().describe("The engine's answer. Default: not recorded.");
  return z.strictObject({ type: z.literal(type), ...fields, result });
}

export const EDITING_RECORDS = [
  input,
  contexts,
  z.strictObject({ type: z.literal("host_hits"), ...hostHits.shape }).describe(
    "What the game's own raycast met on the pointer's rays. It stands in for the recorded blocks each time that the pointer is aimed, until the next such record.",
  ),
  request("input_tick", {}, pointerButtons).describe("Closes a tick of input, and publishes its buttons."),
  request("pointer_view", { owner }, pointerView).describe("Asks for the pointer as one owner may see it."),
  request("take_events", { owner }, takenEvents).describe("Takes an owner's waiting events."),
  request("editor_context", {
    owner,
    active: z.boolean().describe("True takes the context, and false gives it up."),
  }, grant).describe("Asks for the editor context, which one owner at a time may hold, or gives it up."),
  request("pointer_capture", { owner, button }, grant).describe("Asks to keep the pointer while a button is held."),
  request("register_surface", {
    owner,
    name: z.string().min(1).describe("The surface's name. Those of the platform are refused."),
  }, grant).describe("Asks to register a named surface."),
  gizmo,
  z.strictObject({ type: z.literal("remove_gizmo"), owner, id: id.describe("The gizmo's id.") }).describe(
    "Removes a gizmo, and cancels a drag of it.",
  ),
  state,
] as const;

/** Any record of the pointer, its events or the gizmos. */
export type EditingRecord = Extract<CaptureRecord, Pick<z.infer<typeof EDITING_RECORDS[number]>, "type">>;
/** The answer to such a record. */
export type EditingAnswer = PointerTargets | PointerGate | PointerButtons | PointerView | RecordedEvents | Grant;

/** One frame of raw input. `size`, `camera`, `cursor`, `reach` and `modifiers` keep their last value when left out. */
export type PointerInput = Omit<PointerInputRecord, "type" | "result">;

/** The block under the crosshair. */
export type CursorTarget = PointerTarget;
