/** Reads a file as far as the frame or the ray in question, and prints the explanation. */
import { findingOf } from "../../core/base/finding.ts";
import { counted } from "../../core/base/words.ts";
import type { Frame } from "../../core/render/frame/frame.ts";
import { resolveFrame } from "../../core/render/resolve.ts";
import { isText, wordingsOf } from "../../core/format/shapes/sprites/text.ts";
import { fonts } from "../../core/render/pictures/text/fonts.ts";
import {
  createdLater,
  describeEvent,
  describeFields,
  describeReasons,
  explainNode,
} from "../../core/tools/explain/node.ts";
import { NodeHistory } from "../../core/tools/explain/node_history.ts";
import { describePixel, explainPixel } from "../../core/tools/explain/pixel.ts";
import { describeRay, explainRay } from "../../core/tools/explain/ray.ts";
import { nodeName, type NodeRef } from "../../core/tools/names.ts";
import type { Step } from "../../core/tools/step.ts";
import { nativeCodecs } from "../codecs.ts";
import { CommandError, EXIT } from "../command.ts";
import { oneLine } from "../io/one_line.ts";
import type { Format } from "../flags.ts";
import { printJson } from "../io/terminal.ts";
import type { Walk } from "../io/walk.ts";
import { LONGEST_QUOTED, printLines } from "./report.ts";

export async function reportNode(walk: Walk, node: NodeRef, index: number | undefined, format: Format): Promise<void> {
  const history = new NodeHistory(node);
  let last: Step | undefined;
  let isLookingAhead = false;
  const steps = walk.steps((step) => {
    history.see(step);
    if (isLookingAhead) return history.firstCreate !== undefined;
    if (step.frame !== undefined) last = step;
    return index !== undefined && step.frame === index;
  });
  if ((await steps.next()).done && index !== undefined) {
    throw walk.noSuch("frame", index);
  }
  // With no frame to load them, the fonts are still needed to say what they lack.
  const shape = walk.client.scene.node(node.owner, node.id)?.shape;
  if (shape && isText(shape)) await fonts.load(wordingsOf(shape), nativeCodecs);
  let explanation = explainNode(walk.client, history, last && await frameOf(walk, last));
  isLookingAhead = explanation.cause === "never_created";
  if (isLookingAhead && !(await steps.next()).done) explanation = createdLater(explanation, history);
  await steps.return(undefined);

  const { cause, pixels, reasons, state, history: events } = explanation;
  if (format === "json") {
    return printJson({ type: "node", frame: last?.frame, visible: cause === "visible", ...explanation });
  }
  const verdict = { visible: "is visible", live: "is live" }[cause as string] ??
    (pixels > 0 ? "is hardly visible" : "is not visible");
  const when = index !== undefined
    ? `in frame ${index} (line ${last!.entry.position.line})`
    : `at the end of the file${last ? `, through the camera of frame ${last.frame}` : ""}`;
  printLines([`Node ${nodeName(node)} ${verdict} ${when}.`, ...describeReasons(reasons)]);
  if (events.length > 0) printLines(["", "History:"]);
  for (const event of events) {
    if (event.skipped) printLines([`  … ${counted(event.skipped, "more op")}`]);
    printLines([`  line ${event.line}, before frame ${event.frame}: ${describeEvent(event)}`]);
  }
  const fields = describeFields(state, LONGEST_QUOTED).map(([name, json]) => `  ${name}: ${json}`);
  if (state) printLines(["", "Now:", ...fields]);
}

export async function reportPixel(
  walk: Walk,
  [x, y]: readonly [number, number],
  index: number | undefined,
  format: Format,
): Promise<void> {
  let last: Step | undefined;
  const { lineOf } = await walk.seek((step) => step.frame !== undefined && (last = step).frame === index);
  if (!last || (index ?? last.frame) !== last.frame) {
    throw walk.noSuch("frame", index ?? 0);
  }
  const frame = await frameOf(walk, last);
  const { width, height } = frame.camera;
  if (x >= width || y >= height) {
    throw new CommandError(
      `frame ${last.frame} is ${width}×${height} pixels, counted from 0, so it has no pixel ${x},${y}`,
    );
  }
  const explanation = explainPixel(frame, x, y, lineOf);
  if (format === "json") return printJson({ type: "pixel", frame: last.frame, ...explanation });
  const [headline, ...steps] = describePixel(explanation);
  printLines([
    `Frame ${last.frame} (line ${last.entry.position.line}). ${headline}`,
    ...steps.map((step) => `  ${step}`),
  ]);
}

export async function reportRay(walk: Walk, index: number, format: Format): Promise<void> {
  let rays = 0;
  const { step, lineOf } = await walk.seek(({ entry }) => entry.type === "raycast" && rays++ === index);
  if (!step) throw walk.noSuch("raycast", index, rays);
  const { entry: { record, position: { line } }, outcome: { answer, notComparable } } = step;
  if (record?.type !== "raycast" || answer === undefined) {
    throw new CommandError(`raycast ${index}, on line ${line}, was refused, so it has no candidates`, EXIT.finding);
  }
  const explanation = explainRay(walk.client, notComparable ? { ...record, result: undefined } : record, lineOf);
  if (format === "json") return printJson({ type: "ray", index, line, not_comparable: notComparable, ...explanation });
  const [headline, ...candidates] = describeRay(explanation);
  printLines([`Raycast ${index} (line ${line}). ${headline}`, ...candidates]);
  if (notComparable) printLines([`The engine's answer is not comparable: ${notComparable}`]);
}

async function frameOf(walk: Walk, { entry, outcome, frame }: Step): Promise<Frame> {
  if (entry.record?.type !== "frame" || !outcome.applied) {
    throw new CommandError(
      `frame ${frame}, on line ${entry.position.line}, was refused, so nothing is drawn`,
      EXIT.finding,
    );
  }
  try {
    return await resolveFrame(walk.client, entry.record, nativeCodecs);
  } catch (error) {
    throw new CommandError(oneLine(walk.path, entry, findingOf(error)), EXIT.finding);
  }
}
