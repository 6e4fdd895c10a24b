/**
 * The layers, and what they draw from.
 *
 * A frame is drawn in two steps. First it is baked: what the program's own callbacks emit is written into a copy of the
 * record. Then the built-in layers run on that record. A recorder keeps the baked record, and a replay is the second
 * step alone, so the two cannot differ.
 */
import type { Finding } from "../../base/finding.ts";
import type { FrameRecord } from "../../format/types.ts";
import type { ImmediateContent, LayerContent } from "../frame/frame.ts";
import type { Camera } from "../../base/math/camera.ts";
import { createCamera } from "../../format/create_camera.ts";
import { compareLayers } from "../../state/scene/order.ts";
import { BUILT_IN_OVERLAYS, SLOTLESS_LAYERS } from "./built_in.ts";
import { createPostPass } from "./chrome/post_pass.ts";
import { DebugViz } from "./debug_viz.ts";
import { DEBUG_VIZ_LAYER } from "./debug/providers.ts";
import { collect, Emit, type Emitted, failed } from "./emit.ts";
import type { BuiltInLayer, LayerHost, LayerOutput } from "./layer.ts";
import { LayerRegistry } from "./registry.ts";
import type { Stage } from "../../state/stage.ts";
import { checkFrame } from "../../state/families/frames.ts";

const PUSHED_CHROME = "viewport:chrome";

/** The layers, and the meshes and settings that they draw from. */
export class Viewport<Host extends LayerHost> {
  /** Every layer: the built-in ones and the program's own. */
  readonly layers: LayerRegistry<Host>;
  /** The debug providers. */
  readonly debugViz: DebugViz<Host>;
  readonly #host: Host;
  readonly #pushed = new Emit();
  /** What went wrong while each baked frame was made. */
  readonly #baked = new WeakMap<FrameRecord, readonly Finding[]>();
  #bakedAhead: { given: FrameRecord; baked: FrameRecord } | undefined;

  /** @internal */
  constructor(host: Host) {
    this.#host = host;
    this.layers = new LayerRegistry(host);
    this.debugViz = new DebugViz(host, this.layers);
  }

  /** The meshes, the selection and the display settings. A header replaces it. */
  get stage(): Stage {
    return this.#host.state.stage;
  }

  /** Pushes 2D chrome for the next frame, from outside a layer. */
  get chrome(): Pick<Emit, "pushLine" | "pushCircle" | "pushDiamond"> {
    return this.#pushed;
  }

  /**
   * Runs the program's callbacks for a frame that the client has accepted, and returns the frame with their output in
   * its fields. Drawing that record, or the given one next, does not run them again.
   */
  bake(frame: FrameRecord): FrameRecord {
    const baked = this.#bake(frame);
    this.#bakedAhead = { given: frame, baked };
    return baked;
  }

  /** Runs the layers for one frame. */
  emit(given: FrameRecord, camera: Camera): ImmediateContent {
    const frame = this.#bakedAhead?.given === given ? this.#bakedAhead.baked : this.#bake(given, camera);
    this.#bakedAhead = undefined;
    const view = { ...this.#host.state, frame, camera };
    const layers = new Map<string, LayerContent>();
    for (const [name, shapes] of Object.entries(frame.layers ?? {})) {
      const items = shapes.map((item) => item.on_surface ? { ...item, onSurface: true } : item);
      layers.set(name, { name, items, lookIsGuessed: false });
    }
    const outputs: LayerOutput[] = [];
    const run = (name: string, draw: BuiltInLayer) => {
      // A frame that gives a built-in layer's shapes has the engine's own look, which stands in for ours.
      const output = layers.has(name) ? undefined : draw(view);
      if (output?.items?.length) layers.set(name, { name, items: output.items, lookIsGuessed: true });
      if (output) outputs.push(output);
    };
    for (const { key, name, draw } of BUILT_IN_OVERLAYS) if (this.stage.overlays[key]) run(name, draw);
    if (frame.chrome) outputs.push({ chrome: frame.chrome });
    for (const [name, draw] of SLOTLESS_LAYERS) run(name, draw);
    return {
      layers: [...layers.values()].sort((a, b) => compareLayers(a.name, b.name)),
      solids: this.stage.meshes.visible().map((mesh) => mesh.solid()),
      postPass: createPostPass(outputs, view.theme, camera.pixelRatio),
      findings: [...this.#baked.get(frame) ?? [], ...outputs.flatMap((output) => output.findings ?? [])],
    };
  }

  #bake(frame: FrameRecord, camera?: Camera): FrameRecord {
    if (this.#baked.has(frame)) return frame;
    const { scene, stage, settings } = this.#host.state;
    const pushed = (): [string, Emitted] => [PUSHED_CHROME, Emit.take(this.#pushed, PUSHED_CHROME)];
    // Chrome draws in the order pushed: before the frame, then by each callback, which may use `chrome` too.
    const emitted = [pushed()];
    for (const [name, callback] of this.layers.callbacks()) {
      const output = collect(name, (emit) => {
        camera ??= createCamera(frame.camera, frame.size, settings.header.clip, frame.pixel_ratio);
        return callback(emit, { frame, camera, scene, stage, client: this.#host });
      });
      emitted.push([name, output], pushed());
    }
    const batch = this.debugViz.batch();
    if (batch) emitted.push([DEBUG_VIZ_LAYER, batch]);
    let baked = withEmitted(frame, emitted);
    if (baked === frame) return frame;
    // It is judged as its replay will be, so that a recording holds no frame that is then refused.
    const { applied, findings } = checkFrame(this.#host.state, baked);
    const kept = applied ? emitted : this.#withinLimits(frame, emitted);
    if (!applied) baked = withEmitted(frame, kept);
    this.#baked.set(baked, [...kept.flatMap(([, each]) => each.findings), ...applied ? findings : []]);
    return baked;
  }

  /** Takes the layers in turn, and fails each that would take the frame past a limit. */
  #withinLimits(frame: FrameRecord, emitted: [string, Emitted][]): [string, Emitted][] {
    return emitted.map(([name, output]) => {
      const fuller = withEmitted(frame, [[name, output]]);
      const limit = checkFrame(this.#host.state, fuller).findings.find(({ rule }) => rule === "limit");
      if (limit) return [name, failed(name, `emitted too much: ${limit.message}`)];
      frame = fuller;
      return [name, output];
    });
  }
}

/** The frame with more in its fields, or the frame itself when there is nothing to add or to report. */
function withEmitted(frame: FrameRecord, emitted: [string, Emitted][]): FrameRecord {
  if (emitted.every(([, each]) => each.shapes.length + each.chrome.length + each.findings.length === 0)) {
    return frame;
  }
  const baked = { ...frame };
  const layers = new Map(Object.entries(frame.layers ?? {}));
  for (const [name, { shapes, chrome }] of emitted) {
    if (shapes.length > 0) layers.set(name, (layers.get(name) ?? []).concat(shapes));
    if (chrome.length > 0) baked.chrome = (baked.chrome ?? []).concat(chrome);
  }
  if (layers.size > 0) baked.layers = Object.fromEntries(layers);
  return baked;
}
