/**
 * The handle that a program's callbacks draw with. It gathers the forms of a frame record, and holds them to the same
 * check, so whatever a program can draw can also be recorded.
 */
import { checkRecord } from "../check/check_record.ts";
import { copyOf } from "../copy_of.ts";
import { errorAt, type Finding, isError, NO_FINDINGS } from "../finding.ts";
import type { Color, Vec3 } from "../format/values.ts";
import type { ChromePrimitive } from "../format/viewport.ts";
import type { Rgba } from "../math/color.ts";
import { boxCorners, lowerCorners } from "../shapes/box.ts";
import { Geometry } from "../shapes/geometry.ts";
import type { Shape } from "../shapes/table.ts";
import { AMBER, type Point } from "./debug/vertex.ts";
import type { Emitted, ImmediateShape } from "./layer.ts";

/** A colour of the format, or linear `[r, g, b, a]`. */
export type EmitColor = Color | Rgba;

type Fields<Kind> = Omit<Extract<ChromePrimitive, { kind: Kind }>, "kind">;

const NO_SHAPE: Shape = { kind: "segments", points: [] };
const checkedFrozenShapes = new WeakSet<Shape>();

function isChannels(color: EmitColor): color is Rgba {
  return Array.isArray(color);
}

function sameColor(a: EmitColor, b: EmitColor): boolean {
  if (isChannels(a) && isChannels(b)) return a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];
  return a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));
}

/** Draws in the world. Every argument is copied, so the caller may reuse it. */
export class WorldEmit {
  protected shapes: ImmediateShape[] = [];
  protected chrome: ChromePrimitive[] = [];
  /** The last shape, while more lines of its colour can join it. */
  #run: { color: EmitColor; points: Vec3[] } | undefined;

  /** One segment, amber unless told. */
  line(a: Point, b: Point, color: EmitColor = AMBER): void {
    this.#pointsIn(color).push([a[0], a[1], a[2]], [b[0], b[1], b[2]]);
  }

  /** The twelve edges of an axis-aligned box, amber unless told. */
  box(min: Point, max: Point, color: EmitColor = AMBER): void {
    const geometry = new Geometry();
    lowerCorners(boxCorners({ min: [min[0], min[1], min[2]], max: [max[0], max[1], max[2]] }), geometry);
    const [ends, points] = [geometry.segments, this.#pointsIn(color)];
    for (let at = 0; at < ends.length; at += 3) points.push([ends[at], ends[at + 1], ends[at + 2]]);
  }

  /** Any shape. Freeze one that will never change: it is then checked and uploaded once, however often emitted. */
  shape(shape: Shape, options: Omit<ImmediateShape, "shape"> = {}): void {
    this.#run = undefined;
    this.shapes.push({ ...copyOf(options), shape: Object.isFrozen(shape) ? shape : copyOf(shape) });
  }

  /** Hands over what was emitted, and starts again. If any of it is at fault, there is only a finding. */
  static take(emit: WorldEmit, layer: string): Emitted {
    const { shapes, chrome } = emit;
    [emit.shapes, emit.chrome, emit.#run] = [[], [], undefined];
    const fault = shapes.length + chrome.length > 0 ? firstFault(shapes, chrome) : undefined;
    if (!fault) return { shapes, chrome, findings: NO_FINDINGS };
    const place = fault.path[0] === "layers" ? ["shapes", ...fault.path.slice(2)] : fault.path;
    return failed(layer, `emitted a bad value at ${place.join("/")}: ${fault.message}`, fault.help);
  }

  #pointsIn(color: EmitColor): Vec3[] {
    if (this.#run && sameColor(this.#run.color, color)) return this.#run.points;
    const run = this.#run = { color: copyOf(color), points: [] };
    const style = { color: isChannels(run.color) ? { linear: [...run.color] } : run.color } as const;
    this.shapes.push({ shape: { kind: "segments", points: run.points }, style } as ImmediateShape);
    return run.points;
  }
}

/** Draws in the world, and pushes 2D chrome in pixels. */
export class Emit extends WorldEmit {
  /** A line with butt ends. */
  pushLine(line: Fields<"line">): void {
    this.chrome.push({ kind: "line", ...copyOf(line) });
  }

  /** A filled circle. */
  pushCircle(circle: Fields<"circle">): void {
    this.chrome.push({ kind: "circle", ...copyOf(circle) });
  }

  /** The outline of a diamond. */
  pushDiamond(diamond: Fields<"diamond">): void {
    this.chrome.push({ kind: "diamond", ...copyOf(diamond) });
  }
}

function firstFault(shapes: ImmediateShape[], chrome: ChromePrimitive[]): Finding | undefined {
  const unchecked = shapes.map((item) => checkedFrozenShapes.has(item.shape) ? { ...item, shape: NO_SHAPE } : item);
  const frame = { type: "frame", size: [1, 1], camera: {}, layers: { unchecked }, chrome };
  const fault = checkRecord(frame).findings.find(isError);
  if (!fault) { for (const { shape } of shapes) if (Object.isFrozen(shape)) checkedFrozenShapes.add(shape); }
  return fault;
}

function failed(layer: string, problem: string, help?: string): Emitted {
  return { shapes: [], chrome: [], findings: [errorAt([], "layer-failed", `layer "${layer}" ${problem}`, help)] };
}

/** Runs a program's callback. One that fails draws nothing, and gives a finding that names it. */
export function collect(layer: string, callback: (emit: Emit) => unknown): Emitted {
  const emit = new Emit();
  try {
    const result = callback(emit);
    if (!(result instanceof Promise)) return WorldEmit.take(emit, layer);
    // Its rejection would otherwise end the process, after the finding has already said that it failed.
    result.catch(() => {});
    return failed(layer, "is asynchronous", "a layer must emit before it returns");
  } catch (error) {
    return failed(layer, `threw: ${error instanceof Error ? error.message : String(error)}`);
  }
}
