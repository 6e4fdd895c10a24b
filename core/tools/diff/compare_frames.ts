/** Compares two frames that are drawn from equal states, so that only their records can set them apart. */
import { frame as frameSchema, IMAGE_FIELDS } from "../../format/records/frame.ts";
import type { FrameRecord, HeaderRecord } from "../../format/types.ts";
import type { Codecs } from "../../base/image.ts";
import { type Disagreement, disagreement } from "./disagreement.ts";
import { frameAt, type PictureDifference, pictureDifference } from "./pictures.ts";
import type { Side } from "./side.ts";
import { differenceOf, type ValueDifference } from "../../base/plain_data.ts";
import { createCamera } from "../../format/create_camera.ts";
import { decodeValues } from "../../render/frame/recorded_images.ts";
import { differenceInMeaning } from "../../format/check/normal_form.ts";
import { withoutResult } from "../record/portable.ts";

/** How two frames differ. */
export interface FrameDifference {
  readonly kind: "record" | "picture" | "screenshot";
  readonly differences: readonly Disagreement[];
  readonly picture?: PictureDifference;
}

export async function compareFrames(
  a: Side,
  b: Side,
  frame: number,
  codecs: Codecs,
): Promise<FrameDifference | undefined> {
  const [left, right] = [frameAt(a), frameAt(b)];
  if (!left || !right) return undefined;
  const listed = (difference: ValueDifference) => [disagreement(`frame ${frame}`, difference, [a.line, b.line])];
  const given = differenceInMeaning(
    frameSchema,
    withoutResult(left),
    await likeFirst(left, right, a.client.settings.header.clip, codecs),
  );
  if (given) {
    const picture = await pictureDifference(a, b, "rules", frame, codecs);
    return { kind: picture ? "picture" : "record", differences: listed(given), picture };
  }
  if (left.result == right.result) return undefined;
  const differences = listed({ path: ["result"], a: left.result, b: right.result });
  if (left.result == null || right.result == null) return { kind: "record", differences };
  const picture = await pictureDifference(a, b, "screenshot", frame, codecs);
  return picture && { kind: "screenshot", differences, picture };
}

/** The second frame with no screenshot, and with the first one's camera and pictures where they mean the same. */
async function likeFirst(
  first: FrameRecord,
  second: FrameRecord,
  clip: HeaderRecord["clip"],
  codecs: Codecs,
): Promise<FrameRecord> {
  const like = { ...withoutResult(second) };
  if (!differenceOf(cameraForm(first, clip), cameraForm(second, clip))) like.camera = first.camera;
  for (const key of IMAGE_FIELDS) {
    if (first[key] == null || like[key] == null || first[key] === second[key]) continue;
    const decode = (frame: FrameRecord) => decodeValues(key, frame, codecs);
    // An image that cannot be decoded differs, and is reported when the frame is drawn.
    const [one, other] = await Promise.all([first, second].map(decode)).catch(() => []);
    if (one && one.length === other.length && one.every((value, at) => value === other[at])) like[key] = first[key];
  }
  return like;
}

function cameraForm({ camera, size }: FrameRecord, clip: HeaderRecord["clip"]): unknown {
  const { clipFromEye, ...rest } = createCamera(camera, size, clip);
  return { ...rest, matrix: Array.from(clipFromEye, (value) => Math.round(value * 1e12)) };
}
