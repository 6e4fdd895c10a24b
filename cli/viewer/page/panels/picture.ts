/// <reference lib="dom" />
/** The canvas: its scale, and what the pointer does on it. */
import { panned, turned, zoomed } from "../../orbit.ts";
import type { Drawing } from "../../protocol.ts";
import { byId, fill } from "../dom.ts";
import type { Panel, Session } from "../session.ts";

/** A press that moves less than this, in CSS pixels, is a click. */
const DRAG_FROM = 4;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const WHEEL_LINE_PIXELS = 32;

export function picturePanel(session: Session): Panel {
  const [canvas, stage, reticle] = [byId<HTMLCanvasElement>("picture"), byId("stage"), byId("reticle")];
  let painted: Drawing | undefined;

  function layOut(): void {
    if (!painted) return;
    const { width, height } = canvas;
    const room = Math.min(stage.offsetWidth / width, stage.offsetHeight / height) * devicePixelRatio;
    // Only a whole number of screen pixels for each of the picture's keeps lines even.
    const scale = session.state.scale ?? (Math.floor(room) || room);
    stage.style.overflow = session.state.scale ? "auto" : "hidden";
    canvas.style.width = `${width * scale / devicePixelRatio}px`;
    canvas.style.height = `${height * scale / devicePixelRatio}px`;
    canvas.style.imageRendering = scale < 1 ? "auto" : "pixelated";
    fill(byId("scale"), `${width}×${height} at ${Math.round(100 * scale)}%`);
  }

  new ResizeObserver(layOut).observe(stage);
  followPointer(canvas, session);
  return ({ drawing }) => {
    const { width, height, data } = drawing.image;
    if (painted !== drawing) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
      canvas.getContext("2d")!.putImageData(new ImageData(pixels, width, height), 0, 0);
      fill(byId("notes"), drawing.notes.join(" "));
      painted = drawing;
    }
    layOut();
    const { pixel } = session.state;
    reticle.hidden = !pixel;
    if (!pixel) return;
    reticle.style.left = `${100 * (pixel[0] + 0.5) / width}%`;
    reticle.style.top = `${100 * (pixel[1] + 0.5) / height}%`;
  };
}

function followPointer(canvas: HTMLCanvasElement, session: Session): void {
  let press: { at: PointerEvent; button: number; isDrag: boolean } | undefined;

  function pixelAt({ clientX, clientY }: PointerEvent): [number, number] {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const along = (share: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return [along((clientX - left) / width, canvas.width), along((clientY - top) / height, canvas.height)];
  }

  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerleave = () => fill(byId("pointed"));
  canvas.onpointercancel = () => press = undefined;
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    press = { at: event, button: event.button, isDrag: false };
  };
  canvas.onpointermove = (event) => {
    fill(byId("pointed"), pixelAt(event).join(", "));
    if (!press) return;
    const [right, down] = [event.clientX - press.at.clientX, event.clientY - press.at.clientY];
    if (!press.isDrag && Math.hypot(right, down) < DRAG_FROM) return;
    press = { ...press, at: event, isDrag: true };
    const move = press.button !== 0 || event.shiftKey ? panned : turned;
    session.moveCamera((orbit) => move(orbit, right / canvas.clientHeight, down / canvas.clientHeight));
  };
  canvas.onpointerup = () => {
    if (press?.button === 0 && !press.isDrag) session.update({ pixel: pixelAt(press.at) });
    press = undefined;
  };
  canvas.addEventListener("wheel", (event) => {
    const stage = byId("stage");
    // A picture that is larger than its place scrolls instead.
    if (session.state.scale && (stage.scrollHeight > stage.clientHeight || stage.scrollWidth > stage.clientWidth)) {
      return;
    }
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    session.moveCamera((orbit) => zoomed(orbit, Math.exp(pixels * ZOOM_PER_WHEEL_PIXEL)));
  }, { passive: false });
}
