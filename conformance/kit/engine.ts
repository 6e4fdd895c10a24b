/** What an adapter gives the kit, and what the kit hands it. All of it is plain data, with each default filled in. */
import type { Clip } from "../../core/base/math/clip.ts";
import type { BlendSpace, Rgba } from "../../core/base/math/color.ts";
import type { HeaderRecord, Hit, Quat, Vec3 } from "../../core/format/types.ts";
import type { DepthTest } from "../../core/render/frame/look.ts";

/** An engine's drawing and picking. The kit keeps the scene, answers batches and speaks the protocol. */
export interface Engine {
  /** How its depth buffer runs. The kit converts each frame's `depth` to that. */
  readonly clip: Clip;
  /** The space in which it blends, and so takes its colours. A case that asks for the other is unsupported. */
  readonly blend: BlendSpace;
  /** Gives the picture as sRGB bytes, RGBA, row by row from the top left. */
  draw(frame: EngineFrame): Uint8Array | Unsupported | Promise<Uint8Array | Unsupported>;
  /** Gives the ray's nearest hit. Without it, rays are unsupported. */
  pick?(ray: EngineRay, boxes: readonly PickableBox[]): Hit | null | Promise<Hit | null>;
}

/** Skips the case. */
export interface Unsupported {
  /** Why. */
  readonly unsupported: string;
}

/** One picture to draw. */
export interface EngineFrame {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
  /** The case's settings. */
  readonly header: HeaderRecord;
  /** Where the camera is, in blocks. It needs f64. */
  readonly eye: Vec3;
  /** Column-major. It takes a point less `eye` to the engine's clip space, with +Y up. */
  readonly clipFromEye: readonly number[];
  /** The same view, for an engine that builds its own matrices. Absent when the case gives only matrices. */
  readonly camera?: EngineCamera;
  /** The picture to draw over: sRGB bytes, RGBA, row by row from the top left. */
  readonly color: Uint8Array;
  /** What the depth buffer holds, row by row from the top left. */
  readonly depth: Float32Array;
  /** In drawing order. None writes depth. */
  readonly draws: readonly Draw[];
}

/** Where something stands: scaled, then rotated, then translated. */
export interface Pose {
  /** In blocks. It needs f64. */
  readonly translation: Vec3;
  /** `[x, y, z, w]`, of length 1. */
  readonly rotation: Quat;
  /** It may be zero or negative. */
  readonly scale: Vec3;
}

/** A right-handed camera, which looks down its own −Z. */
export interface EngineCamera {
  /** Where it stands. */
  readonly pose: Pose;
  /** The point that it faces, with +Y up. When given, it replaces the pose's rotation. */
  readonly lookAt?: Vec3;
  /** The vertical field of view, in degrees. */
  readonly fovY: number;
  /** When given, the view is orthographic and this many blocks high. */
  readonly orthoHeight?: number;
  /** In blocks. */
  readonly near: number;
  /** In blocks, or `Infinity`. */
  readonly far: number;
}

/** Lines or triangles of one colour. */
export interface Draw {
  /** Triangles are drawn from both sides. */
  readonly kind: "lines" | "triangles";
  /** x, y and z of each point: two points a line, or three a triangle. */
  readonly points: readonly number[];
  /** Places the points. */
  readonly pose: Pose;
  /** In the engine's blend space, with straight alpha. */
  readonly color: Rgba;
  /** Where it draws: everywhere, in front of the frame's `depth`, or behind it. */
  readonly test: DepthTest;
  /** Of a line, in pixels. */
  readonly width: number;
}

/** A ray to cast. */
export interface EngineRay {
  /** In blocks. */
  readonly origin: Vec3;
  /** Of length 1. */
  readonly dir: Vec3;
  /** How far it reaches, in blocks. */
  readonly max: number;
}

/** A box that a ray may hit. Of two that tie, the earlier in the list wins. */
export interface PickableBox {
  /** The node's id, for the hit. */
  readonly id: number;
  /** Its lowest corner, before the pose. */
  readonly min: Vec3;
  /** Its highest corner, before the pose. */
  readonly max: Vec3;
  /** Places it. */
  readonly pose: Pose;
}
