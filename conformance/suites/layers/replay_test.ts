import assert from "node:assert/strict";
import { nativeCodecs as codecs } from "../../../cli/codecs.ts";
import type { Renderer } from "../../../core/render/frame/frame.ts";
import { resolveFrame } from "../../../core/render/resolve.ts";
import { OverlaySlot } from "../../../core/render/layers/built_in.ts";
import { clientWith, contentOf, frameWith, namesIn, SQUARE } from "../../../core/render/layers/testing.ts";
import { project } from "../../../core/base/math/camera.ts";
import { CpuRenderer } from "../../../core/render/raster/cpu_renderer.ts";
import { gpuTest } from "../../../gpu/testing.ts";
import { runCase } from "../../run/run_cases.ts";
import { localTarget } from "../../targets/local.ts";

const FIXTURE = Deno.readTextFileSync(new URL("../../../fixtures/every-layer.jsonl", import.meta.url))
  .trim().split("\n").map((line) => JSON.parse(line));

async function replaysWithoutTheProgram(renderer: Renderer): Promise<void> {
  const live = clientWith(SQUARE, { type: "viewport", selection: [1] });
  const { layers, debugViz, chrome } = live.viewport;
  let calls = 0;
  layers.setEnabled(OverlaySlot.selection, true);
  layers.add("acme:tag", (emit, { camera }) => {
    emit.shape({ kind: "sphere", radius: 0.5 + ++calls / 4 }, { on_surface: true, style: { depth: "xray" } });
    const [x, y, depth] = project(camera, [1, 1, -0.5])!;
    emit.pushCircle({ center: [x, y], radius: 9, depth, color: "error" });
  });
  debugViz.registerProvider("icon", (emit) => emit.shape({ kind: "billboard", center: [-3, calls, 0], icon: "audio" }));
  const pictures = new Set<string>();
  for (let count = 0; count < 2; count++) {
    debugViz.update(0.1);
    chrome.pushLine({ from: [0, 0], to: [50, 20] });
    const frame = frameWith();
    const capture = JSON.parse(JSON.stringify([...live.snapshot(), live.viewport.bake(frame)]));
    const shown = await renderer.render(await resolveFrame(live, frame, codecs));
    const replayed = await renderer.render(await resolveFrame(clientWith(...capture), capture.at(-1), codecs));
    assert.ok(shown.data.toHex() === replayed.data.toHex(), "the replay has other pixels");
    pictures.add(shown.data.toHex());
  }
  assert.equal(pictures.size, 2);
}

Deno.test("on the CPU, a program's layers replay to the same pixels", () =>
  replaysWithoutTheProgram(new CpuRenderer()));
gpuTest("on the GPU, a program's layers replay to the same pixels", replaysWithoutTheProgram);

Deno.test("the fixture shows every layer that draws shapes from a capture's data", () => {
  const client = clientWith();
  const shown = FIXTURE.flatMap((record) => {
    assert.deepEqual(client.apply(record).findings, []);
    return record.type === "frame" ? namesIn(contentOf(client, record)) : [];
  });
  const unseen = client.viewport.layers.list().filter(({ kind, name }) => kind !== "provider" && !shown.includes(name));
  const withoutShapes = ["outline", "lights", "cameras", "axis_navigator"];
  assert.deepEqual(unseen.map(({ name }) => name), withoutShapes.map((name) => `viewport:${name}`));
});

gpuTest("the GPU draws the fixture as the rules allow", async (renderer) => {
  const subject = { name: "every-layer", rules: ["layer-independence" as const], records: () => FIXTURE };
  const result = await runCase(subject, localTarget(renderer, codecs), { codecs });
  assert.equal(result.status === "failed" ? result.failure.place : result.status, "passed");
});
