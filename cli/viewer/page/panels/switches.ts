/// <reference lib="dom" />
/** The owners, layers and stages that can be switched off. */
import { compareOwners } from "../../../../core/state/scene/order.ts";
import { type Drawing, isOff, type Switch } from "../../protocol.ts";
import { byId, type Child, element, fill, link, setPressed, whenChanged } from "../dom.ts";
import type { Panel, Session } from "../session.ts";
import { toggled } from "../state.ts";
import { others } from "./parts.ts";

const MAX_ROWS = 500;

export function switchesPanel(session: Session): Panel {
  const { owners } = session.contents;
  const onNewRows = whenChanged();
  /** Rows outlive a change of their counts, or none could be clicked while the file plays. */
  const rows = new Map<Switch, { box: HTMLInputElement; tally: HTMLElement; only?: HTMLElement }>();

  function toggle(key: Switch): void {
    const { hidden } = session.state;
    const keys: Switch[] = [...hidden, ...rows.keys(), ...owners.keys().map((name) => `owner:${name}` as const)];
    const off = new Set(keys.filter((each) => !each.startsWith("but:") && isOff(hidden, each)));
    session.update({ hidden: toggled(key === "backdrop" ? hidden : [...off], key) });
  }

  function row(key: Switch, name: string, label: Child = element("span", "", name), only?: HTMLElement): HTMLElement {
    const box = Object.assign(element("input", ""), { type: "checkbox", ariaLabel: name, onchange: () => toggle(key) });
    const tally = element("span", "dim");
    rows.set(key, { box, tally, only });
    return element("label", "switch", box, label, tally, only);
  }

  function ownerRow(owner: string): HTMLElement {
    const only = Object.assign(element("button", "only", "only"), { ariaLabel: `Only ${owner}` });
    only.onclick = () => {
      const kept = session.state.hidden.filter((key) => key === "backdrop" || key === `but:${owner}`);
      session.update({ hidden: toggled<Switch>(kept, `but:${owner}`) });
    };
    return row(`owner:${owner}`, owner, link(() => session.update({ chosen: { owner } }), owner), only);
  }

  function section<Item>(title: string, items: readonly Item[], rowOf: (item: Item) => HTMLElement): Child[] {
    const listed = items.slice(0, MAX_ROWS).map(rowOf);
    return items.length > 0 ? [element("h3", "", title), ...listed, others(items.length - listed.length)] : [];
  }

  function build({ layers, hasPostPass }: Drawing): void {
    const stages: [Switch, string][] = [["backdrop", "Backdrop and its depth"]];
    if (hasPostPass) stages.push(["postPass", "Outline and 2D chrome"]);
    rows.clear();
    fill(
      byId("scene"),
      ...section("Owners", [...owners.keys()].sort(compareOwners), ownerRow),
      ...section("Layers", [...layers.keys()], (name) => row(`layer:${name}`, name)),
      ...section("Stages", stages, ([key, name]) => row(key, name)),
    );
  }

  return ({ drawing }) => {
    const { hidden } = session.state;
    onNewRows([owners.size, [...drawing.layers.keys()], drawing.hasPostPass], () => build(drawing));
    for (const [key, { box, tally, only }] of rows) {
      const name = key.slice(key.indexOf(":") + 1);
      box.checked = !isOff(hidden, key);
      if (key.startsWith("layer:")) fill(tally, String(drawing.layers.get(name)));
      if (!only) continue;
      const { refusals } = owners.get(name)!;
      fill(
        tally,
        `${drawing.owners.get(name) ?? 0} live`,
        refusals > 0 && element("span", "kind refusal", ` ${refusals} refused`),
      );
      setPressed(only, hidden.includes(`but:${name}`));
    }
  };
}
