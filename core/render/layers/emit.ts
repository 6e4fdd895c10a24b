/**
 * The handle that a program's callbacks draw with. It gathers the forms of a frame record, and holds them to the same
 * check, so whatever a program can draw can also be recorded.
 */
import { checkRecord } from "../../format/check/check_record.ts";
import { copyOf } from "../../base/copy_of.ts";
import { errorAt, type Finding, isError, NO_FINDINGS } from "../../base/finding.ts";
import type { ChromePrimitive, Color, LayerShape, Shape, Style } from "../../format/types.ts";
import type { Rgba } from "../../base/math/color.ts";
import { BOX_EDGES, boxCorners } from "../../format/shapes/box.ts";
import { isPacked, packedSegments, packFirst, plainSegments } from "../../format/shapes/packed.ts";
import { AMBER, type Point, vec3Of } from "./vertex.ts";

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
/** Lists that lines were gathered in. Growing a new one on every frame would take most of the time. */
const spareNumbers: number[][] = [];
/** Up to two lines, as when each has its own colour, cost less as points than packed. */
const MOST_UNPACKED_NUMBERS = 12;
const MOST_SPARE_NUMBERS = 1 << 22;

function isChannels(color: EmitColor): color is Rgba {
  return Array.isArray(color) || ArrayBuffer.isView(color);
}

function styleOf(color: EmitColor): Style {
  return { color: isChannels(color) ? { linear: [color[0], color[1], color[2], color[3] ?? 1] } : color };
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
  /** The colour of the lines that are being gathered into one shape. */
  #color: EmitColor | undefined;
  #numbers: number[] = [];
  #length = 0;

  /** One segment, amber unless told. */
  line(a: Point, b: Point, color: EmitColor = AMBER): void {
    if (this.#color === undefined || !sameColor(this.#color, color)) this.#startLines(color);
    this.#add(a);
    this.#add(b);
  }

  /** Many segments, from six numbers for each, as in a `Float32Array`. They are amber unless told. */
  lines(numbers: ArrayLike<number>, color: EmitColor = AMBER): void {
    this.shape(packedSegments(numbers), { style: styleOf(color) });
  }

  /** The twelve edges of an axis-aligned box, amber unless told. */
  box(min: Point, max: Point, color: EmitColor = AMBER): void {
    const corners = boxCorners({ min: vec3Of(min), max: vec3Of(max) });
    for (const [from, to] of BOX_EDGES) this.line(corners[from], corners[to], color);
  }

  /** Any shape. Freeze one that will never change: it is then checked and uploaded once, however often emitted. */
  shape(shape: Shape, options: Omit<LayerShape, "shape"> = {}): void {
    this.#endLines();
    this.shapes.push({ ...copyOf(options), shape: Object.isFrozen(shape) ? shape : copyOf(shape) });
  }

  /**
   * Hands over what was emitted, and starts again. If any of it is wrong, there is only a finding.
   * @internal
   */
  static take(emit: WorldEmit, layer: string): Emitted {
    emit.#endLines();
    const { shapes, chrome } = emit;
    const error = shapes.length + chrome.length > 0 ? emit.#firstError() : undefined;
    [emit.shapes, emit.chrome] = [[], []];
    if (!error) return { shapes, chrome, findings: NO_FINDINGS };
    // A list that has held something other than numbers stays slow.
    spareNumbers.length = 0;
    const place = error.path[0] === "layers" ? ["shapes", ...error.path.slice(2)] : error.path;
    return failed(layer, `emitted a bad value at ${place.join("/")}: ${error.message}`, error.help);
  }

  #startLines(color: EmitColor): void {
    this.#endLines();
    this.#color = copyOf(color);
    this.#numbers = spareNumbers.pop() ?? [];
  }

  #add(point: Point): void {
    const numbers = this.#numbers, at = this.#length;
    const ends = "x" in point ? vec3Of(point) : point;
    numbers[at] = ends[0];
    numbers[at + 1] = ends[1];
    numbers[at + 2] = ends[2];
    this.#length = at + 3;
  }

  #endLines(): void {
    if (this.#color === undefined) return;
    const shape = this.#length <= MOST_UNPACKED_NUMBERS
      ? plainSegments(this.#numbers.slice(0, this.#length))
      : packFirst(this.#numbers, this.#length);
    this.shapes.push({ shape, style: styleOf(this.#color) });
    if (this.#numbers.length <= MOST_SPARE_NUMBERS) spareNumbers.push(this.#numbers);
    [this.#color, this.#length] = [undefined, 0];
  }

  #firstError(): Finding | undefined {
    const isSound = (shape: Shape) => isPacked(shape) || soundFrozenShapes.has(shape);
    const unchecked = this.shapes.map((item) => isSound(item.shape) ? { ...item, shape: NO_SHAPE } : item);
    const frame = { type: "frame", size: [1, 1], camera: {}, layers: { unchecked }, chrome: this.chrome };
    const error = checkRecord(frame).findings.find(isError);
    if (error) return error;
    for (const { shape } of this.shapes) if (!isSound(shape) && Object.isFrozen(shape)) soundFrozenShapes.add(shape);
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
