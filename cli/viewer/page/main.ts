/// <reference lib="dom" />
/** The page's entry: it starts the workers, and ties the panels to the session. */
import { describeCompared } from "../../../core/state/recorded/tally.ts";
import { counted } from "../../../core/base/words.ts";
import { type About, PATHS } from "../protocol.ts";
import type { Contents } from "./contents.ts";
import { byId, fill, link } from "./dom.ts";
import { bindButtons, bindKeys } from "./panels/controls.ts";
import { nodePanel, pixelPanel } from "./panels/inspector.ts";
import { picturePanel } from "./panels/picture.ts";
import { problemsPanel } from "./panels/problems.ts";
import { switchesPanel } from "./panels/switches.ts";
import { timeline } from "./panels/timeline.ts";
import { Session, type Shown } from "./session.ts";
import { fromHash, toHash } from "./state.ts";
import { indexFile, startPlayer } from "./workers.ts";

/** Browsers refuse to change the address more than a few times a second. */
const ADDRESS_DELAY_MS = 300;

function statusOf({ frames, readable, isRead, screenshotsLeft, compared }: Contents): string {
  const size = `${frames > 0 || !isRead ? counted(frames, "frame") : "no frames"}, ${counted(readable, "record")}`;
  if (!isRead) return `${size} so far; reading…`;
  if (screenshotsLeft > 0) return `${size}; ${counted(screenshotsLeft, "screenshot")} left to judge…`;
  return [size, describeCompared(compared) ?? []].flat().join("; ");
}

function showCaptions({ step, drawing: { renderer, line, hasScreenshot } }: Shown): void {
  fill(byId("renderer"), renderer);
  fill(byId("place"), `${session.contents.unit} ${step} is at line ${line}`);
  if (hasScreenshot || session.state.picture !== "replay") byId("pictures").hidden = false;
}

function showFailure(message: string): void {
  const banner = byId("failure");
  fill(banner, message, " ", link(() => banner.hidden = true, "close")).hidden = false;
}

addEventListener("error", ({ error }) => error && showFailure(`The viewer failed: ${error.message}`));
addEventListener("unhandledrejection", ({ reason }) => showFailure(`The viewer failed: ${reason.message}`));

const about: About = await (await fetch(PATHS.about)).json();
document.title = `${about.name} · overlay`;
fill(byId("name"), about.name);

let addressTimer: ReturnType<typeof setTimeout> | undefined;
const session: Session = new Session(startPlayer(), fromHash(location.hash), () => {
  updateButtons();
  updateTimeline();
  fill(byId("status"), statusOf(session.contents));
  document.body.ariaBusy = String(session.isBusy);
  addressTimer ??= setTimeout(() => {
    addressTimer = undefined;
    history.replaceState(null, "", toHash(session.state));
  }, ADDRESS_DELAY_MS);
});
const [updateButtons, updateTimeline] = [bindButtons(session), timeline(session)];
session.panels.push(
  picturePanel(session),
  showCaptions,
  switchesPanel(session),
  problemsPanel(session),
  pixelPanel(session),
  nodePanel(session),
);
bindKeys(session);
addEventListener("hashchange", ({ newURL }) => session.update(fromHash(new URL(newURL).hash)));
// This opens the renderer while the first records are read.
session.player.add({ blocks: [], checkpoints: [] });
session.update({});
await indexFile((progress) => session.receive(progress)).catch(({ message }) => {
  showFailure(`The file was not read to its end (${message}). Is \`overlay view\` still running?`);
});
