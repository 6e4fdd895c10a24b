/// <reference lib="dom" />
/** The search box. Only typing changes it, so it can be used while the file plays. */
import { counted } from "../../../../core/base/words.ts";
import { byId, element, fill, whenChanged } from "../dom.ts";
import { find, type Found } from "../find.ts";
import type { Session } from "../session.ts";

export function bindSearch(session: Session): void {
  const { contents } = session;
  const [field, list] = [byId<HTMLInputElement>("search"), byId("results")];
  let results: Found[] = [];
  let active = 0;

  function describe(found: Found): [name: string, kind: string] {
    if ("line" in found) return [`line ${found.line}`, ""];
    const { owner, id, isUnknown } = found;
    if (id === undefined) return [owner, `owner of ${counted(contents.owners.get(owner)!.ids.size, "node")}`];
    return [`${owner}/${id}`, !isUnknown ? "node" : contents.isRead ? "never created" : "not created so far"];
  }

  function choose(found: Found): void {
    byId("stage").focus();
    if ("line" in found) session.goToLine(found);
    else session.update({ chosen: { owner: found.owner, id: found.id } });
  }

  function option(found: Found, index: number): HTMLElement {
    const [name, kind] = describe(found);
    const item = element("li", "", element("span", "", name), element("span", "dim", kind));
    const ariaSelected = String(index === active);
    return Object.assign(item, { id: `result-${index}`, role: "option", ariaSelected, onclick: () => choose(found) });
  }

  function show(): void {
    const none = `No such node, owner or line${contents.isRead ? "" : " so far"}.`;
    fill(list, ...results.map(option), results.length === 0 && element("li", "dim", none));
    list.hidden = field.value.trim() === "" || document.activeElement !== field;
    field.ariaExpanded = String(!list.hidden);
    field.setAttribute("aria-activedescendant", `result-${active}`);
  }

  function search(): void {
    results = find(contents, field.value);
    if (active >= results.length) active = 0;
    show();
  }

  field.oninput = field.onfocus = () => (active = 0, search());
  field.onblur = show;
  // What was typed may be in a part of the file that is read later.
  const onMoreRead = whenChanged();
  session.listeners.push(() => list.hidden || onMoreRead([contents.records, contents.isRead], search));
  field.onkeydown = (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") byId("stage").focus();
    if (event.key === "Enter" && results[active]) choose(results[active]);
    if (!by || results.length === 0) return;
    event.preventDefault();
    active = (active + by + results.length) % results.length;
    show();
  };
  // The field keeps the focus, or the list would go before the click.
  list.onmousedown = (event) => event.preventDefault();
}
