/** Draws a frame off screen with three.js's `WebGPURenderer`, and reads it back. */
// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
// @ts-types="@types/three/tsl"
import { ivec2, positionGeometry, screenCoordinate, textureLoad, vec4 } from "three/tsl";
import type { EngineFrame, Unsupported } from "@overlay/overlay/adapter";
import { objectOf } from "./overlays.ts";
import { cameraOf } from "./pose.ts";

// Deno has no window, and three.js starts an animation loop even when it is not used.
Object.assign(globalThis, { requestAnimationFrame: () => 0, cancelAnimationFrame() {} });
const renderer = new THREE.WebGPURenderer({ canvas: new OffscreenCanvas(1, 1), reversedDepthBuffer: true });
renderer.highPrecision = true;
await renderer.init();

const scene = new THREE.Scene();
const surfaces = new Map<string, ReturnType<typeof surfaceOf>>();

export async function draw(frame: EngineFrame): Promise<Uint8Array | Unsupported> {
  const { width, height, camera, color, depth, draws } = frame;
  if (!camera) return { unsupported: "the adapter takes a camera's pose and lens, not its matrices" };
  const surface = surfaces.getOrInsertComputed(`${width}×${height}`, () => surfaceOf(width, height));
  const { target, backdrop, colors, depths } = surface;
  colors.image.data = color;
  depths.image.data = depth;
  colors.needsUpdate = depths.needsUpdate = true;
  const overlays = draws.map(objectOf);
  scene.clear();
  for (const [index, object] of [backdrop, ...overlays].entries()) {
    object.renderOrder = index;
    scene.add(object);
  }
  renderer.setRenderTarget(target);
  renderer.render(scene, cameraOf(camera, width / height));
  const data = await renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height) as Uint8Array;
  for (const { geometry } of overlays) geometry.dispose();
  return data;
}

/** An 8-bit sRGB target of one size, and a quad that fills it with a backdrop's colour and depth. */
function surfaceOf(width: number, height: number) {
  const target = new THREE.RenderTarget(width, height, { colorSpace: THREE.SRGBColorSpace });
  const colors = new THREE.DataTexture(null, width, height);
  colors.colorSpace = THREE.SRGBColorSpace;
  const depths = new THREE.DataTexture(null, width, height, THREE.RedFormat, THREE.FloatType);

  // No API copies into a depth buffer, so a shader reads it from a float texture and writes it.
  const material = new THREE.NodeMaterial();
  material.vertexNode = vec4(positionGeometry.xy, 0, 1);
  material.colorNode = textureLoad(colors, ivec2(screenCoordinate));
  material.depthNode = textureLoad(depths, ivec2(screenCoordinate)).r;
  material.depthFunc = THREE.AlwaysDepth;
  const backdrop = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material);
  backdrop.frustumCulled = false;
  return { target, backdrop, colors, depths };
}
