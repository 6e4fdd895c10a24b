/**
 * The size of a bug report of one minute at 60 frames a second. The argument is a report of the example game, whose
 * last frame gives the size, the colour and the depth.
 */
import { browserCodecs as codecs } from "../../conformance/browser/codecs.ts";
import { decodeDepth, decodePicture } from "../../core/render/frame/recorded_images.ts";
import { Backdrop } from "../../gpu/backdrop.ts";
import { Client, eachRecord, type FrameRecord, RecordingPass, requestGpu, resolveFrame } from "../../mod.ts";

const FRAMES = 3600;
/** How many low bits of each channel are random, as with film grain, and how many boxes move on each frame. */
const SCENES = [[0, 10], [4, 10], [8, 10], [0, 100], [0, 300]];
/** Only these frames are drawn. The pictures of the rest would be written over. */
const isDrawn = (frame: number) => frame % 900 === 0 || frame === FRAMES - 1;

const { device } = (await requestGpu())!;
const text = (await Deno.open(Deno.args[0])).readable.pipeThrough(new DecompressionStream("gzip"));
const entries = await Array.fromAsync(eachRecord(text));
const shown = entries.findLast(({ type }) => type === "frame")!.record as FrameRecord;
const { size } = shown;
const color = await decodePicture("color", shown.color!, size, codecs);
const depth = await decodeDepth(shown.depth!, size, codecs);

function backdropOf(bits: number) {
  const data = color.data.map((level, at) => at % 4 === 3 ? level : level ^ Math.floor(Math.random() * 2 ** bits));
  return { background: [0, 0, 0, 1] as const, color: { ...color, data }, depth, solids: [] };
}

console.log(`${size.join("×")}\n\n| Random bits | Boxes | MB | Frames | With pictures |\n|---|---|---|---|---|`);
for (const [bits, boxes] of SCENES) {
  const [client, host] = [new Client(), new Backdrop(device)];
  const pass = new RecordingPass(device, { client, codecs });
  const [ids, shape] = [[...Array(boxes).keys()], { kind: "box", min: [0, 0, 0], max: [1, 1, 1] } as const];
  client.submit("acme:boxes", ids.map((id) => ({ op: "create", id, shape })));
  client.editor.setContexts({});
  for (let frame = 0; frame < FRAMES; frame++) {
    const sway = (phase: number) => 9 * Math.sin(frame / 97 + phase);
    client.editor.input({ cursor: [960 + 90 * sway(1), 540 + 50 * sway(2)] });
    client.editor.closeTick();
    client.editor.pointerView("acme:boxes");
    const transformOf = (id: number) => ({ translation: [sway(id), id % 10, sway(-id)] } as const);
    client.submit("acme:boxes", ids.map((id) => ({ op: "set_transform", id, transform: transformOf(id) })));
    const camera = { position: [sway(0), 9, 30 + sway(3)], look_at: [sway(4), 0, sway(5)] } as const;
    const record: FrameRecord = { type: "frame", size, camera };
    client.apply(record);
    if (!isDrawn(frame)) continue;
    const drawn = { ...await resolveFrame(client, record, codecs), backdrop: backdropOf(bits) };
    const encoder = device.createCommandEncoder();
    pass.encode(encoder, drawn, host.encode(encoder, drawn));
    device.queue.submit([encoder.finish()]);
  }
  const { bytes, frames, pictures } = await pass.save();
  console.log(`| ${[bits, boxes, (bytes.length / 1e6).toFixed(1), frames, pictures].join(" | ")} |`);
  pass.destroy();
  host.destroy();
}
