/**
 * The overlay library: read op logs and captures, keep an engine client's state, pick, and draw on the CPU or with
 * WebGPU. It does no I/O of its own, and runs in Deno, Node and browsers.
 *
 * @module
 */

export { Client, type ClientOptions } from "./core/client.ts";
export { type Finding, FindingError, type Note, type Path, type Place, type Position } from "./core/finding.ts";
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
export type { BlocksRecord } from "./core/format/world.ts";
export type { Shape } from "./core/shapes/table.ts";

// Reading and writing
export { type Checked, checkRecord } from "./core/check/check_record.ts";
export { type Peak, Validator, type ValidatorOptions } from "./core/lint/validator.ts";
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
export type { Viewport } from "./core/layers/viewport.ts";

// Drawing
export { type Frame, type Renderer, RendererError } from "./core/frame/frame.ts";
export type { Codecs, Image } from "./core/frame/image.ts";
export { encodeDepth, encodePicture } from "./core/frame/recorded_images.ts";
export { resolveFrame } from "./core/frame/resolve.ts";
export { type Camera, createCamera, project, type Ray, rayThrough } from "./core/math/camera.ts";
export { CpuRenderer } from "./core/raster/cpu_renderer.ts";
export { type Gpu, requestGpu } from "./gpu/device.ts";
export { GpuRenderer } from "./gpu/renderer.ts";
