/// <reference lib="dom" />
/** One line of the file, with all that its record did. */
import { byId, element } from "../dom.ts";
import type { Panel, Session } from "../session.ts";
import { findingsOf, heading, lazily, nodeLinks, quoted } from "./parts.ts";

export function linePanel(session: Session): Panel {
  const show = lazily(byId("line"));
  return () => {
    const { state: { line }, contents: { lines, isRead } } = session;
    const isReached = isRead || (line && line.line <= lines);
    show(line ? [line, isReached] : null, async () => {
      if (!line) return [element("p", "dim", "Search for a line's number, or follow a link in a node's history.")];
      const title = heading("Line", String(line.line), () => session.update({ line: undefined }));
      const report = await session.explainer.line(line);
      if (!report) return [title, element("p", "dim", isReached ? "It is in no record." : "It has not been read yet.")];
      return [
        title,
        element("p", "", report.headline),
        quoted(session, report.quote),
        nodeLinks(session, "It names", report.nodes),
        ...findingsOf(session, report),
      ];
    });
  };
}
