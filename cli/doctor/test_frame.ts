import { judgePixels } from "../../conformance/oracle/judge.ts";
import { Client } from "../../core/client.ts";
import type { FrameRecord } from "../../core/format/types.ts";
import type { Renderer } from "../../core/render/frame/frame.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { nativeCodecs } from "../codecs.ts";
import type { Check } from "./check.ts";

const WALL = { type: "blocks", fill: [{ min: [-3, -1, -4], max: [-1, 0, -4], value: 1 }] };
/** A filled box half behind the wall, a line that passes the camera, and a label. */
const NODES = [
  { shape: { kind: "box", min: [-1, -1, -7], max: [1, 1, -5] }, style: { fill: "#3080ff60", depth: "xray" } },
  { shape: { kind: "segments", points: [[1, -1, -6], [1, -1, 6]] }, style: { color: "error", width: 4 } },
  { shape: { kind: "text", text: "overlay", center: [0, 2, -5] }, style: { depth: "always" } },
];
const FRAME: FrameRecord = { type: "frame", size: [256, 192], camera: { position: [0.3, 0.4, 0] } };

/** Draws a small frame that uses each pass, and has the oracle judge it. */
export async function drawTestFrame(renderer: Renderer): Promise<Omit<Check, "name">> {
  const client = new Client();
  for (const record of [WALL, { ops: NODES.map((node, id) => ({ op: "create", id, ...node })) }]) {
    const { applied, findings } = client.applyUnknown(record);
    if (!applied) throw new Error(`the test frame was refused: ${findings[0].message}`);
  }
  const frame = await resolveFrame(client, FRAME, nativeCodecs);
  const { wrong, pixels } = judgePixels(frame, await renderer.render(frame));
  const details = { renderer: renderer.description, pixels: pixels.length, wrong };
  if (wrong === 0) return { status: "ok", message: `${renderer.description} drew it as the rules require`, details };
  const message = `${renderer.description} drew ${wrong} of ${pixels.length} pixels wrong`;
  return { status: "failed", message, help: "update the driver; until then, pass `--renderer cpu`", details };
}
