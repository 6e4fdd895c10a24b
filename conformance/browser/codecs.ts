/** The codecs of a browser. A canvas is no use here: it premultiplies alpha, and privacy settings add noise to it. */
import { compress } from "../../core/base/compress.ts";
import type { BuiltInFont, Codecs } from "../../core/base/image.ts";
import { decodePng, encodePng } from "./png.ts";

/** Where the font is looked for by default, beside the page. */
export const FONT_PATH = "font.ttf";
/** And that for the scripts which the first one lacks. */
export const SANS_FONT_PATH = "font-sans.ttf";
const TRUETYPE_START = [0, 1, 0, 0];

const blobOf = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]);

const zlib: Pick<Codecs, "inflate" | "deflate"> = {
  async inflate(compressed, maxBytes) {
    const inflated = new Uint8Array(maxBytes);
    let length = 0;
    for await (const chunk of blobOf(compressed).stream().pipeThrough(new DecompressionStream("deflate"))) {
      inflated.set(chunk, length); // Throws the RangeError that a stream past `maxBytes` calls for.
      length += chunk.length;
    }
    return inflated.subarray(0, length);
  },

  deflate: (bytes) => compress(blobOf(bytes), "deflate"),
};

async function fetchFont(name: BuiltInFont, url: string | URL, option: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    const bytes = await response.bytes();
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Many development servers answer any unknown path with their page.
    if (TRUETYPE_START.some((byte, at) => bytes[at] !== byte)) throw new Error("it is not a TrueType font");
    return bytes;
  } catch (cause) {
    const address = URL.parse(url, globalThis.location?.href) ?? url;
    const help = `Serve dejavu-fonts-ttf/ttf/${name}.ttf there, or give createBrowserCodecs its ${option}`;
    throw new Error(`cannot load the font from ${address}: ${(cause as Error).message}. ${help}`, { cause });
  }
}

/** The settings of {@linkcode createBrowserCodecs}. */
export interface BrowserCodecOptions {
  /** Where `DejaVuSansMono.ttf` is served. By default it is `font.ttf`, beside the page. */
  readonly fontUrl?: string | URL;
  /** Where `DejaVuSans.ttf` is served, for text that needs more. By default it is `font-sans.ttf`, beside the page. */
  readonly sansFontUrl?: string | URL;
}

/** PNG that keeps the pixels as they are, and zlib through the browser's own streams. */
export function createBrowserCodecs(
  { fontUrl = FONT_PATH, sansFontUrl = SANS_FONT_PATH }: BrowserCodecOptions = {},
): Codecs {
  return {
    ...zlib,
    decodePng: (png) => decodePng(png, zlib),
    encodePng: (image) => encodePng(image, zlib),
    font: (name = "DejaVuSansMono") =>
      name === "DejaVuSans" ? fetchFont(name, sansFontUrl, "sansFontUrl") : fetchFont(name, fontUrl, "fontUrl"),
  };
}

/** The codecs of {@linkcode createBrowserCodecs}, with no settings. */
export const browserCodecs: Codecs = createBrowserCodecs();
