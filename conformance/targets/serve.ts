/** This project's side of the target protocol, for `overlay target` and the browser target's page. */
import type { Checked } from "../../core/format/check/check_record.ts";
import type { Client } from "../../core/client.ts";
import { InFlight } from "../../core/base/in_flight.ts";
import type { Renderer } from "../../core/render/frame/frame.ts";
import type { Codecs } from "../../core/base/image.ts";
import { encodePicture } from "../../core/render/frame/recorded_images.ts";
import { respond } from "./local.ts";
import type { Reply } from "./target.ts";

const MOST_ANSWERS_IN_FLIGHT = 32;

/** What answering needs. `write` takes each answer as soon as it and those before it are ready. */
export interface Server {
  readonly client: Client;
  readonly renderer: Pick<Renderer, "render">;
  readonly codecs: Codecs;
  write(answer: Reply): void;
}

/** Answers records in order until they end. It reads on while frames are drawn, so that their waits overlap. */
export function serveProtocol(records: AsyncIterable<Checked>, server: Server): Promise<void> {
  const { client, renderer, codecs, write } = server;
  // A broken renderer must end this at once, though the input stays open and the other side is waiting.
  const broken = Promise.withResolvers<never>();

  async function answerAll(): Promise<void> {
    const inFlight = new InFlight<void>(MOST_ANSWERS_IN_FLIGHT);
    let written: Promise<void> = Promise.resolve();
    for await (const checked of records) {
      const { record } = checked;
      // The answer is our own, and so is the state, whatever result a capture recorded.
      if (record && "result" in record) delete record.result;
      const pending = await respond(client, checked, renderer, codecs);
      if (!pending) continue;
      const answer = Promise.resolve(pending.reply).then(async (reply) =>
        "image" in reply ? { result: await encodePicture(reply.image, codecs) } : reply
      );
      written = Promise.all([answer, written]).then(([reply]) => write(reply));
      written.catch(broken.reject);
      inFlight.add(written, record?.type === "frame" ? record.size[0] * record.size[1] : 0);
      while (inFlight.isFull) await inFlight.takeOldest();
    }
    await written;
  }

  return Promise.race([answerAll(), broken.promise]);
}
