/// <reference lib="dom" />
/** Why the chosen pixel has its colour. */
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

  function loupe(column: number, row: number): HTMLElement {
    const picture = byId<HTMLCanvasElement>("picture");
    const { width, height } = picture;
    const { reach, zoom } = LOUPE;
    const side = (2 * reach + 1) * zoom;
    const canvas = Object.assign(element("canvas", "loupe"), { width: side, height: side, title: "Click a neighbour" });
    const context = Object.assign(canvas.getContext("2d")!, { imageSmoothingEnabled: false });
    context.drawImage(picture, column - reach, row - reach, side / zoom, side / zoom, 0, 0, side, side);
    for (const [color, gap] of [["#fff", 0.5], ["#000", 1.5]] as const) {
      context.strokeStyle = color;
      context.strokeRect(reach * zoom - gap, reach * zoom - gap, zoom + 2 * gap, zoom + 2 * gap);
    }
    canvas.onclick = ({ offsetX, offsetY }) => {
      const [x, y] = [column + Math.floor(offsetX / zoom) - reach, row + Math.floor(offsetY / zoom) - reach];
      if (x >= 0 && y >= 0 && x < width && y < height) session.update({ pixel: [x, y] });
    };
    return canvas;
  }

  return ({ view }) => {
    const { pixel } = session.state;
    show(pixel ? [pixel, view] : null, async () => {
      if (!pixel) return [element("p", "dim", "Click a pixel to see what was drawn there.")];
      const title = heading("Pixel", pixel.join(", "), () => session.update({ pixel: undefined }));
      // By the time the steps come, the canvas may show another frame.
      const magnified = loupe(...pixel);
      const steps = await session.explainer.pixel(view, ...pixel);
      if (!steps) return [title, element("p", "dim", "It lies outside this picture.")];
      return [title, magnified, element("ol", "steps", ...steps.map(stepItem))];
    });
  };
}
