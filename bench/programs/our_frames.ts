/** `our_frames.ts CAPTURE PIXELS gpu|cpu`: the library, on checked records, with each frame read back. */
import { nativeCodecs } from "../../cli/codecs.ts";
import { Client } from "../../core/client.ts";
import type { Image } from "../../core/base/image.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { CpuRenderer } from "../../core/render/raster/cpu_renderer.ts";
import { requestGpu } from "../../gpu/device.ts";
import { GpuRenderer } from "../../gpu/renderer.ts";
import { playFrames, readCapture, WARM_UP_FRAMES } from "./frame_loop.ts";

const [capture, pixels, mode] = Deno.args;
const records = readCapture(capture);
const client = new Client();
const renderer = mode === "cpu" ? new CpuRenderer() : new GpuRenderer((await requestGpu())!);
const unused: Image[] = [];
const keep = (image: Image) => unused[unused.length] = image;
const { ms, last } = await playFrames(records, WARM_UP_FRAMES, (record) => client.apply(record), async (record) => {
  const frame = await resolveFrame(client, record, nativeCodecs);
  return { done: renderer.render(frame, { reuse: unused.pop() }).then(keep) };
});
await Deno.writeFile(pixels, last.data);
console.log(JSON.stringify({ ms }));
