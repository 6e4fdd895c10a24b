/// <reference lib="dom" />
/** The strip of steps, with a lane for each kind of problem that the file has. */
import { lastWhere } from "../../../../core/base/bisect.ts";
import { type Mark, MARK_KINDS } from "../../protocol.ts";
import { byId } from "../dom.ts";
import type { Session } from "../session.ts";

/** In CSS pixels. */
const SIZES = { ruler: 16, label: 80, mark: 3, snap: 5 };
const DARK = matchMedia("(prefers-color-scheme: dark)");

export function bindTimeline(session: Session): void {
  const [strip, canvas] = [byId("timeline"), byId<HTMLCanvasElement>("lanes")];
  const { contents } = session;
  let painted: { marks: readonly Mark[]; steps: number } | undefined;

  /** A canvas cannot resolve light-dark(), so its element does. */
  function colorOf(property: string, className = ""): string {
    canvas.className = className;
    canvas.style.color = `var(${property})`;
    return getComputedStyle(canvas).color;
  }

  function paint(): void {
    const { marks, steps } = painted = { marks: session.marks, steps: contents.steps };
    const { clientWidth: width, clientHeight: height } = strip;
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const context = canvas.getContext("2d")!;
    const stepWidth = width / steps;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.font = "10px system-ui, sans-serif";
    for (let step = 0; step < steps; step += roundUp(SIZES.label / stepWidth)) {
      const x = Math.floor((step + 0.5) * stepWidth);
      context.fillStyle = colorOf("--rule");
      context.fillRect(x, 0, 1, height);
      context.fillStyle = colorOf("--dim");
      context.fillText(String(step), x + 4, SIZES.ruler - 5);
    }
    const kinds = MARK_KINDS.filter((kind) => contents.counts.has(kind) && !session.state.muted.includes(kind));
    const laneHeight = (height - SIZES.ruler) / kinds.length;
    const markWidth = Math.max(SIZES.mark, Math.min(4 * SIZES.mark, Math.floor(stepWidth) - 1));
    kinds.forEach((kind, lane) => {
      context.fillStyle = colorOf("--kind", kind);
      let last: number | undefined;
      for (const mark of marks) {
        if (mark.kind !== kind) continue;
        const x = Math.round((contents.stepOf(mark) + 0.5) * stepWidth - markWidth / 2);
        if (x !== last) context.fillRect(last = x, SIZES.ruler + lane * laneHeight, markWidth, laneHeight - 2);
      }
    });
  }

  /** Where many steps share a pixel, a mark could not be hit without the snap. */
  function stepAt({ clientX }: PointerEvent, snaps: boolean): number {
    const { left, width } = strip.getBoundingClientRect();
    const exact = (clientX - left) / width * contents.steps - 0.5;
    const { marks } = session;
    const before = lastWhere(marks, (mark) => contents.stepOf(mark) <= exact);
    const [nearest] = marks.slice(Math.max(0, before), before + 2).map((mark) => contents.stepOf(mark))
      .sort((a, b) => Math.abs(a - exact) - Math.abs(b - exact));
    const isNear = Math.abs(nearest - exact) * width / contents.steps <= SIZES.snap;
    return snaps && isNear ? nearest : Math.max(0, Math.min(contents.steps - 1, Math.round(exact)));
  }

  strip.onpointerdown = (event) => {
    strip.setPointerCapture(event.pointerId);
    session.goTo(stepAt(event, true));
  };
  strip.onpointermove = (event) => {
    strip.title = `${contents.unit} ${stepAt(event, true)}`;
    if (strip.hasPointerCapture(event.pointerId) && event.movementX !== 0) session.goTo(stepAt(event, false));
  };
  new ResizeObserver(paint).observe(strip);
  DARK.onchange = paint;
  session.listeners.push(() => {
    if (painted?.marks !== session.marks || painted.steps !== contents.steps) paint();
    byId("playhead").style.left = `${100 * (session.step + 0.5) / contents.steps}%`;
    strip.ariaValueNow = String(session.step);
    strip.ariaValueMax = String(contents.steps - 1);
  });
}

/** The first of 1, 2, 5, 10, 20, … that is at least `least`. */
function roundUp(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
