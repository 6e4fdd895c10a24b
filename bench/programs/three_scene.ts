/** The peer's scene: the benchmark's captures as three.js's `LineSegments2`, a node an object or all merged in one. */
// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
// @ts-types="@types/three/examples/jsm/lines/LineSegmentsGeometry.d.ts"
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
// @ts-types="@types/three/examples/jsm/lines/webgpu/LineSegments2.d.ts"
import { LineSegments2 } from "three/addons/lines/webgpu/LineSegments2.js";
import type { CaptureRecord, FrameRecord, Op, Shape, Vec3 } from "../../core/format/types.ts";
import type { Lines } from "./live_loop.ts";

const UNIT_BOX = new THREE.EdgesGeometry(new THREE.BoxGeometry().translate(0.5, 0.5, 0.5)).attributes.position.array;

function endsOf(shape: Shape): ArrayLike<number> {
  return shape.kind === "segments" ? shape.points.flat() : UNIT_BOX;
}

export class ThreeScene {
  readonly #scene = new THREE.Scene();
  readonly #camera = new THREE.PerspectiveCamera(70, 16 / 9, 0.1, 1000);
  // As little work as gives the picture: no blending and no depth, and smoothing only by samples.
  readonly #material = new THREE.Line2NodeMaterial({
    linewidth: 2,
    alphaToCoverage: false,
    depthTest: false,
    depthWrite: false,
  });
  readonly #target = new THREE.RenderTarget(1920, 1080, { depthBuffer: false });
  readonly #objects: LineSegments2[] = [];
  readonly #boxGeometry = new LineSegmentsGeometry().setPositions(UNIT_BOX as Float32Array);
  readonly #parts: { ends: ArrayLike<number>; at: number; translation: readonly number[] }[] = [];
  #mergedLength = 0;
  #merged: THREE.InterleavedBuffer | undefined;

  private constructor(readonly renderer: THREE.WebGPURenderer, readonly merges: boolean) {
    renderer.sortObjects = false;
    renderer.setClearColor(0, 1);
    renderer.setRenderTarget(this.#target);
  }

  static async open(merges: boolean): Promise<ThreeScene> {
    Object.assign(globalThis, { requestAnimationFrame: () => 0, cancelAnimationFrame() {} });
    return new ThreeScene(await new THREE.WebGPURenderer({ canvas: new OffscreenCanvas(1, 1) }).init(), merges);
  }

  apply(record: CaptureRecord): void {
    if (record.type === "header") this.#target.samples = record.edges === "smooth" ? 4 : 0;
    if (record.type === "batch") { for (const op of record.ops) this.#applyOp(op); }
  }

  #applyOp(op: Op): void {
    if (op.op !== "create" && op.op !== "set_transform") throw new Error(`The peer has no ${op.op}.`);
    const translation = op.transform!.translation!;
    if (!this.merges) {
      if (op.op === "create") {
        this.#objects[op.id] = this.#add(op.shape.kind === "box" ? this.#boxGeometry : geometryOf(endsOf(op.shape)));
      }
      this.#objects[op.id].position.fromArray(translation);
      this.#objects[op.id].updateMatrix();
    } else if (op.op === "create") {
      const part = this.#parts[op.id] = { ends: endsOf(op.shape), at: this.#mergedLength, translation };
      this.#mergedLength += part.ends.length;
    } else this.#move(op.id, translation);
  }

  draw(frame: FrameRecord): Promise<Uint8Array> {
    this.submit(frame);
    return this.read();
  }

  /** Draws a frame. Its own segments, if it has any, take the place of those of the last frame. */
  submit({ camera }: FrameRecord, lines: Lines = []): void {
    if (this.merges && !this.#merged) {
      const own = lines instanceof Float32Array ? lines.length : 3 * lines.length;
      const { geometry } = this.#add(geometryOf(new Float32Array(this.#mergedLength + own)));
      this.#merged = (geometry.attributes.instanceStart as THREE.InterleavedBufferAttribute).data;
      this.#parts.forEach(({ translation }, id) => this.#move(id, translation));
    }
    if (lines instanceof Float32Array) Object.assign(this.#merged!, { array: lines, needsUpdate: true });
    else if (lines.length > 0) this.#rewrite(lines);
    this.#camera.position.fromArray(camera.position!);
    this.#camera.lookAt(...camera.look_at!);
    this.renderer.render(this.#scene, this.#camera);
  }

  read(): Promise<Uint8Array> {
    return this.renderer.readRenderTargetPixelsAsync(this.#target, 0, 0, 1920, 1080) as Promise<Uint8Array>;
  }

  #add(geometry: LineSegmentsGeometry): LineSegments2 {
    const object = new LineSegments2(geometry, this.#material);
    object.frustumCulled = object.matrixAutoUpdate = false;
    this.#scene.add(object);
    return object;
  }

  #rewrite(points: readonly Vec3[]): void {
    const { array } = this.#merged!;
    for (let index = 0; index < points.length; index++) {
      const point = points[index];
      array[3 * index] = point[0];
      array[3 * index + 1] = point[1];
      array[3 * index + 2] = point[2];
    }
    this.#merged!.needsUpdate = true;
  }

  #move(id: number, translation: readonly number[]): void {
    const { ends, at } = this.#parts[id];
    const { array } = this.#merged!;
    const x = translation[0], y = translation[1], z = translation[2];
    for (let index = 0; index < ends.length; index += 3) {
      array[at + index] = ends[index] + x;
      array[at + index + 1] = ends[index + 1] + y;
      array[at + index + 2] = ends[index + 2] + z;
    }
    this.#merged!.needsUpdate = true;
  }
}

function geometryOf(ends: ArrayLike<number>): LineSegmentsGeometry {
  return new LineSegmentsGeometry().setPositions(ends instanceof Float32Array ? ends : Float32Array.from(ends));
}
