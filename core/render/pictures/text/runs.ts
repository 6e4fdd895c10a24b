/** Chooses the font for each part of a text. */
import type { Wording } from "../../../format/shapes/sprite.ts";
import type { Font } from "./font.ts";
import { fonts } from "./fonts.ts";

const OF_OTHER_SCRIPT = String.raw`[^\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Zyyy}\p{sc=Zinh}]|\u0640`;
/** A character with its marks, joiners and selectors. */
const CLUSTER = /[^][\p{M}\p{DI}]*/gu;
/** A word of a script whose letters may join, or else a cluster. */
const PIECE = new RegExp(String.raw`((?:(?:${OF_OTHER_SCRIPT})[\p{M}\p{DI}]*)+)|${CLUSTER.source}`, "gu");
const MARK = /\p{M}/u;
const IGNORABLE = /\p{DI}/u;
const BLANK = /[\s\p{DI}]/u;
/** Marks with no letter, or past the fourth, get a blank one. Stacked without end, they could fill a frame many times. */
const BEFORE_LOOSE_MARK = /(?:^|\t|(?:\p{M}\p{DI}*){4})(?=(?!\p{DI})\p{M})/gu;

/** A stretch of a line in one font. Latin, Greek and Cyrillic are kept apart from other scripts, which shape by other rules. */
export interface FontRun {
  text: string;
  readonly font: Font;
  readonly isOtherScript: boolean;
}

/** Each line's runs, in the order of writing. */
export function fontRunsOf({ text, font: name }: Wording): FontRun[][] {
  const named = name == null ? undefined : fonts.named(name);
  const tried = named ? [named, ...fonts.all()] : fonts.all();
  const withAll = (characters: string) => tried.find((font) => hasAll(font, characters));
  return text.normalize("NFC").split(/\r?\n/).map((line) => {
    const runs: FontRun[] = [];
    const add = (text: string, font: Font, isOtherScript: boolean) => {
      const last = runs.at(-1);
      if (last?.font === font && last.isOtherScript === isOtherScript) last.text += text;
      else runs.push({ text, font, isOtherScript });
    };
    for (const [piece, word] of line.replace(BEFORE_LOOSE_MARK, "$&\u00a0").matchAll(PIECE)) {
      // Letters join only within one font.
      const whole = withAll(piece);
      if (whole) add(piece, whole, word !== undefined);
      else {
        for (const cluster of piece.match(CLUSTER)!) {
          const [base] = cluster;
          add(cluster, withAll(cluster) ?? withAll(base) ?? fonts.all()[0], word !== undefined);
        }
      }
    }
    return runs;
  });
}

function hasAll(font: Font, characters: string): boolean {
  for (const character of characters) if (!font.has(character) && !IGNORABLE.test(character)) return false;
  return true;
}

/** Whether a character draws nothing, and so needs no glyph. */
export function isBlank(character: string): boolean {
  return BLANK.test(character);
}

/** The characters of a text that show as boxes, each once. */
export function missingCharacters(wording: Wording): string[] {
  // Only a mark can be kept from a font that has it, so most texts need no runs.
  const [text, all] = [wording.text.normalize("NFC"), fonts.all()];
  if (!MARK.test(text) && [...text].every((each) => all.some((font) => font.has(each)))) return [];
  const lacked = ({ text, font }: FontRun) => [...text].filter((each) => !font.has(each) && !isBlank(each));
  return [...new Set(fontRunsOf(wording).flat().flatMap(lacked))];
}
