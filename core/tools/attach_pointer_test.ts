/** Real mouse events, in Chromium. */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { bundleForBrowser } from "../../conformance/browser/bundle.ts";
import { serveOnLoopback, textResponse } from "../../conformance/browser/loopback.ts";
import { chromiumTest } from "../../conformance/testing.ts";

/** The canvas's content lies from 130,80 to 330,280 in the window, and has 400×400 pixels. */
const PAGE = `<link rel=icon href=data:,><body style="margin:0">
<canvas style="position:absolute; left:100px; top:50px; width:100px; height:100px; border:5px solid; padding:10px;
  transform:scale(2); transform-origin:0 0"></canvas>
<button style="position:absolute; left:130px; top:250px; width:30px; height:30px"></button>
<script type=module>
  import { attachPointer, Client } from "./mod.js";
  const client = window.client = new Client();
  window.detach = attachPointer(client, document.querySelector("canvas"));
  client.editor.setGizmo("mod", { id: 1, mode: "translate", snap: 1, size: 64 });
  client.apply({ type: "frame", size: [400, 400], pixel_ratio: 2, camera: { position: [0, 0, 10], ortho_height: 20 } });
  onkeydown = ({ key }) => key === "l" && document.body.requestPointerLock();
</script>`;

chromiumTest("one call feeds a page's pointer to the editor", async (executablePath) => {
  const library = await bundleForBrowser(new URL("../../mod.ts", import.meta.url));
  const server = serveOnLoopback((path) =>
    path ? textResponse(library, "text/javascript") : textResponse(PAGE, "text/html")
  );
  await using _ = { [Symbol.asyncDispose]: server.close };
  await using browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  const { mouse, keyboard } = page;
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(server.url);
  /** Closes a tick, and checks the named fields of its view, its events and where the gizmo is. */
  const expect = async (wanted) => {
    const seen = await page.evaluate(() => {
      const { editor, state: { editing } } = client;
      editor.closeTick();
      const events = editor.takeEvents("mod").events.map(({ kind, reason }) => reason ?? kind).join(" ");
      const x = editing.gizmos.snapshot()[0].transform?.translation[0] ?? 0;
      return { ...editor.pointerView("mod"), events, x, isLocked: editing.pointer.state.cursor === "locked" };
    });
    assert.deepEqual(Object.fromEntries(Object.keys(wanted).map((key) => [key, seen[key]])), wanted);
  };

  await mouse.move(140, 100);
  await keyboard.down("Shift");
  await expect({ cursor: [20, 40], modifiers: ["shift"], over_viewport: true });
  await keyboard.up("Shift");
  await mouse.down({ button: "right" });
  await mouse.down({ button: "middle" });
  await mouse.up({ button: "right" });
  await expect({ pressed: ["right", "middle"], released: ["right"], held: ["middle"], modifiers: [] });
  await mouse.up({ button: "middle" });
  await Promise.all([page.evaluate(() => new Promise((done) => onwheel = () => done())), mouse.wheel(3, -120)]);
  await expect({ wheel: [3, -120], held: [] });

  // What is pressed on the page's own button is not ours, even when it is dragged on to the canvas.
  await mouse.move(140, 260);
  await mouse.down();
  await expect({ cursor: null, pressed: [] });
  await mouse.move(200, 200);
  await mouse.up();
  await expect({ cursor: [140, 240], pressed: [], released: [] });

  // The X handle reaches this far only at a pixel ratio of 2. The drag goes on outside the canvas.
  await mouse.move(280, 180);
  await mouse.down();
  await mouse.move(380, 180);
  await expect({ events: "enter press drag", x: 10, cursor: [500, 200] });
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await mouse.up();
  await expect({ events: "lost leave", x: 0, held: [], released: ["left"] });

  await mouse.move(280, 180);
  await mouse.down();
  await mouse.move(300, 180);
  await page.evaluate(() => {
    const missedRelease = { isPrimary: true, button: -1, buttons: 0, clientX: 900, clientY: 180 };
    document.dispatchEvent(new PointerEvent("pointermove", missedRelease));
  });
  await mouse.up();
  await expect({ events: "enter press drag lost leave enter", x: 0, held: [] });

  await mouse.move(280, 180);
  await mouse.down();
  await mouse.move(300, 180);
  await mouse.up();
  await mouse.move(10, 10);
  await expect({ events: "press drag release leave", x: 2, cursor: null });

  await keyboard.press("l");
  await page.waitForFunction(() => client.state.editing.pointer.state.cursor === "locked");
  await mouse.down({ button: "right" });
  await expect({ isLocked: true, pressed: ["right"] });
  await page.evaluate(() => detach());
  await mouse.down();
  await expect({ held: [], pressed: [], released: ["right"] });
  assert.deepEqual(errors, []);
});
