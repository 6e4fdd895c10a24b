import { mat4d, vec3d } from "wgpu-matrix";
import { WORDS_PER_UNIT } from "../core/render/draw/layout.ts";
import type { Vec3 } from "../core/format/values.ts";
import { LIGHT, surfacePull, surfaceReach } from "../core/render/frame/look.ts";
import { type Camera, focalLength, jittered } from "../core/base/math/camera.ts";

/** The uniform that a camera is to the shaders, in units of four words. */
export const VIEW = {
  clipFromEye: 0,
  /** The eye in whole blocks from the draw list's anchor, as i32; then the rest of it. */
  eyeCell: 4,
  eyeRest: 5,
  /** Width, height, focal length, and the reach of the surface bias. */
  screen: 6,
  pullOfZ: 7,
  pullOfW: 8,
  /** The light's direction, then the ambient share. */
  light: 9,
  /** 1 when colours are in linear light and the target does not encode them, so the shader must. */
  encodesSrgb: 10,
  units: 16,
} as const;

/** Overlays see the camera as it is, solids with its jitter, and what is projected already passes through. */
const VIEW_NAMES = ["overlays", "solids", "projected"] as const;
const VIEW_BYTES = VIEW.units * WORDS_PER_UNIT * Float32Array.BYTES_PER_ELEMENT;

export type ViewName = typeof VIEW_NAMES[number];

/** A frame's views, in one buffer. */
export class Views {
  readonly #buffer: GPUBuffer;
  readonly #floats = new Float32Array(VIEW_NAMES.length * VIEW.units * WORDS_PER_UNIT);
  readonly #ints = new Int32Array(this.#floats.buffer);
  readonly groups: Record<ViewName, GPUBindGroup>;

  constructor(readonly device: GPUDevice, layout: GPUBindGroupLayout) {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    const buffer = this.#buffer = device.createBuffer({ label: "views", size: this.#floats.byteLength, usage });
    const groupOf = (label: ViewName) => {
      const resource = { buffer, offset: VIEW_NAMES.indexOf(label) * VIEW_BYTES, size: VIEW_BYTES };
      return device.createBindGroup({ label, layout, entries: [{ binding: 0, resource }] });
    };
    this.groups = { overlays: groupOf("overlays"), solids: groupOf("solids"), projected: groupOf("projected") };
  }

  write(camera: Camera, anchor: Vec3, encodesSrgb: boolean): void {
    const eye = vec3d.subtract(camera.eye, anchor);
    const cell = vec3d.round(eye);
    const { ofZ, ofW } = surfacePull(camera);
    VIEW_NAMES.forEach((name, index) => {
      const at = (field: number) => (index * VIEW.units + field) * WORDS_PER_UNIT;
      this.#floats.set([camera.width, camera.height, focalLength(camera), surfaceReach(camera)], at(VIEW.screen));
      this.#ints[at(VIEW.encodesSrgb)] = Number(encodesSrgb);
      this.#floats.set(ofZ, at(VIEW.pullOfZ));
      this.#floats.set(ofW, at(VIEW.pullOfW));
      if (name === "projected") {
        this.#floats.set(mat4d.identity(), at(VIEW.clipFromEye));
        this.#floats.set([0, 0, 0, 1], at(VIEW.light));
        return;
      }
      this.#floats.set((name === "solids" ? jittered(camera) : camera).clipFromEye, at(VIEW.clipFromEye));
      this.#ints.set(cell, at(VIEW.eyeCell));
      this.#floats.set(vec3d.subtract(eye, cell), at(VIEW.eyeRest));
      this.#floats.set([...LIGHT.direction, LIGHT.ambient], at(VIEW.light));
    });
    this.device.queue.writeBuffer(this.#buffer, 0, this.#floats);
  }

  destroy(): void {
    this.#buffer.destroy();
  }
}
