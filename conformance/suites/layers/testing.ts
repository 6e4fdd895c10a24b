import { nativeCodecs } from "../../../cli/codecs.ts";
import type { Client } from "../../../core/client.ts";
import type { FrameRecord } from "../../../core/format/types.ts";
import type { Frame } from "../../../core/render/frame/frame.ts";
import { resolveFrame } from "../../../core/render/resolve.ts";
import { clientWith } from "../../../core/render/layers/testing.ts";
import type { Drawable } from "../../../core/state/scene/drawable.ts";
import { OBLIQUE, SIDE } from "../kit/scenery.ts";
import type { Difference } from "../../../core/state/recorded/first_difference.ts";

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

type Fields = Record<string, unknown>;

/** Edits every object, at any depth of any record, whose `kind` or `type` is `name`. */
export function editing<Value = Fields>(name: string, edit: (value: Value) => unknown): Difference {
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    const { kind, type } = value as Fields;
    if (kind === name || type === name) edit(value as Value);
    Object.values(value).forEach(visit);
  };
  return { records: (records) => (visit(records), records) };
}
