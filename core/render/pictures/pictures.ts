import { errorAt, type Finding } from "../../base/finding.ts";
import { base64PngSize, type Codecs, type Image } from "../../base/image.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import type { Scene } from "../../state/scene/scene.ts";
import { Geometry } from "../../format/shapes/geometry.ts";
import type { Picture } from "../../format/shapes/sprite.ts";
import { type FigurePart, figureParts } from "../../format/shapes/figures.ts";
import { Font } from "./font.ts";
import { mipmapped } from "./mipmaps.ts";
import { FIGURE_FIELD, Sheet, type SheetRegion } from "./sheet.ts";
import type { Drawable } from "../../state/scene/drawable.ts";

/** The most pixels, over all the different images of one frame, that are decoded. */
const MAX_IMAGE_PIXELS = 64 * 1024 * 1024;
const STAND_IN: Image = { width: 1, height: 1, data: Uint8Array.of(255, 0, 255, 255) };

// Figures and glyphs are the same in every scene, and share a sheet so that they can share a draw.
const commonSheet = new Sheet();
const figures = new Map<string, SheetRegion>();
let font: Font | undefined;

const picturesOfScene = new WeakMap<Scene, Pictures>();

/** The pictures that one scene's sprites show. They load before a frame is drawn, so that drawing never waits. */
export class Pictures {
  #images = new Map<string, SheetRegion>();
  readonly #imageNodes = new Set<OverlayNode>();
  /** Kept only until the font has loaded, so that a load that failed is tried again. */
  readonly #textNodes = new Set<OverlayNode>();
  #mark: number | undefined;

  private constructor(readonly scene: Scene) {}

  static of(scene: Scene): Pictures {
    let pictures = picturesOfScene.get(scene);
    if (!pictures) picturesOfScene.set(scene, pictures = new Pictures(scene));
    return pictures;
  }

  /** Loads what the scene and these layers show. An image that cannot be loaded is reported, and drawn magenta. */
  async load(
    layers: readonly { readonly name: string; readonly items: readonly Drawable[] }[],
    codecs: Codecs,
  ): Promise<Finding[]> {
    this.#followScene();
    let hasText = this.#textNodes.size > 0;
    const users = new Map<string, string>();
    for (const { shape, owner, id } of this.#imageNodes) {
      if (shape.kind === "image") users.set(shape.png, `node ${id} of "${owner}"`);
    }
    for (const { name, items } of layers) {
      for (const { shape } of items) {
        for (const shown of shape instanceof Geometry ? shape.sprites.map((sprite) => sprite.picture) : [shape]) {
          if (shown.kind === "image") users.set(shown.png, `layer "${name}"`);
          hasText ||= shown.kind === "text" || "character" in shown;
        }
      }
    }
    if (hasText) font ??= await Font.parse(await codecs.font(), commonSheet);
    return await this.#loadImages(users, codecs);
  }

  /** Where a loaded picture is. */
  regionOf(picture: Picture): SheetRegion {
    if (picture.kind === "image") return this.#images.get(picture.png)!;
    if (picture.kind !== "figure") return font!.glyph(picture.character);
    let region = figures.get(picture.name);
    if (!region) {
      const parts = figureParts()[picture.name];
      const fields = Object.keys(FIGURE_FIELD) as (keyof FigurePart)[];
      const offset = commonSheet.addFloats(parts.flatMap((part) => fields.map((field) => part[field])));
      figures.set(picture.name, region = { sheet: commonSheet, offset, width: parts.length, height: 1 });
    }
    return region;
  }

  /** Keeps up the sets of image and text nodes. */
  #followScene(): void {
    const changed = this.#mark === undefined ? undefined : this.scene.journal.since(this.#mark);
    const nodes = changed ?? this.scene.nodes();
    this.#mark = this.scene.journal.mark();
    if (!changed) this.#imageNodes.clear();
    if (!changed || font) this.#textNodes.clear();
    for (const node of nodes) {
      if (node.live && node.visible && node.shape.kind === "image") this.#imageNodes.add(node);
      else if (this.#imageNodes.size > 0) this.#imageNodes.delete(node);
      if (!font && node.live && node.shape.kind === "text") this.#textNodes.add(node);
      else if (this.#textNodes.size > 0) this.#textNodes.delete(node);
    }
  }

  async #loadImages(users: ReadonlyMap<string, string>, codecs: Codecs): Promise<Finding[]> {
    const findings: Finding[] = [];
    const images = new Map<string, SheetRegion>();
    const pixelsOf = (png: string) => base64PngSize(png)?.reduce((width, height) => width * height) ?? 0;
    const kept = (png: string) => Number(this.#images.has(png));
    let pixels = 0;
    // Those already loaded count first, so that what is drawn stays drawn.
    for (const [png, user] of [...users].sort(([a], [b]) => kept(b) - kept(a))) {
      let region = this.#images.get(png);
      pixels += pixelsOf(png);
      if (!region && pixels > MAX_IMAGE_PIXELS) {
        findings.push(
          errorAt([], "limit", `the image of ${user} takes the frame past ${MAX_IMAGE_PIXELS} pixels of images`),
        );
      } else if (!region) {
        try {
          region = mipmapped(await codecs.decodePng(Uint8Array.fromBase64(png)));
        } catch (error) {
          findings.push(errorAt([], "image-shape", `the image of ${user} is damaged: ${(error as Error).message}`));
        }
      }
      images.set(png, region ?? mipmapped(STAND_IN));
    }
    this.#images = images;
    return findings;
  }
}
