/**
 * The handle that a program's callbacks draw with. It gathers the forms of a frame record, and holds them to the same
 * check, so whatever a program can draw can also be recorded.
 */
import { checkRecord } from "../../format/check/check_record.ts";
import { copyOf } from "../../base/copy_of.ts";
import { errorAt, type Finding, isError, NO_FINDINGS } from "../../base/finding.ts";
import type { ChromePrimitive, Color, LayerShape, Shape, Vec3 } from "../../format/types.ts";
import type { Rgba } from "../../base/math/color.ts";
import { BOX_EDGES, boxCorners } from "../../format/shapes/box.ts";
import { AMBER, fitsF32, type Point, vec3Of } from "./vertex.ts";

/** What a program's callback emitted, in the forms of a frame record. */
export interface Emitted {
  readonly shapes: readonly LayerShape[];
  readonly chrome: readonly ChromePrimitive[];
  readonly findings: readonly Finding[];
}

/** A colour of the format, or linear `[r, g, b, a]`. */
export type EmitColor = Color | Rgba;

/** A primitive of 2D chrome, without its `kind`. */
export type ChromeFields<Kind> = Omit<Extract<ChromePrimitive, { kind: Kind }>, "kind">;

const NO_SHAPE: Shape = { kind: "segments", points: [] };
const soundFrozenShapes = new WeakSet<Shape>();

function isChannels(color: EmitColor): color is Rgba {
  return Array.isArray(color) || ArrayBuffer.isView(color);
}

function sameColor(a: EmitColor, b: EmitColor): boolean {
  if (typeof a === "string") return a === b;
  if (isChannels(a) && isChannels(b)) return a[0] === b[0] && a[1] === b[1] && a[2] === b[2] && a[3] === b[3];
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Draws in the world. Every argument is copied, so the caller may reuse it. */
export class WorldEmit {
  /** @internal */
  protected shapes: LayerShape[] = [];
  /** @internal */
  protected chrome: ChromePrimitive[] = [];
  /** The last shape, while more lines of its colour can join it. */
  #run: { color: EmitColor; shape: { kind: "segments"; points: Vec3[] } } | undefined;
  /** The runs of lines whose points all fit the format. */
  readonly #sound = new Set<Shape>();

  /** One segment, amber unless told. */
  line(a: Point, b: Point, color: EmitColor = AMBER): void {
    this.#pointsIn(color).push(this.#copy(a), this.#copy(b));
  }

  /** The twelve edges of an axis-aligned box, amber unless told. */
  box(min: Point, max: Point, color: EmitColor = AMBER): void {
    const points = this.#pointsIn(color);
    const corners = boxCorners({ min: this.#copy(min), max: this.#copy(max) });
    for (const [from, to] of BOX_EDGES) points.push(corners[from], corners[to]);
  }

  /** Any shape. Freeze one that will never change: it is then checked and uploaded once, however often emitted. */
  shape(shape: Shape, options: Omit<LayerShape, "shape"> = {}): void {
    this.#run = undefined;
    this.shapes.push({ ...copyOf(options), shape: Object.isFrozen(shape) ? shape : copyOf(shape) });
  }

  /**
   * Hands over what was emitted, and starts again. If any of it is at fault, there is only a finding.
   * @internal
   */
  static take(emit: WorldEmit, layer: string): Emitted {
    const { shapes, chrome } = emit;
    const fault = shapes.length + chrome.length > 0 ? emit.#firstFault() : undefined;
    [emit.shapes, emit.chrome, emit.#run] = [[], [], undefined];
    if (!fault) return { shapes, chrome, findings: NO_FINDINGS };
    const place = fault.path[0] === "layers" ? ["shapes", ...fault.path.slice(2)] : fault.path;
    return failed(layer, `emitted a bad value at ${place.join("/")}: ${fault.message}`, fault.help);
  }

  #pointsIn(color: EmitColor): Vec3[] {
    if (this.#run && sameColor(this.#run.color, color)) return this.#run.shape.points;
    const { shape } = this.#run = { color: copyOf(color), shape: { kind: "segments", points: [] } };
    this.#sound.add(shape);
    this.shapes.push({
      shape,
      style: { color: isChannels(color) ? { linear: [color[0], color[1], color[2], color[3] ?? 1] } : copyOf(color) },
    });
    return shape.points;
  }

  /** Testing a point as it is copied is far quicker than the check, which then only has to word a fault. */
  #copy(point: Point): Vec3 {
    const copy = vec3Of(point);
    if (!(fitsF32(copy[0]) && fitsF32(copy[1]) && fitsF32(copy[2]))) this.#sound.delete(this.#run!.shape);
    return copy;
  }

  #firstFault(): Finding | undefined {
    const isSound = (shape: Shape) => this.#sound.has(shape) || soundFrozenShapes.has(shape);
    const unchecked = this.shapes.map((item) => isSound(item.shape) ? { ...item, shape: NO_SHAPE } : item);
    const frame = { type: "frame", size: [1, 1], camera: {}, layers: { unchecked }, chrome: this.chrome };
    const fault = checkRecord(frame).findings.find(isError);
    if (fault) return fault;
    for (const { shape } of this.shapes) if (Object.isFrozen(shape)) soundFrozenShapes.add(shape);
  }
}

/** Draws in the world, and pushes 2D chrome in pixels. */
export class Emit extends WorldEmit {
  /** A line with butt ends. */
  pushLine(line: ChromeFields<"line">): void {
    this.chrome.push({ kind: "line", ...copyOf(line) });
  }

  /** A filled circle. */
  pushCircle(circle: ChromeFields<"circle">): void {
    this.chrome.push({ kind: "circle", ...copyOf(circle) });
  }

  /** The outline of a diamond. */
  pushDiamond(diamond: ChromeFields<"diamond">): void {
    this.chrome.push({ kind: "diamond", ...copyOf(diamond) });
  }
}

/** The output of a layer that draws nothing, and says why. */
export function failed(layer: string, problem: string, help?: string): Emitted {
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
