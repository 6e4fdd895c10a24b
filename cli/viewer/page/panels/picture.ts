/// <reference lib="dom" />
/** The canvas, and where it lies on its stage. */
import { byId, fill, worded } from "../dom.ts";
import type { Session, Shown } from "../session.ts";
import { Layout, MAX_SCALE, type Point } from "../zoom.ts";
import { followPointer } from "./gestures.ts";
import { drawMarkers } from "./markers.ts";

/** A cluster is shown at no more than this many CSS pixels for each of its own, and fills at most this share of the stage. */
const CLUSTER = { pixelSize: 8, share: 0.6 };

export class PicturePanel {
  readonly #canvas = byId<HTMLCanvasElement>("picture");
  readonly #stage = byId("stage");
  #shown: Shown | undefined;

  constructor(readonly session: Session) {
    new ResizeObserver(() => this.#stage.isConnected && this.#layOut()).observe(this.#stage);
    session.listeners.push(() => this.#layOut());
    followPointer(this.#stage, session, () => this.#layout);
  }

  /** The index of the cluster that holds the chosen pixel, or −1. */
  get chosenCluster(): number {
    const { clusters, state: { pixel: [x, y] = [-1, -1] } } = this.session;
    const exact = clusters.findIndex(({ first }) => first[0] === x && first[1] === y);
    if (exact >= 0) return exact;
    return clusters.findIndex(({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
  }

  get #layout(): Layout {
    const { clientWidth: width, clientHeight: height } = this.#stage;
    return new Layout(this.#canvas, { width, height }, devicePixelRatio, this.session.state.zoom);
  }

  show(shown: Shown): void {
    const { image: { width, height, data }, notes } = shown.drawing;
    const canvas = this.#canvas;
    if (this.#shown?.drawing !== shown.drawing) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const pixels = new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length);
      canvas.getContext("2d")!.putImageData(new ImageData(pixels, width, height), 0, 0);
      fill(byId("notes"), ...worded(notes.join(" "))).title = byId("notes").textContent;
    }
    this.#shown = shown;
    this.#layOut();
  }

  /** Zooms to the next power of two, about the chosen pixel. */
  stepZoom(direction: 1 | -1): void {
    if (!this.#shown) return;
    const layout = this.#layout;
    const { scale } = layout.zoom;
    const next = 2 ** ((direction > 0 ? Math.floor : Math.ceil)(Math.log2(scale)) + direction);
    const { pixel } = this.session.state;
    const middle: Point | undefined = pixel && [pixel[0] + 0.5, pixel[1] + 0.5];
    const zoom = layout.zoomed(next / scale);
    this.session.update({
      zoom: zoom && { scale: Math.min(MAX_SCALE, next), x: middle?.[0] ?? zoom.x, y: middle?.[1] ?? zoom.y },
    });
  }

  /** Chooses the first pixel of the next cluster of wrong ones, and zooms in on the cluster. */
  stepCluster(direction: 1 | -1): void {
    const { clusters } = this.session;
    if (clusters.length === 0) return;
    const from = this.chosenCluster < 0 && direction < 0 ? 0 : this.chosenCluster;
    const { left, top, right, bottom, first } = clusters.at((from + direction) % clusters.length)!;
    const [width, height] = [right - left + 1, bottom - top + 1];
    const { stage, density } = this.#layout;
    const room = CLUSTER.share * Math.min(stage.width / width, stage.height / height);
    const scale = 2 ** Math.floor(Math.log2(density * Math.min(CLUSTER.pixelSize, room)));
    const zoom = scale >= 1 ? { scale, x: left + width / 2, y: top + height / 2 } : undefined;
    this.session.update({ pixel: first, zoom });
  }

  #layOut(): void {
    if (!this.#shown) return;
    const layout = this.#layout;
    const { pixelSize, zoom: { scale } } = layout;
    const { width, height, style } = this.#canvas;
    const [left, top] = layout.toStage([0, 0]);
    Object.assign(style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width * pixelSize}px`,
      height: `${height * pixelSize}px`,
      imageRendering: scale < 1 ? "auto" : "pixelated",
    });
    fill(byId("scale"), `${Math.round(100 * scale)}%`).title = `${width}×${height}. Click to fit it in`;
    drawMarkers(layout, this.session, this.#shown.outline);
  }
}
