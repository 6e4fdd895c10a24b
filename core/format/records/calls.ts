/** What a program gives to a client, and the answer that each record gets. */
import type { BatchRecord, CaptureRecord, Hit, RecordedEvent } from "../types.ts";

/** A record as a program writes it. A batch needs no `type`. */
export type RecordInput =
  | Exclude<CaptureRecord, BatchRecord>
  | (Omit<BatchRecord, "type"> & Partial<Pick<BatchRecord, "type">>);

/** The answer to a record of one type: its `result`, or `never` if it asks nothing. A renderer answers a frame. */
export type AnswerTo<Type extends CaptureRecord["type"]> = Type extends "frame" ? never
  : Type extends "raycast" ? Hit | null
  : Type extends "take_events" ? TakenEvents
  : Extract<CaptureRecord, { type: Type }> extends infer Asked
    ? "result" extends keyof Asked ? NonNullable<Asked["result"]> : never
  : never;

/** An event that has the fields in `Always`, may have those in `Sometimes`, and has no others but its subject. */
export type EventOf<Kind, Always extends keyof RecordedEvent = never, Sometimes extends keyof RecordedEvent = never> =
  & {
    /** What happened. */
    kind: Kind;
  }
  & { [Key in keyof Pick<RecordedEvent, Always>]-?: NonNullable<RecordedEvent[Key]> }
  & {
    [Key in keyof Omit<RecordedEvent, "kind" | Always>]?: Key extends Sometimes | "id" | "gizmo" | "handle"
      ? NonNullable<RecordedEvent[Key]>
      : undefined;
  };

/** Something that happened to a node (`id`), to a gizmo's handle (`gizmo`, `handle`) or to a capture (neither). */
export type OverlayEvent =
  | EventOf<"enter">
  | EventOf<"leave">
  | EventOf<"press", "button" | "modifiers", "point" | "normal" | "transform">
  | EventOf<"drag", "button", "ray" | "transform" | "offset" | "angle" | "factor">
  | EventOf<"release", "button" | "modifiers", "transform">
  | EventOf<"click", "button" | "modifiers">
  | EventOf<"cancel", "button" | "reason", "transform">;

/** The events that waited for one owner. */
export type TakenEvents = {
  /** Up to 256 events, oldest first. */
  events: readonly OverlayEvent[];
  /** How many older events a full queue lost. */
  dropped: number;
};
