/** The entry of each worker. One is told to index the file; the others get a player's calls. */
import { allowLargeRecords } from "../../../core/format/limits.ts";
import { addServedFonts } from "../../../conformance/browser/added_fonts.ts";
import { browserCodecs as codecs } from "../../../conformance/browser/codecs.ts";
import { FindingError } from "../../../core/base/finding.ts";
import type { HeaderRecord } from "../../../core/format/types.ts";
import { requestGpu } from "../../../gpu/device.ts";
import { fetchFrom } from "../held_files.ts";
import { type About, type HeldFiles, PATHS, type Reading, type Reply } from "../protocol.ts";
import { bytesOf, chunksOf } from "./given_file.ts";
import { Indexer } from "./indexer.ts";
import { Player } from "./player.ts";

export type WorkerSettings = Reading & { readonly held?: HeldFiles; readonly draws?: boolean };
export type WorkerCalls = typeof own & Player;

const scope = globalThis as unknown as Pick<Worker, "postMessage" | "onmessage">;
const reply = (message: Reply) => scope.postMessage(message);

let profile: HeaderRecord | undefined;
let player: Player | undefined;
let queue = Promise.resolve();

async function* fetchCapture(): AsyncGenerator<Uint8Array> {
  yield* chunksOf((await fetch(PATHS.capture)).body!);
  const { damage }: About = await (await fetch(PATHS.about)).json();
  if (damage) throw new FindingError(damage);
}

const own = {
  /** The first call to each worker. */
  async start({ held, draws, ...settings }: WorkerSettings): Promise<void> {
    if (held) fetchFrom(held);
    profile = settings.profile;
    if (settings.largeRecords) allowLargeRecords();
    // An adapter that gives no device is as good as none.
    const [gpu] = await Promise.all([draws ? requestGpu().catch(() => undefined) : undefined, addServedFonts()]);
    player = new Player({ profile, codecs, gpu });
  },

  /** Reads a file that the user gave, or else the page's own. */
  async index(file?: Blob): Promise<void> {
    const indexer = new Indexer({ profile, codecs }, (progress) => reply({ progress }));
    await indexer.index(file ? bytesOf(file) : fetchCapture());
  },
};

scope.onmessage = ({ data: [method, args] }: MessageEvent<[string, unknown[]]>) => {
  queue = queue.then(() => {
    const target = method in own ? own : player!;
    return Reflect.apply(Reflect.get(target, method), target, args);
  }).then((result) => reply({ result })).catch((error: Error) => reply({ failure: error.message }));
};
