/// <reference lib="dom" />
/** Why the chosen node can or cannot be seen, or else the chosen owner's nodes. */
import { counted } from "../../../../core/base/words.ts";
import type { NodeRef } from "../../../../core/tools/names.ts";
import { isOff, type Spot, type View } from "../../protocol.ts";
import { byId, type Child, element, link, worded } from "../dom.ts";
import type { Panel, Session, Shown } from "../session.ts";
import { heading, json, lazily, others, quoted } from "./parts.ts";

const MAX_IDS_LISTED = 200;

export function nodePanel(session: Session): Panel {
  const { contents, explainer } = session;
  const show = lazily(byId("node"));
  const close = () => session.update({ chosen: undefined });
  const lineLink = (spot: Spot) => link(() => session.goToLine(spot), `line ${spot.line}`);

  async function listIds(view: View, owner: string): Promise<Child[]> {
    const live = new Set(await explainer.ids(view, owner));
    const absent = [...contents.owners.get(owner)?.ids.difference(live) ?? []].sort((a, b) => a - b);
    const list = (title: string, ids: number[]) => {
      const links = ids.slice(0, MAX_IDS_LISTED).map((id) =>
        link(() => session.update({ chosen: { owner, id } }), String(id))
      );
      return [
        element("h3", "", title),
        element("p", "list", ...links, ids.length === 0 && "None.", others(ids.length - links.length)),
      ];
    };
    return [
      heading("Nodes of", owner, close),
      ...list("Live here", [...live]),
      ...list("Refused, removed or still to come", absent),
    ];
  }

  async function explain({ view, step, outline }: Shown, name: NodeRef): Promise<Child[]> {
    const { verdict, reasons, history, fields } = await explainer.node(view, name);
    const owner = link(() => session.update({ chosen: { owner: name.owner } }), name.owner);
    const dashes = outline?.isLive ? ". White dashes mark it." : ". Pink dashes mark where it would be.";
    const where = `in ${contents.unit} ${step}${view.orbit ? ", from the free camera" : ""}`;
    return [
      heading("Node", element("span", "", owner, `/${name.id}`), close),
      element("p", "verdict", `It ${verdict} ${where}.`),
      isOff(view.hidden, `owner:${name.owner}`) &&
      element("p", "dim", "That is with its owner, which is switched off."),
      ...reasons.map(({ cause, message, help, spots }) =>
        element(
          "div",
          "reason",
          element("p", "", element("b", "", `${cause}: `), ...worded(message)),
          spots.length > 0 && element("p", "list", element("span", "dim", "See"), ...spots.map(lineLink)),
          help !== undefined && element("p", "dim", "Help: ", ...worded(help)),
        )
      ),
      outline &&
      element("p", "", link(() => session.fitCamera(), "Bring it into sight"), element("span", "dim", dashes)),
      history.length > 0 && element("h3", "", "History"),
      ...history.flatMap(({ message, frame, quote, refusal, skipped }) => [
        skipped !== undefined && element("p", "dim", `… ${counted(skipped, "more op")}`),
        element(
          "p",
          refusal ? "event refusal" : "event",
          lineLink(quote),
          contents.frames > 0 && `, before frame ${frame}`,
          ": ",
          ...worded(message),
          quoted(session, quote),
        ),
      ]),
      fields.length > 0 && element("h3", "", "Now"),
      ...fields.map(([key, value]) => element("code", "quote", element("b", "", key), ...json(value))),
    ];
  }

  return (shown) => {
    const { chosen } = session.state;
    show(chosen ? [chosen, shown.view, contents.isRead] : null, async () => {
      if (!chosen) {
        return [element("p", "dim", "Search for a node, or choose one from an owner, a pixel or a problem.")];
      }
      return await (chosen.id === undefined ? listIds(shown.view, chosen.owner) : explain(shown, chosen));
    });
  };
}
