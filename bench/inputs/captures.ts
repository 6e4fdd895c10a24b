/** Generated captures for the drawing jobs. Each draws in white, with lines 2 px wide, on black at 1080p. */
import { Random } from "../../conformance/fuzz/random.ts";
import type { CaptureRecord, FrameRecord, Op, Vec3 } from "../../core/format/types.ts";
import { randomPoint } from "./random.ts";

// A platform owner has no budget to warn of.
const OWNER = "manifold:bench";
const STYLE = { color: "#ffffff", width: 2 };
const REACH = 20;

/** The camera circles the scene, once in 600 frames. */
export function orbitFrame(index: number): FrameRecord {
  const angle = 0.4 + index * Math.PI / 300;
  const position: Vec3 = [55 * Math.sin(angle), 20, 55 * Math.cos(angle)];
  return { type: "frame", size: [1920, 1080], camera: { position, look_at: [0, 0, 0], fov_y: 70 } };
}

function batch(ops: Op[]): CaptureRecord {
  return { type: "batch", owner: OWNER, ops };
}

/** Unit boxes, of which one in `turns` moves before each frame but the first. The camera stands still. */
export function* movingBoxes(boxes: number, frames: number, turns = 10): Generator<CaptureRecord> {
  const random = new Random(1);
  const shape = { kind: "box", min: [0, 0, 0] as Vec3, max: [1, 1, 1] as Vec3 } as const;
  const transform = () => ({ translation: randomPoint(random, REACH) });
  yield batch(
    Array.from({ length: boxes }, (_, id) => ({ op: "create", id, shape, transform: transform(), style: STYLE })),
  );
  for (let frame = 0; frame < frames; frame++) {
    const move = (_: unknown, index: number): Op => ({
      op: "set_transform",
      id: turns * index + frame % turns,
      transform: transform(),
    });
    if (frame > 0) yield batch(Array.from({ length: boxes / turns }, move));
    yield orbitFrame(0);
  }
}

/** Labels of about a dozen characters, at the usual size and with halos, under a moving camera. */
export function* labels(count: number, frames: number): Generator<CaptureRecord> {
  const random = new Random(9);
  yield batch(Array.from({ length: count }, (_, id) => {
    return {
      op: "create",
      id,
      shape: { kind: "text", text: `waypoint ${id}`, center: randomPoint(random, REACH) },
      style: STYLE,
    };
  }));
  for (let frame = 0; frame < frames; frame++) yield orbitFrame(frame);
}

/** Nodes of segments up to `length` long on each axis, starting within `spread` of their node, under a moving camera. */
export function* stillSegments(
  { nodes, segmentsEach, spread, length }: Record<"nodes" | "segmentsEach" | "spread" | "length", number>,
  frames: number,
): Generator<CaptureRecord> {
  const random = new Random(2);
  for (let id = 0; id < nodes; id++) {
    const points = Array.from({ length: segmentsEach }, () => randomPoint(random, spread))
      .flatMap((start) => [start, randomPoint(random, length, start)]);
    const transform = { translation: randomPoint(random, REACH - spread) };
    yield batch([{ op: "create", id, shape: { kind: "segments", points }, transform, style: STYLE }]);
  }
  for (let frame = 0; frame < frames; frame++) yield orbitFrame(frame);
}

/** Circles of 32 segments, under a moving camera. */
export function* rings(count: number, frames: number): Generator<CaptureRecord> {
  const random = new Random(4);
  const circle = () => ({ kind: "circle", center: randomPoint(random, REACH), radius: 1 } as const);
  yield batch(Array.from({ length: count }, (_, id) => ({ op: "create", id, shape: circle(), style: STYLE })));
  for (let frame = 0; frame < frames; frame++) yield orbitFrame(frame);
}

/** Frames that each bring their own segments, in one layer. A `Float32Array` holds their numbers exactly. */
export function* freshSegments(count: number, frames: number): Generator<CaptureRecord> {
  const random = new Random(3);
  for (let frame = 0; frame < frames; frame++) {
    const points = Array.from({ length: count }, () => randomPoint(random, REACH))
      .flatMap((start) => [start, randomPoint(random, 1, start)])
      .map(([x, y, z]): Vec3 => [Math.fround(x), Math.fround(y), Math.fround(z)]);
    yield { ...orbitFrame(frame), layers: { lines: [{ shape: { kind: "segments", points }, style: STYLE }] } };
  }
}

/** Rolling ground of about this many triangles, with its wireframe and normals, under a moving camera. */
export function* meshWithOverlays(triangles: number, frames: number): Generator<CaptureRecord> {
  const cells = Math.ceil(Math.sqrt(triangles / 2));
  const side = cells + 1;
  const positions = Array.from({ length: side * side }, (_, at) => {
    const [x, z] = [at % side, Math.floor(at / side)].map((step) => (2 * step / cells - 1) * 2 * REACH);
    return [x, 3 * Math.sin(x / 5) * Math.cos(z / 7), z];
  }).flat();
  const indices = Array.from({ length: cells * cells }, (_, cell) => cell + Math.floor(cell / cells))
    .flatMap((at) => [at, at + side, at + 1, at + 1, at + side, at + side + 1]);
  yield { type: "mesh", id: 1, positions, indices };
  const display = { wireframe_overlay: true, show_normals: true };
  yield { type: "viewport", overlays: { wireframe: true, normals: true }, display };
  for (let frame = 0; frame < frames; frame++) yield orbitFrame(frame);
}

/** The outline of a ball of about this many blocks, under a moving camera. */
export function* outlinedBlocks(count: number, frames: number): Generator<CaptureRecord> {
  const radius = Math.cbrt(count * 3 / 4 / Math.PI);
  const steps = Array.from({ length: 2 * Math.ceil(radius) + 1 }, (_, step) => step - Math.ceil(radius));
  const blocks = steps.flatMap((x) => steps.flatMap((y) => steps.map((z): Vec3 => [x, y, z])))
    .filter((block) => Math.hypot(...block) <= radius);
  yield batch([{ op: "create", id: 1, shape: { kind: "voxel_outline", blocks }, style: STYLE }]);
  for (let frame = 0; frame < frames; frame++) yield orbitFrame(frame);
}
