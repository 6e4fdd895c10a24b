/** Draws a frame off screen with three.js's `WebGPURenderer`, and reads it back. */
// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
// @ts-types="@types/three/tsl"
import { ivec2, positionGeometry, screenCoordinate, textureLoad, vec4 } from "three/tsl";
import type { EngineFrame, Unsupported } from "@overlay/overlay/adapter";
import { objectOf } from "./overlays.ts";
import { cameraOf } from "./pose.ts";

export class ThreeDrawer {
  readonly #renderer: THREE.WebGPURenderer;
  readonly #scene = new THREE.Scene();
  readonly #surfaces = new Map<string, Surface>();

  private constructor(renderer: THREE.WebGPURenderer) {
    this.#renderer = renderer;
  }

  static async open(): Promise<ThreeDrawer> {
    // Deno has no window, and three.js starts an animation loop even when it is not used.
    Object.assign(globalThis, { requestAnimationFrame: () => 0, cancelAnimationFrame() {} });
    const renderer = new THREE.WebGPURenderer({ canvas: new OffscreenCanvas(1, 1), reversedDepthBuffer: true });
    renderer.highPrecision = true;
    return new ThreeDrawer(await renderer.init());
  }

  async draw(frame: EngineFrame): Promise<Uint8Array | Unsupported> {
    const { width, height, camera, draws } = frame;
    if (!camera) return { unsupported: "the adapter takes a camera's pose and lens, not its matrices" };
    const surface = this.#surfaces.getOrInsertComputed(`${width}×${height}`, () => new Surface(width, height));
    surface.show(frame);
    const overlays = draws.map(objectOf);
    this.#scene.clear();
    for (const [index, object] of [surface.backdrop, ...overlays].entries()) {
      object.renderOrder = index;
      this.#scene.add(object);
    }
    this.#renderer.setRenderTarget(surface.target);
    this.#renderer.render(this.#scene, cameraOf(camera, width / height));
    const data = await this.#renderer.readRenderTargetPixelsAsync(surface.target, 0, 0, width, height) as Uint8Array;
    for (const { geometry } of overlays) geometry.dispose();
    return data;
  }
}

/** An 8-bit sRGB target of one size, and a quad that fills it with a backdrop's colour and depth. */
class Surface {
  readonly target: THREE.RenderTarget;
  readonly backdrop: THREE.Mesh;
  readonly #color: Uint8Array;
  readonly #depth: Float32Array;
  readonly #textures: THREE.DataTexture[];

  constructor(width: number, height: number) {
    this.target = new THREE.RenderTarget(width, height, { colorSpace: THREE.SRGBColorSpace });
    this.#color = new Uint8Array(width * height * 4);
    this.#depth = new Float32Array(width * height);
    const color = new THREE.DataTexture(this.#color, width, height);
    color.colorSpace = THREE.SRGBColorSpace;
    const depth = new THREE.DataTexture(this.#depth, width, height, THREE.RedFormat, THREE.FloatType);
    this.#textures = [color, depth];

    // No API copies into a depth buffer, so a shader reads it from a float texture and writes it.
    const material = new THREE.NodeMaterial();
    material.vertexNode = vec4(positionGeometry.xy, 0, 1);
    material.colorNode = textureLoad(color, ivec2(screenCoordinate));
    material.depthNode = textureLoad(depth, ivec2(screenCoordinate)).r;
    material.depthFunc = THREE.AlwaysDepth;
    this.backdrop = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material);
    this.backdrop.frustumCulled = false;
  }

  show({ color, depth }: EngineFrame): void {
    this.#color.set(color);
    this.#depth.set(depth);
    for (const texture of this.#textures) texture.needsUpdate = true;
  }
}
