/** Says what the fonts lack. It says nothing until they are loaded. */
import { type Finding, warningAt } from "../../../base/finding.ts";
import type { Wording } from "../../../format/shapes/sprite.ts";
import { isUsual } from "../../../format/shapes/sprites/text.ts";
import { fonts } from "./fonts.ts";
import { missingCharacters } from "./runs.ts";

const MAX_NAMED_CHARACTERS = 8;
const HOW_TO_ADD = "with --font FILE, or `addFont` in a program";

/** Whether a text would look otherwise with the fonts that its author had. */
export function lacksFont(wording: Wording): boolean {
  return !isUsual(wording) && (isUnknown(wording.font) || missingCharacters(wording).length > 0);
}

function isUnknown(font: string | null | undefined): font is string {
  return font != null && !fonts.named(font);
}

/** Warns of each missing font and character once. */
export class MissingGlyphs {
  readonly #fonts = new Set<string>();
  readonly #characters = new Set<string>();

  /** The warnings for the texts of one shape. Their paths start at the shape. */
  in(wordings: readonly Wording[], subject: string): Finding[] {
    const unusual = fonts.isComplete ? wordings.filter((wording) => !isUsual(wording)) : [];
    const warnings: Finding[] = [];
    const font = unusual[0]?.font;
    if (isUnknown(font) && !this.#fonts.has(font)) {
      this.#fonts.add(font);
      const known = fonts.all().map(({ names }) => `"${names[0]}"`).join(", ");
      const message = `${subject} names the font "${font}", which is not there, so it is set in the others`;
      warnings.push(warningAt(["font"], "missing-font", message, `add it ${HOW_TO_ADD}; the fonts are ${known}`));
    }
    const missing = [...new Set(unusual.flatMap(missingCharacters))].filter((each) => !this.#characters.has(each));
    if (missing.length === 0) return warnings;
    for (const character of missing) this.#characters.add(character);
    const more = missing.length > MAX_NAMED_CHARACTERS ? ` and ${missing.length - MAX_NAMED_CHARACTERS} more` : "";
    const message = `${subject} shows a box for ${missing.slice(0, MAX_NAMED_CHARACTERS).map(nameOf).join(", ")}` +
      `${more}, which no font has`;
    return [...warnings, warningAt([], "missing-glyph", message, `add a font ${HOW_TO_ADD}`)];
  }
}

/** Such as `漢 (U+6F22)`. One that cannot be printed has only its number. */
function nameOf(character: string): string {
  const number = `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
  return /[\p{C}\p{M}]/u.test(character) ? number : `${character} (${number})`;
}
