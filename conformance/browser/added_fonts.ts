import { addFont } from "../../core/render/pictures/text/fonts.ts";

/** Where our servers say how many fonts were added. Each is at this path, a dash and its number. */
export const ADDED_FONTS_PATH = "added-fonts";

/** Adds to a page the fonts that were added to its server. */
export async function addServedFonts(): Promise<void> {
  const count: number = await (await fetch(ADDED_FONTS_PATH)).json();
  for (let index = 0; index < count; index++) {
    await addFont(await (await fetch(`${ADDED_FONTS_PATH}-${index}`)).bytes());
  }
}
