/** `our_live.ts CAPTURE PIXELS live|live-points|live-recorded`: the library as a game uses it, from unchecked ops. */
import { nativeCodecs } from "../../cli/codecs.ts";
import { Readbacks } from "../../gpu/readback.ts";
import { Client } from "../../core/client.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { requestGpu } from "../../gpu/device.ts";
import { OverlayPass } from "../../gpu/overlay_pass.ts";
import { RecordingPass } from "../../gpu/recording_pass.ts";
import { readCapture } from "./frame_loop.ts";
import { type Lines, playLive } from "./live_loop.ts";

const [capture, pixels, mode] = Deno.args;
const { device } = (await requestGpu())!;
const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
const color = device.createTexture({ size: [1920, 1080], format: "rgba8unorm", usage });
const [client, readbacks] = [new Client(), new Readbacks(device)];
const pass = mode === "live-recorded"
  ? new RecordingPass(device, { client, codecs: nativeCodecs })
  : new OverlayPass(device);
let lines: Lines = [];
client.viewport.layers.add("bench:lines", (emit) => {
  if (lines instanceof Float32Array) emit.lines(lines, "#ffffff");
  else for (let at = 0; at < lines.length; at += 2) emit.line(lines[at], lines[at + 1], "#ffffff");
});

const { ms, last } = await playLive(readCapture(capture), mode, {
  apply: (record) => client.apply(record),
  async submit(record, given) {
    lines = given;
    client.apply(record);
    const frame = await resolveFrame(client, record, nativeCodecs);
    const encoder = device.createCommandEncoder();
    pass.encode(encoder, frame, { color, clear: [0, 0, 0, 1] });
    device.queue.submit([encoder.finish()]);
  },
  async read() {
    const encoder = device.createCommandEncoder();
    const read = readbacks.record(encoder, color);
    device.queue.submit([encoder.finish()]);
    return new Uint8Array(await read());
  },
});
await Deno.writeFile(pixels, last);
console.log(JSON.stringify({ ms }));
