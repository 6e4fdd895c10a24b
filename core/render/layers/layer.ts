import type { Client } from "../../client.ts";
import type { Finding } from "../../base/finding.ts";
import type { FrameRecord } from "../../format/records/frame.ts";
import type { ChromePrimitive } from "../../format/records/viewport.ts";
import type { Camera } from "../../base/math/camera.ts";
import type { Drawable } from "../../state/scene/drawable.ts";
import type { Scene } from "../../state/scene/scene.ts";
import type { Outline } from "./chrome/outline.ts";
import type { Emit } from "./emit.ts";
import type { Stage } from "../../state/stage.ts";

/** What a layer may read while it draws one frame. */
export interface LayerView {
  readonly camera: Camera;
  readonly frame: FrameRecord;
  /** The retained nodes. */
  readonly scene: Scene;
  /** The meshes, the selection and the display settings. */
  readonly stage: Stage;
  readonly client: Client;
}

/** A program's layer. It runs once a frame, and must emit before it returns. */
export type LayerCallback = (emit: Emit, view: LayerView) => void;

/** What a built-in layer adds to each stage of a frame. */
export interface LayerOutput {
  readonly items?: readonly Drawable[];
  readonly outline?: Outline;
  readonly chrome?: readonly ChromePrimitive[];
  readonly findings?: readonly Finding[];
}

/** A built-in layer. It draws only from what records have set, so a capture need not hold its output. */
export type BuiltInLayer = (view: LayerView) => LayerOutput | undefined;

/** A shape in the form of a frame's `layers`. */
export type ImmediateShape = NonNullable<FrameRecord["layers"]>[string][number];

/** What a program's callback emitted, in the forms of a frame record. */
export interface Emitted {
  readonly shapes: readonly ImmediateShape[];
  readonly chrome: readonly ChromePrimitive[];
  readonly findings: readonly Finding[];
}
