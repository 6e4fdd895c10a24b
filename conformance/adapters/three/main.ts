/**
 * three.js as an `exec:` target, and the worked example of an adapter: read a line, act on it, write a line.
 *
 * three.js has no op log, so this project's `Client` keeps the scene and answers batches. Every pixel and every hit is
 * three.js's own.
 */
import process from "node:process";
import { createInterface } from "node:readline";
import { Client } from "../../../core/client.ts";
import type { CaptureRecord } from "../../../core/format/types.ts";
import { encodePicture } from "../../../core/render/frame/recorded_images.ts";
import { resolveFrame } from "../../../core/render/resolve.ts";
import { browserCodecs } from "../../browser/codecs.ts";
import { asks, type Reply } from "../../targets/target.ts";
import { ThreeDrawer } from "./draw.ts";
import { pick } from "./pick.ts";

const client = new Client();
const drawer = await ThreeDrawer.open();
let hasBlocks = false;

async function answer(record: CaptureRecord): Promise<Reply | undefined> {
  const outcome = client.apply(record);
  if (record.type === "header" || record.type === "blocks") hasBlocks = record.type === "blocks";
  if (!asks(record.type)) return undefined;
  if (record.type === "batch") return { result: outcome.answer ?? "invalid" };
  if (!outcome.applied) return { unsupported: outcome.findings[0].message };
  if (record.type === "raycast") {
    return hasBlocks ? { unsupported: "three.js has no voxel world" } : { result: pick(client.scene, record) };
  }
  if (record.type !== "frame") return { unsupported: `three.js has nothing like a ${record.type} record` };
  if (record.camera.view) return { unsupported: "the adapter takes a camera's pose and lens, not its matrices" };
  if (client.settings.blend === "srgb") return { unsupported: "three.js blends in linear light" };
  const frame = await resolveFrame(client, record, browserCodecs);
  if (frame.backdrop.solids.length > 0) return { unsupported: "three.js has no voxel world" };
  return { result: await encodePicture(await drawer.draw(frame, record.camera), browserCodecs) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await answer(JSON.parse(line));
  if (reply) console.log(JSON.stringify(reply));
}
