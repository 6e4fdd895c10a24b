/// <reference lib="dom" />
/** Building the page. A string becomes a text node and nothing else, so what a file holds is never markup. */
import { printable } from "../../../core/base/words.ts";

export type Child = Node | string | false | undefined;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** The focus stays on the control with the same text or, if that is gone, on the parent. */
export function fill<Kind extends HTMLElement>(parent: Kind, ...children: Child[]): Kind {
  const focused = parent.isConnected && parent !== document.activeElement && parent.querySelector(":focus");
  const given = children.filter((child) => child !== false && child !== undefined);
  parent.replaceChildren(...given.map((child) => typeof child === "string" ? printable(child) : child));
  if (focused) {
    const nameOf = (control: Element) => control.ariaLabel ?? control.textContent;
    const twin = parent.querySelectorAll<HTMLElement>(focused.tagName).values().find((each) =>
      nameOf(each) === nameOf(focused)
    );
    (twin ?? Object.assign(parent, { tabIndex: -1 })).focus({ preventScroll: true });
  }
  return parent;
}

/** For text that a narrow page may cut short. */
export function fillWithTitle(id: string, text: string): void {
  fill(byId(id), text).title = text;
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

/** A message, in which backticks stand around code. */
export function worded(message: string): Child[] {
  return message.split(/`([^`]+)`/).map((part, at) => at % 2 ? element("code", "", part) : part);
}

/** Shows a message over the picture, until it is closed or none is given. */
export function showBanner(id: "advice" | "failure", message: string | undefined): void {
  const close = link(() => showBanner(id, undefined), "close");
  fill(byId(id), element("span", "", ...worded(message ?? "")), close).hidden = message === undefined;
}

/** Runs `action` when its key differs from the last, so that unchanged parts keep their focus and selection. */
export function whenChanged(): (key: unknown, action: () => void) => void {
  let last: string | undefined;
  return (key, action) => {
    if (last !== (last = JSON.stringify(key))) action();
  };
}
