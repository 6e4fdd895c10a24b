/** The line of source that a diagnostic shows, cut to a window when it is long. */
import { NOT_UTF8 } from "../../core/format/read/decode.ts";
import { endOfValue } from "../../core/format/json/text.ts";
import { printable } from "../io/terminal.ts";

const WINDOW = 100;
/** How much of a long line is shown ahead of the value, at least. */
const LEAD = 40;
const PLAIN = /^[ -~…]*$/;

/** A printable line, and the terminal cells of it that the value takes. */
export interface Excerpt {
  readonly line: string;
  readonly offset: number;
  readonly width: number;
}

export function excerptOf(text: string, start: number): Excerpt {
  const ahead = text.slice(Math.max(0, start - WINDOW - 1), start);
  const before = ahead.slice(ahead.lastIndexOf("\n") + 1);
  const rest = /^[^\r\n]*/.exec(text.slice(start, start + WINDOW + 1))![0];
  const leadLength = Math.min(before.length, Math.max(LEAD, WINDOW - rest.length));
  const shownRest = rest.slice(0, WINDOW - leadLength);
  const lead = shown((leadLength < before.length ? "…" : "") + before.slice(before.length - leadLength));
  return {
    line: lead + shown(shownRest) + (shownRest.length < rest.length ? "…" : ""),
    offset: cellsOf(lead),
    width: Math.max(1, cellsOf(shown(shownRest.slice(0, endOfValue(shownRest, 0))))),
  };
}

function shown(text: string): string {
  if (PLAIN.test(text)) return text;
  return printable(text.replaceAll("\t", " ").replaceAll(NOT_UTF8, "\ufffd").toWellFormed());
}

function cellsOf(text: string): number {
  if (PLAIN.test(text)) return text.length;
  // These are slow to build, so they wait for text that needs them.
  const wide = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60]/gu;
  const zeroWidth = /[\p{Mn}\p{Me}\u200b-\u200d\ufeff]/gu;
  return [...text.replace(zeroWidth, "").replace(wide, "  ")].length;
}
