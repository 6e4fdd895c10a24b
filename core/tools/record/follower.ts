/**
 * A second client that follows a recording. Resolving a frame takes time, and meanwhile the program goes on changing
 * its own client; this one waits at the frame until the renderer has read it.
 */
import { checkRecord } from "../../format/check/check_record.ts";
import { Client } from "../../client.ts";
import type { FrameRecord } from "../../format/types.ts";
import type { Renderer } from "../../render/frame/frame.ts";
import type { Codecs, Image } from "../../base/image.ts";
import { resolveFrame } from "../../render/resolve.ts";

export class Follower {
  readonly #client = new Client();
  #turn: Promise<unknown> = Promise.resolve();

  constructor(leader: Client) {
    for (const record of leader.snapshot()) this.#client.apply(record);
  }

  /** Call it with each line that is recorded from now on. */
  follow(line: string): void {
    this.#turn = this.#turn.then(() => this.#client.accept(checkRecord(JSON.parse(line))));
  }

  /** Draws the frame on the last line that it was given. */
  async draw(frame: FrameRecord, renderer: Pick<Renderer, "render">, codecs: Codecs): Promise<Image> {
    const started = this.#turn.then(async () => {
      return { drawing: renderer.render(await resolveFrame(this.#client, frame, codecs)) };
    });
    this.#turn = started.catch(() => {});
    return await (await started).drawing;
  }
}
