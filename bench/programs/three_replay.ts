/** `three_replay.ts CAPTURE DIR`: three.js, a node an object, to PNGs through sharp. */
import { join } from "node:path";
import sharp from "sharp";
import { playFrames, readCapture } from "./frame_loop.ts";
import { ThreeScene } from "./three_scene.ts";

const [capture, folder] = Deno.args;
const scene = await ThreeScene.open(false);
await Deno.mkdir(folder, { recursive: true });
await playFrames(readCapture(capture), 0, (record) => scene.apply(record), (frame, index) => ({
  done: scene.draw(frame).then((pixels) =>
    sharp(pixels, { raw: { width: 1920, height: 1080, channels: 4 } }).png({ compressionLevel: 1 })
      .toFile(join(folder, `frame-${String(index).padStart(6, "0")}.png`))
  ),
}));
Deno.exit();
