/** What the cases on lines are built from. Their points are given by where they land in a frame of 96×96. */
import type { CameraSpec, HeaderRecord, Shape, Style, Vec3 } from "../../../core/format/types.ts";
import type { CaseFrame, CaseRecord } from "../../case.ts";
import { has, type Probe, type ProbedPixel } from "../../probe.ts";
import { BLACK, WHITE } from "../kit/colors.ts";
import { lone } from "../kit/nodes.ts";
import { clear } from "../kit/probed.ts";
import { frame, SIDE } from "../kit/scenery.ts";

export type Edges = NonNullable<HeaderRecord["edges"]>;
/** A column, a row, and the distance in front of the camera. */
export type Place = readonly [column: number, row: number, distance?: number];

export const HALF_WHITE = "#ffffff80";
export const CAMERA = { position: [0, 0, 0], fov_y: 90, near: 1 } satisfies CameraSpec;
/** Where a block spans 10 px. */
export const DISTANCE = 4.8;

/** An engine whose profile gives its edges has no others. */
export function edgesOf(profile: HeaderRecord): Edges[] {
  return profile.edges ? [profile.edges] : ["hard", "smooth"];
}

/** The level of a channel that is half lit. */
export function halfLevel({ blend }: HeaderRecord): string {
  return blend === "srgb" ? "80" : "bc";
}

export function at([column, row, distance = DISTANCE]: Place): Vec3 {
  const half = SIDE / 2;
  return [(column - half) * distance / half, (half - row) * distance / half, -distance];
}

export function line(...places: Place[]): Shape & { kind: "polyline" } {
  return { kind: "polyline", points: places.map(at) };
}

export function segments(...places: Place[]): Shape {
  return { kind: "segments", points: places.map(at) };
}

export const on = (...pixels: ProbedPixel[]): Probe => has("the line", WHITE, ...pixels);

export const onIf = (isOn: boolean, ...pixels: ProbedPixel[]): Probe => (isOn ? on : clear)(...pixels);

export function view(fields: Partial<CaseFrame> = {}): CaseFrame {
  return frame(CAMERA, { background: BLACK, ...fields });
}

/** One white node on black. */
export function drawn(
  header: Partial<HeaderRecord>,
  shape: Shape,
  style: Style,
  fields?: Partial<CaseFrame>,
): CaseRecord[] {
  return [
    { type: "header", ...header },
    lone(shape, { style: { color: WHITE, depth: "always", ...style } }),
    view(fields),
  ];
}
