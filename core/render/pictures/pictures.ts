import { getOrMake } from "../../base/get_or_make.ts";
import { errorAt, type Finding } from "../../base/finding.ts";
import { base64PngSize, type Codecs, type Image } from "../../base/image.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import type { Scene } from "../../state/scene/scene.ts";
import type { Picture, Wording } from "../../format/shapes/sprite.ts";
import { type FigureName, type FigurePart, figureParts } from "../../format/shapes/figures.ts";
import { mipmapped } from "./mipmaps.ts";
import { commonSheet, FIGURE_FIELD, type SheetRegion } from "./sheet.ts";
import { fonts } from "./text/fonts.ts";
import { glyphById } from "./text/glyphs.ts";
import { MissingGlyphs } from "./text/missing.ts";
import { isText, wordingsOf } from "../../format/shapes/sprites/text.ts";
import type { Drawable } from "../../state/scene/drawable.ts";

/** The most pixels, over all the different images of one frame, that are decoded. */
const MAX_IMAGE_PIXELS = 64 * 1024 * 1024;
const STAND_IN: Image = { width: 1, height: 1, data: Uint8Array.of(255, 0, 255, 255) };

const figures = new Map<FigureName, SheetRegion>();
const picturesOfScene = new WeakMap<Scene, Pictures>();

/** The pictures that one scene's sprites show. They load before a frame is drawn, so that drawing never waits. */
export class Pictures {
  #images = new Map<string, SheetRegion>();
  /** Visible images, and texts until their fonts have loaded, so that a load that failed is tried again. */
  readonly #nodes = new Set<OverlayNode>();
  readonly #missingGlyphs = new MissingGlyphs();
  #mark: number | undefined;

  private constructor(readonly scene: Scene) {}

  static of(scene: Scene): Pictures {
    return getOrMake(picturesOfScene, scene, () => new Pictures(scene));
  }

  /** Loads what the scene and these layers show. An image that cannot be loaded is reported, and drawn magenta. */
  async load(
    layers: readonly { readonly name: string; readonly items: readonly Drawable[] }[],
    codecs: Codecs,
  ): Promise<Finding[]> {
    this.#followScene();
    const users = new Map<string, string>();
    const texts: [string, Wording[]][] = [];
    const note = (shape: Drawable["shape"], user: string) => {
      if (isText(shape)) texts.push([user, wordingsOf(shape)]);
      else if ("kind" in shape && shape.kind === "image") users.set(shape.png, user);
    };
    for (const { shape, owner, id } of this.#nodes) note(shape, `node ${id} of "${owner}"`);
    for (const { name, items } of layers) {
      const user = `layer "${name}"`;
      for (const { shape } of items) note(shape, user);
    }
    return [...await this.#loadFonts(texts, codecs), ...await this.#loadImages(users, codecs)];
  }

  /** How many pixels the loaded images have. */
  get imagePixels(): number {
    return this.#images.values().reduce((sum, { width, height }) => sum + width * height, 0);
  }

  /** Where a loaded picture is. */
  regionOf(picture: Picture): SheetRegion {
    if (picture.kind === "image") return this.#images.get(picture.png)!;
    if (picture.kind !== "figure") return glyphById(picture.id).region;
    return getOrMake(figures, picture.name, addFigure);
  }

  #followScene(): void {
    const changed = this.#mark === undefined ? undefined : this.scene.journal.since(this.#mark);
    const nodes = changed ?? this.scene.nodes();
    this.#mark = this.scene.journal.mark();
    if (!changed) this.#nodes.clear();
    for (const node of nodes) {
      if (node.live && (isText(node.shape) || (node.visible && node.shape.kind === "image"))) this.#nodes.add(node);
      else if (this.#nodes.size > 0) this.#nodes.delete(node);
    }
  }

  async #loadFonts(texts: readonly [user: string, Wording[]][], codecs: Codecs): Promise<Finding[]> {
    if (texts.length === 0) return [];
    const nodes = [...this.#nodes];
    const failure = await fonts.load(texts.flatMap(([, wordings]) => wordings), codecs);
    if (failure) return [errorAt([], "missing-font", failure.message)];
    for (const node of nodes) if (isText(node.shape)) this.#nodes.delete(node);
    return texts.flatMap(([user, wordings]) => this.#missingGlyphs.in(wordings, user)).map((warning) => ({
      ...warning,
      path: [],
    }));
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

function addFigure(name: FigureName): SheetRegion {
  const parts = figureParts()[name];
  const fields = Object.keys(FIGURE_FIELD) as (keyof FigurePart)[];
  const sheet = commonSheet();
  const offset = sheet.addFloats(parts.flatMap((part) => fields.map((field) => part[field])));
  return { sheet, offset, width: parts.length, height: 1 };
}
