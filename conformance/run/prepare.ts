/** Turns a case into a capture that stands alone, and a capture into what a target is sent. */
import type { HeaderRecord } from "../../core/format/types.ts";
import { getOrMake } from "../../core/base/get_or_make.ts";
import type { Codecs, Image } from "../../core/base/image.ts";
import { encodeDepth, encodePicture } from "../../core/render/frame/recorded_images.ts";
import { withoutResult } from "../../core/tools/record/portable.ts";
import { Settings } from "../../core/state/scene/settings.ts";
import type { CaseFrame, CaseRecord } from "../case.ts";
import { asks, type WireRecord } from "../targets/target.ts";

const encoded = new WeakMap<Image | Float32Array, Promise<string>>();

/** The records with a header first, the profile written into every header, and raw pixels encoded. */
export function captureOf(
  records: readonly CaseRecord[],
  codecs: Codecs,
  profile?: HeaderRecord,
): Promise<WireRecord[]> {
  const headed: readonly CaseRecord[] = records[0]?.type === "header" ? records : [{ type: "header" }, ...records];
  return Promise.all(headed.map((record) => {
    if (record.type === "header") return new Settings(profile, record).header;
    return record.type === "frame" ? withEncodedBackdrop(record, codecs) : record;
  }));
}

/** The records up to the last that asks for an answer. A target that died on a later one would fail the next case. */
export function questionsOf(capture: readonly WireRecord[]): WireRecord[] {
  return capture.slice(0, capture.findLastIndex(({ type }) => asks(type)) + 1).map((record) => {
    if (record.type !== "header") return withoutResult(record);
    // The list is for the runner, and a strict adapter refuses a setting that it does not know.
    const { unsupported: _, ...settings } = record;
    return settings;
  });
}

async function withEncodedBackdrop(frame: CaseFrame, codecs: Codecs): Promise<WireRecord> {
  const { probes: _, ...copy } = frame;
  for (const field of ["color", "depth"] as const) {
    const pixels = frame[field];
    if (pixels == null || typeof pixels === "string") continue;
    const encode = () => pixels instanceof Float32Array ? encodeDepth(pixels, codecs) : encodePicture(pixels, codecs);
    copy[field] = await getOrMake(encoded, pixels, encode);
  }
  return copy as WireRecord;
}
