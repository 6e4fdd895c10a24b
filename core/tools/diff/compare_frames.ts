/** Compares two frames that are drawn from equal states, so that only their records can set them apart. */
import { findingOf } from "../../base/finding.ts";
import type { Image } from "../../base/image.ts";
import { differenceOf } from "../../base/plain_data.ts";
import { differenceInMeaning } from "../../format/check/normal_form.ts";
import { createCamera } from "../../format/create_camera.ts";
import { frame as frameSchema, IMAGE_FIELDS } from "../../format/records/frame.ts";
import type { FrameRecord, HeaderRecord } from "../../format/types.ts";
import { decodePicture, decodeValues } from "../../render/frame/recorded_images.ts";
import { rasterize } from "../../render/raster/cpu_renderer.ts";
import { resolveFrame } from "../../render/resolve.ts";
import { withoutResult } from "../record/portable.ts";
import { type Difference, differenceAt } from "./disagreement.ts";
import { comparePictures, type PictureDifference } from "./pictures.ts";
import type { Side } from "./side.ts";

/** What the rules draw for a frame, or its recorded screenshot. */
type PictureKind = "rules" | "screenshot";

export async function compareFrames(a: Side, b: Side): Promise<Difference | undefined> {
  const [left, right] = [a.frame, b.frame];
  if (!left || !right) return undefined;
  const given = differenceInMeaning(frameSchema, withoutResult(left), await likeFirst(left, right, a));
  if (!given && left.result == right.result) return undefined;
  const value = given ?? { path: ["result"], a: left.result, b: right.result };
  const difference = differenceAt("record", `frame ${a.step!.frame}`, value, [a.line, b.line]);
  if (!given && (left.result == null || right.result == null)) return difference;
  const picture = await pictureDifference(a, b, given ? "rules" : "screenshot");
  if (picture) return { ...difference, kind: given ? "picture" : "screenshot", picture };
  // Two screenshots may have the same pixels in other bytes.
  return given && difference;
}

/** How the pictures of the frames that two sides stand at differ, if both have one. */
export async function pictureDifference(a: Side, b: Side, kind: PictureKind): Promise<PictureDifference | undefined> {
  const [left, right] = [await pictureOf(a, kind), await pictureOf(b, kind)];
  return left && right && comparePictures(left, right, a.step!.frame!);
}

/** Nothing when the frame's images are wrong. */
async function pictureOf(
  { frame, client, codecs, step, reading }: Side,
  kind: PictureKind,
): Promise<Image | undefined> {
  try {
    if (frame && kind === "rules") return rasterize(await resolveFrame(client, frame, codecs));
    return frame?.result == null ? undefined : await decodePicture("result", frame.result, frame.size, codecs);
  } catch (error) {
    const finding = findingOf(error);
    reading.onError?.(step!.entry, finding);
  }
}

/** The second frame with no screenshot, and with the first one's camera and pictures where they mean the same. */
async function likeFirst(first: FrameRecord, second: FrameRecord, { client, codecs }: Side): Promise<FrameRecord> {
  const { clip } = client.settings.header;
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
