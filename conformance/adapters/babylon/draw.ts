/// <reference lib="dom" />
/** Draws a frame on a canvas with Babylon.js, and reads it back. */
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { Engine } from "@babylonjs/core/Engines/engine.js";
import { Effect } from "@babylonjs/core/Materials/effect.js";
import { ShaderMaterial } from "@babylonjs/core/Materials/shaderMaterial.js";
import { RawTexture } from "@babylonjs/core/Materials/Textures/rawTexture.js";
import { CreatePlane } from "@babylonjs/core/Meshes/Builders/planeBuilder.js";
import { Scene } from "@babylonjs/core/scene.js";
import { type EngineFrame, flipRows, type Unsupported } from "@overlay/overlay/adapter";
import { meshOf } from "./overlays.ts";
import { cameraOf } from "./pose.ts";

// A multisampled depth buffer takes no copy, so a shader writes it. OpenGL counts rows from the bottom.
const BACKDROP = {
  vertexSource: "attribute vec3 position; void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }",
  fragmentSource: `
    uniform highp sampler2D colors;
    uniform highp sampler2D depths;
    void main() {
      ivec2 at = ivec2(gl_FragCoord.x, float(textureSize(colors, 0).y) - gl_FragCoord.y);
      gl_FragColor = texelFetch(colors, at, 0);
      gl_FragDepth = texelFetch(depths, at, 0).r;
    }`,
};

export class BabylonDrawer {
  readonly scene: Scene;
  readonly #engine: Engine;
  readonly #backdrop: ShaderMaterial;

  constructor() {
    // Shaders are kept, though each frame has new materials.
    Effect.PersistentMode = true;
    const options = { alpha: false, preserveDrawingBuffer: true, useLargeWorldRendering: true };
    this.#engine = new Engine(document.createElement("canvas"), true, options);
    this.scene = new Scene(this.#engine);
    this.scene.useRightHandedSystem = true;
    this.#backdrop = new ShaderMaterial("backdrop", this.scene, BACKDROP, { samplers: ["colors", "depths"] });
    Object.assign(this.#backdrop, { depthFunction: Constants.ALWAYS, backFaceCulling: false });
    const quad = CreatePlane("backdrop", { size: 2 }, this.scene);
    Object.assign(quad, { material: this.#backdrop, alwaysSelectAsActiveMesh: true });
  }

  async draw(frame: EngineFrame): Promise<Uint8Array | Unsupported> {
    const { width, height } = frame;
    if (!frame.camera) return { unsupported: "the adapter takes a camera's pose and lens, not its matrices" };
    const { scene } = this;
    this.#engine.setSize(width, height);
    const nearest = Constants.TEXTURE_NEAREST_SAMPLINGMODE;
    const colors = RawTexture.CreateRGBATexture(frame.color, width, height, scene, false, false, nearest);
    const depths = RawTexture.CreateRTexture(frame.depth, width, height, scene, false, false, nearest);
    this.#backdrop.setTexture("colors", colors).setTexture("depths", depths);
    const camera = scene.activeCamera = cameraOf(frame.camera, width / height, scene);
    const meshes = frame.draws.map((draw, alphaIndex) => Object.assign(meshOf(draw, scene), { alphaIndex }));
    if (!scene.isReady()) await scene.whenReadyAsync();
    scene.render();
    const upsideDown = await this.#engine.readPixels(0, 0, width, height) as Uint8Array;
    for (const mesh of meshes) mesh.dispose(false, true);
    for (const used of [camera, colors, depths]) used.dispose();
    return flipRows(upsideDown, width);
  }
}
