/** The fonts of this process, and the library that orders right-to-left text. Each loads when a text first needs it. */
import type { Bidi } from "bidi-js";
import type { BuiltInFont, Codecs } from "../../../base/image.ts";
import { foldName } from "../../../base/nearest_name.ts";
import type { Wording } from "../../../format/shapes/sprite.ts";
import { isUsual } from "../../../format/shapes/sprites/text.ts";
import { Font } from "./font.ts";

/** The blocks of the right-to-left scripts, and the controls that start such a stretch. */
export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

class Fonts {
  /** It grows with each font, since one may change text that is already set. */
  revision = 0;
  bidi: Bidi | undefined;
  readonly addedFiles: Uint8Array[] = [];
  readonly #builtIn: Partial<Record<BuiltInFont, Font>> = {};
  readonly #added: Font[] = [];

  /** Whether the built-in fonts are both loaded. */
  get isComplete(): boolean {
    return this.#builtIn.DejaVuSans !== undefined;
  }

  /** Loads what these texts need. Without DejaVu Sans they can still be drawn, so its failure is given and not thrown. */
  async load(wordings: readonly Wording[], codecs: Codecs): Promise<Error | void> {
    await this.#loadBuiltIn("DejaVuSansMono", codecs);
    const unusual = wordings.filter((wording) => !isUsual(wording));
    if (!this.bidi && unusual.some(({ text }) => RIGHT_TO_LEFT.test(text))) {
      // The package's types describe its ES module, and Deno takes them for CommonJS.
      this.bidi = ((await import("bidi-js")).default as unknown as () => Bidi)();
    }
    if (unusual.length > 0) return await this.#loadBuiltIn("DejaVuSans", codecs).catch((error: Error) => error);
  }

  async add(file: Uint8Array): Promise<string[]> {
    const added = await Font.allIn(file);
    this.#added.push(...added);
    this.addedFiles.push(file);
    this.revision++;
    return added.map(({ names }) => names[0]);
  }

  /** The loaded fonts in the order that they are tried. An added font comes last, so it only replaces boxes. */
  all(): Font[] {
    return [this.#builtIn.DejaVuSansMono, this.#builtIn.DejaVuSans, ...this.#added].filter((font) => !!font);
  }

  named(name: string): Font | undefined {
    return this.all().find(({ names }) => names.some((each) => foldName(each) === foldName(name)));
  }

  async #loadBuiltIn(name: BuiltInFont, codecs: Codecs): Promise<void> {
    if (this.#builtIn[name]) return;
    const [font] = await Font.allIn(await codecs.font(name));
    this.#builtIn[name] ??= font;
    this.revision++;
  }
}

export const fonts: Fonts = new Fonts();

/**
 * Adds a TrueType or OpenType font, or a collection, for all the text that this process draws and checks. It serves the
 * characters that the built-in fonts lack, and each text whose `font` names it. Gives the name of each typeface in the
 * file, or rejects with the reason why it cannot be used.
 */
export function addFont(file: Uint8Array): Promise<string[]> {
  return fonts.add(file);
}
