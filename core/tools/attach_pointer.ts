/**
 * Feeds a page's pointer events to the editor.
 *
 * It listens on the document, while events are on their way down. So it sees a drag that has left the element and a
 * lock that another element holds, and no handler of the game's can keep a release from it.
 */
import type { Client } from "../client.ts";
import { MODIFIERS, type PointerInput } from "../format/records/editing.ts";
import type { Button, Cursor } from "../format/types.ts";

/** An `HTMLElement`, such as a canvas. It is declared here so that programs with no page need no DOM types. */
export interface PointerElement extends EventTarget {
  /** Its place in the window. */
  getBoundingClientRect(): Record<"left" | "top" | "width" | "height", number>;
}

interface Element extends PointerElement {
  readonly offsetWidth: number;
  readonly offsetHeight: number;
  readonly style: { touchAction: string };
  readonly ownerDocument: EventTarget & {
    readonly pointerLockElement: unknown;
    readonly defaultView: EventTarget & {
      readonly devicePixelRatio: number;
      getComputedStyle(element: Element): { getPropertyValue(name: string): string };
    };
  };
  setPointerCapture(pointerId: number): void;
}

type InputEvent =
  & Event
  & Record<`${typeof MODIFIERS[number]}Key` | "isPrimary", boolean>
  & Record<"clientX" | "clientY" | "button" | "buttons" | "pointerId" | "deltaX" | "deltaY" | "deltaMode", number>;

/** By an event's `button`, each with its bit in `buttons`. */
const DOM_BUTTONS = [["left", 1], ["middle", 4], ["right", 2], ["back", 8], ["forward", 16]] as const;
/** By `deltaMode`: pixels, lines and pages. */
const WHEEL_PIXELS = [1, 40, 800];

/**
 * Sends the pointer's moves, buttons, wheel and modifiers over `element` to `client.editor`, until you call the function
 * that it returns. The element must show the whole frame: the size, pixel ratio and camera are those of the last frame.
 */
export function attachPointer(client: Client, element: PointerElement): () => void {
  const feed = new PointerFeed(client, element as Element);
  return () => feed.stop();
}

class PointerFeed {
  readonly #listening = new AbortController();
  readonly #held = new Set<Button>();
  readonly #touchAction: string;

  constructor(readonly client: Client, readonly element: Element) {
    const page = element.ownerDocument;
    const on = (target: EventTarget, types: string[], listener: (event: InputEvent) => void) => {
      const options = { capture: true, signal: this.#listening.signal };
      for (const type of types) target.addEventListener(type, listener as EventListener, options);
    };
    on(page, ["pointerdown", "pointermove", "pointerup"], (event) => event.isPrimary && this.#move(event));
    on(page, ["pointercancel"], (event) => event.isPrimary && this.#lose());
    on(element, ["pointerleave"], ({ isPrimary, target }) => {
      if (isPrimary && target === element && this.#held.size === 0) this.#leave();
    });
    on(page, ["pointerlockchange"], () => this.#leave());
    on(page.defaultView, ["blur"], (event) => event.target === page.defaultView && this.#lose());
    on(page, ["wheel"], (event) => this.#isOurs(event) && this.#scroll(event));
    on(page, ["keydown", "keyup"], (event) => this.#pressKey(event));
    // The menu would swallow the release, and the side buttons would leave the page.
    on(element, ["contextmenu"], (event) => event.preventDefault());
    on(element, ["mouseup"], (event) => event.button > 2 && event.preventDefault());
    // A finger would scroll the page.
    [this.#touchAction, element.style.touchAction] = [element.style.touchAction, "none"];
    this.#send({ cursor: this.#restingCursor() });
  }

  stop(): void {
    if (this.#listening.signal.aborted) return;
    this.#listening.abort();
    this.element.style.touchAction = this.#touchAction;
    this.#lose();
  }

  /** Only the first button of a chord comes as `pointerdown`, and only the last as `pointerup`. The rest are moves. */
  #move(event: InputEvent): void {
    if (!this.#isOurs(event)) return this.#leave();
    const edges: { button: Button; down: boolean }[] = [];
    let lost = false;
    DOM_BUTTONS.forEach(([button, bit], index) => {
      const [down, isThisButton] = [(event.buttons & bit) !== 0, event.button === index];
      // A button that was pressed on something else is not ours.
      if (down ? !isThisButton : !this.#held.has(button)) return;
      edges.push({ button, down });
      lost ||= !isThisButton && this.#pointer.gestures.capture?.button === button;
    });
    if (event.type === "pointerdown" && event.isTrusted && !this.#isLocked) {
      this.element.setPointerCapture(event.pointerId);
    }
    const input = { cursor: this.#cursorAt(event), modifiers: modifiersOf(event) };
    // Under a lock, most moves change nothing of ours.
    if (edges.length > 0) this.#send({ ...input, edges, lost: lost || undefined });
    else if (input.cursor !== this.#pointer.state.cursor) this.#send(input);
  }

  #scroll(event: InputEvent): void {
    const pixels = WHEEL_PIXELS[event.deltaMode];
    const wheel: [number, number] = [event.deltaX * pixels, event.deltaY * pixels];
    this.#send({ cursor: this.#cursorAt(event), modifiers: modifiersOf(event), wheel });
  }

  #pressKey(event: InputEvent): void {
    const modifiers = modifiersOf(event);
    if (modifiers.join() !== this.#pointer.state.open_tick.modifiers.join()) this.#send({ modifiers });
  }

  #leave(): void {
    const cursor = this.#restingCursor();
    if (cursor !== this.#pointer.state.cursor) this.#send({ cursor });
  }

  /** No release will come, so a drag is cancelled and not committed. */
  #lose(): void {
    const edges = Array.from(this.#held, (button) => ({ button, down: false }));
    this.#send({ lost: true, cursor: this.#restingCursor(), modifiers: [], edges });
  }

  #send(input: PointerInput): void {
    const { editor, state } = this.client;
    // A header stops the input runtime.
    if (!state.editing.knowsRuntime) editor.setContexts({});
    for (const { button, down } of input.edges ?? []) this.#held[down ? "add" : "delete"](button);
    editor.input(input);
  }

  /** In the frame's pixels, which fill the element's content box, however CSS has sized or scaled that. */
  #cursorAt({ clientX, clientY }: InputEvent): Cursor {
    if (this.#isLocked) return "locked";
    const { element } = this, window = element.ownerDocument.defaultView;
    const [box, style] = [element.getBoundingClientRect(), window.getComputedStyle(element)];
    const inset = (side: string) =>
      parseFloat(style.getPropertyValue(`border-${side}-width`)) +
      parseFloat(style.getPropertyValue(`padding-${side}`));
    const along = (axis: number, offset: number, shown: number, laidOut: number, start: string, end: string) => {
      const content = laidOut - inset(start) - inset(end);
      const pixels = this.#pointer.state.size?.[axis] ?? content * window.devicePixelRatio;
      return (offset * laidOut / shown - inset(start)) * pixels / content;
    };
    const cursor: Cursor = [
      along(0, clientX - box.left, box.width, element.offsetWidth, "left", "right"),
      along(1, clientY - box.top, box.height, element.offsetHeight, "top", "bottom"),
    ];
    // An element that is hidden during a drag has no size.
    return cursor.every(Number.isFinite) ? cursor : "outside";
  }

  #restingCursor(): Cursor {
    return this.#isLocked ? "locked" : "outside";
  }

  #isOurs(event: Event): boolean {
    return this.#isLocked || this.#held.size > 0 || event.composedPath().includes(this.element);
  }

  get #isLocked(): boolean {
    return this.element.ownerDocument.pointerLockElement != null;
  }

  get #pointer() {
    return this.client.state.editing.pointer;
  }
}

function modifiersOf(event: InputEvent): typeof MODIFIERS[number][] {
  return MODIFIERS.filter((name) => event[`${name}Key`]);
}
