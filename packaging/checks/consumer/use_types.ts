/** What a user types. It is never run: it must compile, but for the marked lines, and an editor must explain its keys. */
import {
  type CaptureRecord,
  Client,
  type Hit,
  type Op,
  type OverlayEvent,
  type PointerView,
  type Shape,
  type Vec3,
  type Verdict,
} from "@overlay/overlay";
import type { Case } from "@overlay/overlay/conformance";

const client = new Client();
const corner = [1, 1, 1] as const;

export const verdict: Verdict = client.submit("acme", [
  { op: "create", id: 1, shape: { kind: "box", min: [0, 0, 0], max: corner }, style: { width: 3, depth: "xray" } },
  { op: "set_shape", id: 1, shape: { kind: "text", text: "hi", size: 12 } },
  { op: "set_transform", id: 1, transform: { translation: corner, scale: corner } },
]).answer;
export const untyped: Verdict | undefined = client.apply({ owner: "acme", ops: [{ op: "clear" }] }).answer;
export const hit: Hit | null | undefined =
  client.apply({ type: "raycast", origin: corner, dir: corner, max: 9 }).answer;
export const view: PointerView | undefined = client.apply({ type: "pointer_view" }).answer;
export const nothing: undefined = client.apply({ type: "frame", size: [8, 8], camera: { fov_y: 60 } }).answer;
client.apply({ type: "viewport", display: { grid_spacing: 2 }, lights: [{ kind: "point", position: corner }] });
client.editor.input({ camera: { position: corner }, edges: [{ button: "left", down: true }] });

// Keys below this line need no explanation.

const frozen = {
  type: "batch",
  ops: [{ op: "create", id: 2, shape: { kind: "segments", points: [corner] } }],
} as const;
client.apply(frozen);
client.submit("acme", frozen.ops);
client.applyUnknown(JSON.parse("{}") as unknown);

export function describe(event: OverlayEvent): string {
  if (event.kind === "cancel") return event.reason.toUpperCase();
  if (event.kind === "click") return event.button + event.modifiers.join();
  // @ts-expect-error: the pointer enters with no button.
  if (event.kind === "enter") return event.button.toUpperCase();
  return String(event.transform?.translation);
}
client.editor.takeEvents("acme").events.map(describe);
client.apply({ type: "take_events" }).answer?.events.map(describe);

// @ts-expect-error: there is no such record.
client.apply({ type: "fram", size: [1, 1], camera: {} });
// @ts-expect-error: a key is misspelt.
client.apply({ type: "frame", sise: [1, 1], camera: {} });
// @ts-expect-error: an optional key is misspelt.
client.apply({ type: "frame", size: [1, 1], camera: {}, backgruond: "#000000" });
// @ts-expect-error: that is another record's key.
client.apply({ type: "theme", tokens: {}, owner: "acme" });
// @ts-expect-error: a key of a batch with no type is misspelt.
client.apply({ onwer: "acme", ops: [] });
// @ts-expect-error: a key deep within is misspelt.
client.apply({ ops: [{ op: "set_style", id: 1, style: { colour: "brass" } }] });
// @ts-expect-error: a value that nobody has checked has a door of its own.
client.apply(JSON.parse("{}") as unknown);
// @ts-expect-error: a batch does not answer with a hit.
export const missed: Hit | undefined = client.apply({ type: "batch", ops: [] }).answer;
// @ts-expect-error: a vector has three numbers.
export const vector: Vec3 = [1, 2];
// @ts-expect-error: there is no such op.
export const op: Op = { op: "destroy", id: 1 };
// @ts-expect-error: a box has a `max`.
export const box: Shape = { kind: "box", min: [0, 0, 0] };
// @ts-expect-error: there is no such field of view.
export const record: CaptureRecord = { type: "frame", size: [1, 1], camera: { fov_y: "wide" } };
// @ts-expect-error: a case has a name.
export const unnamed: Case = { rules: [], records: () => [] };
