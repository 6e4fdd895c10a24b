/// <reference lib="dom" />
/** What the pointer does on the stage. It moves the picture where that is zoomed or recorded, and else the camera. */
import { panned, turned, zoomed } from "../../orbit.ts";
import type { Pixel } from "../../protocol.ts";
import { byId, fill } from "../dom.ts";
import type { Session } from "../session.ts";
import type { Layout, Point } from "../zoom.ts";

/** A press that moves less than this, in CSS pixels, is a click. */
const DRAG_FROM = 4;
const ZOOM_PER_WHEEL_PIXEL = 0.002;
const WHEEL_LINE_PIXELS = 32;

export function followPointer(stage: HTMLElement, session: Session, layout: () => Layout): void {
  /** Where each pressed pointer last was. */
  const pressed = new Map<number, Point>();
  let isDrag = false;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = stage.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function pixelAt(point: Point): Pixel | undefined {
    const [x, y] = layout().toPicture(point).map(Math.floor);
    const { width, height } = layout().picture;
    return x >= 0 && y >= 0 && x < width && y < height ? [x, y] : undefined;
  }

  function zoom(factor: number, about: Point, isOfPicture: boolean): void {
    if (session.state.orbit && !isOfPicture) session.moveCamera((orbit) => zoomed(orbit, 1 / factor));
    else session.update({ zoom: layout().zoomed(factor, layout().toPicture(about)) });
  }

  function drag(right: number, down: number, pans: boolean): void {
    const { zoom, orbit, picture } = session.state;
    if (zoom) return session.update({ zoom: layout().panned(right, down) });
    if (!orbit && picture !== "replay") return;
    const height = layout().picture.height * layout().pixelSize;
    session.moveCamera((orbit) => (pans ? panned : turned)(orbit, right / height, down / height));
  }

  stage.oncontextmenu = (event) => event.preventDefault();
  stage.onpointerleave = () => fill(byId("pointed"));
  stage.onpointercancel = ({ pointerId }) => pressed.delete(pointerId);
  stage.onpointerdown = (event) => {
    stage.setPointerCapture(event.pointerId);
    isDrag = pressed.set(event.pointerId, pointOf(event)).size > 1;
  };
  stage.onpointermove = (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
    fill(byId("pointed"), pixelAt(to)?.join(", "));
    if (!from || !(isDrag ||= distance(from, to) >= DRAG_FROM)) return;
    const other = pressed.values().find((point) => point !== from);
    pressed.set(event.pointerId, to);
    if (other) zoom(distance(to, other) / distance(from, other), other, false);
    else drag(to[0] - from[0], to[1] - from[1], event.buttons !== 1 || event.shiftKey);
  };
  stage.onpointerup = ({ pointerId, button }) => {
    const point = pressed.get(pointerId);
    const pixel = point && button === 0 && !isDrag && pixelAt(point);
    pressed.delete(pointerId);
    if (pixel) session.update({ pixel });
  };
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS);
    zoom(Math.exp(-pixels * ZOOM_PER_WHEEL_PIXEL), pointOf(event), event.ctrlKey || session.state.zoom !== undefined);
  }, { passive: false });
}
