/// <reference lib="dom" />
/** All that joins the overlay library to the game: its raycast, the pointer, the pass and bug reports. */
import { attachPointer, Client, type FrameRecord, RecordingPass, requestGpu, resolveFrame } from "@overlay/overlay";
import { browserCodecs as codecs } from "@overlay/overlay/browser-codecs";
import { Builder } from "./builder.ts";
import { createIsland } from "./island.ts";
import { createView } from "./view.ts";

const canvas = document.querySelector("canvas")!;
const say = (text: string) => document.querySelector("#status")!.textContent = text;
addEventListener("error", ({ message }) => say(message));

const gpu = await requestGpu();
if (!gpu) throw new Error("This browser has no WebGPU.");
const { device } = gpu;
const world = createIsland();
const view = await createView(canvas, device, world);

const client = new Client({ raycast: (ray) => world.raycast(ray) });
client.apply({ type: "header", edges: "smooth" });
const overlays = new RecordingPass(device, { client, codecs });
const builder = new Builder(client, world);
attachPointer(client, canvas);

const ACTIONS: Record<string, () => void> = {
  escape: () => builder.letGo(),
  delete: () => builder.erase(),
  backspace: () => builder.erase(),
  z: () => builder.undo(),
  b: () => saveReport().catch(reportError),
};
/** They wait for the next tick, so that the overlays never change while a frame is being drawn. */
const keys: string[] = [];
addEventListener("keydown", ({ key, repeat }) => repeat || keys.push(key.toLowerCase()));

async function saveReport(): Promise<void> {
  say("Saving…");
  const { bytes, frames } = await overlays.save();
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/gzip" }));
  Object.assign(document.createElement("a"), { href, download: "bug-report.jsonl.gz" }).click();
  URL.revokeObjectURL(href);
  say(`Saved ${frames} frames in ${(bytes.length / 1e6).toFixed(1)} MB. Open the file with \`overlay view\`.`);
  addEventListener("pointerdown", () => say(""), { once: true });
}

while (true) {
  await new Promise(requestAnimationFrame);
  client.editor.closeTick();
  builder.update();
  for (const key of keys.splice(0)) ACTIONS[key]?.();
  view.update();

  const { matrixWorldInverse, projectionMatrix } = view.camera;
  const record: FrameRecord = {
    type: "frame",
    size: [canvas.width, canvas.height],
    pixel_ratio: devicePixelRatio,
    camera: { view: matrixWorldInverse.elements, projection: projectionMatrix.elements, clip: "forward" },
  };
  const { applied, findings } = client.apply(record);
  if (!applied) throw new Error(findings[0].message);
  const frame = await resolveFrame(client, record, codecs);

  const encoder = device.createCommandEncoder();
  overlays.encode(encoder, frame, view.render());
  device.queue.submit([encoder.finish()]);
}
