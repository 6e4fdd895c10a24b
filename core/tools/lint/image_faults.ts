import { type Finding, findingOf } from "../../base/finding.ts";
import type { FrameRecord } from "../../format/types.ts";
import type { Codecs } from "../../base/image.ts";
import { decodeDepth, decodePicture, decodeWords } from "../../render/frame/recorded_images.ts";

/** What is wrong with a frame's recorded images, short of decoding its PNGs: of those, only the header is read. */
export async function imageFaults(
  { color, depth, object_ids, result, size }: FrameRecord,
  codecs: Codecs,
): Promise<Finding[]> {
  const headersOnly: Codecs = {
    ...codecs,
    decodePng: () => Promise.resolve({ width: 0, height: 0, data: new Uint8Array() }),
  };
  const outcomes = await Promise.allSettled([
    color != null && decodePicture("color", color, size, headersOnly),
    depth != null && decodeDepth(depth, size, codecs),
    object_ids != null && decodeWords("object_ids", object_ids, size, codecs),
    result != null && decodePicture("result", result, size, headersOnly),
  ]);
  return outcomes.filter((outcome) => outcome.status === "rejected").map(({ reason }) => findingOf(reason));
}
