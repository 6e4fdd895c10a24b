/** A page in which stock three.js draws a world and overlays on WebGL, and records them as an engine would. */
import * as THREE from "three";
import type { FrameRecord, Op, Vec3 } from "../../core/format/types.ts";
import { encodeDepth, encodePicture } from "../../core/render/frame/recorded_images.ts";
import { browserCodecs } from "../browser/codecs.ts";

const [WIDTH, HEIGHT] = [240, 160];

/** What the page draws. */
export interface Shot {
  readonly camera: keyof typeof CAMERAS;
  /** The depth buffer is f32, not 24-bit. */
  readonly floatDepth?: boolean;
  /** A mutant: the overlays are drawn this many blocks nearer than the log says. */
  readonly pull?: number;
}

type Box = readonly [color: string, center: Vec3, size: Vec3, turn?: number];

const WORLD: Box[] = [
  ["#406040", [0, -2.5, 0], [14, 1, 14]],
  ["#806040", [0, 0, 0], [5, 4, 1]],
  ["#303050", [0, 0, -900], [900, 900, 2]],
];
const OVERLAYS: Box[] = [
  // Nearly level with the far wall, which it crosses where a step of the depth buffer is half a block.
  ["#00ffff", [0, 0, -899], [800, 700, 0], 0.05],
  // Behind the near wall, through it, and before it.
  ["#ff0000", [-0.5, -0.5, -1.5], [1, 1, 1]],
  ["#0000ff", [2, 1, 0], [2, 1, 2], 0.5],
  ["#00ff00", [-1, -1, 2], [1, 1, 1], 0.3],
];

function aimed<Camera extends THREE.Camera>(camera: Camera, ...position: Vec3): Camera {
  camera.position.set(...position);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  return camera;
}

/** With three.js's default planes, 0.1 and 2,000. */
const perspective = () => aimed(new THREE.PerspectiveCamera(50, WIDTH / HEIGHT), 1.3, 0.7, 9);
const CAMERAS = {
  perspective,
  orthographic: () => aimed(new THREE.OrthographicCamera(-6, 6, 4, -4), 2, 1.5, 9),
  inside_orthographic: () => aimed(new THREE.OrthographicCamera(-6, 6, 4, -4, -1000, 1000), 0.2, 0.15, 0.9),
  off_centre() {
    const camera = perspective();
    camera.setViewOffset(1.5 * WIDTH, 1.5 * HEIGHT, 90, 30, WIDTH, HEIGHT);
    return camera;
  },
  /** Its near plane is slanted, as a mirror's is. */
  oblique() {
    const camera = perspective();
    const { elements } = camera.projectionMatrix;
    [0.6, 0, -1, -6].forEach((plane, column) => elements[4 * column + 2] = plane - elements[4 * column + 3]);
    return camera;
  },
};

function meshOf([color, center, size, turn = 0]: Box, material: THREE.MeshBasicMaterialParameters = {}): THREE.Mesh {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), new THREE.MeshBasicMaterial({ color, ...material }));
  mesh.position.set(...center);
  mesh.rotation.y = turn;
  return mesh;
}

function opOf([color, translation, size, turn = 0]: Box, id: number): Op {
  const [min, max] = [-0.5, 0.5].map((half) => size.map((side) => half * side) as Vec3);
  return {
    op: "create",
    id,
    shape: { kind: "box", min, max },
    transform: { translation, rotation: [0, Math.sin(turn / 2), 0, Math.cos(turn / 2)] },
    style: { fill: color, color: "#00000000" },
  };
}

const renderer = new THREE.WebGLRenderer();

/** A target's RGBA values, from the top row down. */
function read<Values extends Uint8Array | Float32Array>(target: THREE.WebGLRenderTarget, values: Values): Values {
  renderer.readRenderTargetPixels(target, 0, 0, WIDTH, HEIGHT, values);
  const row = 4 * WIDTH;
  return values.map((_, at) => values[(HEIGHT - 1 - Math.floor(at / row)) * row + at % row]) as Values;
}

/** WebGL cannot read depth back, so a shader copies it into a float target. */
function readDepth(depthTexture: THREE.DepthTexture): Float32Array {
  const copy = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { type: THREE.FloatType });
  const material = new THREE.ShaderMaterial({
    uniforms: { depth: { value: depthTexture } },
    vertexShader: "void main() { gl_Position = vec4(position.xy, 0, 1); }",
    fragmentShader:
      "uniform sampler2D depth; void main() { gl_FragColor = texelFetch(depth, ivec2(gl_FragCoord), 0); }",
  });
  renderer.setRenderTarget(copy);
  renderer.render(
    new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material),
    new THREE.OrthographicCamera(-1, 1, 1, -1, 0),
  );
  return read(copy, new Float32Array(4 * WIDTH * HEIGHT)).filter((_, at) => at % 4 === 0);
}

async function frameOf({ camera: name, floatDepth, pull = 0 }: Shot): Promise<FrameRecord> {
  const camera = CAMERAS[name]();
  const depthTexture = new THREE.DepthTexture(WIDTH, HEIGHT, floatDepth ? THREE.FloatType : THREE.UnsignedIntType);
  const target = new THREE.WebGLRenderTarget(WIDTH, HEIGHT, { depthTexture, colorSpace: THREE.SRGBColorSpace });
  const scene = new THREE.Scene().add(...WORLD.map((box) => meshOf(box)));
  const picture = () => {
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    const data = read(target, new Uint8Array(4 * WIDTH * HEIGHT));
    return encodePicture({ width: WIDTH, height: HEIGHT, data }, browserCodecs);
  };
  const color = await picture();
  const depth = await encodeDepth(readDepth(depthTexture), browserCodecs);
  OVERLAYS.forEach((box, index) => {
    const mesh = meshOf(box, { depthWrite: false, depthFunc: THREE.LessDepth, side: THREE.DoubleSide });
    mesh.renderOrder = index + 1;
    scene.add(mesh);
    if (index > 0) return;
    // Scaled about the eye, so that it keeps its pixels.
    const scale = 1 - pull / mesh.position.distanceTo(camera.position);
    mesh.position.lerp(camera.position, 1 - scale);
    mesh.scale.setScalar(scale);
  });
  const matrices = { view: camera.matrixWorldInverse.toArray(), projection: camera.projectionMatrix.toArray() };
  return { type: "frame", size: [WIDTH, HEIGHT], camera: matrices, color, depth, result: await picture() };
}

/** The overlays' batch, then a frame for each shot. */
async function record(shots: readonly Shot[]): Promise<object[]> {
  const records: object[] = [{ type: "batch", ops: OVERLAYS.map(opOf) }];
  for (const shot of shots) records.push(await frameOf(shot));
  return records;
}

Object.assign(globalThis, { record });
