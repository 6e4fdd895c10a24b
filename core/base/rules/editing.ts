import { engine, ours } from "./rule.ts";

export const EDITING_RULES = {
  "pointer-ray": engine("The pointer ray goes through a free cursor inside the window, and else through the centre."),
  "pointer-distance": engine("The pointer picks up to 256 blocks away."),
  "pointer-clip": ours("The pointer picks only between the near and far planes, and ignores jitter."),
  "pointer-camera": ours(
    "The pointer is aimed again by each `pointer_input` and each later frame, and by nothing else.",
  ),
  "cursor-target": engine("CursorTarget is the block under the crosshair, and feeds the cursor highlight."),
  "pointer-highlight": ours("While the cursor is free and the gate is open, the highlight marks PointerTarget."),
  "pointer-buttons": engine(
    "Raw edges are folded, and published with the held buttons and modifiers as a tick closes.",
  ),
  "pointer-wheel": ours("The pointer view holds the sum of the tick's raw wheel, on both axes."),
  "gate-closes": engine(
    "The frontend base, or an effective engine context that sinks the pointer everywhere, closes the gate.",
  ),
  "gate-stays-open": engine("Text entry, and mods' Game and Tool contexts, never close the gate."),
  "gate-runtime": engine("With no input runtime the pointer reads closed."),
  "gate-region": ours("Over an engine context's region the pointer is off the viewport, but its buttons reach mods."),
  "pointer-view": engine("The pointer view combines the target, the tick's input and the gate."),
  "platform-surface": engine("The cursor surfaces are the platform's: a mod that registers one is refused."),
  "editor-context": ours(
    "One owner at a time holds the editor context: it has the pointer, and the highlight follows.",
  ),
  "pointer-capture": ours("From a press to its release the pointer stays with one owner, outside the window too."),
  "capture-cancel": ours(
    "A capture ends with `cancel` when its subject goes, the gate closes or the cursor's lock flips.",
  ),
  "release-lost": ours("A press of the button that holds a capture cancels that capture, and is a new press."),
  "hover-held": ours("While a button is held with no capture, nothing new is hovered until it is pressed."),
  "event-hover": ours("The nearest visible, pickable box of any owner is hovered, unless a block is nearer."),
  "event-click": ours("A press and a release on one subject, with no drag between them, are a click."),
  "event-drag": ours(
    "A press on a node becomes a drag 4 px from the pressed pixel or point; drags in a row merge in the queue.",
  ),
  "event-queue": ours("An owner's queue keeps its newest 256 events, and counts those that it drops."),
  "gizmo-look": ours("A gizmo has a constant size on screen, draws over the scene and lights the hovered handle."),
  "gizmo-pick": ours("The handle nearest the pointer, within 6 px, is hovered before any node or block."),
  "gizmo-translate": ours("The point that was grabbed follows the pointer along the handle's axis or plane."),
  "gizmo-rotate": ours("A ring turns by the angle that the pointer sweeps about it, through any number of turns."),
  "gizmo-scale": ours("A drag of one gizmo length doubles the scale, which never reaches 0. From 0, it gives 1."),
  "gizmo-space": ours("Handles follow the world's axes or, in local space and when scaling, the gizmo's own."),
  "gizmo-snap": ours("The change since the press snaps to the nearest multiple of `snap`."),
  "gizmo-stable": ours("A handle seen end-on or edge-on is hidden, and a drag holds still where its ray grazes."),
};
