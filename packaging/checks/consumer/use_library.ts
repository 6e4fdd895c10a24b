/** A user's program. It must compile against the packed types, and do the same in Deno, in Node and in a browser. */
import {
  Client,
  type Codecs,
  CpuRenderer,
  eachRecord,
  encodeDepth,
  encodePicture,
  type FrameRecord,
  type Hit,
  type Renderer,
  resolveFrame,
  Validator,
} from "@overlay/overlay";
import { judgePixels, localTarget, runCases, SUITES } from "@overlay/overlay/conformance";

const LOG = `
{"ops":[{"op":"create","id":1,"pickable":true,"shape":{"kind":"box","min":[-1,-1,-6],"max":[1,1,-4]}}]}
{"ops":[{"op":"remove","id":2}]}
{"ops":[NaN]}
`;
const SIDE = 32;

/** Reads, validates, picks, draws over recorded images, and runs every `stride`th conformance case. */
export async function useLibrary(codecs: Codecs, renderer: Renderer = new CpuRenderer(), stride = 1): Promise<object> {
  const [client, validator] = [new Client(), new Validator()];
  const rules: string[] = [];
  for await (const entry of eachRecord([new TextEncoder().encode(LOG)])) {
    rules.push(...validator.accept(entry).findings.map(({ rule }) => rule));
    client.accept(entry);
  }
  const ray = { type: "raycast", origin: [0, 0, 0], dir: [0, 0, -1], max: 9, include_overlays: true } as const;
  const hit: Hit = client.apply(ray).answer!;

  const data = Uint8Array.from({ length: 4 * SIDE ** 2 }, (_, at) => [10, 20, 30, 255][at % 4]);
  const shot: FrameRecord = {
    type: "frame",
    size: [SIDE, SIDE],
    camera: {},
    color: await encodePicture({ width: SIDE, height: SIDE, data }, codecs),
    depth: await encodeDepth(new Float32Array(SIDE ** 2), codecs),
    layers: { acme: [{ shape: { kind: "text", text: "אב 漢", size: 8, center: [0, 0, -5] } }] },
  };
  const frame = await resolveFrame(client, shot, codecs);
  rules.push(...frame.findings.map(({ rule }) => rule));
  const image = await renderer.render(frame);
  const { wrong } = judgePixels(frame, image);

  const cases = SUITES.flatMap((suite) => [...suite.cases({ type: "header" })]).filter((_, at) => at % stride === 0);
  const statuses = new Set<string>();
  for await (const result of runCases(cases, localTarget(renderer, codecs), { codecs })) {
    statuses.add(result.status === "passed" ? result.status : `${result.status}: ${result.case.name}`);
  }
  return { rules, distance: hit.distance, corner: [...image.data.subarray(0, 4)], wrong, statuses: [...statuses] };
}
