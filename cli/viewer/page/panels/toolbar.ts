/// <reference lib="dom" />
/** The buttons above and below the picture. */
import { counted } from "../../../../core/base/words.ts";
import { PICTURES } from "../../protocol.ts";
import { byId, fill, setPressed } from "../dom.ts";
import type { Session } from "../session.ts";
import type { PicturePanel } from "./picture.ts";

export function bindToolbar(session: Session, picture: PicturePanel): void {
  const actions = {
    "recorded": () => session.restoreCamera(),
    "free": () => session.moveCamera((orbit) => orbit),
    "fit": () => session.fitCamera(),
    "zoom-out": () => picture.stepZoom(-1),
    "zoom-in": () => picture.stepZoom(1),
    "scale": () => session.update({ zoom: undefined }),
    "previous-cluster": () => picture.stepCluster(-1),
    "next-cluster": () => picture.stepCluster(1),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
  for (const name of PICTURES) byId(name).onclick = () => session.update({ picture: name, orbit: undefined });

  session.panels.push(({ drawing }) => {
    if (drawing.hasScreenshot || session.state.picture !== "replay") byId("pictures").hidden = false;
  });
  session.listeners.push(() => {
    const { state: { orbit, picture: chosen }, clusters, contents } = session;
    fill(byId("recorded"), contents.unit === "frame" ? "Recorded" : "Overview");
    setPressed(byId("recorded"), !orbit);
    setPressed(byId("free"), Boolean(orbit));
    for (const name of PICTURES) setPressed(byId(name), name === (orbit ? "replay" : chosen));

    const at = picture.chosenCluster;
    const count = (at < 0 ? clusters : [clusters[at]]).reduce((sum, { count }) => sum + count, 0);
    fill(byId("cluster"), at >= 0 && `${at + 1} of ${clusters.length}: `, counted(count, "wrong pixel"));
    byId("clusters").hidden = clusters.length === 0;
  });
}
