import { isPlatformOwner } from "../../state/scene/order.ts";
import { BUILT_IN_OVERLAYS, SLOTLESS_LAYERS } from "./built_in.ts";
import { BUILT_IN_PROVIDERS } from "./debug/providers.ts";
import type { LayerCallback, LayerHost, Provider } from "./layer.ts";

const DEFAULT_CAPACITY = 16;

/** What the registry says of one layer. */
export interface LayerInfo {
  /** Such as `viewport:grid`. */
  readonly name: string;
  /** `overlay` has a slot; `fixed` has none and runs every frame; `provider` has none and runs on debug ticks. */
  readonly kind: "overlay" | "fixed" | "provider";
  /** Present for an overlay. */
  readonly slot?: number;
  /** Whether it runs. */
  readonly enabled: boolean;
}

interface CustomOverlay<Host> {
  readonly name: string;
  readonly callback: LayerCallback<Host>;
  enabled: boolean;
}

/**
 * Every layer: the six built-in overlays in slots 0 to 5, a program's overlays in the slots after them, and the
 * platform layers and debug providers, which take no slot.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Client } from "@overlay/overlay";
 *
 * const { layers } = new Client().viewport;
 * const slot = layers.add("acme:north", (emit) => emit.line([0, 0, 0], [0, 0, -8], "#ff0000"));
 * assert.equal(slot, 6);
 * layers.setEnabled(slot, false);
 * assert.equal(layers.isEnabled(slot), false);
 * ```
 */
export class LayerRegistry<Host extends LayerHost> {
  readonly #host: Host;
  readonly #bySlot = new Map<number, CustomOverlay<Host>>();
  readonly #platform = new Map<string, LayerCallback<Host>>();
  readonly #providers = new Map<string, Provider<Host>>();
  #capacity = DEFAULT_CAPACITY;

  /** @internal */
  constructor(host: Host) {
    this.#host = host;
    for (const [name, provider] of BUILT_IN_PROVIDERS) this.#providers.set(name, (emit) => provider(emit, host.state));
  }

  /** The number of slots, the built-in ones included [16]. It can only be raised. */
  get capacity(): number {
    return this.#capacity;
  }

  set capacity(slots: number) {
    if (!Number.isInteger(slots) || slots < this.#capacity) {
      throw new RangeError(`the capacity must be a whole number of at least ${this.#capacity}, not ${slots}`);
    }
    this.#capacity = slots;
  }

  /** Adds an overlay, enabled, in the first free slot, and returns that. Refuses, with nothing, when none is free. */
  add(name: string, callback: LayerCallback<Host>): number | undefined {
    checkLayer(name, callback);
    if (isPlatformOwner(name)) throw new RangeError(`"${name}" is in the platform's namespace: use addPlatformLayer`);
    let slot = BUILT_IN_OVERLAYS.length;
    while (this.#bySlot.has(slot)) slot++;
    if (slot >= this.#capacity) return undefined;
    this.#bySlot.set(slot, { name, callback, enabled: true });
    return slot;
  }

  /** Frees the slot of a program's overlay. Any other slot is ignored. */
  remove(slot: number): void {
    this.#bySlot.delete(slot);
  }

  /** Turns an overlay, built-in or not, on or off. A slot that holds none is ignored. */
  setEnabled(slot: number, enabled: boolean): void {
    const [builtIn, custom] = [BUILT_IN_OVERLAYS[slot], this.#bySlot.get(slot)];
    // As a record, so that a recorder sees it.
    if (builtIn) this.#host.apply({ type: "viewport", overlays: { [builtIn.key]: Boolean(enabled) } });
    else if (custom) custom.enabled = Boolean(enabled);
  }

  /** False for a slot that holds no overlay. */
  isEnabled(slot: number): boolean {
    const builtIn = BUILT_IN_OVERLAYS[slot];
    return (builtIn ? this.#host.state.stage.overlays[builtIn.key] : this.#bySlot.get(slot)?.enabled) ?? false;
  }

  /** Adds a layer of the platform's own, named `manifold:…`. It takes no slot, and its name must be new. */
  addPlatformLayer(name: string, callback: LayerCallback<Host>): void {
    checkLayer(name, callback);
    if (!isPlatformOwner(name)) throw new RangeError(`a platform layer's name starts with "manifold:", not "${name}"`);
    if (this.#platform.has(name)) throw new RangeError(`there is already a layer named "${name}"`);
    this.#platform.set(name, callback);
  }

  /** Adds a debug provider, or replaces the one of that name where it stands. */
  registerProvider(name: string, provider: Provider<Host>): void {
    checkLayer(name, provider);
    this.#providers.set(name, provider);
  }

  /** Every layer: the slots in order, then the fixed layers, then the providers. */
  list(): LayerInfo[] {
    const fixed = [...SLOTLESS_LAYERS.keys(), ...this.#platform.keys()];
    return [
      ...[...BUILT_IN_OVERLAYS.entries(), ...this.#customOverlays()].map(([slot, { name }]): LayerInfo => (
        { name, kind: "overlay", slot, enabled: this.isEnabled(slot) }
      )),
      ...fixed.map((name): LayerInfo => ({ name, kind: "fixed", enabled: true })),
      ...[...this.#providers.keys()].map((name): LayerInfo => ({ name, kind: "provider", enabled: true })),
    ];
  }

  /**
   * The program's layers that run for a frame, by name.
   * @internal
   */
  callbacks(): [string, LayerCallback<Host>][] {
    const running = [...this.#platform];
    for (const [, { name, callback, enabled }] of this.#customOverlays()) if (enabled) running.push([name, callback]);
    return running;
  }

  /** The providers that run on a debug tick, by name. */
  providers(): [string, Provider<Host>][] {
    return [...this.#providers];
  }

  #customOverlays(): [slot: number, overlay: CustomOverlay<Host>][] {
    return [...this.#bySlot].sort(([a], [b]) => a - b);
  }
}

function checkLayer(name: string, callback: unknown): void {
  if (typeof callback !== "function") throw new TypeError(`layer "${name}" needs a function, not ${typeof callback}`);
  if (SLOTLESS_LAYERS.has(name) || BUILT_IN_OVERLAYS.some((overlay) => overlay.name === name)) {
    throw new RangeError(`"${name}" is the name of a built-in layer`);
  }
}
