/** The outline and 2D chrome. `core/render/layers/chrome/` paints the same on the CPU, and shares no code with this. */
import { WORDS_PER_UNIT } from "../core/render/draw/layout.ts";
import type { ChromeShape, OutlineShape } from "../core/render/frame/frame.ts";
import { CHROME, ChromeQuads } from "./chrome_quads.ts";
import { type Painter, QUADS_PER_DRAW } from "./painter.ts";

/** A diamond is four quads. */
const SHAPES_PER_DRAW = Math.floor(QUADS_PER_DRAW / 4);

/** `ids` gives the shader the object id of each pixel. */
export function drawOutline(painter: Painter, { objectIds, color, width }: OutlineShape, ids: GPUBindGroup): void {
  // A colour, the count and the width, and then the ids, sorted for the shader's search.
  const words = new Float32Array((2 + Math.ceil(objectIds.size / WORDS_PER_UNIT)) * WORDS_PER_UNIT);
  const ints = new Uint32Array(words.buffer);
  words.set(color);
  ints.set([objectIds.size, width], WORDS_PER_UNIT);
  ints.set(Uint32Array.from(objectIds).sort(), 2 * WORDS_PER_UNIT);
  painter.everyPixel(
    { shader: "postPass", fragment: "outline_color", blends: color[3] < 1 },
    [painter.view(), painter.storage.once("outline", "storage", words), ids],
  );
}

export function drawChrome(painter: Painter, shapes: readonly ChromeShape[]): void {
  const { camera, isForward, hasDepth } = painter.setup;
  for (let from = 0; from < shapes.length; from += SHAPES_PER_DRAW) {
    const quads = new ChromeQuads(camera.width, camera.height);
    for (const shape of shapes.slice(from, from + SHAPES_PER_DRAW)) quads.add(shape);
    if (quads.words.length === 0) continue;
    painter.quads(
      {
        shader: "postPass",
        vertex: "chrome_vertex",
        fragment: hasDepth ? "tested_ink_color" : "ink_color",
        blends: true,
        compare: isForward ? "less-equal" : "greater-equal",
      },
      [painter.view(), painter.storage.once("chrome", "storage", Float32Array.from(quads.words))],
      0,
      quads.words.length / (CHROME.units * WORDS_PER_UNIT),
    );
  }
}
