/**
 * What the viewer's parts say to each other. The server sends bytes. One worker indexes them, another seeks, draws and
 * explains, and the page only shows what they send, so it stays quick under the CPU rasteriser too.
 */
import type { ComparedCounts } from "../../core/state/recorded/tally.ts";
import type { Finding, Position } from "../../core/base/finding.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import type { Image } from "../../core/base/image.ts";
import type { NodeRef } from "../../core/tools/names.ts";
import type { Orbit } from "./orbit.ts";

/** Addresses on the server, relative to the page. */
export const PATHS = { worker: "worker.js", about: "about.json", capture: "capture" } as const;

export interface About {
  readonly name: string;
  readonly profile?: HeaderRecord;
  /** Why the latest reading of the file ended early. */
  readonly damage?: Finding;
}

/** Consecutive records, kept in blobs, which a browser holds outside the heap and may move to disk. */
export interface Block {
  /** The number of its first record. Records count from 0, unreadable ones included. */
  readonly first: number;
  readonly start: Position;
  readonly text: Blob;
  readonly rows: Blob;
}

/** The client's state after a number of records. */
export interface Checkpoint {
  readonly records: number;
  /** The length of those records' text, which stands for the work of applying them. */
  readonly offset: number;
  readonly state: Blob;
}

/** From the most to the least grave. */
export const MARK_KINDS = ["divergence", "refusal", "error", "warning"] as const;
export type MarkKind = typeof MARK_KINDS[number];

/** A record that has findings. */
export interface Mark {
  readonly kind: MarkKind;
  readonly record: number;
  /** The first frame that is not before the record. */
  readonly frame: number;
  /** Those of a screenshot. All others are in the record's block. */
  readonly findings?: readonly Finding[];
}

/** What the indexer has added since it last reported. */
export interface Progress {
  readonly blocks: Block[];
  readonly checkpoints: Checkpoint[];
  /** The record number of each frame. */
  readonly frames: number[];
  readonly marks: Mark[];
  /** How many there are so far, and how many of them could be read. */
  readonly records: number;
  readonly readable: number;
  readonly isRead: boolean;
  readonly screenshotsLeft: number;
  /** How far the recorded results have been compared. */
  readonly compared: ComparedCounts;
}

export const PICTURES = ["replay", "screenshot", "difference"] as const;

/** What can be switched off: an owner's nodes, a layer, the backdrop, or the outline and chrome. */
export type Switch = `owner:${string}` | `layer:${string}` | "backdrop" | "postPass";

/** All that decides what is on the canvas. */
export interface View {
  /** The state is that after this record. */
  readonly record: number;
  readonly hidden: readonly Switch[];
  /** Absent for the recorded camera. */
  readonly orbit?: Orbit;
  readonly picture: typeof PICTURES[number];
}

export interface Drawing {
  readonly image: Image;
  readonly renderer: string;
  readonly line: number;
  /** Each with its count of nodes or shapes. */
  readonly owners: readonly (readonly [name: string, count: number])[];
  readonly layers: readonly (readonly [name: string, count: number])[];
  readonly hasPostPass: boolean;
  readonly hasScreenshot: boolean;
  /** How the picture differs from what the engine showed. */
  readonly notes: readonly string[];
}

/** A value in the file, and a little of its line on either side. */
export interface Quote extends Position {
  readonly before: string;
  readonly value: string;
  readonly after: string;
}

/** A sentence, and the place in the file that it speaks of. */
export interface Remark {
  readonly message: string;
  readonly quote?: Quote;
}

export interface Problem {
  readonly headline: string;
  readonly findings: readonly (Remark & Pick<Finding, "rule" | "help"> & { readonly notes: readonly Remark[] })[];
  /** How many of the record's findings are left out. */
  readonly more: number;
}

/** One step on the way to a pixel's colour. */
export interface PixelStep {
  readonly title: string;
  readonly node?: NodeRef;
  readonly detail: string;
  /** The pixel after this step, in hex. Absent when the step drew nothing. */
  readonly color?: string;
}

export interface NodeReport {
  readonly isLive: boolean;
  /** Why it can or cannot be seen. */
  readonly verdict: readonly string[];
  readonly history: readonly Remark[];
}

/** What the page may ask of the worker that draws. Calls are answered one at a time, in order. */
export interface PlayerCalls {
  add(progress: Pick<Progress, "blocks" | "checkpoints">): Promise<void>;
  draw(view: View): Promise<Drawing>;
  /** The free camera that sees what the view does. */
  orbit(view: View): Promise<Orbit>;
  /** The free camera that has a node in sight, or else all that is shown. */
  fit(view: View, node?: NodeRef): Promise<Orbit>;
  problems(marks: readonly Mark[]): Promise<Problem[]>;
  /** Nothing for a pixel outside the picture. */
  pixel(view: View, column: number, row: number): Promise<PixelStep[] | undefined>;
  node(view: View, name: NodeRef): Promise<NodeReport>;
  /** The lowest ids of an owner's nodes, and how many it has. */
  ids(view: View, owner: string): Promise<{ ids: number[]; count: number }>;
}

/** A call of the player, or the order to index the file. */
export type Request = { readonly id: number; readonly method: keyof PlayerCalls | "index"; readonly args: unknown[] };
export type Reply = { id: number; result: unknown } | { id: number; failure: string } | { progress: Progress };
