/// <reference lib="dom" />
/** The owners, layers and stages that can be switched off. */
import { counted } from "../../../../core/base/words.ts";
import type { Drawing, Switch } from "../../protocol.ts";
import { byId, type Child, element, fill, link, whenChanged } from "../dom.ts";
import type { Panel, Session } from "../session.ts";
import { toggled } from "../state.ts";

const MAX_ROWS = 500;

export function switchesPanel(session: Session): Panel {
  const onNewRows = whenChanged();
  /** Rows outlive a change of their counts, or none could be clicked while the file plays. */
  const rows = new Map<Switch, { box: HTMLInputElement; tally: HTMLElement }>();

  function row(key: Switch, name: string, label: Child = element("span", "", name)): HTMLElement {
    const box = Object.assign(element("input", ""), { type: "checkbox", ariaLabel: name });
    box.onchange = () => session.update({ hidden: toggled(session.state.hidden, key) });
    const tally = element("span", "dim");
    rows.set(key, { box, tally });
    return element("label", "switch", box, label, tally);
  }

  function section<Item>(title: string, items: readonly Item[], rowOf: (item: Item) => HTMLElement): Child {
    const more = items.length > MAX_ROWS && element("p", "dim", `and ${counted(items.length - MAX_ROWS, "other")}`);
    return items.length > 0 &&
      element("section", "", element("h2", "", title), ...items.slice(0, MAX_ROWS).map(rowOf), more);
  }

  function build({ owners, layers, hasPostPass }: Drawing): void {
    const stages: [Switch, string][] = [["backdrop", "Backdrop and its depth"]];
    if (hasPostPass) stages.push(["postPass", "Outline and 2D chrome"]);
    const ownerRow = (owner: string) =>
      row(`owner:${owner}`, owner, link(() => session.update({ chosen: { owner } }), owner));
    rows.clear();
    fill(
      byId("switches"),
      section("Owners", owners, ([owner]) => ownerRow(owner)),
      section("Layers", layers, ([name]) => row(`layer:${name}`, name)),
      section("Stages", stages, ([key, name]) => row(key, name)),
    );
  }

  return ({ drawing }) => {
    const { owners, layers, hasPostPass } = drawing;
    onNewRows([owners.map(([name]) => name), layers.map(([name]) => name), hasPostPass], () => build(drawing));
    for (const [key, { box }] of rows) box.checked = !session.state.hidden.includes(key);
    for (const [kind, list] of [["owner", owners], ["layer", layers]] as const) {
      for (const [name, count] of list.slice(0, MAX_ROWS)) fill(rows.get(`${kind}:${name}`)!.tally, String(count));
    }
  };
}
