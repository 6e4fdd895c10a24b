import { flush, writeAll } from "./terminal.ts";

const CLEAR_LINE = "\r\x1b[K";
const INTERVAL_MS = { terminal: 250, log: 5000 };

/** Progress on standard error. Quick work shows none; a terminal gets one line that is rewritten. */
export class Progress implements Disposable {
  readonly #isTerminal = Deno.stderr.isTerminal();
  #shownAt = performance.now();
  #isOnScreen = false;

  /** `text` must hold nothing from a file. */
  update(text: () => string): void {
    if (performance.now() - this.#shownAt < INTERVAL_MS[this.#isTerminal ? "terminal" : "log"]) return;
    this.#shownAt = performance.now();
    this.#isOnScreen = this.#isTerminal;
    flush();
    // The cursor goes back to the start, so that the next line printed takes this one's place.
    writeAll(Deno.stderr, this.#isTerminal ? `${CLEAR_LINE}${text()}\r` : `${text()}\n`);
  }

  /** Call it before printing anything else. */
  clear(): void {
    if (this.#isOnScreen) writeAll(Deno.stderr, CLEAR_LINE);
    this.#isOnScreen = false;
  }

  [Symbol.dispose](): void {
    this.clear();
  }
}
