/// <reference lib="dom" />
/** The page's state, and all that can be done to it. Panels read it, call it, and are told when to paint. */
import { lastWhere } from "../../../core/base/bisect.ts";
import type { NodeRef } from "../../../core/tools/names.ts";
import type { Orbit } from "../orbit.ts";
import type { Cluster, Drawing, Mark, Outline, Progress, Spot, View } from "../protocol.ts";
import type { Player } from "../worker/player.ts";
import { Contents } from "./contents.ts";
import { fromHash, type State } from "./state.ts";

const CATCH_UP_MS = 400;

/** What is on the canvas. */
export interface Shown {
  readonly step: number;
  readonly view: View;
  readonly drawing: Drawing;
  /** Of the chosen node. */
  readonly outline?: Outline;
}

export type Tab = "problems" | "scene" | "line" | "node" | "pixel";

/** Paints a part of the page. The next picture is not asked for until it is done. */
export type Panel = (shown: Shown) => void | Promise<void>;

export class Session {
  readonly contents = new Contents();
  readonly panels: Panel[] = [];
  /** Called at once after any change. The panels follow when the picture is there. */
  readonly listeners: (() => void)[] = [];
  state: State = fromHash("");
  /** The tabs that were asked for, the latest first. */
  tabs: readonly Tab[] = [];
  stepsPerSecond = 30;
  isPlaying = false;
  #shown: Shown | undefined;
  #outlineKey = "";
  #isStale = false;
  #refreshing: Promise<void> | undefined;
  #cameraMoves = Promise.resolve();
  #playLoop = 0;
  #catchUp: ReturnType<typeof setTimeout> | undefined;

  /** An explanation may take seconds in a long file, and must not hold up the next picture, so it has its own worker. */
  constructor(readonly drawer: Player, readonly explainer: Player) {}

  /** A capture opens at its first frame, and a log with no frames at its end. */
  get #wantedStep(): number {
    const { unit } = this.contents;
    return this.state[unit] ?? (unit === "frame" ? 0 : Infinity);
  }

  get step(): number {
    return Math.max(0, Math.min(this.contents.steps - 1, this.#wantedStep));
  }

  /** The step that was asked for, while the reading has not come to it. */
  get awaitedStep(): number | undefined {
    const { unit, steps, isRead } = this.contents;
    return !isRead && this.state[unit]! >= steps ? this.state[unit] : undefined;
  }

  get view(): View {
    const { hidden, orbit, picture } = this.state;
    return { record: this.contents.recordOf(this.step), hidden, orbit, picture };
  }

  get marks(): readonly Mark[] {
    return this.contents.marks(this.state.muted);
  }

  /** Where this step's screenshot is wrong. They belong to the recorded camera. */
  get clusters(): readonly Cluster[] {
    const { marks, view: { record, orbit } } = this;
    const mark = marks[lastWhere(marks, (each) => each.record <= record)];
    return (!orbit && mark?.record === record && mark.clusters) || [];
  }

  get chosenNode(): NodeRef | undefined {
    const { chosen } = this.state;
    return chosen?.id === undefined ? undefined : chosen;
  }

  get isBusy(): boolean {
    return this.#refreshing !== undefined;
  }

  receive({ blocks, checkpoints, ...progress }: Progress): void {
    const { isRead } = progress;
    for (const player of [this.drawer, this.explainer]) player.add({ blocks, checkpoints });
    this.contents.add(progress);
    clearTimeout(this.#catchUp);
    if (isRead && this.state[this.contents.unit] !== undefined) return this.#moveTo(this.step);
    if (!this.#shown || isRead || this.#wantedStep < this.contents.steps) return this.update({});
    // Drawing each step on the way to one that is not read yet would only slow the reading down.
    this.#catchUp = setTimeout(() => this.update({}), CATCH_UP_MS);
    this.#notify();
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    if (change.line) this.raise("line");
    if (change.pixel) this.raise("pixel");
    if (change.chosen) this.raise("node");
    this.#isStale = true;
    this.#refreshing ??= this.#refresh().finally(() => {
      this.#refreshing = undefined;
      if (this.#isStale) this.update({});
      else this.#notify();
    });
    this.#notify();
  }

  raise(tab: Tab): void {
    this.tabs = [tab, ...this.tabs.filter((each) => each !== tab)];
    this.#notify();
  }

  /** Shows a line, and the first step that has its effect. */
  async goToLine({ line: number, column }: Spot): Promise<void> {
    const line = { line: number, column };
    this.update({ line });
    const report = await this.explainer.line(line);
    if (report) this.goTo(this.contents.stepOf(report));
  }

  /** Stops playing, and goes to a step: once it has been read or, if the file has no such step, to the nearest. */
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
    this.#setCamera(async () => move(this.state.orbit ?? await this.drawer.orbit(this.view)));
  }

  fitCamera(): void {
    this.update({ zoom: undefined });
    this.#setCamera(() => this.drawer.fit(this.view, this.chosenNode));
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
    const { unit, steps, isRead } = this.contents;
    const wanted = Math.max(0, Math.min(isRead ? steps - 1 : Infinity, step));
    // What lies beyond the part that has been read may turn out to be a frame.
    const frame = unit === "frame" || (!isRead && wanted >= steps) ? wanted : undefined;
    this.update({ frame, record: unit === "record" ? wanted : undefined });
  }

  #notify(): void {
    for (const listener of this.listeners) listener();
  }

  /** Changes that come while it waits are drawn together afterwards, so a drag never queues up frames. */
  async #refresh(): Promise<void> {
    this.#isStale = false;
    if (this.contents.steps === 0) return;
    const { step, view, chosenNode: node } = this;
    const last = this.#shown;
    const isDrawn = JSON.stringify(view) === JSON.stringify(last?.view);
    const isOutlined = this.#outlineKey === (this.#outlineKey = JSON.stringify([view, node, this.contents.isRead]));
    const [drawing, outline] = await Promise.all([
      isDrawn ? last!.drawing : this.drawer.draw(view),
      isOutlined ? last?.outline : node && this.drawer.outline(view, node),
    ]);
    const shown = this.#shown = { step, view, drawing, outline };
    await Promise.all(this.panels.map((panel) => panel(shown)));
  }
}
