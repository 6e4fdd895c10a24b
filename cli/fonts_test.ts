import assert from "node:assert/strict";
import { join } from "node:path";
import { nativeCodecs } from "./codecs.ts";
import { overlay, scratchFolder } from "./testing.ts";

/** DejaVu Math TeX Gyre has these letters, and the built-in fonts do not. */
const TEXT = { kind: "text", text: "𝐖𝐌", center: [0, 0, -5] };
const FRAME = { type: "frame", size: [160, 48], camera: {}, background: "#305070" };
const batch = (...shapes) => ({
  ops: shapes.map((shape, id) => ({ op: "create", id, shape, style: { color: "#ffffff" } })),
});

async function files(folder, ...records) {
  const [log, font] = [join(folder.path, "log.jsonl"), join(folder.path, "math.ttf")];
  await Deno.writeTextFile(log, records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  await Deno.writeFile(font, await nativeCodecs.font("DejaVuMathTeXGyre"));
  return { log, font };
}

Deno.test("validate warns once of each missing character and font, unless --font has them", async () => {
  using folder = scratchFolder();
  const named = { kind: "labels", items: [{ text: "ok", center: [0, 0, 0] }], font: "DejaVu Math TeX Gyre" };
  const layers = { acme: [{ shape: { ...TEXT, text: "𝐖𝐀" } }] };
  const { log, font } = await files(folder, batch({ ...TEXT, text: "Phở שלום" }, TEXT, TEXT, named), {
    ...FRAME,
    layers,
  });
  const warnings = async (...flags) => {
    const result = await overlay(["validate", log, "--format", "json", ...flags]);
    assert.equal(result.code, 0);
    return result.json().filter(({ severity }) => severity).map(({ rule, message }) =>
      `${rule}: ${message.split("; help")[0]}`
    );
  };
  assert.deepEqual(await warnings(), [
    "missing-glyph: node 1 shows a box for 𝐖 (U+1D416), 𝐌 (U+1D40C), which no font has",
    'missing-font: node 3 names the font "DejaVu Math TeX Gyre", which is not there, so it is set in the others',
    'missing-glyph: layer "acme" shows a box for 𝐀 (U+1D400), which no font has',
  ]);
  assert.deepEqual(await warnings("--font", font), []);

  for (
    const [path, message] of [[log, /cannot use the font .*not a whole TrueType/], ["none.ttf", /cannot open none.ttf/]]
  ) {
    const { code, stderr } = await overlay(["validate", log, "--font", path]);
    assert.equal(code, 2);
    assert.match(stderr, message);
  }
});

Deno.test("a text's warnings do not depend on what else is in the scene", async () => {
  using folder = scratchFolder();
  const then = (op) => ({ ...batch(TEXT), ops: [...batch(TEXT).ops, op] });
  const other = { ...batch({ ...TEXT, text: "hi" }), owner: "acme:other" };
  for (
    const [record, rule] of [
      [batch({ ...TEXT, text: "", font: "Nope" }), "missing-font"],
      [then({ op: "remove", id: 0 }), "missing-glyph"],
      [then({ op: "set_shape", id: 0, shape: { kind: "marker" } }), "missing-glyph"],
    ]
  ) {
    for (const before of [[], [other]]) {
      const { log } = await files(folder, ...before, record);
      const rules = (await overlay(["validate", log, "--format", "json"])).json().map((finding) => finding.rule);
      assert.deepEqual(rules.filter((each) => each?.startsWith("missing-")), [rule]);
    }
  }
});

Deno.test("explain names a missing glyph, with a frame or without", async () => {
  using folder = scratchFolder();
  for (const [cause, ...frames] of [["live"], ["visible", FRAME]]) {
    const { log } = await files(folder, batch(TEXT), ...frames);
    const [{ reasons }] = (await overlay(["explain", log, "--node", "0", "--format", "json"])).json();
    assert.deepEqual(reasons.map((reason) => reason.cause), [cause, "missing_glyph"]);
    assert.match(reasons[1].message, /𝐖 \(U\+1D416\)/);
  }
});

Deno.test("without its font, a screenshot is judged everywhere but at that text", async () => {
  using folder = scratchFolder();
  const replay = (log, ...flags) =>
    overlay(["replay", log, "--out", join(folder.path, "out"), "--renderer", "cpu", ...flags]);
  const marker = { kind: "marker", center: [-9, 0, -5] };
  const { log, font } = await files(folder, batch(TEXT, marker), FRAME);
  await replay(log, "--font", font);
  const result = (await Deno.readFile(join(folder.path, "out/frame-000000.png"))).toBase64();

  await files(folder, batch(TEXT, marker), { ...FRAME, result });
  assert.match((await replay(log, "--font", font)).stderr, /1 compared in full/);
  const { code, stderr } = await replay(log);
  assert.equal(code, 0);
  for (const told of [/missing-glyph/, /the font of some text/, /0 compared in full, 1 in part/]) {
    assert.match(stderr, told);
  }

  await files(folder, batch(TEXT), { ...FRAME, result });
  assert.equal((await replay(log)).code, 1);
});

Deno.test("explain says that a plane is edge on, or is scaled to no area", async () => {
  using folder = scratchFolder();
  const { ops } = batch(...[[1, 0, 0], [0, 0, 1], [1, 0, 9]].map((normal) => ({ ...TEXT, text: "flat", normal })));
  const { log } = await files(folder, { ops: ops.with(1, { ...ops[1], transform: { scale: [1, 0, 1] } }) }, FRAME);
  for (const [id, cause] of ["edge_on", "zero_scale", "visible"].entries()) {
    assert.equal((await overlay(["explain", log, "--node", `${id}`, "--format", "json"])).json()[0].cause, cause);
  }
});
