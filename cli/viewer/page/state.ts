/** What the user has chosen, and its form in the address after `#`. A part that makes no sense is left at its default. */
import type { NodeRef } from "../../../core/tools/names.ts";
import type { Orbit } from "../orbit.ts";
import { MARK_KINDS, type MarkKind, PICTURES, type Switch, type View } from "../protocol.ts";

export const SCALES = [1, 2, 4];

export interface State extends Omit<View, "record"> {
  readonly frame?: number;
  /** The place in a file that has no frames. */
  readonly record?: number;
  readonly pixel?: readonly [column: number, row: number];
  /** With no `id`, the owner's nodes are listed. */
  readonly chosen?: NodeRef | { readonly owner: string; readonly id?: undefined };
  /** The kinds of problem that are not shown. */
  readonly muted: readonly MarkKind[];
  /** Screen pixels for each of the picture's. Absent to fit the picture in. */
  readonly scale?: number;
}

export function toHash(state: State): string {
  const { frame, record, orbit, picture, pixel, chosen, scale } = state;
  const camera = orbit && [...orbit.target, orbit.yaw, orbit.pitch, orbit.distance, orbit.span].join(",");
  const fields = [
    ["frame", frame],
    ["record", record],
    [orbit?.perspective ? "camera" : "ortho", camera],
    ["mirrored", orbit?.mirrored],
    ["picture", picture === "replay" ? undefined : picture],
    ["pixel", pixel],
    ["owner", chosen?.owner],
    ["id", chosen?.id],
    ["scale", scale],
    ...state.hidden.map((name) => ["hide", name]),
    ...state.muted.map((kind) => ["mute", kind]),
  ].filter(([, value]) => value !== undefined).map(([key, value]) => [String(key), String(value)]);
  return `#${new URLSearchParams(fields)}`.replace(/%2C|%3A/g, decodeURIComponent);
}

export function fromHash(hash: string): State {
  const fields = new URLSearchParams(hash.slice(1));
  const whole = (key: string) => /^\d{1,16}$/.test(fields.get(key) ?? "") ? Number(fields.get(key)) : undefined;
  const pixel = /^(\d+),(\d+)$/.exec(fields.get("pixel") ?? "");
  const owner = fields.get("owner");
  const orbit = orbitOf(fields.get("camera"), true) ?? orbitOf(fields.get("ortho"), false);
  return {
    frame: whole("frame"),
    record: whole("record"),
    orbit: orbit && fields.has("mirrored") ? { ...orbit, mirrored: true } : orbit,
    picture: PICTURES.find((picture) => picture === fields.get("picture")) ?? "replay",
    pixel: pixel ? [Number(pixel[1]), Number(pixel[2])] : undefined,
    chosen: owner === null ? undefined : { owner, id: whole("id") },
    scale: SCALES.find((scale) => scale === whole("scale")),
    hidden: fields.getAll("hide").filter((name): name is Switch => /^(owner:|layer:|backdrop$|postPass$)/.test(name)),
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
