/// <reference lib="dom" />
/** The file's name and size, and the ways to open another. */
import { counted } from "../../../../core/base/words.ts";
import type { Contents } from "../contents.ts";
import { byId, fill } from "../dom.ts";
import type { Session } from "../session.ts";

function statusOf({ frames, records, readable, isRead, screenshotsLeft }: Contents): string {
  const unreadable = records > readable ? ` (${records - readable} unreadable)` : "";
  const size = `${frames > 0 || !isRead ? counted(frames, "frame") : "no frames"}, ${
    counted(records, "record")
  }${unreadable}`;
  if (!isRead) return `${size} so far; reading…`;
  return screenshotsLeft > 0 ? `${size}; ${counted(screenshotsLeft, "screenshot")} left to judge…` : size;
}

/** For text that a narrow page may cut short. */
function fillWithTitle(id: string, text: string): void {
  fill(byId(id), text).title = text;
}

export function bindHeader(session: Session, name: string, hasProfile: boolean, open: (file: File) => void): void {
  const { body } = document;
  const chooser = byId<HTMLInputElement>("chooser");
  document.title = `${name} · overlay`;
  fillWithTitle("name", name);
  byId("profile").hidden = !hasProfile;
  session.panels.push(({ drawing }) => void fill(byId("renderer"), drawing.renderer));
  session.listeners.push(() => {
    fillWithTitle("status", statusOf(session.contents));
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
