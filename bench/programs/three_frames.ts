/** `three_frames.ts CAPTURE PIXELS`: three.js with everything merged. It writes the last frame's raw pixels. */
import { playFrames, readCapture, WARM_UP_FRAMES } from "./frame_loop.ts";
import { ThreeScene } from "./three_scene.ts";

const [capture, pixels] = Deno.args;
const scene = await ThreeScene.open(true);
const apply = scene.apply.bind(scene);
const { ms, last } = await playFrames(
  readCapture(capture),
  WARM_UP_FRAMES,
  apply,
  (frame) => ({ done: scene.draw(frame) }),
);
await Deno.writeFile(pixels, last);
console.log(JSON.stringify({ ms }));
Deno.exit();
