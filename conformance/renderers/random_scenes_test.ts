import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Client } from "../../core/client.ts";
import { fuzzSettings } from "../../core/base/testing.ts";
import { assertAllowed, frameOf, litPixels, testOnBothRenderers } from "../oracle/testing.ts";
import { capture, HEIGHT, opFor, RECORDED, WIDTH } from "./random_scenes_testing.ts";

testOnBothRenderers("random scenes are drawn as the rules allow, also after edits", async (renderer) => {
  let [frames, framesWithContent] = [0, 0];
  const property = fc.asyncProperty(capture, async ({ blocks, steps, ...header }) => {
    const client = new Client();
    client.apply({ type: "header", ...header });
    client.apply({ type: "blocks", fill: blocks });
    for (const { edits, accent, immediate, camera, recorded } of steps) {
      for (const edit of edits) assert.equal(client.submit(edit.owner, [opFor(client, edit)]).answer, "ok");
      if (accent) client.apply({ type: "theme", tokens: { accent } });
      const backdrop = Object.fromEntries(recorded.map((half) => [half, RECORDED[half]]));
      const record = { type: "frame", size: [WIDTH, HEIGHT], camera, layers: { tool: immediate }, ...backdrop };
      const frame = await frameOf([record], client);
      const image = await renderer.render(frame);
      assertAllowed(frame, image);
      if (backdrop.color || blocks.length > 0) continue;
      frames++;
      if (litPixels(image).count > 0) framesWithContent++;
    }
  });
  await fc.assert(property, { ...fuzzSettings(80), endOnFailure: true });
  assert.ok(framesWithContent > frames / 2, `only ${framesWithContent} of ${frames} frames showed an overlay`);
});
