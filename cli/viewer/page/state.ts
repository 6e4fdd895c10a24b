/** What the user has chosen, and its form in the address after `#`. A part that makes no sense is left at its default. */
import type { NodeRef } from "../../../core/tools/names.ts";
import type { Orbit } from "../orbit.ts";
import { MARK_KINDS, type MarkKind, PICTURES, type Pixel, type Spot, type Switch, type View } from "../protocol.ts";
import { MAX_SCALE, type Zoom } from "./zoom.ts";

export interface State extends Omit<View, "record"> {
  /** It may lie beyond what has been read. Infinity is the last one. */
  readonly frame?: number;
  /** The place in a file that has no frames. */
  readonly record?: number;
  readonly pixel?: Pixel;
  readonly line?: Spot;
  /** With no `id`, the owner's nodes are listed. */
  readonly chosen?: NodeRef | { readonly owner: string; readonly id?: undefined };
  /** The kinds of problem that are not shown. */
  readonly muted: readonly MarkKind[];
  /** Absent to fit the picture in. */
  readonly zoom?: Zoom;
}

export function toHash(state: State): string {
  const { frame, record, orbit, picture, pixel, line, chosen, zoom } = state;
  const camera = orbit && [...orbit.target, orbit.yaw, orbit.pitch, orbit.distance, orbit.span].join(",");
  const fields = [
    ["frame", frame === Infinity ? "last" : frame],
    ["record", record === Infinity ? "last" : record],
    [orbit?.perspective ? "camera" : "ortho", camera],
    ["mirrored", orbit?.mirrored],
    ["picture", picture === "replay" ? undefined : picture],
    ["pixel", pixel],
    ["owner", chosen?.owner],
    ["id", chosen?.id],
    ["line", line && [line.line, line.column ?? []].flat().join(":")],
    ["zoom", zoom && [zoom.scale, zoom.x, zoom.y].map((value) => Number(value.toFixed(3)))],
    ...state.hidden.map((name) => ["hide", name]),
    ...state.muted.map((kind) => ["mute", kind]),
  ].filter(([, value]) => value !== undefined).map(([key, value]) => [String(key), String(value)]);
  return `#${new URLSearchParams(fields)}`.replace(/%2C|%3A/g, decodeURIComponent);
}

export function fromHash(hash: string): State {
  const fields = new URLSearchParams(hash.slice(1));
  const whole = (key: string) => /^\d{1,16}$/.test(fields.get(key) ?? "") ? Number(fields.get(key)) : undefined;
  const step = (key: string) => fields.get(key) === "last" ? Infinity : whole(key);
  const line = /^(\d+)(?::(\d+))?$/.exec(fields.get("line") ?? "");
  const [scale, x, y] = fields.get("zoom")?.split(",").map(Number) ?? [];
  const pixel = /^(\d+),(\d+)$/.exec(fields.get("pixel") ?? "");
  const owner = fields.get("owner");
  const orbit = orbitOf(fields.get("camera"), true) ?? orbitOf(fields.get("ortho"), false);
  return {
    frame: step("frame"),
    record: step("record"),
    orbit: orbit && fields.has("mirrored") ? { ...orbit, mirrored: true } : orbit,
    picture: PICTURES.find((picture) => picture === fields.get("picture")) ?? "replay",
    pixel: pixel ? [Number(pixel[1]), Number(pixel[2])] : undefined,
    chosen: owner === null ? undefined : { owner, id: whole("id") },
    line: line ? { line: Number(line[1]), column: line[2] ? Number(line[2]) : undefined } : undefined,
    zoom: scale > 0 && scale <= MAX_SCALE && Number.isFinite(x + y) ? { scale, x, y } : undefined,
    hidden: fields.getAll("hide").filter((name): name is Switch =>
      /^(owner:|but:|layer:|backdrop$|postPass$)/.test(name)
    ),
    muted: MARK_KINDS.filter((kind) => fields.has("mute", kind)),
  };
}

function orbitOf(text: string | null, perspective: boolean): Orbit | undefined {
  const numbers = text?.split(",").map(Number) ?? [];
  const [x, y, z, yaw, pitch, distance, span] = numbers;
  if (!(numbers.every(Number.isFinite) && distance > 0 && span > 0)) return undefined;
  return { target: [x, y, z], yaw, pitch, distance, span, perspective };
}

/** The list with an item added, or taken out if it was there. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
