import assert from "node:assert/strict";
import { nativeCodecs } from "../../../cli/codecs.ts";
import { Client } from "../../client.ts";
import { packedSegments } from "../../format/shapes/packed.ts";
import { decodePicture } from "../../render/frame/recorded_images.ts";
import { resolveFrame } from "../../render/resolve.ts";
import { at, batch, BOX, create, fixture, FRAME, picturesOf, readingOf } from "../testing.ts";
import { CpuRenderer, rasterize } from "../../render/raster/cpu_renderer.ts";
import { FrameRing } from "./frame_ring.ts";
import { Recorder } from "./recorder.ts";

const base64 = (pictures) => pictures.map((picture) => picture.toBase64());

function recording(client) {
  const lines: string[] = [];
  const recorder = new Recorder(client, (line) => lines.push(line));
  return { recorder, lines, records: () => lines.map((line) => JSON.parse(line)) };
}

Deno.test("every way into a client is recorded with its answer, from a snapshot on", async () => {
  const client = new Client({ profile: { type: "header", budget: { nodes: 2 } } });
  client.apply(batch(create(1, { pickable: true })));
  const { recorder, lines, records } = recording(client);
  client.submit("acme:a/b", [create(2), create(3)]);
  client.apply([{ Create: { id: 4, shape: BOX, transform: at(NaN, 0, 0) } }]);
  client.apply({ ...batch(), result: "ok" });
  client.raycast({ owner: "acme:a/b", origin: [0, 0, 0], dir: [0, 0, -1], max: 9, include_overlays: true });
  client.raycast({ origin: [0, 0, 0], dir: [0, 0, -1], max: 9 });
  client.editor.setContexts({});
  client.apply({ type: "header" });
  await recorder.stop();
  client.apply(FRAME);
  assert.deepEqual(records().map(({ type, result, budget }) => [type, result === undefined ? budget : result]), [
    ["header", { nodes: 2 }],
    ["batch", "ok"],
    ["batch", "budget_exceeded"],
    ["batch", "invalid"],
    ["batch", "ok"],
    ["raycast", { kind: "overlay", id: 1, normal: [0, 0, 1], distance: 4 }],
    ["raycast", null],
    ["input_contexts", { over_viewport: true, buttons_to_mods: true }],
    ["header", { nodes: 2 }],
  ]);
  const rules = await Array.fromAsync(
    readingOf(lines).steps,
    ({ outcome }) => outcome.findings.map(({ rule }) => rule),
  );
  assert.deepEqual(rules.flat(), ["budget", "non-finite"]);
});

Deno.test("a program's own layer runs once a frame, and replays without the program", async () => {
  const client = new Client();
  let runs = 0;
  client.viewport.layers.add("acme:north", (emit) => emit.line([0, 0, -5], [++runs, 1, -5], "#ff0000"));
  const { lines } = recording(client);
  const live = [];
  for (let count = 0; count < 3; count++) {
    client.apply(FRAME);
    live.push(rasterize(await resolveFrame(client, FRAME, nativeCodecs)).data);
  }
  assert.equal(runs, 3);
  assert.deepEqual(base64(await picturesOf(lines)), base64(live));
});

Deno.test("typed arrays are judged, drawn and recorded as their points would be", async () => {
  const play = async (shapeOf, emitLines) => {
    const client = new Client();
    const lines = [];
    new Recorder(client, (line) => lines.push(line));
    const numbers = [0, 0, -5, 1, 1, -5];
    const outcomes = [numbers, numbers.with(4, NaN), numbers.with(0, 1e39), numbers.slice(3), numbers.slice(1), []]
      .map((each, id) => client.submit("mod", [{ op: "create", id, shape: shapeOf(each) }]));
    client.viewport.layers.add("lines", (emit) => emitLines(emit, [-1, 0, -5, 0, 1, -5]));
    client.apply(FRAME);
    return { outcomes, lines, picture: rasterize(await resolveFrame(client, FRAME, nativeCodecs)) };
  };
  const packed = await play(
    (numbers) => packedSegments(Float64Array.from(numbers)),
    (emit, numbers) => emit.lines(Float32Array.from(numbers), "#00ff00"),
  );
  const shapeOf = (numbers) => ({
    kind: "segments",
    points: [numbers.slice(0, 3), numbers.slice(3)].filter(({ length }) => length > 0),
  });
  assert.deepEqual(
    packed,
    await play(shapeOf, (emit, each) => emit.shape(shapeOf(each), { style: { color: "#00ff00" } })),
  );
  assert.equal(packed.outcomes.map(({ answer }) => answer).join(), "ok,invalid,invalid,invalid,invalid,ok");
});

Deno.test("a rendered frame gets its screenshot, and later lines wait behind it", async () => {
  const client = new Client();
  const { recorder, records } = recording(client);
  client.apply(batch(create(1)));
  const drawing = recorder.render(FRAME, new CpuRenderer(), nativeCodecs);
  client.apply({ type: "theme", tokens: {} });
  assert.equal(records().length, 2);
  await recorder.stop();
  assert.deepEqual(records().map(({ type }) => type), ["header", "batch", "frame", "theme"]);
  const screenshot = await decodePicture("result", records()[2].result, [200, 200], nativeCodecs);
  assert.equal(screenshot.data.toBase64(), (await drawing).data.toBase64());
});

Deno.test("a screenshot is of the state at its call, though the program goes on without waiting", async () => {
  const client = new Client();
  const { recorder, records } = recording(client);
  const frame = structuredClone(FRAME);
  const drawings = [1, 2, 3].map((id) => {
    client.apply(batch({ op: "clear" }, create(id, { transform: { translation: [id, 0, -5] } })));
    frame.camera.fov_y += 5;
    return recorder.render(frame, new CpuRenderer(), nativeCodecs);
  });
  client.apply(batch({ op: "clear" }));
  await recorder.stop();
  const expected = base64(await picturesOf(records()));
  assert.equal(new Set(expected).size, 3);
  assert.ok(base64((await Promise.all(drawings)).map(({ data }) => data)).join() === expected.join());
  assert.deepEqual(records().flatMap(({ camera }) => camera?.fov_y ?? []), [95, 100, 105]);
});

Deno.test("a rendered frame has the pixels of a client that is not recorded", async () => {
  const [recorded, plain] = [new Client(), new Client()];
  const { recorder } = recording(recorded);
  for (const record of ["every-layer", "building-tool"].flatMap(fixture).map((line) => JSON.parse(line))) {
    plain.apply(record);
    if (record.type !== "frame") recorded.apply(record);
    else {
      const { data } = await recorder.render(record, new CpuRenderer(), nativeCodecs);
      assert.ok(data.toBase64() === rasterize(await resolveFrame(plain, record, nativeCodecs)).data.toBase64());
    }
  }
});

Deno.test("a renderer that breaks loses no line, and a refused frame throws", async () => {
  const client = new Client();
  const { recorder, records } = recording(client);
  await assert.rejects(
    recorder.render(FRAME, { render: () => Promise.reject(new Error("lost")) }, nativeCodecs),
    /lost/,
  );
  await assert.rejects(recorder.render({ ...FRAME, size: [0, 0] }, new CpuRenderer(), nativeCodecs), /size/);
  assert.deepEqual(records().map(({ type }) => type), ["header", "frame", "frame"]);
  assert.throws(() => recording(client), /already/);
});

Deno.test("what a ring saves, at any time, replays to the last frames' pixels", async () => {
  const client = new Client();
  const ring = new FrameRing({ frames: 2 });
  new Recorder(client, ring.write);
  const live = [];
  for (const record of ["missing-box", "building-tool"].flatMap(fixture).map((line) => JSON.parse(line))) {
    client.apply(record);
    if (record.type !== "frame") continue;
    live.push(rasterize(await resolveFrame(client, record, nativeCodecs)).data);
    assert.ok(base64(await picturesOf(ring.save())).join() === base64(live.slice(-2)).join(), `frame ${live.length}`);
  }
});

Deno.test("a ring stays within its bytes when no frame ever comes", () => {
  const client = new Client();
  const ring = new FrameRing({ frames: 5, maxBytes: 2000 });
  new Recorder(client, ring.write);
  client.apply(batch(create(1)));
  for (let x = 0; x < 5000; x++) client.apply(batch({ op: "set_transform", id: 1, transform: at(x, 0, 0) }));
  const saved = ring.save();
  assert.ok(saved.join("").length < 2400);
  const replayed = new Client();
  for (const line of saved) assert.equal(replayed.apply(JSON.parse(line)).applied, true);
  assert.deepEqual([...replayed.snapshot()], [...client.snapshot()]);
});

Deno.test("a ring that holds long packed shapes beside its lines saves the same text, and counts their size", () => {
  const play = (holdsShapes, options) => {
    const [client, ring, lengths] = [new Client(), new FrameRing(options), []];
    new Recorder(client, (line, type, held?) => {
      lengths.push(line.length);
      ring.keep(line, type, held);
    }).holdsShapes = holdsShapes;
    const numbers = new Float32Array(600);
    client.viewport.layers.add("acme:lines", (emit) => {
      emit.line([0, 0, 0], [1, 1, 1]);
      emit.lines(numbers);
    });
    for (let id = 0; id < 20; id++) {
      numbers.forEach((_, at) => numbers[at] = at === 7 ? -0 : Math.sin(at + id));
      client.submit("acme:a", [create(2 * id), create(2 * id + 1, { shape: packedSegments(numbers) })]);
      client.apply(FRAME);
    }
    return { saved: ring.save(), frames: ring.frames, longest: Math.max(...lengths) };
  };
  const [written, held] = [play(false, { frames: 3 }), play(true, { frames: 3 })];
  assert.deepEqual(held.saved, written.saved);
  assert.ok(held.longest < 500 && written.longest > 10_000);
  const tight = { frames: 20, maxBytes: 110_000 };
  assert.deepEqual([play(false, tight).frames, play(true, tight).frames], [4, 4]);
});

Deno.test("a ring gives up old pictures before frames, and says what it gave up", () => {
  const ringOf = (maxBytes) => {
    const ring = new FrameRing({ frames: 30, maxBytes });
    const line = `${JSON.stringify({ ...FRAME, color: "A".repeat(5000), result: "A".repeat(5000) })}\n`;
    for (let count = 0; count < 50; count++) ring.write(line, "frame");
    return ring;
  };
  const ring = ringOf(39_000);
  assert.deepEqual([ring.frames, ring.givenUp], [30, { frames: 0, pictures: 27 }]);
  const pictures = ring.save().slice(1).map((line) => line.match(/"color"|"result"/g)?.length ?? 0);
  assert.deepEqual(pictures, [...Array(27).fill(0), 2, 2, 2]);
  assert.deepEqual(ringOf(10_000).givenUp, { frames: 29, pictures: 0 });
  assert.deepEqual(ringOf(1e6).givenUp, { frames: 0, pictures: 0 });
});

Deno.test("a snapshot divides large nodes and entities among records", () => {
  const client = new Client();
  const points = Array.from({ length: 48_000 }, (_, at) => [at, 0, 0]);
  for (let id = 0; id < 12; id++) client.apply(batch({ op: "create", id, shape: { kind: "segments", points } }));
  const name = "n".repeat(4e6);
  client.apply({ type: "entities", set: [1, 2].map((id) => ({ id, name, min: [0, 0, 0], max: [1, 1, 1] })) });
  const parts = [...client.snapshot()].slice(1).map(({ type, ops, set }) => `${type} ${(ops ?? set).length}`);
  assert.deepEqual(parts, ["entities 1", "entities 1", "batch 8", "batch 4"]);
});

Deno.test("a recorder never writes a line that is too long to read", () => {
  const client = new Client();
  const { lines } = recording(client);
  // A control character takes six bytes as JSON.
  const entity = (id, length) => ({ id, name: "\0".repeat(length), min: [0, 0, 0], max: [1, 1, 1] });
  client.apply({ type: "entities", set: [entity(1, 23e6), entity(2, 23e6)] });
  assert.deepEqual(lines.map((line) => Math.round(line.length / 1e6)), [0, 0, 138, 138]);
  assert.throws(
    () => client.apply({ type: "entities", clear: true, set: [entity(3, 46e6)] }),
    /could not be read back/,
  );
  assert.deepEqual([lines.length, client.onRecord], [4, undefined]);
});
