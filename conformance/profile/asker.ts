/** Asks a target single questions, for `overlay profile --target`. */
import { FindingError } from "../../core/base/finding.ts";
import type { Codecs, Image } from "../../core/base/image.ts";
import type { HeaderRecord } from "../../core/format/types.ts";
import { decodePicture } from "../../core/render/frame/recorded_images.ts";
import type { CaseFrame, CaseRecord } from "../case.ts";
import { quote } from "../quote.ts";
import { captureOf, questionsOf } from "../run/prepare.ts";
import type { Reply, Target } from "../targets/target.ts";
import { accepted } from "../suites/kit/records.ts";

/** The target's answers fit no value of a setting. */
export class Undecided extends Error {}

export class Asker {
  constructor(readonly target: Target, readonly codecs: Codecs, readonly profile: HeaderRecord) {}

  /** Throws {@linkcode Undecided} if the target dies or falls silent. */
  async replies(records: readonly CaseRecord[]): Promise<readonly Reply[]> {
    const { replies, death } = await this.target.run(questionsOf(await captureOf(records, this.codecs, this.profile)));
    if (death) throw new Undecided(`the target ${death}`);
    return replies;
  }

  async supports(records: readonly CaseRecord[]): Promise<boolean> {
    return !(await this.replies(records)).some((reply) => "unsupported" in reply);
  }

  async verdict(ops: readonly unknown[]): Promise<unknown> {
    const [reply] = await this.replies([{ type: "batch", owner: "acme:first", ops }]);
    if ("unsupported" in reply) throw new Undecided(`it takes no such batch: ${reply.unsupported}`);
    return "result" in reply && reply.result;
  }

  /** The picture of some ops. Throws {@linkcode Undecided} if there is none. */
  async picture(ops: readonly unknown[], frame: CaseFrame): Promise<Image> {
    const [, reply] = await this.replies([accepted(...ops), frame]);
    if ("unsupported" in reply) throw new Undecided(`it draws no such frame: ${reply.unsupported}`);
    if ("image" in reply) return reply.image;
    if (typeof reply.result !== "string") throw new Undecided(`it answered a frame with ${quote(reply.result)}`);
    return await decodePicture("result", reply.result, frame.size, this.codecs).catch((error) => {
      throw error instanceof FindingError ? new Undecided(error.finding.message) : error;
    });
  }
}
