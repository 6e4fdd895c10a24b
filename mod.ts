/**
 * The overlay library: read op logs and captures, keep an engine client's state, pick, and draw on the CPU or with
 * WebGPU. It does no I/O of its own, and runs in Deno, Node and browsers.
 *
 * @module
 */

export { type BatchOutcome, Client, type ClientOptions, type OutcomeOf } from "./core/client.ts";
export { type Finding, FindingError, type Note, type Path, type Place, type Position } from "./core/base/finding.ts";
export type { Answer, Compared, Outcome } from "./core/state/outcome.ts";
export { type RuleId, RULES } from "./core/base/rules/mod.ts";
export type { Rule } from "./core/base/rules/rule.ts";

// The format
export type * from "./core/format/types.ts";
export type * from "./core/format/records/calls.ts";
export type { CursorTarget, EditingAnswer, PointerInput } from "./core/format/records/editing.ts";
export type { CheckedBatch } from "./core/format/records/batch.ts";
export type { BrokenOp } from "./core/format/records/ops.ts";
export { FORMAT_VERSION } from "./core/format/records/header.ts";
export type { CheckedRecord, RecordType } from "./core/format/records/mod.ts";
export type { HostRay, HostRaycast, RayQuery } from "./core/format/records/raycast.ts";

// Reading and writing
export { type Checked, checkRecord } from "./core/format/check/check_record.ts";
export { TextLint } from "./core/tools/lint/text_lint.ts";
export { type Peak, Validator, type ValidatorOptions } from "./core/tools/lint/validator.ts";
export { guessDialect, type GuessedDialect, type Unplaced } from "./core/tools/profile/mod.ts";
export type { ComparedCounts, RecordedTally } from "./core/state/recorded/tally.ts";
export type { Entry } from "./core/format/read/entry.ts";
export { type Bytes, eachRecord, type ReadOptions, readRecords } from "./core/format/read/read_records.ts";
export { allowLargeRecords } from "./core/format/limits.ts";
export { locate, type Location, type Source } from "./core/format/read/locate.ts";
export { toJson, writeRecords } from "./core/format/write.ts";

// The client's state
export type { Drawable } from "./core/state/scene/drawable.ts";
export type { Theme } from "./core/state/scene/theme.ts";
export type { BlendSpace, Rgba } from "./core/base/math/color.ts";
export type { OverlayNode } from "./core/state/scene/node.ts";
export type { Scene } from "./core/state/scene/scene.ts";
export type { Resource, Usage } from "./core/state/scene/usage.ts";
export type { World } from "./core/state/world/world.ts";
export type { NodeHit, Picker } from "./core/state/raycast/picker.ts";
export type { RaySpec } from "./core/state/raycast/ray.ts";

// Layers
export { OverlaySlot } from "./core/render/layers/built_in.ts";
export * as debugDraw from "./core/render/layers/debug/debug_draw.ts";
export type { DebugViz as DebugVizOf, DebugVizState } from "./core/render/layers/debug_viz.ts";
export type { ChromeFields, Emit, EmitColor, WorldEmit } from "./core/render/layers/emit.ts";
export type {
  DebugViz,
  LayerCallback,
  LayerRegistry,
  LayerView,
  Provider,
  Tick,
  Viewport,
} from "./core/client_types.ts";
export type {
  FrameView,
  LayerCallback as LayerCallbackOf,
  Provider as ProviderOf,
  Surroundings,
  Tick as TickOf,
} from "./core/render/layers/layer.ts";
export type { Viewport as ViewportOf } from "./core/render/layers/viewport.ts";
export type { Point } from "./core/render/layers/vertex.ts";
export type { LayerInfo, LayerRegistry as LayerRegistryOf } from "./core/render/layers/registry.ts";
export type { Display, Stage } from "./core/state/stage.ts";

// The pointer, events and gizmos
export { attachPointer, type PointerElement } from "./core/tools/attach_pointer.ts";
export type { Editor } from "./core/state/editing/editor.ts";
export { MAX_GIZMOS, PLATFORM_SURFACES } from "./core/state/refusals/editing.ts";
export { EVENT_QUEUE_CAPACITY, POINTER_PICK_DISTANCE } from "./core/format/records/editing.ts";

// Drawing
export {
  type Backdrop,
  type Frame,
  type ImmediateContent,
  type LayerContent,
  type Renderer,
  RendererError,
  type RenderOptions,
} from "./core/render/frame/frame.ts";
export type { Look } from "./core/state/scene/drawable.ts";
export type { BuiltInFont, Codecs, Image } from "./core/base/image.ts";
export { addFont } from "./core/render/pictures/text/fonts.ts";
export { encodeDepth, encodePicture } from "./core/render/frame/recorded_images.ts";
export { resolveFrame } from "./core/render/resolve.ts";
export { type Camera, project, type Ray, rayThrough } from "./core/base/math/camera.ts";
export type { Clip } from "./core/base/math/clip.ts";
export { packedSegments } from "./core/format/shapes/packed.ts";
export { createCamera } from "./core/format/create_camera.ts";
export { CpuRenderer } from "./core/render/raster/cpu_renderer.ts";
export { type Gpu, requestGpu } from "./gpu/device.ts";
export { OverlayPass, type OverlayPassOptions } from "./gpu/overlay_pass.ts";
export { RecordingPass, type RecordingPassOptions } from "./gpu/recording_pass.ts";
export type { OverlayTarget } from "./gpu/target.ts";
export { GpuRenderer } from "./gpu/renderer.ts";

// Recording and investigating
export { diffCaptures } from "./core/tools/diff/diff.ts";
export type { Disagreement, FirstDifference, Stance } from "./core/tools/diff/disagreement.ts";
export type { PictureDifference } from "./core/tools/diff/pictures.ts";
export type { Reading } from "./core/tools/diff/side.ts";
export type { Action, NodeEvent } from "./core/tools/explain/node_history.ts";
export type { Sight } from "./core/tools/explain/sight.ts";
export type { Drawer, NodeRef } from "./core/tools/names.ts";
export type { LineOf } from "./core/tools/op_lines.ts";
export type { NodeExplanation } from "./core/tools/explain/node.ts";
export { describePixel, explainPixel, type PixelExplanation, type PixelFragment } from "./core/tools/explain/pixel.ts";
export { explainRay, type RayContender, type RayExplanation } from "./core/tools/explain/ray.ts";
export type { RayFate } from "./core/state/raycast/candidates.ts";
export type { PixelArea } from "./core/render/raster/fragments.ts";
export type { DepthTest } from "./core/render/frame/look.ts";
export type { Cause, NodeField, Reason } from "./core/tools/explain/reason.ts";
export type { Reduced, StillFails } from "./core/tools/shrink/reduce.ts";
export { shrinkRecords } from "./core/tools/shrink/shrink.ts";
export type { Refusal, Step } from "./core/tools/step.ts";
export { Trimmer, type TrimOptions } from "./core/tools/trim.ts";
export type { BugReport } from "./core/tools/record/bug_report.ts";
export { FrameRing, type FrameRingOptions } from "./core/tools/record/frame_ring.ts";
export { type LineSink, Recorder } from "./core/tools/record/recorder.ts";
