/** From a moment of the file and the viewer's settings to the frame that is drawn, with how it departs from the file. */
import { FindingError } from "../../../core/base/finding.ts";
import type { FrameRecord, Size } from "../../../core/format/types.ts";
import type { Frame } from "../../../core/render/frame/frame.ts";
import type { Codecs } from "../../../core/base/image.ts";
import { resolveFrame } from "../../../core/render/resolve.ts";
import { NO_IMAGES } from "../../../core/format/records/frame.ts";
import { createCamera } from "../../../core/format/create_camera.ts";
import { cameraOf, fitted, type Orbit, OVERVIEW } from "../orbit.ts";
import { isOff, type Switch } from "../protocol.ts";
import { boundsOf, cameraLayer } from "./framing.ts";
import type { SceneFilter } from "./scene_filter.ts";
import type { Moment } from "./seeker.ts";

const OVERVIEW_SIZE: Size = [1280, 720];
const OVERVIEW_BACKGROUND = "#1b1f27";
/** The recorded camera is drawn this long, as a share of what the free one spans. */
const CAMERA_LENGTH = 0.12;

export interface Staged {
  readonly frame: Frame;
  /** Absent when the camera is the recorded one. */
  readonly orbit?: Orbit;
  readonly notes: readonly string[];
}

export async function stage(moment: Moment, orbit: Orbit | undefined, codecs: Codecs): Promise<Staged> {
  const { client, frame: record } = moment;
  if (!record) return await overview(moment, orbit, codecs);
  if (orbit) return await fromFreeCamera(moment, record, orbit, codecs);
  try {
    return { frame: await resolveFrame(client, record, codecs), notes: [] };
  } catch (error) {
    if (!(error instanceof FindingError)) throw error;
    const frame = await resolveFrame(client, { ...record, ...NO_IMAGES }, codecs);
    return { frame, notes: [`Drawn without its recorded colour and depth: ${error.message}.`] };
  }
}

async function overview({ client, source }: Moment, given: Orbit | undefined, codecs: Codecs): Promise<Staged> {
  const nodes = client.scene.nodes().filter((node) => node.visible);
  const subjects = nodes.length > 0 ? nodes : client.world.solids();
  const orbit = given ?? fitted(OVERVIEW, boundsOf(subjects), OVERVIEW_SIZE[0] / OVERVIEW_SIZE[1]);
  const camera = cameraOf(orbit, OVERVIEW_SIZE);
  const record: FrameRecord = { type: "frame", size: OVERVIEW_SIZE, background: OVERVIEW_BACKGROUND, camera };
  const note = `No usable frame gives a camera here, so this is the scene after line ${source.position.line} from ` +
    `a camera of the viewer's own.${nodes.length > 0 ? "" : " It has no visible nodes."}`;
  return { frame: await resolveFrame(client, record, codecs), orbit, notes: [note] };
}

async function fromFreeCamera({ client }: Moment, record: FrameRecord, orbit: Orbit, codecs: Codecs): Promise<Staged> {
  const moved = { ...record, camera: cameraOf(orbit, record.size), ...NO_IMAGES, chrome: null };
  const frame = await resolveFrame(client, moved, codecs);
  const recorded = createCamera(record.camera, record.size, client.settings.header.clip);
  const layers = [...frame.layers, cameraLayer(recorded, CAMERA_LENGTH * orbit.span)];
  const notes = ["Free camera. The white frustum is the recorded one."];
  if (record.color != null || record.depth != null) {
    const instead = frame.backdrop.solids.length > 0
      ? "the recorded world is drawn instead, and only it hides overlays"
      : "a plain background is drawn instead, and nothing hides overlays";
    notes.push(`The recorded colour and depth belong to the recorded camera: ${instead}.`);
  }
  if (record.chrome?.length) notes.push("The frame's own 2D chrome is left out.");
  return { frame: { ...frame, layers }, orbit, notes };
}

/** The frame less what is switched off. */
export function withoutHidden(frame: Frame, hidden: readonly Switch[], filter: SceneFilter): Frame {
  const owners = new Set(frame.scene.owners.keys().filter((name) => isOff(hidden, `owner:${name}`)));
  return {
    ...frame,
    scene: owners.size > 0 ? filter.without(frame.scene, owners) : frame.scene,
    layers: frame.layers.filter(({ name }) => !isOff(hidden, `layer:${name}`)),
    backdrop: isOff(hidden, "backdrop") ? { background: [0, 0, 0, 1], solids: [] } : frame.backdrop,
    postPass: isOff(hidden, "postPass") ? undefined : frame.postPass,
  };
}
