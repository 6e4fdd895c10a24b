/// <reference lib="dom" />
/** Why the chosen pixel has its colour, and why the chosen node can or cannot be seen. */
import { counted, hexAt } from "../../../../core/base/words.ts";
import type { Image } from "../../../../core/base/image.ts";
import type { NodeRef } from "../../../../core/tools/names.ts";
import type { PixelStep, View } from "../../protocol.ts";
import { byId, type Child, element, fill, link, remarked } from "../dom.ts";
import type { Panel, Session } from "../session.ts";

/** The loupe reaches this many pixels to each side, and shows each this large. */
const LOUPE = { reach: 5, zoom: 9 };
/** An explanation runs the CPU rasteriser, so it waits until the view has stood still this long. */
const SETTLE_MS = 120;

type Content = () => Promise<Child[]>;

/** Returns a function that fills a part of the page, once for each key. What is out of date is dimmed meanwhile. */
function lazily(part: HTMLElement): (key: unknown, content: Content) => void {
  let latest: string | undefined;
  let wait: ReturnType<typeof setTimeout> | undefined;
  return (given, content) => {
    const key = JSON.stringify(given);
    if (key === latest) return;
    latest = key;
    part.ariaBusy = "true";
    clearTimeout(wait);
    wait = setTimeout(async () => {
      const children = await content();
      if (key === latest) fill(part, ...children).ariaBusy = "false";
    }, SETTLE_MS);
  };
}

function heading(kind: string, name: Child, close: () => void): HTMLElement {
  return element("h2", "", kind, element("strong", "", name), link(close, "close"));
}

export function pixelPanel(session: Session): Panel {
  const show = lazily(byId("pixel"));

  function stepItem({ title, node, detail, color }: PixelStep): HTMLElement {
    const swatch = element("span", color ? "swatch" : "swatch none");
    if (color) swatch.style.background = color;
    const name = node ? link(() => session.update({ chosen: node }), title) : title;
    const levels = color && element("span", "dim", ` → ${color}`);
    return element("li", "", swatch, element("div", "", name, levels, element("p", "dim", detail)));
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
      if (!pixel) return [element("p", "dim", "Click a pixel to see what was drawn there, or an owner for its nodes.")];
      const title = heading("Pixel", pixel.join(", "), () => session.update({ pixel: undefined }));
      const steps = await session.player.pixel(view, ...pixel);
      if (!steps) return [title, element("p", "dim", "It lies outside this picture.")];
      return [title, loupe(image, ...pixel), element("ol", "steps", ...steps.map(stepItem))];
    });
  };
}

export function nodePanel(session: Session): Panel {
  const show = lazily(byId("node"));
  const close = () => session.update({ chosen: undefined });

  async function listIds(view: View, owner: string): Promise<Child[]> {
    const { ids, count } = await session.player.ids(view, owner);
    const choose = (id: number) => session.update({ chosen: { owner, id } });
    const field = Object.assign(element("input", ""), { type: "number", min: "0" });
    field.onchange = () => /^\d+$/.test(field.value) && choose(field.valueAsNumber);
    const more = count > ids.length && element("span", "dim", `and ${counted(count - ids.length, "other")}`);
    return [
      heading("Nodes of", owner, close),
      element("div", "ids", ...ids.map((id) => link(() => choose(id), String(id))), more),
      element("label", "dim", "Go to id ", field),
    ];
  }

  async function explain(view: View, name: NodeRef): Promise<Child[]> {
    const { isLive, verdict, history } = await session.player.node(view, name);
    const owner = link(() => session.update({ chosen: { owner: name.owner } }), name.owner);
    return [
      heading("Node", element("span", "", owner, `/${name.id}`), close),
      ...verdict.map((sentence) => element("p", "verdict", sentence)),
      isLive && element("p", "", link(() => session.fitCamera(), "Bring it into sight")),
      ...history.map(remarked),
      element("p", "dim", "`overlay explain --node` gives its whole history."),
    ];
  }

  return ({ view }) => {
    const { chosen } = session.state;
    show(chosen ? [chosen, view] : null, () => {
      if (!chosen) return Promise.resolve([]);
      return chosen.id === undefined ? listIds(view, chosen.owner) : explain(view, chosen);
    });
  };
}
