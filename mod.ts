/**
 * The overlay library: read op logs and captures, keep an engine client's state, pick, and draw on the CPU or with
 * WebGPU. It does no I/O of its own, and runs in Deno, Node and browsers.
 *
 * @module
 */

export { Client } from "./core/client.ts";
export { type Finding, FindingError, type Note, type Path, type Place, type Position } from "./core/finding.ts";
export type { ClientOptions } from "./core/log_client.ts";
export type { Answer, Outcome } from "./core/outcome.ts";
export { type RuleId, RULES } from "./core/rules/mod.ts";

// The format
export type { BatchRecord, Verdict } from "./core/format/batch.ts";
export type { CameraSpec, Size } from "./core/format/camera.ts";
export type * from "./core/format/editing.ts";
export type { FrameRecord } from "./core/format/frame.ts";
export { FORMAT_VERSION, type HeaderRecord, type ThemeRecord } from "./core/format/header.ts";
export type { Op } from "./core/format/ops.ts";
export type { Hit, RaycastRecord, RayQuery } from "./core/format/raycast.ts";
export type { CaptureRecord, RecordType } from "./core/format/records.ts";
export type { Color, DepthMode, LiteralColor, Quat, Style, Transform, Vec3 } from "./core/format/values.ts";
export type * from "./core/format/viewport.ts";
export type { BlocksRecord, EntitiesRecord } from "./core/format/world.ts";
export type { Shape } from "./core/shapes/table.ts";

// Reading and writing
export { type Checked, checkRecord } from "./core/check/check_record.ts";
export type { Peak, ValidatorOptions } from "./core/lint/log_validator.ts";
export { Validator } from "./core/lint/validator.ts";
export type { Entry } from "./core/read/entry.ts";
export { locate, type Location } from "./core/read/locate.ts";
export { type Bytes, eachRecord, readRecords } from "./core/read/read_records.ts";
export { toJson, writeRecords } from "./core/write.ts";

// The client's state
export type { OverlayNode } from "./core/scene/node.ts";
export type { Scene } from "./core/scene/scene.ts";
export type { Usage } from "./core/scene/usage.ts";

// Layers
export { OverlaySlot } from "./core/layers/built_in.ts";
export * as debugDraw from "./core/layers/debug/debug_draw.ts";
export type { DebugViz, DebugVizState, Provider, Tick } from "./core/layers/debug/debug_viz.ts";
export type { Emit, WorldEmit } from "./core/layers/emit.ts";
export type { LayerCallback, LayerView } from "./core/layers/layer.ts";
export type { LayerInfo, LayerRegistry } from "./core/layers/registry.ts";
export type { Stage } from "./core/layers/stage.ts";
export type { Viewport } from "./core/layers/viewport.ts";

// The pointer, events and gizmos
export type { Editor } from "./core/editing/editor.ts";
export { MAX_GIZMOS } from "./core/editing/gizmos/gizmos.ts";
export { PLATFORM_SURFACES } from "./core/editing/pointer/surfaces.ts";
export { EVENT_QUEUE_CAPACITY, POINTER_PICK_DISTANCE } from "./core/format/editing.ts";

// Drawing
export { type Frame, type Renderer, RendererError } from "./core/frame/frame.ts";
export type { Codecs, Image } from "./core/frame/image.ts";
export { encodeDepth, encodePicture } from "./core/frame/recorded_images.ts";
export { resolveFrame } from "./core/frame/resolve.ts";
export { type Camera, createCamera, project, type Ray, rayThrough } from "./core/math/camera.ts";
export { CpuRenderer } from "./core/raster/cpu_renderer.ts";
export { type Gpu, requestGpu } from "./gpu/device.ts";
export { GpuRenderer } from "./gpu/renderer.ts";

// Recording and investigating
export { diffCaptures, type Parting } from "./core/investigate/diff/diff.ts";
export { explainNode, type NodeExplanation } from "./core/investigate/explain/node.ts";
export { NodeHistory } from "./core/investigate/explain/node_history.ts";
export { describePixel, explainPixel, type PixelExplanation } from "./core/investigate/explain/pixel.ts";
export { explainRay, type RayExplanation } from "./core/investigate/explain/ray.ts";
export type { Cause, Reason } from "./core/investigate/explain/reason.ts";
export { shrinkRecords } from "./core/investigate/shrink/shrink.ts";
export type { Step } from "./core/investigate/step.ts";
export { Trimmer } from "./core/investigate/trim.ts";
export { FrameRing, type FrameRingOptions } from "./core/record/frame_ring.ts";
export { type LineSink, Recorder } from "./core/record/recorder.ts";
