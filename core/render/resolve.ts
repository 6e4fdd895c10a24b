import type { FrameRecord } from "../format/types.ts";
import { createCamera } from "../format/create_camera.ts";
import { convertDepth } from "../base/math/clip.ts";
import { channelsOf } from "../base/math/color.ts";
import { Pictures } from "./pictures/pictures.ts";
import type { Frame, ImmediateContent } from "./frame/frame.ts";
import type { Codecs } from "../base/image.ts";
import { decodeDepth, decodePicture, decodeWords } from "./frame/recorded_images.ts";
import type { Camera } from "../base/math/camera.ts";
import type { State } from "../state/state.ts";

/**
 * What a frame is resolved from: a `Client`.
 * @internal
 */
export interface FrameSource extends Pick<State, "settings" | "theme" | "scene" | "world"> {
  /** Runs the layers. */
  readonly viewport: { emit(record: FrameRecord, camera: Camera): ImmediateContent };
}

/**
 * Turns a frame record that the client has accepted into what a renderer draws. Throws a `FindingError` if its recorded
 * colour or depth is wrong.
 */
export async function resolveFrame(client: FrameSource, record: FrameRecord, codecs: Codecs): Promise<Frame> {
  const [color, depth, objectIds] = await Promise.all([
    record.color == null ? undefined : decodePicture("color", record.color, record.size, codecs),
    record.depth == null ? undefined : decodeDepth(record.depth, record.size, codecs),
    record.object_ids == null ? undefined : decodeWords("object_ids", record.object_ids, record.size, codecs),
  ]);
  const camera = createCamera(record.camera, record.size, client.settings.header.clip, record.pixel_ratio);
  if (depth && camera.clip !== "reversed") {
    for (let at = 0; at < depth.length; at++) depth[at] = convertDepth(depth[at], camera.clip);
  }
  const { solids: meshes, ...immediate } = client.viewport.emit(record, camera);
  const blocks = color && depth ? [] : client.world.solids();
  const background = channelsOf(record.background ?? "#000000", "srgb");
  const pictures = Pictures.of(client.scene);
  const unloaded = await pictures.load(immediate.layers, codecs);
  return {
    ...immediate,
    findings: [...immediate.findings, ...unloaded],
    pictures,
    camera,
    scene: client.scene,
    theme: client.theme,
    look: client.settings.look,
    buckets: client.settings.buckets,
    backdrop: {
      background,
      color,
      depth,
      depthStep: record.pass?.depth_step ?? undefined,
      objectIds,
      solids: meshes.length > 0 ? blocks.concat(meshes) : blocks,
    },
  };
}
