import assert from "node:assert/strict";
import { Client } from "./client.ts";
import { encodeDepth } from "./render/frame/recorded_images.ts";
import { resolveFrame } from "./render/resolve.ts";
import { explainPixel } from "./tools/explain/pixel.ts";

const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
/** With `near` at 1 and no far plane. */
const OPENGL = { view, projection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -2, 0] };
const REVERSED = { view, projection: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0] };
const RAW = { inflate: (bytes) => Promise.resolve(bytes), deflate: (bytes) => Promise.resolve(bytes) };

const frame = (camera) => ({ type: "frame", size: [8, 8], camera });
const RECORDS = [
  frame,
  (camera) => ({ type: "pointer_input", camera }),
  (camera) => ({ type: "viewport", cameras: [camera] }),
];
const rulesOf = ({ findings }) => findings.map(({ severity, rule }) => `${severity} ${rule}`);

Deno.test("a guessed clip and an upside-down projection each get one warning, in any record", () => {
  const vulkan = { ...OPENGL, projection: OPENGL.projection.with(5, -1) };
  for (const record of RECORDS) {
    const client = new Client();
    assert.deepEqual(rulesOf(client.apply(record(REVERSED))), []);
    const outcome = client.apply(record(OPENGL));
    assert.deepEqual([outcome.applied, rulesOf(outcome)], [true, ["warning camera-clip-guess"]]);
    assert.match(outcome.findings[0].help, /set `clip`/);
    assert.deepEqual(rulesOf(client.apply(record(vulkan))), ["warning camera-upside-down"]);
    assert.deepEqual(rulesOf(client.apply(record(vulkan))), []);
  }
});

Deno.test("a projection that goes against its clip is refused, every time", () => {
  for (const record of RECORDS) {
    const client = new Client({ profile: { type: "header", clip: "opengl" } });
    for (const camera of [REVERSED, { ...OPENGL, clip: "reversed" }]) {
      const outcome = client.apply(record(camera));
      assert.deepEqual([outcome.applied, rulesOf(outcome)], [false, ["error camera-clip"]]);
    }
    for (const camera of [OPENGL, { ...REVERSED, clip: "reversed" }]) {
      assert.deepEqual(rulesOf(client.apply(record(camera))), []);
    }
  }
});

Deno.test("a snapshot keeps a profile's clip, and explain gives depths as the engine stores them", async () => {
  const first = new Client({ profile: { type: "header", clip: "opengl" } });
  const shape = { kind: "segments", points: [[-9, 0, -2], [9, 0, -2]] };
  for (const record of RECORDS) first.apply(record(OPENGL));
  first.submit("mod", [{ op: "create", id: 1, shape }]);
  const client = new Client();
  for (const record of first.snapshot()) assert.deepEqual(client.apply(record).findings, []);
  const record = { ...frame(OPENGL), depth: await encodeDepth(new Float32Array(64).fill(0.75), RAW) };
  const { clip, backdrop, fragments: [line] } = explainPixel(await resolveFrame(client, record, RAW), 4, 4);
  assert.deepEqual([clip, backdrop.depth, Math.round(backdrop.distance)], ["opengl", 0.75, 4]);
  assert.deepEqual([line.depth, Math.round(line.distance), line.passes], [0.5, 2, true]);
});

Deno.test("a view and a projection in each other's place are refused, and a whole matrix as the view is not", () => {
  const rules = (camera) => rulesOf(new Client().apply(frame(camera)));
  assert.deepEqual(rules({ view: REVERSED.projection, projection: view.with(14, -5) }), ["error camera"]);
  assert.deepEqual(rules({ view: REVERSED.projection, projection: view }), []);
});
