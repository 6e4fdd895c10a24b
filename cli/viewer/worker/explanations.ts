/** The explanations of `overlay explain`, in the form that the page shows. */
import { brief, counted } from "../../../core/base/words.ts";
import type { Frame } from "../../../core/render/frame/frame.ts";
import { describeDepthTest, explainPixel, type PixelFragment } from "../../../core/tools/explain/pixel.ts";
import { sightOf } from "../../../core/tools/explain/sight.ts";
import { drawerName } from "../../../core/tools/names.ts";
import type { OverlayNode } from "../../../core/state/scene/node.ts";
import type { NodeReport, PixelStep } from "../protocol.ts";
import type { Archive } from "./archive.ts";
import { quoteOp } from "./quotes.ts";

/** The last ones are kept, as they decide the colour. */
const MAX_FRAGMENTS_SHOWN = 200;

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
  if (chrome) steps.push({ title: "outline or 2D chrome", detail: "painted last", color: chrome.after });
  if (steps.length === 1) steps.push({ title: "no overlay", detail: "none covers this pixel's centre" });
  return steps;
}

export async function reportNode(archive: Archive, node: OverlayNode | undefined, frame: Frame): Promise<NodeReport> {
  if (!node) {
    const verdict = ["It is not live here: it was removed, its batch was refused, or it has not been created."];
    return { isLive: false, verdict, history: [] };
  }
  const verdict = frame.scene.owners.has(node.owner)
    ? sightOf(frame, node).reasons.map(({ message, help }) =>
      `${message[0].toUpperCase()}${message.slice(1)}${help ? ` (${help})` : ""}.`
    )
    : ["Its owner is switched off in this viewer."];
  const created = await quoteOp(archive, { record: node.createdIn, op: node.createdByOp });
  const changed = await quoteOp(archive, { record: node.changedIn, op: node.changedByOp });
  const history = created ? [{ message: "Created by", quote: created }] : [];
  if (changed && (changed.line !== created?.line || changed.column !== created.column)) {
    history.push({ message: "Last changed by", quote: changed });
  }
  return { isLive: true, verdict, history };
}
