/**
 * The layers, and what they draw from.
 *
 * A frame is drawn in two steps. First it is baked: what the program's own callbacks emit is written into a copy of the
 * record. Then the built-in layers run on that record. A recorder keeps the baked record, and a replay is the second
 * step alone, so the two cannot differ.
 */
import type { Client } from "../../client.ts";
import type { Finding } from "../../base/finding.ts";
import type { FrameRecord } from "../../format/records/frame.ts";
import type { ViewportRecord } from "../../format/records/viewport.ts";
import type { ImmediateContent, LayerContent } from "../frame/frame.ts";
import type { Camera } from "../../base/math/camera.ts";
import { createCamera } from "../../format/create_camera.ts";
import type { Outcome } from "../../state/outcome.ts";
import { compareLayers } from "../../state/scene/order.ts";
import { BUILT_IN_OVERLAYS, SLOTLESS_LAYERS } from "./built_in.ts";
import { createFinish } from "./chrome/finish.ts";
import { DebugViz } from "./debug/debug_viz.ts";
import { DEBUG_VIZ_LAYER } from "./debug/providers.ts";
import { collect, Emit, failed } from "./emit.ts";
import { checkFrame } from "./faults.ts";
import type { BuiltInLayer, Emitted, LayerOutput, LayerView } from "./layer.ts";
import { LayerRegistry } from "./registry.ts";
import { Stage } from "../../state/stage.ts";

const PUSHED_CHROME = "viewport:chrome";

/** The layers, and the meshes and settings that they draw from. */
export class Viewport {
  readonly layers: LayerRegistry;
  readonly debugViz: DebugViz;
  /** A header replaces it. */
  stage = new Stage();
  readonly #pushed = new Emit();
  /** What went wrong while each baked frame was made. */
  readonly #baked = new WeakMap<FrameRecord, readonly Finding[]>();
  #bakedAhead: { given: FrameRecord; baked: FrameRecord } | undefined;

  constructor(readonly client: Client) {
    this.layers = new LayerRegistry(client);
    this.debugViz = new DebugViz(client, this.layers);
  }

  /** Pushes 2D chrome for the next frame, from outside a layer. */
  get chrome(): Pick<Emit, "pushLine" | "pushCircle" | "pushDiamond"> {
    return this.#pushed;
  }

  /** Forgets what records have set. Layers that a program registered stay. */
  reset(): void {
    this.stage = new Stage();
  }

  /** Applies a record, entirely or not at all. */
  apply(record: ViewportRecord): Outcome {
    return this.stage.apply(record);
  }

  /**
   * Runs the program's callbacks for a frame that the client has accepted, and returns the frame with their output in
   * its fields. Drawing that record, or the given one next, does not run them again.
   */
  bake(frame: FrameRecord): FrameRecord {
    const baked = this.#bake(frame, () => createCamera(frame.camera, frame.size));
    this.#bakedAhead = { given: frame, baked };
    return baked;
  }

  /** Runs the layers for one frame. */
  emit(given: FrameRecord, camera: Camera): ImmediateContent {
    const frame = this.#bakedAhead?.given === given ? this.#bakedAhead.baked : this.#bake(given, () => camera);
    this.#bakedAhead = undefined;
    const view = this.#view(frame, camera);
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
      finish: createFinish(outputs, this.client.theme),
      findings: [...this.#baked.get(frame) ?? [], ...outputs.flatMap((output) => output.findings ?? [])],
    };
  }

  /** Records that bring a new viewport to this state. */
  snapshot(): Iterable<ViewportRecord> {
    return this.stage.snapshot();
  }

  #view(frame: FrameRecord, camera: Camera): LayerView {
    return { camera, frame, scene: this.client.scene, stage: this.stage, client: this.client };
  }

  #bake(frame: FrameRecord, cameraOf: () => Camera): FrameRecord {
    if (this.#baked.has(frame)) return frame;
    let view: LayerView | undefined;
    const emitted = this.layers.callbacks().map(([name, callback]): [string, Emitted] => [
      name,
      collect(name, (emit) => callback(emit, view ??= this.#view(frame, cameraOf()))),
    ]);
    emitted.push([PUSHED_CHROME, Emit.take(this.#pushed, PUSHED_CHROME)]);
    const batch = this.debugViz.batch();
    if (batch) emitted.push([DEBUG_VIZ_LAYER, batch]);
    let baked = withEmitted(frame, emitted);
    if (baked === frame) return frame;
    // It is judged as its replay will be, so that a recording holds no frame that is then refused.
    const { applied, findings } = checkFrame(this.client, baked);
    const kept = applied ? emitted : this.#withinLimits(frame, emitted);
    if (!applied) baked = withEmitted(frame, kept);
    this.#baked.set(baked, [...kept.flatMap(([, each]) => each.findings), ...applied ? findings : []]);
    return baked;
  }

  /** Takes the layers in turn, and fails each that would take the frame past a limit. */
  #withinLimits(frame: FrameRecord, emitted: [string, Emitted][]): [string, Emitted][] {
    return emitted.map(([name, output]) => {
      const fuller = withEmitted(frame, [[name, output]]);
      const limit = checkFrame(this.client, fuller).findings.find(({ rule }) => rule === "limit");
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
