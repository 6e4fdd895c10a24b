import { differenceOf } from "../../../base/plain_data.ts";
import { POINTER_PICK_DISTANCE, type PointerInput } from "../../../format/records/editing.ts";
import type {
  Button,
  HostHits,
  InputStack,
  PointerGate,
  PointerStateRecord,
  PointerView,
} from "../../../format/types.ts";
import { whyNotPickable } from "../../raycast/targets.ts";
import { type Found, Gestures } from "../events/gestures.ts";
import type { Gizmos } from "../gizmos/gizmos.ts";
import { CLOSED_GATE, gateOf } from "./gate.ts";
import type { Sight } from "../sight.ts";
import { aimedBy, isInWindow, raysOf, sightsOf } from "./aim.ts";
import { beforeBlock, blockOn, nodeUnder, type PointerRay } from "./targets.ts";
import { buttonsOf, foldFrame, IDLE_TICK, tickAfter } from "./ticks.ts";
import type { Picker } from "../../raycast/picker.ts";

/** The pointer before any input. */
export const IDLE_POINTER: PointerStateRecord = {
  type: "pointer_state",
  cursor: "locked",
  reach: POINTER_PICK_DISTANCE,
  targets: { cursor_target: null, pointer_target: null },
  open_tick: IDLE_TICK,
  closed_tick: IDLE_TICK,
  queues: [],
};

/** The platform's side of the pointer. Its state is held in the form of its snapshot, so none can be left out. */
export class Pointer {
  readonly state: Omit<PointerStateRecord, "hover" | "capture" | "queues">;
  readonly gestures: Gestures;
  readonly #picker: Picker;
  readonly #gizmos: Gizmos;
  /** The pointer's ray, while an input is taken. */
  #ray: PointerRay | undefined;

  constructor(picker: Picker, gizmos: Gizmos, { hover, capture, queues, ...state }: PointerStateRecord) {
    this.#picker = picker;
    this.#gizmos = gizmos;
    this.state = state;
    this.gestures = new Gestures(gizmos, { hover, capture, queues });
  }

  get gate(): PointerGate {
    return gateOf(this.state.contexts, this.state.cursor);
  }

  /**
   * Takes one frame: first it aims, then it takes the edges in order, all at the new position. `recorded` is the
   * engine's answer, which may be all that a capture tells of the world.
   */
  input(input: PointerInput, recorded?: PointerStateRecord["targets"] | null): void {
    const { state, gestures } = this;
    // The ray leaps when the lock flips, and would throw whatever is held across the screen.
    if (gestures.capture && input.cursor && (input.cursor === "locked") !== (state.cursor === "locked")) {
      gestures.cancel("lock");
    }
    if (gestures.capture && input.lost) gestures.cancel("lost");
    Object.assign(state, aimedBy(state, input));
    if (state.host_hits || this.#picker.world.hasRecordedBlocks) state.recorded_block = undefined;
    else if (recorded) state.recorded_block = recorded.pointer_target?.position;
    const held = new Set(state.open_tick.held);
    state.open_tick = foldFrame(state.open_tick, input);

    const sight = this.#aim();
    if (sight) gestures.drag(sight);
    this.#hover(sight, held);
    for (const { button, down } of input.edges ?? []) {
      if (down) held.add(button);
      else held.delete(button);
      if (gestures.capture?.button === button) {
        // A button cannot go down twice, so the window missed its release.
        if (down) gestures.cancel("lost");
        else gestures.release(this.#find(sight)?.on, state.open_tick.modifiers);
      }
      const under = down && !gestures.capture ? this.#find(sight) : undefined;
      if (under && sight) gestures.press(under, sight, button, state.open_tick.modifiers);
      if (!down) this.#hover(sight, held);
      this.#noteCaptor();
    }
  }

  closeTick(): void {
    this.state.closed_tick = this.state.open_tick;
    this.state.open_tick = tickAfter(this.state.closed_tick);
    this.#noteCaptor();
  }

  setContexts(contexts: InputStack | undefined): void {
    this.state.contexts = contexts;
    const { over_viewport, buttons_to_mods } = this.gate;
    if (!buttons_to_mods) this.gestures.cancel("gate");
    else if (!over_viewport) this.gestures.hoverOver(undefined);
  }

  /** Hands the editor context to an owner, or to none. */
  setEditor(owner: string | undefined): void {
    this.state.editor = owner;
    if (owner && this.gestures.hover?.owner !== owner && this.gestures.capture?.on.owner !== owner) {
      this.gestures.cancel("editor");
    }
  }

  mayCapture(owner: string, button: Button): boolean {
    const { capture } = this.gestures;
    if (capture) return capture.on.owner === owner && capture.button === button;
    const { editor, open_tick } = this.state;
    return this.gate.buttons_to_mods && (editor ?? owner) === owner && open_tick.held.includes(button);
  }

  capture(owner: string, button: Button): void {
    if (this.gestures.capture) return;
    this.gestures.claim(owner, button, sightsOf(this.state).pointer);
    this.#noteCaptor();
  }

  /** Lets go of a node of this owner that can no longer be picked. */
  sceneChanged(owner: string): void {
    const { hover } = this.gestures;
    if (hover?.owner !== owner || hover.id == null) return;
    const node = this.#picker.scene.node(owner, hover.id);
    if (!node || whyNotPickable(node)) this.gestures.cancel("removed");
  }

  /** To any owner but the one that has the editor context, or had the capture in the tick, the gate reads closed. */
  view(owner: string): PointerView {
    const { editor, targets, closed_tick: tick } = this.state;
    const holder = editor ?? this.gestures.capture?.on.owner ?? tick.captor ?? owner;
    const gate = holder === owner ? this.gate : CLOSED_GATE;
    return {
      ...gate,
      target: gate.over_viewport ? targets.pointer_target : null,
      cursor: gate.buttons_to_mods && tick.cursor || null,
      wheel: (gate.over_viewport ? tick : IDLE_TICK).wheel,
      ...buttonsOf(gate.buttons_to_mods ? tick : IDLE_TICK),
    };
  }

  snapshot(): PointerStateRecord {
    const { hover, capture, queues } = this.gestures;
    return { ...this.state, hover, capture, queues: queues.snapshot() };
  }

  /** Records both targets, and gives the line through the cursor. */
  #aim(): Sight | undefined {
    const sights = sightsOf(this.state);
    const rays = raysOf(this.state, sights);
    if (!rays) return undefined;
    const { host_hits: hits } = this.state;
    const rayOf = (name: keyof HostHits) =>
      rays[name] && { ...this.#picker.beforeMeshes(rays[name]), host_hit: hits ? hits[name] ?? null : undefined };
    this.#ray = rayOf("pointer");
    this.state.targets = {
      cursor_target: blockOn(this.#picker, rayOf("crosshair")),
      pointer_target: blockOn(this.#picker, this.#ray),
    };
    if (this.#ray && this.state.recorded_block) this.#ray = beforeBlock(this.#ray, this.state.recorded_block);
    return sights.pointer;
  }

  /** A button that is held with no capture is busy elsewhere, such as turning the camera, so nothing new lights up. */
  #hover(sight: Sight | undefined, held: ReadonlySet<Button>): void {
    const { gestures } = this;
    if (gestures.capture) return;
    const under = this.#find(sight)?.on;
    gestures.hoverOver(held.size === 0 || !differenceOf(under, gestures.hover) ? under : undefined);
  }

  #find(sight: Sight | undefined): Found | undefined {
    if (!sight || !isInWindow(this.state) || !this.gate.over_viewport) return undefined;
    const owner = this.state.editor ?? undefined;
    const on = this.#gizmos.pick(sight, owner);
    return on ? { on } : nodeUnder(this.#picker, this.#ray, owner);
  }

  #noteCaptor(): void {
    const captor = this.gestures.capture?.on.owner;
    if (captor) this.state.open_tick = { ...this.state.open_tick, captor };
  }
}
