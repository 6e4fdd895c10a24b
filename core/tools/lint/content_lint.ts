/** The checks that need codecs, which a `Validator` has none of: those of text and of a frame's images. */
import type { Finding } from "../../base/finding.ts";
import type { Codecs } from "../../base/image.ts";
import { hasImages } from "../../format/records/frame.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import { imageFaults } from "./image_faults.ts";
import { TextLint } from "./text_lint.ts";

export class ContentLint {
  readonly #text: TextLint;

  constructor(readonly codecs: Codecs) {
    this.#text = new TextLint(codecs);
  }

  /** Most records have nothing to check. They get no promise, and so cost no `await`. */
  check(record: CheckedRecord | undefined, applied: boolean): Promise<Finding[]> | undefined {
    const ofText = applied ? this.#text.check(record!) : undefined;
    if (record?.type !== "frame" || !hasImages(record)) return ofText;
    return Promise.all([ofText ?? [], imageFaults(record, this.codecs)]).then((lists) => lists.flat());
  }
}
