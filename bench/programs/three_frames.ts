/** `three_frames.ts CAPTURE PIXELS [live|live-points]`: three.js with everything merged. It writes the last frame's raw pixels. */
import { playFrames, readCapture, WARM_UP_FRAMES } from "./frame_loop.ts";
import { playLive } from "./live_loop.ts";
import { ThreeScene } from "./three_scene.ts";

const [capture, pixels, mode] = Deno.args;
const scene = await ThreeScene.open(true);
const apply = scene.apply.bind(scene);
const records = readCapture(capture);
const { ms, last } = mode?.startsWith("live")
  ? await playLive(records, mode, { apply, submit: scene.submit.bind(scene), read: () => scene.read() })
  : await playFrames(records, WARM_UP_FRAMES, apply, (frame) => ({ done: scene.draw(frame) }));
await Deno.writeFile(pixels, last);
console.log(JSON.stringify({ ms }));
Deno.exit();
