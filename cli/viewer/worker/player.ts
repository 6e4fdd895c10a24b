/** Answers the page: it seeks to a view, and draws or explains it. */
import { differencePicture } from "../../../conformance/oracle/describe.ts";
import { judgeScreenshot } from "../../../conformance/oracle/screenshot.ts";
import type { ClientOptions } from "../../../core/client.ts";
import { counted, hexAt } from "../../../core/base/words.ts";
import { findingOf } from "../../../core/base/finding.ts";
import type { FrameRecord } from "../../../core/format/types.ts";
import { type Frame, type Renderer, RendererError } from "../../../core/render/frame/frame.ts";
import type { Codecs, Image } from "../../../core/base/image.ts";
import { decodePicture, decodeWithAlpha, madeOpaque } from "../../../core/render/frame/recorded_images.ts";
import { nodeName, type NodeRef } from "../../../core/tools/names.ts";
import { CpuRenderer } from "../../../core/render/raster/cpu_renderer.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import type { Gpu } from "../../../gpu/device.ts";
import { GpuRenderer } from "../../../gpu/renderer.ts";
import { fitted, type Orbit, orbitFrom } from "../orbit.ts";
import type { Drawing, LineReport, Mark, NodeReport, Outline, PixelStep, Problem, Spot, View } from "../protocol.ts";
import { Archive } from "./archive.ts";
import { pixelSteps, reportNode } from "./explanations.ts";
import { boundsOf, distanceOfInterest } from "./framing.ts";
import { NodeTracker } from "./node_tracker.ts";
import { outlineOf } from "./outline.ts";
import { describeLine, describeProblem } from "./quotes.ts";
import { SceneFilter } from "./scene_filter.ts";
import { type Moment, Seeker } from "./seeker.ts";
import { stage, type Staged, withoutHidden } from "./staging.ts";

export interface PlayerOptions extends ClientOptions {
  readonly codecs: Codecs;
  readonly gpu?: Gpu;
}

export class Player {
  readonly #archive = new Archive();
  readonly #filter = new SceneFilter();
  readonly #seeker: Seeker;
  #renderer: Renderer;
  #rendererName: string;
  #tracker: NodeTracker | undefined;
  #latest: (Staged & { key: string; moment: Moment }) | undefined;

  constructor(readonly options: PlayerOptions) {
    const { gpu } = options;
    this.#seeker = new Seeker(this.#archive, options);
    this.#renderer = gpu ? new GpuRenderer(gpu) : new CpuRenderer();
    this.#rendererName = gpu ? `WebGPU on ${gpu.description}` : "CPU rasteriser: this browser offers no WebGPU";
  }

  add(progress: Parameters<Archive["add"]>[0]): Promise<void> {
    return Promise.resolve(this.#archive.add(progress));
  }

  async draw(view: View): Promise<Drawing> {
    const { frame, shown, moment, notes: given } = await this.#show(view);
    const notes = [...given, ...frame.findings.map(({ message }) => message)];
    const hasScreenshot = moment.frame?.result != null;
    const wantsScreenshot = view.picture !== "replay" && !view.orbit;
    if (wantsScreenshot && !hasScreenshot) notes.push("This frame has no screenshot, so this is the replay.");
    const recorded = wantsScreenshot && hasScreenshot && await this.#screenshot(view, moment.frame!, frame, notes);
    return {
      image: recorded || await this.#render(shown),
      renderer: this.#rendererName,
      line: moment.source.position.line,
      owners: new Map(frame.scene.owners.values().map(({ name, nodes }) => [name, nodes.size])),
      layers: new Map(frame.layers.map(({ name, items }) => [name, items.length])),
      hasPostPass: frame.postPass !== undefined,
      hasScreenshot,
      notes,
    };
  }

  async outline(view: View, name: NodeRef): Promise<Outline | undefined> {
    const { frame: { scene, camera } } = await this.#show(view);
    const placed = await this.#placed(view, name);
    return placed && { isLive: scene.node(name.owner, name.id) !== undefined, segments: outlineOf(placed, camera) };
  }

  /** The free camera that sees what the view does. */
  async orbit(view: View): Promise<Orbit> {
    const { orbit, shown } = await this.#show(view);
    return orbit ?? orbitFrom(shown.camera, distanceOfInterest(shown));
  }

  /** The free camera that has a node in sight, or else all that is shown. */
  async fit(view: View, name?: NodeRef): Promise<Orbit> {
    const { frame: { camera, backdrop }, shown } = await this.#show(view);
    const node = name && await this.#placed(view, name);
    const nodes = node ? [node] : shown.scene.nodes().filter(({ visible }) => visible);
    const bounds = boundsOf(nodes.length > 0 ? nodes : backdrop.solids);
    return fitted(await this.orbit(view), bounds, camera.width / camera.height);
  }

  problems(marks: readonly Mark[]): Promise<Problem[]> {
    return Array.fromAsync(marks, (mark) => describeProblem(this.#archive, mark));
  }

  /** Nothing for a line that is in no record. */
  line(spot: Spot): Promise<LineReport | undefined> {
    return describeLine(this.#archive, spot);
  }

  /** Nothing for a pixel outside the picture. */
  async pixel(view: View, column: number, row: number): Promise<PixelStep[] | undefined> {
    const { shown, orbit, moment: { frame } } = await this.#show(view);
    const { width, height } = shown.camera;
    if (column >= width || row >= height) return undefined;
    const steps = await pixelSteps(this.#archive, shown, column, row);
    if (orbit || frame?.result == null) return steps;
    // A damaged screenshot is among the problems already.
    const screenshot = await decodePicture("result", frame.result, frame.size, this.options.codecs).catch(() => {});
    const color = screenshot && hexAt(screenshot.data, row * width + column);
    return color ? [...steps, { title: "the engine's screenshot", detail: "for comparison", color }] : steps;
  }

  async node(view: View, name: NodeRef): Promise<NodeReport> {
    const { frame, shown, moment } = await this.#show(view);
    const seen = shown.scene.owners.has(name.owner) ? shown : frame;
    return await reportNode(this.#trackerOf(name), view.record, moment.client, seen);
  }

  /** The ids of an owner's live nodes, in order. */
  async ids(view: View, owner: string): Promise<number[]> {
    return (await this.#show(view)).frame.scene.owners.get(owner)?.nodes.byId().map(({ id }) => id) ?? [];
  }

  #trackerOf(name: NodeRef): NodeTracker {
    const isSame = this.#tracker && nodeName(this.#tracker.node) === nodeName(name);
    return isSame ? this.#tracker! : this.#tracker = new NodeTracker(this.#archive, name);
  }

  /** A node as it is or, if it is not live, as it was, will be or would have been. */
  async #placed(view: View, name: NodeRef): Promise<Drawable | undefined> {
    const { scene } = (await this.#show(view)).frame;
    return scene.node(name.owner, name.id) ?? await this.#trackerOf(name).placedAt(view.record);
  }

  async #show({ record, orbit, hidden }: View): Promise<Staged & { moment: Moment; shown: Frame }> {
    const key = JSON.stringify([record, orbit]);
    if (this.#latest?.key !== key) {
      this.#latest = undefined;
      const moment = await this.#seeker.seek(record);
      this.#latest = { ...await stage(moment, orbit, this.options.codecs), key, moment };
    }
    return { ...this.#latest, shown: withoutHidden(this.#latest.frame, hidden, this.#filter) };
  }

  async #render(frame: Frame): Promise<Image> {
    try {
      return await this.#renderer.render(frame);
    } catch (error) {
      if (!(error instanceof RendererError && this.#renderer instanceof GpuRenderer)) throw error;
      this.#renderer.destroy();
      this.#renderer = new CpuRenderer();
      this.#rendererName = `CPU rasteriser: WebGPU failed (${error.message})`;
      return await this.#renderer.render(frame);
    }
  }

  /** The engine's screenshot, or its difference from the rules. Where there is neither, `notes` get the reason. */
  async #screenshot({ picture }: View, record: FrameRecord, frame: Frame, notes: string[]): Promise<Image | undefined> {
    try {
      const screenshot = await decodeWithAlpha("result", record.result!, record.size, this.options.codecs);
      if (picture === "screenshot") {
        notes.push("This is the engine's own screenshot, with nothing switched off.");
        return madeOpaque(screenshot);
      }
      const verdict = judgeScreenshot(record, frame, screenshot);
      const wrong = counted(verdict.wrong, "pixel");
      notes.push(`Red: ${wrong} that the rules do not allow. Blue: ${verdict.notCompared} not compared.`);
      return differencePicture(verdict);
    } catch (error) {
      notes.push(`This is the replay, as ${findingOf(error).message}.`);
    }
  }
}
