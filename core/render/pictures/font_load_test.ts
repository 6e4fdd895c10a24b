// A file of its own, because the font is loaded once for each process.
import assert from "node:assert/strict";
import { nativeCodecs } from "../../../cli/codecs.ts";
import { Client, CpuRenderer, resolveFrame } from "../../../mod.ts";

const FRAME = { type: "frame", size: [64, 32], camera: {} };
const label = (id) => ({ op: "create", id, shape: { kind: "text", text: "Hi", center: [0, 0, -5] } });

Deno.test("a font that failed to load is asked for again by each frame that has text", async () => {
  const client = new Client();
  const offline = { ...nativeCodecs, font: () => Promise.reject(new Error("offline")) };
  const draw = async (codecs) => new CpuRenderer().render(await resolveFrame(client, FRAME, codecs));
  const isBlank = ({ data }) => data.every((byte, at) => at % 4 === 3 || byte === 0);

  client.submit("acme", [label(1)]);
  await assert.rejects(draw(offline), /offline/);
  await assert.rejects(draw(offline), /offline/);
  client.submit("acme", [{ op: "clear" }]);
  assert.ok(isBlank(await draw(offline)));

  client.submit("acme", [label(2)]);
  await assert.rejects(draw(offline), /offline/);
  // The second frame starts while the first is still loading the font.
  const pictures = await Promise.all([draw(nativeCodecs), draw(nativeCodecs)]);
  assert.deepEqual(pictures.map(isBlank), [false, false]);
});
