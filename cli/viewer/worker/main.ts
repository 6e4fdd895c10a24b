/** The entry of each worker. One is told to index the file; the others get a player's calls. */
import { allowLargeRecords } from "../../../core/format/limits.ts";
import { addServedFonts } from "../../../conformance/browser/added_fonts.ts";
import { browserCodecs as codecs } from "../../../conformance/browser/codecs.ts";
import { FindingError } from "../../../core/base/finding.ts";
import type { HeaderRecord } from "../../../core/format/types.ts";
import { requestGpu } from "../../../gpu/device.ts";
import { fetchFrom } from "../held_files.ts";
import { type About, PATHS, type Reply, type Request, type WorkerCalls } from "../protocol.ts";
import { bytesOf, chunksOf } from "./given_file.ts";
import { Indexer } from "./indexer.ts";
import { Player } from "./player.ts";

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

const own: Pick<WorkerCalls, "start" | "index"> = {
  async start({ held, draws, ...settings }) {
    if (held) fetchFrom(held);
    profile = settings.profile;
    if (settings.largeRecords) allowLargeRecords();
    // An adapter that gives no device is as good as none.
    const [gpu] = await Promise.all([draws ? requestGpu().catch(() => undefined) : undefined, addServedFonts()]);
    player = new Player({ profile, codecs, gpu });
  },

  async index(file) {
    const indexer = new Indexer({ profile, codecs }, (progress) => reply({ progress }));
    await indexer.index(file ? bytesOf(file) : fetchCapture());
  },
};

function answer({ method, args }: Request): Promise<unknown> {
  const target = method in own ? own : player!;
  return Reflect.apply((target as WorkerCalls)[method], target, args);
}

scope.onmessage = ({ data: request }: MessageEvent<Request>) => {
  queue = queue.then(() => answer(request)).then(
    (result) => reply({ id: request.id, result }),
    (error: Error) => reply({ id: request.id, failure: error.message }),
  );
};
