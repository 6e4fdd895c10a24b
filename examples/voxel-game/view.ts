/// <reference lib="dom" />
/** Draws the world with three.js. Nothing here knows of overlays. */
// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
// @ts-types="@types/three/tsl"
import { color, mix, mx_cell_noise_float, normalWorld, pass, positionWorld, smoothstep } from "three/tsl";
// @ts-types="@types/three/examples/jsm/controls/OrbitControls.d.ts"
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { geometryOf } from "./mesher.ts";
import type { World } from "./world.ts";

const SKY = "#bfe3f5";

export interface View {
  readonly camera: THREE.PerspectiveCamera;
  /** Fits the canvas to the window, and moves the camera. */
  update(): void;
  /** Draws the world, and gives the textures that it is in. */
  render(): { color: GPUTexture; depth: GPUTexture };
}

export async function createView(canvas: HTMLCanvasElement, device: GPUDevice, world: World): Promise<View> {
  const renderer = await new THREE.WebGPURenderer({ canvas, device, antialias: true }).init();
  renderer.shadowMap.enabled = true;
  const camera = new THREE.PerspectiveCamera();
  // The renderer would set this in its first frame, which is too late for that frame's overlays.
  camera.coordinateSystem = renderer.coordinateSystem;
  camera.position.set(15, 17, 24);
  const controls = new OrbitControls(camera, canvas);
  controls.mouseButtons = { MIDDLE: THREE.MOUSE.PAN, RIGHT: THREE.MOUSE.ROTATE };
  controls.touches = { TWO: THREE.TOUCH.DOLLY_ROTATE };
  controls.target.set(0, 3, 0);
  controls.maxPolarAngle = 1.5;
  controls.maxDistance = 90;

  const [blocks, sun] = [createBlocks(), createSun()];
  const scene = new THREE.Scene().add(blocks, sun, createSea(), new THREE.HemisphereLight("#d5e9ff", "#9a8560", 1.5));
  scene.background = new THREE.Color(SKY);
  scene.fog = new THREE.Fog(SKY, 45, 150);

  // With a pass of our own, the scene's depth is in a texture that we can reach.
  const scenePass = pass(scene, camera);
  const pipeline = new THREE.RenderPipeline(renderer, scenePass);
  const backend = renderer.backend as unknown as { get(texture: THREE.Texture): { texture: GPUTexture } };
  const context = canvas.getContext("webgpu") as GPUCanvasContext;
  let [drawnVersion, drawnSize] = [-1, ""];

  return {
    camera,
    update() {
      const size = [innerWidth, innerHeight, devicePixelRatio] as const;
      if (drawnSize !== (drawnSize = size.join())) renderer.setDrawingBufferSize(...size);
      camera.aspect = canvas.width / canvas.height;
      camera.updateProjectionMatrix();
      controls.update();
      camera.updateMatrixWorld();
    },
    render() {
      if (drawnVersion !== world.version) {
        drawnVersion = world.version;
        blocks.geometry.dispose();
        blocks.geometry = geometryOf(world);
        sun.shadow.needsUpdate = true;
      }
      pipeline.render();
      return { color: context.getCurrentTexture(), depth: backend.get(scenePass.getTexture("depth")).texture };
    },
  };
}

/** Each face has 8×8 specks of its colour. */
function createBlocks(): THREE.Mesh {
  const inside = positionWorld.sub(normalWorld.mul(0.01));
  const material = new THREE.MeshLambertNodeMaterial({ vertexColors: true });
  material.colorNode = color("#ffffff")
    .mul(mx_cell_noise_float(inside.mul(8)).mul(0.14).add(mx_cell_noise_float(inside).mul(0.12)).add(0.8));
  return Object.assign(new THREE.Mesh(new THREE.BufferGeometry(), material), { castShadow: true, receiveShadow: true });
}

function createSea(): THREE.Mesh {
  const material = new THREE.MeshLambertNodeMaterial({ transparent: true });
  const deep = smoothstep(17, 25, positionWorld.xz.length());
  material.colorNode = mix(color("#4fd0d0"), color("#2483c4"), deep)
    .mul(mx_cell_noise_float(positionWorld.xz.mul(2)).mul(0.07).add(0.93));
  material.opacityNode = mix(0.5, 1, deep);
  const plane = new THREE.PlaneGeometry(600, 600).rotateX(-Math.PI / 2).translate(0, 0.7, 0);
  return Object.assign(new THREE.Mesh(plane, material), { receiveShadow: true });
}

function createSun(): THREE.DirectionalLight {
  const sun = new THREE.DirectionalLight("#fff0d4", 2.3);
  sun.position.set(-22, 36, 24);
  sun.castShadow = true;
  Object.assign(sun.shadow, { autoUpdate: false, normalBias: 0.06 }).mapSize.set(2048, 2048);
  Object.assign(sun.shadow.camera, { left: -32, right: 32, top: 32, bottom: -32, far: 100 });
  return sun;
}
