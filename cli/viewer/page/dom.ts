/// <reference lib="dom" />
/** Building the page. A string becomes a text node and nothing else, so what a file holds is never markup. */
import { printable } from "../../../core/base/words.ts";
import type { Quote, Remark } from "../protocol.ts";

export type Child = Node | string | false | undefined;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function fill<Kind extends HTMLElement>(parent: Kind, ...children: Child[]): Kind {
  const given = children.filter((child) => child !== false && child !== undefined);
  parent.replaceChildren(...given.map((child) => typeof child === "string" ? printable(child) : child));
  return parent;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), { className }), ...children);
}

/** A button that looks like a link. */
export function link(action: () => void, ...children: Child[]): HTMLButtonElement {
  return Object.assign(element("button", "link", ...children), { onclick: action });
}

export function setPressed(button: HTMLElement, isPressed: boolean): void {
  button.ariaPressed = String(isPressed);
}

export function quoted({ line, column, before, value, after }: Quote): HTMLElement {
  return element("code", "quote", element("b", "", `${line}:${column}`), before, element("mark", "", value), after);
}

export function remarked({ message, quote }: Remark): HTMLElement {
  return element("p", "dim", message, quote && quoted(quote));
}

/** Runs `action` when its key differs from the last, so that unchanged parts keep their focus and selection. */
export function whenChanged(): (key: unknown, action: () => void) => void {
  let last: string | undefined;
  return (key, action) => {
    if (last !== (last = JSON.stringify(key))) action();
  };
}
