import assert from "node:assert/strict";
import { nativeCodecs } from "../../../cli/codecs.ts";
import { encodeDepth } from "../../render/frame/recorded_images.ts";
import { resolveFrame } from "../../render/resolve.ts";
import { at, batch, BOX, create, FRAME, readingOf } from "../testing.ts";
import { explainNode } from "./node.ts";
import { NodeHistory } from "./node_history.ts";

async function explain(records, owner = "acme:a/b") {
  const { client, steps } = readingOf(records);
  const history = new NodeHistory({ owner, id: 7 });
  let frame;
  for await (const step of steps) {
    history.see(step);
    if (step.entry.record?.type === "frame") frame = await resolveFrame(client, step.entry.record, nativeCodecs);
  }
  return explainNode(client, history, frame);
}

const blocks = (min, max) => ({ type: "blocks", fill: [{ min, max, value: 1 }] });
/** Its near face is z = −4. */
const WALL = blocks([-20, -20, -5], [20, 20, -5]);
const FLOOR = blocks([-20, -3, -20], [20, -3, 20]);
const line = (...points) => ({ shape: { kind: "segments", points }, transform: undefined });
const styled = (style) => ({ style: { color: "#ffffff", ...style } });
const seen = (camera) => ({ ...FRAME, camera: { fov_y: 90, ...camera } });
const one = (fields, ...before) => [...before, batch(create(7, fields)), FRAME];
const then = (...records) => [batch(create(7)), ...records, FRAME];
const SMOOTH = { type: "header", edges: "smooth" };
const COVER = create(9, { ...styled({ fill: "#ff0000", depth: "always" }), transform: at(0, 0, -3) });
const RESTYLE = batch({ op: "set_style", id: 7, ...styled({}) });
const depthOf = async (depth) => await encodeDepth(new Float32Array(200 * 200).fill(depth), nativeCodecs);
const pngOf = async (alpha) =>
  (await nativeCodecs.encodePng({ width: 1, height: 1, data: Uint8Array.of(9, 9, 9, alpha) })).toBase64();
const CLEAR_POINTS = { points: [[0, 0, 0], [1, 0, 0], [0, 1, 0]], colors: Array(3).fill("#ff000000") };

const PLANTED = {
  "another id": [[batch(create(8)), FRAME], "never_created", /no `create` with id 7.*acme:a\/b\/8/],
  "another owner": [[{ ...batch(create(7)), owner: "acme:a/c" }, FRAME], "never_created", /mean acme:a\/c\/7/],
  "a neighbour's NaN": [
    [FRAME, batch(create(7), create(8, { transform: at(null, 0, 0) })), FRAME],
    "refused",
    /for another of its ops \(`ops\[1\]`, on id 8\).*non-finite/,
    2,
  ],
  "its own inverted box": [one({ shape: { ...BOX, min: [2, 0, 0] } }), "refused", /refused: .*inverted-geometry/, 1],
  "the budget": [one({}, { type: "header", budget: { segments: 11 } }), "refused", /budget_exceeded.*12 segments/, 2],
  "the engine": [[{ ...batch(create(7)), result: "invalid" }, FRAME], "refused", /engine answered invalid/, 1],
  "an id that is no number": [[batch(create(7, { id: "7a" })), FRAME], "refused", /names its id.*malformed/, 1],
  "broken JSON": [['{"owner":"acme:a/b","ops":[{"op":"create","id":7,}]}', FRAME], "refused", /trailing comma/, 1],
  "a refused second life": [
    then(batch({ op: "remove", id: 7 }), batch(create(7), { op: "remove", id: 1 })),
    "refused",
    /unknown-id/,
    3,
  ],
  "remove": [then(batch({ op: "remove", id: 7 })), "removed", /line 2/, 2],
  "remove after a refused duplicate": [then(batch(create(7)), batch({ op: "remove", id: 7 })), "removed", /line 3/, 3],
  "clear, in serde's spelling": [then(batch("Clear")), "cleared", /line 2/, 2],
  "clear after create, in one batch": [[batch(create(7), { op: "clear" }), FRAME], "cleared", /line 1/, 1],
  "a header": [then({ type: "header" }), "reset", /header on line 2/, 2],
  "set_visible": [then(batch({ op: "set_visible", id: 7, visible: false })), "hidden", /hidden/, 2],
  "no points": [one(line()), "empty", /`segments` shape is empty/, 1],
  "scale 0": [one({ transform: { ...at(0, 0, -5), scale: [0, 0, 0] } }), "zero_scale", /\(0, 0, 0\)/, 1],
  "alpha 0": [then(batch({ op: "set_style", id: 7, ...styled({ color: "#ffffff00" }) })), "transparent", /is 0/, 2],
  "a clear token": [
    one(styled({ color: "Ink" }), { type: "theme", tokens: { ink: "#ffffff00" } }),
    "transparent",
    /0/,
    1,
  ],
  "a clear image": [
    one({ shape: { kind: "image", png: await pngOf(0), size: [9, 9] } }),
    "transparent",
    /at most 0/,
    1,
  ],
  "a faint image": [one({ shape: { kind: "image", png: await pngOf(1), size: [9, 9] } }), "transparent", /0.00392/, 1],
  "clear points": [one({ shape: { kind: "polyline", ...CLEAR_POINTS } }), "transparent", /at most 0/, 1],
  "clear corners, in x-ray": [
    one({ shape: { kind: "triangles", ...CLEAR_POINTS }, ...styled({ depth: "xray" }) }, WALL),
    "transparent",
    /at most 0/,
  ],
  "a disc seen edge on": [one({ shape: { kind: "disc", radius: 1, normal: [1, 0, 0] } }), "too_small", /edge on/, 1],
  "tiny text in a plane": [
    one({ shape: { kind: "text", text: "a", normal: [0, 0, 1], size: 1e-4 } }),
    "too_small",
    /under 2 px/,
    1,
  ],
  "spaces": [one({ shape: { kind: "text", text: "  " } }), "empty", /`text` shape is empty/, 1],
  "alpha 1 of 255": [
    [batch(create(7, styled({ color: { srgba8: [255, 0, 0, 1] } }))), { ...FRAME, background: "#c0c0c0" }],
    "transparent",
    /0.00392/,
  ],
  "+Z": [then(batch({ op: "set_transform", id: 7, transform: at(0, 0, 5) })), "behind_camera", /\(0, 0, -1\)/, 2],
  "+Z, orthographic": [
    [batch(create(7, { transform: at(0, 0, 5) })), { ...FRAME, camera: { ortho_height: 9 } }],
    "behind_camera",
    /at \(0, 0, 5\)/,
  ],
  "near": [[batch(create(7)), seen({ near: 10 })], "before_near", /5 blocks ahead, and the plane 10$/m],
  "far": [[batch(create(7)), seen({ far: 3 })], "beyond_far", /5 blocks ahead, and the plane 3$/m],
  "far, orthographic": [
    [batch(create(7, { transform: at(0, 0, -5000) })), { ...FRAME, camera: { ortho_height: 9 } }],
    "beyond_far",
    /plane 4096/,
  ],
  "to the right": [one({ transform: at(13, 0, -5) }), "off_screen", /10\d px right of/, 1],
  "a transform replaced whole": [
    [batch(create(7, { transform: at(500, 0, -5) })), batch({ op: "set_transform", id: 7, transform: {} })]
      .concat(seen({ position: [500, 0, 9] })),
    "off_screen",
    /left of.*\(0, 0, 0\).*`set_transform` on line 2 left out the `translation` from line 1/,
    2,
  ],
  "a style replaced whole, twice": [
    [WALL, batch(create(7, { transform: at(0, 0, -8), ...styled({ depth: "xray" }) })), RESTYLE, RESTYLE, FRAME],
    "behind_scene",
    /`set_style` on line 3 left out the `depth` from line 2/,
    3,
  ],
  "a key that was lost and given again": [
    then(...[{}, at(0, 0, 5)].map((transform) => batch({ op: "set_transform", id: 7, transform }))),
    "behind_camera",
    /own −Z/,
  ],
  "world coordinates that are translated too": [
    [
      batch(create(7, { shape: { ...BOX, min: [100, 0, -5], max: [101, 1, -4] }, transform: at(100, 0, -5) })),
      seen({ position: [100, 0, 0] }),
    ],
    "off_screen",
    /camera at \(100, 0, 0\).*lies at \(100.5, 0.5, -4.5\) already/,
  ],
  "alpha 1 of 255, over black": [one(styled({ color: { srgba8: [255, 0, 0, 1] } })), "transparent", /0.00392/],
  "a box around the camera": [
    [batch(create(7, { transform: { scale: [9, 9, 9] } })), seen({ fov_y: 40 })],
    "off_screen",
    /inside/,
  ],
  "far away": [one({ transform: at(0, 0, -5000) }), "too_small", /3.464 blocks across and 5000 away.*dot of 4 pixels/],
  "a thin line": [one({ ...line([-1, 0, -5], [1, 0, -5]), ...styled({ width: 0.5 }) }), "too_small", /between/],
  "a hair in blocks": [
    one({ ...line([-1, 0, -5], [1, 0, -5]), ...styled({ width_blocks: 1e-4 }) }, SMOOTH),
    "too_small",
    /0.0001 blocks wide, and covers next to none/,
  ],
  "a butt line seen end on": [
    one({ ...line([0, 0, -3], [0, 0, -9]), ...styled({ cap: "butt" }) }),
    "edge_on",
    /end on.*butt/,
  ],
  "a smooth disc seen edge on": [
    one({ shape: { kind: "disc", radius: 1, normal: [0, 1, 0] } }, SMOOTH),
    "edge_on",
    /faces/,
  ],
  "a long gap": [
    one({ ...line([-99, 0, -5], [99, 0, -5]), ...styled({ dash: [5, 5000] }) }),
    "between_dashes",
    /5000 px/,
  ],
  "dashes far off screen": [
    one({ ...line([50, 0, -5], [60, 0, -5]), ...styled({ dash: [5, 5] }) }),
    "off_screen",
    /right of/,
  ],
  "a wall": [one({ transform: at(0, 0, -8) }, WALL), "behind_scene", /blocks away, and the scene 4/, 2],
  "just inside a wall": [one(line([-1, 0, -4.01], [1, 0, -4.01]), WALL), "behind_scene", /behind/],
  "depth that is not reversed": [
    [batch(create(7)), { ...FRAME, depth: await depthOf(0.99) }],
    "behind_scene",
    /reversed/,
  ],
  "a line on a wall": [one(line([-1, 0, -4], [1, 0, -4]), WALL), "in_surface", /surface/, 2],
  "a line on recorded depth": [
    [batch(create(7, line([-1, 0, -5], [1, 0, -5]))), { ...FRAME, depth: await depthOf(0.02) }],
    "in_surface",
    /surface/,
  ],
  "a line within a coarse depth buffer's step of the scene": [
    [
      batch(create(7, line([-1, 0, -5], [1, 0, -5]))),
      { ...FRAME, depth: await depthOf(0.02 + 2 ** -16), pass: { depth_step: 2 ** -16 } },
    ],
    "in_surface",
    /surface/,
  ],
  "a line on the floor": [one(line([-2, -2, -5], [2, -2, -7]), FLOOR), "in_surface", /surface/],
  "a flat filled box on the floor": [
    one({ shape: { ...BOX, max: [1, -1, 1] }, transform: at(0, -1, -5), ...styled({ fill: "#ff0000" }) }, FLOOR),
    "in_surface",
    /surface/,
  ],
  "a box around a block of a wall": [
    one({ shape: { kind: "box", min: [0, 0, -5], max: [1, 1, -4] }, transform: undefined }, WALL),
    "in_surface",
    /surface/,
  ],
  "an opaque fill": [then(batch(COVER)), "covered", /by node acme:a\/b\/9/, 2],
  "its twin, drawn later": [then(batch(create(8))), "covered", /by node acme:a\/b\/8/, 2],
  "a layer": [
    [batch(create(7)), { ...FRAME, layers: { hud: [{ shape: BOX, transform: COVER.transform, style: COVER.style }] } }],
    "covered",
    /by layer hud/,
  ],
  "chrome": [
    [batch(create(7)), { ...FRAME, chrome: [{ kind: "circle", center: [100, 100], radius: 90, color: "#ff0000" }] }],
    "covered",
    /2D chrome/,
  ],
  "black on black": [one(styled({ color: "#000000" })), "same_color", /same colour/, 1],

  "nothing": [then(), "visible", /columns 74–125 and rows 74–125/],
  "xray behind a wall": [one({ transform: at(0, 0, -8), ...styled({ depth: "xray" }) }, WALL), "visible", /faintly/],
  "lifted off the wall": [one(line([-1, 0, -3.99], [1, 0, -3.99]), WALL), "visible", /shows in/],
  "lifted off the floor": [one(line([-2, -1.9, -5], [2, -1.9, -7]), FLOOR), "visible", /shows in/],
  "standing on the floor": [one({ transform: at(0, -1, -5) }, FLOOR), "visible", /may flicker/],
  "flat by one zero scale": [one({ transform: { ...at(0, 0, -5), scale: [1, 1, 0] } }), "visible", /shows in/],
  "its twin, drawn earlier": [then(batch(create(6))), "visible", /shows in/],
  "under glass": [then(batch({ ...COVER, style: { fill: "#ff000040", depth: "always" } })), "visible", /9 covers/],
  "a clear edge around a fill": [one(styled({ color: "#00000000", fill: "#ffffff" })), "visible", /shows in/],
  "no frame": [[batch(create(7))], "live", /no frame/],
};

for (const [name, [records, cause, wording, line]] of Object.entries(PLANTED)) {
  Deno.test(`${name}: ${cause}`, async () => {
    const [reason] = (await explain(records)).reasons;
    assert.equal(reason.cause, cause, reason.message);
    assert.match(`${reason.message}${reason.help ? ` ${reason.help}` : ""}`, wording);
    if (line) assert.ok(reason.lines?.includes(line), `lines ${reason.lines}`);
  });
}

Deno.test("a visible node's pixels are counted exactly", async () => {
  const { pixels, area } = await explain(one({ ...line([-1, 0, -5], [1, 0, -5]), ...styled({ width: 4 }) }));
  assert.deepEqual([pixels, area], [176, { left: 78, top: 98, right: 121, bottom: 101 }]);
});

Deno.test("every cause is named, and so is the refused op that would have mended one", async () => {
  const show = { op: "set_visible", id: 7, visible: true };
  const { reasons } = await explain([
    batch(create(7, { visible: false, transform: at(0, 0, 5) })),
    batch(show, { op: "remove", id: 1 }),
    FRAME,
  ]);
  assert.deepEqual(reasons.map(({ cause }) => cause), ["hidden", "behind_camera", "refused"]);
  assert.match(reasons[2].message, /a later `set_visible` \(line 2\)/);
});

Deno.test("lines are the op's own in a pretty-printed file", async () => {
  const pretty = (record) => JSON.stringify(record, null, 1);
  const records = [batch(create(1), create(7)), batch({ op: "remove", id: 1 }, { op: "remove", id: 7 })].map(pretty);
  const lines = records.join("\n").split("\n");
  const { history } = await explain(records);
  assert.deepEqual(history.map(({ line }) => lines.slice(line, line + 2).join("").replace(/\s/g, "")), [
    '"op":"create","id":7,',
    '"op":"remove","id":7',
  ]);
});

Deno.test("a long history keeps its ends and the ops that still matter", async () => {
  const moves = Array.from({ length: 500 }, () => batch({ op: "set_transform", id: 7, transform: at(0, 0, -5) }));
  const { history, reasons } = await explain(
    then(...moves, batch({ op: "set_visible", id: 7, visible: false }), ...moves),
  );
  assert.deepEqual(reasons[0].lines, [502]);
  assert.equal(history.length, 16);
  assert.equal(history.reduce((sum, { skipped = 0 }) => sum + 1 + skipped, 0), 1002);
});
