/** three.js as an `exec:` target. */
import { stdin } from "node:process";
import { createInterface } from "node:readline";
import { serveEngine } from "@overlay/overlay/adapter";
import { draw } from "./draw.ts";
import { pick } from "./pick.ts";

await serveEngine({ clip: "reversed", blend: "linear", draw, pick }, createInterface({ input: stdin }));
