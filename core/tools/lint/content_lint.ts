/** The checks that need codecs, which a `Validator` has none of: those of text and of a frame's images. */
import { type Finding, findingOf } from "../../base/finding.ts";
import type { Codecs } from "../../base/image.ts";
import { hasImages, IMAGE_FIELDS } from "../../format/records/frame.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import { isText } from "../../format/shapes/sprites/text.ts";
import type { Scene } from "../../state/scene/scene.ts";
import { TextLint } from "./text_lint.ts";
import { decodeValues } from "../../render/frame/recorded_images.ts";
import type { CreateOp, FrameRecord } from "../../format/types.ts";

export class ContentLint {
  readonly #text: TextLint;

  constructor(readonly codecs: Codecs, readonly state: { readonly scene: Scene }) {
    this.#text = new TextLint(codecs);
  }

  /** Most records have nothing to check. They get no promise, and so cost no `await`. */
  check(record: CheckedRecord | undefined, applied: boolean): Promise<Finding[]> | undefined {
    const ofText = applied && this.#mayShowText(record!) ? this.#text.check(record!) : undefined;
    if (record?.type !== "frame" || !hasImages(record)) return ofText;
    return Promise.all([ofText ?? [], imageErrors(record, this.codecs)]).then((lists) => lists.flat());
  }

  /** Spares most batches a pass over all their ops. */
  #mayShowText(record: CheckedRecord): boolean {
    const { shaping } = this.state.scene.lastBatch;
    return record.type !== "batch" || shaping.some((at) => isText((record.ops[at] as CreateOp).shape));
  }
}

/** What is wrong with a frame's recorded images, short of decoding its PNGs: of those, only the header is read. */
async function imageErrors(record: FrameRecord, codecs: Codecs): Promise<Finding[]> {
  const decodePng = () => Promise.resolve({ width: 0, height: 0, data: new Uint8Array() });
  const given = IMAGE_FIELDS.filter((field) => record[field] != null);
  const outcomes = await Promise.allSettled(
    given.map((field) => decodeValues(field, record, { ...codecs, decodePng })),
  );
  return outcomes.filter((outcome) => outcome.status === "rejected").map(({ reason }) => findingOf(reason));
}
