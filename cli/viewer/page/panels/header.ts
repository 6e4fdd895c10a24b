/// <reference lib="dom" />
/** The file's name and size, and the ways to open another. */
import { counted } from "../../../../core/base/words.ts";
import type { Contents } from "../contents.ts";
import { byId, fillWithTitle, showBanner, whenChanged } from "../dom.ts";
import type { Session } from "../session.ts";

function statusOf({ frames, readable, unreadable, otherLines, isRead, screenshotsLeft }: Contents): string {
  const size = [
    frames > 0 || !isRead ? counted(frames, "frame") : "no frames",
    counted(readable + unreadable, "record") + (unreadable > 0 ? ` (${unreadable} unreadable)` : ""),
    ...otherLines > 0 ? [`${counted(otherLines, "other line")} passed over`] : [],
  ].join(", ");
  if (!isRead) return `${size} so far; reading…`;
  return screenshotsLeft > 0 ? `${size}; ${counted(screenshotsLeft, "screenshot")} left to judge…` : size;
}

/** Why the file as a whole shows nothing, if that is so. */
function adviceOf({ needsProfile, readable, isRead }: Contents): string | undefined {
  if (needsProfile) {
    return "The first records all fail for their spelling. If that is how the engine writes them, run " +
      "`overlay profile FILE > engine.json`, and view the file with `--profile engine.json`.";
  }
  if (isRead && readable === 0) return "Nothing in this file reads as a capture or an op log. Problems says why.";
}

export function bindHeader(session: Session, name: string, hasProfile: boolean, open: (file: File) => void): void {
  const { body } = document;
  const chooser = byId<HTMLInputElement>("chooser");
  const onNewAdvice = whenChanged();
  document.title = `${name} · overlay`;
  fillWithTitle("name", name);
  byId("profile").hidden = !hasProfile;
  session.panels.push(({ drawing }) => fillWithTitle("renderer", drawing.renderer));
  session.listeners.push(() => {
    fillWithTitle("status", statusOf(session.contents));
    const advice = adviceOf(session.contents);
    onNewAdvice(advice, () => showBanner("advice", advice));
    body.ariaBusy = String(session.isBusy);
  });

  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => chooser.files![0] && open(chooser.files![0]);
  body.ondragover = (event) => {
    if (!event.dataTransfer!.types.includes("Files")) return;
    event.preventDefault();
    body.classList.add("dropping");
  };
  body.ondragleave = () => body.classList.remove("dropping");
  body.ondrop = (event) => {
    const [file] = event.dataTransfer!.files;
    if (!file) return;
    event.preventDefault();
    open(file);
  };
}
