/// <reference lib="dom" />
/** The page's entry: it opens the page's own file, and then each that is dropped on it. */
import { fetchFrom } from "../held_files.ts";
import { type About, type HeldFiles, PATHS } from "../protocol.ts";
import { bindAddress } from "./address.ts";
import { showBanner } from "./dom.ts";
import { bindHeader } from "./panels/header.ts";
import { bindKeys } from "./panels/keys.ts";
import { linePanel } from "./panels/line.ts";
import { nodePanel } from "./panels/node.ts";
import { PicturePanel } from "./panels/picture.ts";
import { pixelPanel } from "./panels/pixel.ts";
import { problemsPanel } from "./panels/problems.ts";
import { bindSearch } from "./panels/search.ts";
import { switchesPanel } from "./panels/switches.ts";
import { bindTabs } from "./panels/tabs.ts";
import { bindTimeline } from "./panels/timeline.ts";
import { bindToolbar } from "./panels/toolbar.ts";
import { bindTransport } from "./panels/transport.ts";
import { Session } from "./session.ts";
import { fromHash } from "./state.ts";
import { endWorkers, startWorker } from "./workers.ts";

const showFailure = (message: string) => showBanner("failure", message);

/** Nothing in a page that a server sent. A long file is in several elements. */
function takeHeldFiles(): HeldFiles | undefined {
  const held = new Map<string, Blob>();
  for (const part of document.querySelectorAll<HTMLElement>("script[data-path]")) {
    const { path = "", type } = part.dataset;
    held.set(path, new Blob([held.get(path) ?? "", Uint8Array.fromBase64(part.textContent)], { type }));
    part.remove();
  }
  return held.size > 0 ? held : undefined;
}

/** Each file gets a fresh page and fresh workers, so nothing of the last one is left. */
async function open(file?: File): Promise<void> {
  endWorkers();
  current?.listeners.splice(0);
  if (file) {
    document.body = blankBody.cloneNode(true) as HTMLElement;
    history.replaceState(null, "", "#");
  }
  const settings = { ...about, held };
  const session = current = new Session(
    startWorker(script, { ...settings, draws: true }),
    startWorker(script, settings),
  );
  const picture = new PicturePanel(session);
  bindHeader(session, file?.name ?? about.name, about.profile !== undefined, open);
  for (const bind of [bindAddress, bindSearch, bindTabs, bindTimeline, bindTransport]) bind(session);
  for (const bind of [bindToolbar, bindKeys]) bind(session, picture);
  const panels = [switchesPanel, problemsPanel, linePanel, nodePanel, pixelPanel].map((panel) => panel(session));
  session.panels.push((shown) => picture.show(shown), ...panels);
  session.update(fromHash(location.hash));
  await startWorker(script, settings, (progress) => session.receive(progress)).index(file).catch(({ message }) => {
    const help = file || held ? "" : " Check that overlay view is still running.";
    showFailure(`The file was not read to its end (${message}).${help}`);
  });
}

addEventListener("error", ({ error }) => error && showFailure(`The viewer failed: ${error.message}`));
addEventListener("unhandledrejection", ({ reason }) => showFailure(`The viewer failed: ${reason.message}`));

const blankBody = document.body.cloneNode(true);
const held = takeHeldFiles();
if (held) fetchFrom(held);
const about: About = await (await fetch(PATHS.about)).json();
const script = held ? URL.createObjectURL(await (await fetch(PATHS.worker)).blob()) : PATHS.worker;
let current: Session | undefined;
await open();
