/** Babylon.js as a `browser:` target: WebGL2, with forward depth and the canvas's own MSAA. */
import { serveEngineInPage } from "@overlay/overlay/adapter";
import { BabylonDrawer } from "./draw.ts";
import { pick } from "./pick.ts";

serveEngineInPage(() => {
  const drawer = new BabylonDrawer();
  return {
    clip: "forward",
    blend: "srgb",
    draw: (frame) => drawer.draw(frame),
    pick: (ray, boxes) => pick(drawer.scene, ray, boxes),
  };
});
