import type { Finding } from "../../base/finding.ts";
import type { ChromePrimitive, FrameRecord } from "../../format/types.ts";
import type { ViewportRecord } from "../../format/records/viewport.ts";
import type { Camera } from "../../base/math/camera.ts";
import type { Drawable } from "../../state/scene/drawable.ts";
import type { Scene } from "../../state/scene/scene.ts";
import type { OutlineShape } from "../frame/frame.ts";
import type { Emit, WorldEmit } from "./emit.ts";
import type { Stage } from "../../state/stage.ts";
import type { Outcome } from "../../state/outcome.ts";
import type { State } from "../../state/state.ts";

/**
 * What the layers need of their client.
 * @internal
 */
export interface LayerHost {
  readonly state: State;
  apply(record: ViewportRecord): Outcome;
}

/** What a program's layers and providers may read. */
export interface Surroundings<Host> {
  /** The retained nodes. */
  readonly scene: Scene;
  /** The meshes, the selection and the display settings. */
  readonly stage: Stage;
  /** The client that runs the layer. */
  readonly client: Host;
}

/** The frame that is being drawn. */
export interface FrameView {
  /** Its camera, ready to project. */
  readonly camera: Camera;
  /** Its record. */
  readonly frame: FrameRecord;
}

/** A program's layer. It runs once a frame, and must emit before it returns. */
export type LayerCallback<Host> = (emit: Emit, view: FrameView & Surroundings<Host>) => void;

/** What a provider may read on one edit-mode tick. */
export interface Tick<Host> extends Surroundings<Host> {
  /** Seconds since the last tick. */
  readonly dt: number;
}

/** Appends world-space geometry to the shared batch, once a tick. */
export type Provider<Host> = (emit: WorldEmit, tick: Tick<Host>) => void;

/** What a built-in layer draws from. */
export type LayerView = FrameView & Pick<State, "settings" | "theme" | "scene" | "world" | "stage" | "editing">;

/** What a built-in layer adds to each stage of a frame. */
export interface LayerOutput {
  readonly items?: readonly Drawable[];
  readonly outline?: OutlineShape;
  readonly chrome?: readonly ChromePrimitive[];
  readonly findings?: readonly Finding[];
}

/** A built-in layer. It draws only from what records have set, so a capture need not hold its output. */
export type BuiltInLayer = (view: LayerView) => LayerOutput | undefined;
