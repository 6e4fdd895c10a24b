/** A template tag for HTML and XML. What is put into it stays text, unless it came from the tag too. */

// Markup's own characters, then those that XML forbids or that reorder text. Tabs and line ends are left alone.
const SPECIAL = /[&<>"']/g;
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Text that is already markup. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

export function markup(template: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(String.raw({ raw: template }, ...contents.map(render)));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join("");
  if (content === false || content === undefined) return "";
  return String(content)
    .replace(SPECIAL, (character) => `&#${character.charCodeAt(0)};`)
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
