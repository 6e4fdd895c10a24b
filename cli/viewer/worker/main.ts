/** The entry of both workers. One is told to index the file; the other gets the player's calls. */
import { addServedFonts } from "../../../conformance/browser/added_fonts.ts";
import { browserCodecs as codecs } from "../../../conformance/browser/codecs.ts";
import { FindingError } from "../../../core/base/finding.ts";
import { requestGpu } from "../../../gpu/device.ts";
import { type About, PATHS, type Reply, type Request } from "../protocol.ts";
import { Indexer } from "./indexer.ts";
import { Player } from "./player.ts";

const scope = globalThis as unknown as Pick<Worker, "postMessage" | "onmessage">;
const reply = (message: Reply) => scope.postMessage(message);

async function fetchAbout(): Promise<About> {
  return await (await fetch(PATHS.about)).json();
}

async function* fetchCapture(): AsyncGenerator<Uint8Array> {
  const reader = (await fetch(PATHS.capture)).body!.getReader();
  for (let next; !(next = await reader.read()).done;) yield next.value;
  const { damage } = await fetchAbout();
  if (damage) throw new FindingError(damage);
}

async function index(): Promise<void> {
  const { profile } = await fetchAbout();
  await new Indexer({ profile, codecs }, (progress) => reply({ progress })).index(fetchCapture());
}

async function openPlayer(): Promise<Player> {
  // An adapter that gives no device is as good as none.
  const [{ profile }, gpu] = await Promise.all([fetchAbout(), requestGpu().catch(() => undefined)]);
  return new Player({ profile, codecs, gpu });
}

let player: Promise<Player> | undefined;
let queue = Promise.resolve();
const fontsAdded = addServedFonts();

async function answer({ method, args }: Request): Promise<unknown> {
  await fontsAdded;
  if (method === "index") return await index();
  const opened = await (player ??= openPlayer());
  return await Reflect.apply(opened[method], opened, args);
}

scope.onmessage = ({ data: request }: MessageEvent<Request>) => {
  queue = queue.then(() => answer(request)).then(
    (result) => reply({ id: request.id, result }),
    (error: Error) => reply({ id: request.id, failure: error.message }),
  );
};
