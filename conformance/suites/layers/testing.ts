import { nativeCodecs } from "../../../cli/codecs.ts";
import type { Client } from "../../../core/client.ts";
import type { FrameRecord } from "../../../core/format/types.ts";
import type { Frame } from "../../../core/render/frame/frame.ts";
import { resolveFrame } from "../../../core/render/resolve.ts";
import { clientWith } from "../../../core/render/layers/testing.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import { OBLIQUE, SIDE } from "./scenery.ts";

export function frameOf(client: Client, fields: Partial<FrameRecord> = {}): Promise<Frame> {
  return resolveFrame(client, { type: "frame", size: [SIDE, SIDE], camera: OBLIQUE, ...fields }, nativeCodecs);
}

export function resolved(records: object[], fields: Partial<FrameRecord>): Promise<Frame> {
  return frameOf(clientWith(...records), fields);
}

/** The frame with changes to each item of the layers whose names end in `suffix`. */
export function editItems(frame: Frame, edit: (item: Drawable) => Partial<Drawable>, suffix = ""): Frame {
  const edited = (items: readonly Drawable[]) => items.map((item) => ({ ...item, ...edit(item) }));
  const layers = frame.layers.map((each) => each.name.endsWith(suffix) ? { ...each, items: edited(each.items) } : each);
  return { ...frame, layers };
}
