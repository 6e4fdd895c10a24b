import { vec3d } from "wgpu-matrix";
import type { Finding } from "../../base/finding.ts";
import { srgbToLinear } from "../../base/math/color.ts";
import { poseMatrix } from "../../base/math/pose.ts";
import { edgeColorOf } from "../../state/scene/drawable.ts";
import { lower } from "../../format/shapes/table.ts";
import type { LayerRegistry } from "./registry.ts";
import { DEBUG_VIZ_LAYER, runProviders } from "./debug/providers.ts";
import { buildSequentialIndexBytes, VERTEX_STRIDE, writeVertices } from "./vertex.ts";
import type { Emitted } from "./emit.ts";
import type { LayerHost, Provider } from "./layer.ts";
import type { LayerShape } from "../../format/types.ts";

/** The lines of the latest batch, for an engine's own draw. The arrays only grow, and later ticks write over them. */
export interface DebugVizState {
  /** 92-byte vertices, two a line. The first `indexCount` are in use. */
  readonly vtx: Uint8Array;
  /** The u32 indices 0, 1, 2 and on, for as many vertices as `vtx` has room for. */
  readonly idx: Uint8Array;
  /** An id for the batch. It is negative, so no node, mesh or entity has it. */
  readonly anchor: number;
  /** How many vertices are in use. */
  readonly indexCount: number;
}

/**
 * Gathers all providers into one batch on each edit-mode tick. Every frame until the next tick draws that batch, as one
 * layer.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Client } from "@overlay/overlay";
 *
 * const { debugViz } = new Client().viewport;
 * debugViz.registerProvider("my_gizmo", (emit) => {
 *   emit.box([-1, -1, -1], [1, 1, 1], [1, 0, 1, 1]);
 *   emit.line([0, 0, 0], [0, 5, 0]);
 * });
 * debugViz.update(1 / 60);
 * assert.equal(debugViz.state()?.indexCount, 26);
 * ```
 */
export class DebugViz<Host extends LayerHost> {
  /** The key that the batch is drawn under: the name of its layer. */
  readonly MATERIAL: string = DEBUG_VIZ_LAYER;
  readonly #host: Host;
  readonly #registry: LayerRegistry<Host>;
  #anchorsSpawned = 0;
  #batch: Emitted | undefined;
  #state: DebugVizState | undefined;
  #stateIsStale = false;

  /** @internal */
  constructor(host: Host, registry: LayerRegistry<Host>) {
    this.#host = host;
    this.#registry = registry;
  }

  /** Adds a provider, or replaces the one of that name. */
  registerProvider(name: string, provider: Provider<Host>): void {
    this.#registry.registerProvider(name, provider);
  }

  /** The id of the batch's anchor, or nothing before the first tick. It is negative, so no node or mesh has it. */
  anchorId(): number | undefined {
    return this.#batch && -this.#anchorsSpawned;
  }

  /** Clears the batch and runs every provider. Returns a finding for each that failed; frames report those too. */
  update(dt: number): readonly Finding[] {
    if (!this.#batch) this.#anchorsSpawned++;
    this.#batch = { shapes: [], chrome: [], findings: [] };
    const { scene, stage } = this.#host.state;
    const tick = { dt, scene, stage, client: this.#host };
    this.#batch = runProviders(this.#registry.providers(), tick);
    this.#stateIsStale = true;
    return this.#batch.findings;
  }

  /**
   * The shapes of the latest tick, or nothing before the first.
   * @internal
   */
  batch(): Emitted | undefined {
    return this.#batch;
  }

  /** The latest batch as vertex bytes, or nothing before the first tick. They are packed only when asked for. */
  state(): DebugVizState | undefined {
    if (this.#batch && this.#stateIsStale) this.#state = this.#pack(this.#batch.shapes);
    this.#stateIsStale = false;
    return this.#state;
  }

  /** Drops the batch, its buffers and its anchor. Providers stay registered. */
  teardown(): void {
    this.#batch = this.#state = undefined;
  }

  #pack(items: readonly LayerShape[]): DebugVizState {
    const lines = items.map(worldSegmentsOf);
    const indexCount = lines.reduce((count, ends) => count + ends.length / 3, 0);
    let { vtx, idx } = this.#state ?? { vtx: new Uint8Array(), idx: new Uint8Array() };
    if (indexCount * VERTEX_STRIDE > vtx.length) {
      const capacity = Math.max(indexCount, 2 * vtx.length / VERTEX_STRIDE);
      [vtx, idx] = [new Uint8Array(capacity * VERTEX_STRIDE), buildSequentialIndexBytes(capacity)];
    }
    const { theme } = this.#host.state;
    const linear = (channel: number) => theme.space === "linear" ? channel : srgbToLinear(channel);
    let offset = 0;
    lines.forEach((ends, index) => {
      const [r, g, b, a] = edgeColorOf(items[index], theme);
      writeVertices(vtx.subarray(offset), ends, [linear(r), linear(g), linear(b), a]);
      offset += ends.length / 3 * VERTEX_STRIDE;
    });
    return { vtx, idx, anchor: -this.#anchorsSpawned, indexCount };
  }
}

function worldSegmentsOf({ shape, transform }: LayerShape): ArrayLike<number> {
  const { segments } = lower(shape, false);
  if (!transform) return segments;
  const [pose, ends] = [poseMatrix(transform), Float64Array.from(segments)];
  for (let at = 0; at < ends.length; at += 3) {
    const end = ends.subarray(at, at + 3);
    vec3d.transformMat4(end, pose, end);
  }
  return ends;
}
