/// <reference lib="dom" />
/** The page's state, and all that can be done to it. Panels read it, call it, and are told when to paint. */
import type { NodeRef } from "../../../core/tools/names.ts";
import type { Orbit } from "../orbit.ts";
import type { Drawing, Mark, PlayerCalls, Progress, View } from "../protocol.ts";
import { Contents } from "./contents.ts";
import type { State } from "./state.ts";

const CATCH_UP_MS = 400;

/** What is on the canvas. */
export interface Shown {
  readonly step: number;
  readonly view: View;
  readonly drawing: Drawing;
}

/** Paints a part of the page. The next picture is not asked for until it is done. */
export type Panel = (shown: Shown) => void | Promise<void>;

export class Session {
  readonly contents = new Contents();
  readonly panels: Panel[] = [];
  stepsPerSecond = 30;
  isPlaying = false;
  #shown: Shown | undefined;
  #isStale = false;
  #refreshing: Promise<void> | undefined;
  #cameraMoves = Promise.resolve();
  #playLoop = 0;
  #catchUp: ReturnType<typeof setTimeout> | undefined;

  /** `onChange` is called at once after any change; the panels follow when the picture is there. */
  constructor(readonly player: PlayerCalls, public state: State, readonly onChange: () => void) {}

  /** A capture opens at its first frame, and a log with no frames at its end. */
  get #wantedStep(): number {
    const { unit } = this.contents;
    return this.state[unit] ?? (unit === "frame" ? 0 : Infinity);
  }

  get step(): number {
    return Math.max(0, Math.min(this.contents.steps - 1, this.#wantedStep));
  }

  get view(): View {
    const { hidden, orbit, picture } = this.state;
    return { record: this.contents.recordOf(this.step), hidden, orbit, picture };
  }

  get marks(): readonly Mark[] {
    return this.contents.marks(this.state.muted);
  }

  get chosenNode(): NodeRef | undefined {
    const { chosen } = this.state;
    return chosen?.id === undefined ? undefined : chosen;
  }

  get isBusy(): boolean {
    return this.#refreshing !== undefined;
  }

  receive(progress: Progress): void {
    this.player.add({ blocks: progress.blocks, checkpoints: progress.checkpoints });
    this.contents.add(progress);
    clearTimeout(this.#catchUp);
    if (!this.#shown || progress.isRead || this.#wantedStep < this.contents.steps) return this.update({});
    // Drawing each step on the way to one that is not read yet would only slow the reading down.
    this.#catchUp = setTimeout(() => this.update({}), CATCH_UP_MS);
    this.onChange();
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    this.#isStale = true;
    this.#refreshing ??= this.#refresh().finally(() => {
      this.#refreshing = undefined;
      if (this.#isStale) this.update({});
      else this.onChange();
    });
    this.onChange();
  }

  /** Stops playing, and goes to a step or the nearest that there is. */
  goTo(step: number): void {
    this.isPlaying = false;
    this.#moveTo(step);
  }

  goToProblem(direction: 1 | -1): void {
    const { marks, step, contents } = this;
    const isBeyond = (mark: Mark) => (contents.stepOf(mark) - step) * direction > 0;
    const mark = direction > 0 ? marks.find(isBeyond) : marks.findLast(isBeyond);
    if (mark) this.goTo(contents.stepOf(mark));
  }

  /** Every step is shown, so a slow renderer slows the playing down. */
  async togglePlaying(): Promise<void> {
    const loop = ++this.#playLoop;
    const isAtEnd = () => this.step >= this.contents.steps - 1;
    this.isPlaying = !this.isPlaying;
    this.#moveTo(this.isPlaying && isAtEnd() && this.contents.isRead ? 0 : this.step);
    for (let due = performance.now(); this.isPlaying;) {
      due = Math.max(due + 1000 / this.stepsPerSecond, performance.now());
      await Promise.all([this.#refreshing, new Promise((resolve) => setTimeout(resolve, due - performance.now()))]);
      if (loop !== this.#playLoop || !this.isPlaying) return;
      if (!isAtEnd()) this.#moveTo(this.step + 1);
      else if (this.contents.isRead) this.goTo(this.step);
    }
  }

  /** Moves the free camera, which starts where the recorded one is. */
  moveCamera(move: (orbit: Orbit) => Orbit): void {
    this.#setCamera(async () => move(this.state.orbit ?? await this.player.orbit(this.view)));
  }

  fitCamera(): void {
    this.#setCamera(() => this.player.fit(this.view, this.chosenNode));
  }

  restoreCamera(): void {
    this.#setCamera(() => undefined);
  }

  /** In the order asked for, though some must wait for the player. */
  #setCamera(next: () => Promise<Orbit> | undefined): void {
    if (this.contents.steps === 0) return;
    this.#cameraMoves = this.#cameraMoves.then(next).then((orbit) => this.update({ orbit })).catch(reportError);
  }

  #moveTo(step: number): void {
    const { unit, steps } = this.contents;
    this.update({ frame: undefined, record: undefined, [unit]: Math.max(0, Math.min(steps - 1, step)) });
  }

  /** Changes that come while it waits are drawn together afterwards, so a drag never queues up frames. */
  async #refresh(): Promise<void> {
    this.#isStale = false;
    if (this.contents.steps === 0) return;
    const { step, view } = this;
    const isDrawn = JSON.stringify(view) === JSON.stringify(this.#shown?.view);
    const shown = this.#shown = { step, view, drawing: isDrawn ? this.#shown!.drawing : await this.player.draw(view) };
    await Promise.all(this.panels.map((panel) => panel(shown)));
  }
}
