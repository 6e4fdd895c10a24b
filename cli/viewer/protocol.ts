/**
 * What the viewer's parts say to each other. The server sends bytes. One worker indexes them, one draws and one explains.
 * The page only shows what they send, so it stays quick under the CPU rasteriser too.
 */
import type { Finding, Position } from "../../core/base/finding.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import type { Image } from "../../core/base/image.ts";
import type { PixelArea } from "../../core/render/raster/fragments.ts";
import type { NodeEvent } from "../../core/tools/explain/node_history.ts";
import type { Reason } from "../../core/tools/explain/reason.ts";
import type { NodeRef } from "../../core/tools/names.ts";
import type { Orbit } from "./orbit.ts";

/** Addresses on the server, relative to the page. */
export const PATHS = {
  html: "",
  style: "style.css",
  script: "page.js",
  worker: "worker.js",
  about: "about.json",
  capture: "capture",
} as const;

/** How the command line says that files are to be read. */
export interface Reading {
  readonly profile?: HeaderRecord;
  readonly largeRecords?: boolean;
}

export interface About extends Reading {
  readonly name: string;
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
  /** Where a screenshot is wrong, row by row. */
  readonly clusters?: readonly Cluster[];
}

export type Pixel = readonly [column: number, row: number];

/** Wrong pixels that lie close together. */
export interface Cluster extends PixelArea {
  readonly count: number;
  readonly first: Pixel;
}

/** What an owner has sent. */
export interface OwnerNews {
  /** The ids that it created, or named in a refused batch. */
  readonly ids: number[];
  refusals: number;
}

/** What the indexer has counted so far. */
export class Totals {
  /** The last line that a record has reached. */
  lines = 0;
  /** These include an error of the whole file, such as an early end. */
  records = 0;
  readable = 0;
  unreadable = 0;
  /** A logger's lines that hold no record. */
  otherLines = 0;
  /** The first records all fail for their spelling. */
  needsProfile = false;
  isRead = false;
  screenshotsLeft = 0;
  /** How far the recorded results have been compared, and then each reason for less than in full. */
  compared: readonly string[] = [];
}

/** What the indexer has added since it last reported. */
export class News {
  readonly blocks: Block[] = [];
  readonly checkpoints: Checkpoint[] = [];
  /** The record number of each frame. */
  readonly frames: number[] = [];
  readonly marks: Mark[] = [];
  readonly owners = new Map<string, OwnerNews>();
}

export type Progress = Totals & News;

export const PICTURES = ["replay", "screenshot", "difference"] as const;

/** What can be switched off: an owner's nodes, a layer, the backdrop, the outline and chrome, or all but one owner. */
export type Switch = `owner:${string}` | `layer:${string}` | "backdrop" | "postPass" | `but:${string}`;

export function isOff(hidden: readonly Switch[], key: Switch): boolean {
  const alone = key !== "backdrop" && hidden.find((each) => each.startsWith("but:"));
  return alone ? key !== alone.replace("but:", "owner:") : hidden.includes(key);
}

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
  readonly owners: ReadonlyMap<string, number>;
  readonly layers: ReadonlyMap<string, number>;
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
  /** The first few nodes that a refused batch would have created, and how many there are. */
  readonly unmade: NodeList;
}

export interface NodeList {
  readonly first: readonly NodeRef[];
  readonly count: number;
}

/** A line of the file or, with a column, the value that starts there. */
export interface Spot {
  readonly line: number;
  readonly column?: number;
}

export interface LineReport extends Problem {
  readonly record: number;
  readonly quote: Quote;
  /** The nodes that the record names. */
  readonly nodes: NodeList;
}

/** One step on the way to a pixel's colour. */
export interface PixelStep {
  readonly title: string;
  readonly node?: NodeRef;
  readonly detail: string;
  /** The pixel after this step, in hex. Absent when the step drew nothing. */
  readonly color?: string;
}

/** What `overlay explain --node` says. */
export interface NodeReport {
  readonly verdict: string;
  readonly reasons: readonly (Reason & { readonly spots: readonly Spot[] })[];
  readonly history: readonly (NodeEvent & Required<Remark>)[];
  /** Each field of a live node, as JSON. */
  readonly fields: readonly (readonly [name: string, value: string])[];
}

/** Where a node is in a picture, whatever hides it. */
export interface Outline {
  /** False if it shows where the node was, will be or would have been. */
  readonly isLive: boolean;
  /** The column and row of both ends. For a point they are the same. */
  readonly segments: readonly (readonly number[])[];
}

/** The files that a shared page holds in place of a server, each as gzip, by their addresses. */
export type HeldFiles = ReadonlyMap<string, Blob>;

/** Calls are answered one at a time, in order, so a result or a failure is that of the oldest one. */
export type Reply = { result: unknown } | { failure: string } | { progress: Progress };
