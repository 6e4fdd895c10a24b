/** The explanations of `overlay explain`, in the form that the page shows. */
import { brief, counted } from "../../../core/base/words.ts";
import type { Frame } from "../../../core/render/frame/frame.ts";
import { describeDepthTest, explainPixel, type PixelFragment } from "../../../core/tools/explain/pixel.ts";
import type { Client } from "../../../core/client.ts";
import { createdLater, describeEvent, describeFields, explainNode } from "../../../core/tools/explain/node.ts";
import { drawerName } from "../../../core/tools/names.ts";
import type { NodeReport, PixelStep } from "../protocol.ts";
import type { Archive } from "./archive.ts";
import type { NodeTracker } from "./node_tracker.ts";
import { quoteAlone, quoteOp } from "./quotes.ts";

/** The last ones are kept, as they decide the colour. */
const MAX_FRAGMENTS_SHOWN = 200;
const MAX_FIELD_CHARACTERS = 300;

/** `xray` tries each primitive twice, and the try that failed says nothing once the other has drawn. */
function withoutFailedTwins(fragments: readonly PixelFragment[]): PixelFragment[] {
  const keyOf = (fragment: PixelFragment) => `${fragment.part} ${fragment.depth} ${drawerName(fragment)}`;
  const drawn = new Set(fragments.filter(({ passes }) => passes).map(keyOf));
  return fragments.filter((fragment) => fragment.passes || !drawn.has(keyOf(fragment)));
}

export async function pixelSteps(archive: Archive, frame: Frame, column: number, row: number): Promise<PixelStep[]> {
  const { backdrop, fragments: all, chrome } = explainPixel(frame, column, row);
  const fragments = withoutFailedTwins(all);
  const away = (distance: number) => `${brief(distance)} blocks away`;
  const scene = backdrop.distance === undefined ? "nothing in the scene" : `the scene is ${away(backdrop.distance)}`;
  const steps: PixelStep[] = [{ title: "backdrop", detail: scene, color: backdrop.color }];
  const skipped = Math.max(0, fragments.length - MAX_FRAGMENTS_SHOWN);
  if (skipped > 0) {
    const detail = "`overlay explain --pixel` lists them all";
    steps.push({ title: counted(skipped, "earlier fragment"), detail, color: fragments[skipped].before });
  }
  for (const fragment of fragments.slice(skipped)) {
    const { part, color, distance, passes, after } = fragment;
    const node = "node" in fragment ? frame.scene.node(fragment.node.owner, fragment.node.id) : undefined;
    const line = node && (await quoteOp(archive, { record: node.changedIn, op: node.changedByOp }))?.line;
    const test = describeDepthTest(fragment, backdrop.depth);
    steps.push({
      title: drawerName(fragment),
      node: "node" in fragment ? fragment.node : undefined,
      detail: `${part} ${color}${line ? ` from line ${line}` : ""}, ${away(distance)}; ${test}`,
      color: passes ? after : undefined,
    });
  }
  if (chrome) {
    const handles = withoutFailedTwins(all.slice(chrome.fragmentsUnder)).length;
    const detail = handles > 0 ? "painted under the gizmos' handles" : "painted last";
    steps.splice(steps.length - handles, 0, { title: "outline or 2D chrome", detail, color: chrome.after });
  }
  if (steps.length === 1) steps.push({ title: "no overlay", detail: "none covers this pixel's centre" });
  return steps;
}

/** Explains a node just after a record, which has brought the client to its state. */
export async function reportNode(
  tracker: NodeTracker,
  record: number,
  client: Client,
  frame: Frame,
): Promise<NodeReport> {
  const { history } = await tracker.at(record);
  let explanation = explainNode(client, history, frame);
  const later = explanation.cause === "never_created" && (await tracker.atFirstCreate()).history;
  if (later && later.firstCreate) explanation = createdLater(explanation, later);
  const { cause, pixels, reasons, state, history: events } = explanation;
  const quotes = history.mentions().map(({ step, op }) => quoteAlone(step.entry, op === undefined ? [] : ["ops", op]));
  const spotOf = (line: number) => ({ line, column: quotes.findLast((quote) => quote.line === line)?.column });
  const spotsOf = (lines?: readonly number[]) => [...new Set(lines)].sort((a, b) => a - b).map(spotOf);
  return {
    verdict: cause === "visible" ? "is visible" : pixels > 0 ? "is hardly visible" : "is not visible",
    reasons: reasons.map((reason) => ({ ...reason, spots: spotsOf(reason.lines) })),
    history: events.map((event, at) => ({ ...event, message: describeEvent(event, "`"), quote: quotes[at] })),
    fields: describeFields(state, MAX_FIELD_CHARACTERS),
  };
}
