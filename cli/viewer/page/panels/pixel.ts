/// <reference lib="dom" />
/** Why the chosen pixel has its colour. */
import { hexAt } from "../../../../core/base/words.ts";
import type { Image } from "../../../../core/base/image.ts";
import type { PixelStep } from "../../protocol.ts";
import { byId, element, link, worded } from "../dom.ts";
import type { Panel, Session } from "../session.ts";
import { heading, lazily } from "./parts.ts";

/** The loupe reaches this many pixels to each side, and shows each this large. */
const LOUPE = { reach: 5, zoom: 9 };

export function pixelPanel(session: Session): Panel {
  const show = lazily(byId("pixel"));

  function stepItem({ title, node, detail, color }: PixelStep): HTMLElement {
    const swatch = element("span", color ? "swatch" : "swatch none");
    if (color) swatch.style.background = color;
    const name = node ? link(() => session.update({ chosen: node }), title) : title;
    const levels = color && element("span", "dim", ` → ${color}`);
    return element("li", "", swatch, element("div", "", name, levels, element("p", "dim", ...worded(detail))));
  }

  function loupe({ width, height, data }: Image, column: number, row: number): HTMLElement {
    const { reach, zoom } = LOUPE;
    const side = (2 * reach + 1) * zoom;
    const canvas = Object.assign(element("canvas", "loupe"), { width: side, height: side, title: "Click a neighbour" });
    const context = canvas.getContext("2d")!;
    for (let y = Math.max(0, row - reach); y <= Math.min(height - 1, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x <= Math.min(width - 1, column + reach); x++) {
        context.fillStyle = hexAt(data, y * width + x);
        context.fillRect((x - column + reach) * zoom, (y - row + reach) * zoom, zoom, zoom);
      }
    }
    ["#fff", "#000"].forEach((color, ring) => {
      context.strokeStyle = color;
      context.strokeRect(
        reach * zoom - 0.5 - ring,
        reach * zoom - 0.5 - ring,
        zoom + 1 + 2 * ring,
        zoom + 1 + 2 * ring,
      );
    });
    canvas.onclick = ({ offsetX, offsetY }) => {
      const [x, y] = [column + Math.floor(offsetX / zoom) - reach, row + Math.floor(offsetY / zoom) - reach];
      if (x >= 0 && y >= 0 && x < width && y < height) session.update({ pixel: [x, y] });
    };
    return canvas;
  }

  return ({ view, drawing: { image } }) => {
    const { pixel } = session.state;
    show(pixel ? [pixel, view] : null, async () => {
      if (!pixel) return [element("p", "dim", "Click a pixel to see what was drawn there.")];
      const title = heading("Pixel", pixel.join(", "), () => session.update({ pixel: undefined }));
      const steps = await session.explainer.pixel(view, ...pixel);
      if (!steps) return [title, element("p", "dim", "It lies outside this picture.")];
      return [title, loupe(image, ...pixel), element("ol", "steps", ...steps.map(stepItem))];
    });
  };
}
