/** Warns of text that the fonts cannot set. Nothing is loaded until a text has an unusual character. */
import { type Finding, type Path, within } from "../../base/finding.ts";
import type { Codecs } from "../../base/image.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import type { Wording } from "../../format/shapes/sprite.ts";
import { isText, isUsual, wordingsOf } from "../../format/shapes/sprites/text.ts";
import type { CreateOp, Shape } from "../../format/types.ts";
import { MissingGlyphs } from "../../render/pictures/text/missing.ts";
import { fonts } from "../../render/pictures/text/fonts.ts";

/** The texts of one shape of a record. */
interface Use {
  readonly path: Path;
  readonly subject: string;
  readonly wordings: readonly Wording[];
}

/** Finds the characters that would show as boxes, and the fonts that are named but not there. Each is told once. */
export class TextLint {
  readonly #codecs: Codecs;
  readonly #missing = new MissingGlyphs();

  /** The codecs give it the built-in fonts. */
  constructor(codecs: Codecs) {
    this.#codecs = codecs;
  }

  /** The warnings for a record that was applied. Without unusual text it gives no promise, so most cost no `await`. */
  check(record: CheckedRecord): Promise<Finding[]> | undefined {
    let uses: Use[] | undefined;
    if (record.type === "batch") {
      for (let at = 0; at < record.ops.length; at++) {
        const op = record.ops[at] as CreateOp;
        const wordings = op.shape && unusualWordings(op.shape);
        if (wordings) (uses ??= []).push({ path: ["ops", at, "shape"], subject: `node ${op.id}`, wordings });
      }
    } else if (record.type === "frame") {
      for (const [name, items] of Object.entries(record.layers ?? {})) {
        items.forEach(({ shape }, at) => {
          const wordings = unusualWordings(shape);
          if (wordings) {
            (uses ??= []).push({ path: ["layers", name, at, "shape"], subject: `layer "${name}"`, wordings });
          }
        });
      }
    }
    return uses && this.#warnings(uses);
  }

  async #warnings(uses: readonly Use[]): Promise<Finding[]> {
    const failure = await fonts.load(uses.flatMap((use) => use.wordings), this.#codecs);
    if (failure) throw failure;
    return uses.flatMap(({ path, subject, wordings }) =>
      this.#missing.in(wordings, subject).map((each) => within(path, each))
    );
  }
}

function unusualWordings(shape: Shape): Wording[] | undefined {
  const wordings = isText(shape) ? wordingsOf(shape) : undefined;
  return wordings?.every(isUsual) ? undefined : wordings;
}
