/** What the cases on lines are built from. Their points are given by where they land in a frame of 96×96. */
import type { CameraSpec, HeaderRecord, Shape, Style, Vec3 } from "../../../core/format/types.ts";
import type { CaseFrame, CaseRecord } from "../../case.ts";
import { has, type Probe, type ProbedPixel } from "../../probe.ts";
import { frame, SIDE } from "../layers/scenery.ts";
import { create } from "../layers/shapes.ts";

export type Edges = NonNullable<HeaderRecord["edges"]>;
/** A column, a row, and the distance in front of the camera. */
export type Place = readonly [column: number, row: number, distance?: number];

export const [BLACK, WHITE] = ["#000000", "#ffffff"];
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

/** The depth of a wall that faces the camera, and fills the columns left of `until`. */
export function wall(distance: number, until = SIDE): Float32Array {
  return Float32Array.from({ length: SIDE * SIDE }, (_, pixel) => pixel % SIDE < until ? CAMERA.near / distance : 0);
}

export const on = (...pixels: ProbedPixel[]): Probe => has("the line", WHITE, ...pixels);
export const off = (...pixels: ProbedPixel[]): Probe => has("nothing", BLACK, ...pixels);
export const onIf = (isOn: boolean, ...pixels: ProbedPixel[]): Probe => (isOn ? on : off)(...pixels);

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
    create(shape, "ok", { style: { color: WHITE, depth: "always", ...style } }),
    view(fields),
  ];
}
