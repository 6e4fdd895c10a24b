/** three.js as an `exec:` target. */
import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { serveEngine } from "@overlay/overlay/adapter";
import { ThreeDrawer } from "./draw.ts";
import { pick } from "./pick.ts";

const drawer = await ThreeDrawer.open();
await serveEngine(
  { clip: "reversed", blend: "linear", draw: (frame) => drawer.draw(frame), pick },
  createInterface({ input: stdin }),
);
