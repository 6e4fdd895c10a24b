/** Prints what a file holds, or what one of its frames does. */
import { counted } from "../../core/base/words.ts";
import { DEFAULT_OWNER } from "../../core/format/records/batch.ts";
import { nodeName } from "../../core/tools/names.ts";
import { Overview, type OwnerOverview, type Span } from "../../core/tools/overview.ts";
import { describeRefusal, refusalOf } from "../../core/tools/step.ts";
import { depthModeOf } from "../../core/state/scene/drawable.ts";
import { isPlatformOwner } from "../../core/state/scene/order.ts";
import { RESOURCES, type Usage } from "../../core/state/scene/usage.ts";
import { toJson } from "../../core/format/write.ts";
import type { Format } from "../flags.ts";
import { printJson } from "../io/terminal.ts";
import type { Walk } from "../io/walk.ts";
import { printLines, table } from "./report.ts";

const REFUSALS_SHOWN = 10;
const BARS = "▁▂▃▄▅▆▇█";

export async function reportFile(walk: Walk, format: Format): Promise<void> {
  const overview = new Overview(walk.client);
  const refusals: string[] = [];
  const steps = walk.steps((step) => {
    overview.see(step);
    return step.entry.record?.type === "batch" && !step.outcome.applied &&
      (format === "json" || refusals.length < REFUSALS_SHOWN);
  });
  for await (const step of steps) {
    const owner = (step.entry.record as { owner?: string }).owner ?? DEFAULT_OWNER;
    const [refusal, frame] = [refusalOf(step), walk.frames];
    if (format === "json") printJson({ type: "refusal", owner, frame, ...refusal });
    else refusals.push(`  line ${refusal.line}, before frame ${frame}, ${owner}: ${describeRefusal(refusal)}`);
  }

  const { frames, spans } = overview;
  const owners = [...overview.owners.values()];
  const records = sum(overview.records.values());
  const ops = sum(spans.map((span) => span.ops));
  const refused = sum(owners.map((owner) => owner.refused));
  if (format === "json") {
    for (const owner of owners) printJson({ type: "owner", ...owner });
    for (const span of spans) printJson({ type: "span", ...span, peaks: Object.fromEntries(span.peaks) });
    const [batches, types] = [overview.records.get("batch") ?? 0, Object.fromEntries(overview.records)];
    return printJson({ type: "summary", file: walk.path, records, frames, batches, ops, refused, types });
  }
  const totals = [counted(frames, "frame"), counted(owners.length, "owner"), counted(ops, "op")];
  printLines([
    `${walk.path}: ${totals.join(", ")}, ${counted(refused, "batch", "batches")} refused`,
    `Records: ${tally(overview.records) || "none"}`,
  ]);
  if (owners.length === 0) return;
  printLines(["", "Owners, with their peak use of the budget:", ...ownerTable(owners, spans)]);
  printLines(["", "Ops:", ...owners.map(({ owner, ops }) => `  ${owner}: ${tally(Object.entries(ops)) || "none"}`)]);
  if (refused > 0) printLines(["", "Refused batches:", ...refusals]);
  if (refused > refusals.length) printLines([`  … and ${refused - refusals.length} more; --format json lists all`]);
  printLines(["", "Over time, with the sum of the owners' peaks:", ...spanTable(spans)]);
}

export async function reportFrame(walk: Walk, index: number, format: Format): Promise<void> {
  const { step, lineOf } = await walk.seek(({ frame }) => frame === index);
  if (!step) throw walk.noSuch("frame", index);
  const { scene, settings: { buckets } } = walk.client;
  const { record, position: { line } } = step.entry;
  const frame = record?.type === "frame" && step.outcome.applied ? record : undefined;
  // In the order that their edges are drawn: by bucket, then by `order`, owner and id.
  const nodes = scene.sortedNodes().map((node) => ({
    owner: node.owner,
    id: node.id,
    kind: node.shape.kind,
    depth: depthModeOf(node),
    order: node.order,
    visible: node.visible,
    pickable: node.pickable,
    created: lineOf({ record: node.createdIn, op: node.createdByOp }),
    line: lineOf({ record: node.changedIn, op: node.changedByOp }),
  })).sort((a, b) => buckets.indexOf(a.depth) - buckets.indexOf(b.depth));
  const layers = Object.entries(frame?.layers ?? {}).map(([name, shapes]) => ({ name, shapes: shapes.length }));
  if (format === "json") {
    printJson({ type: "frame", index, line, refused: !frame, size: frame?.size, camera: frame?.camera, layers });
    return nodes.forEach((node) => printJson({ type: "node", ...node }));
  }
  const view = frame ? `${frame.size.join("×")}, camera ${toJson(frame.camera)}` : "refused";
  printLines([`Frame ${index} (line ${line}): ${view}`, `${counted(nodes.length, "node")}, in draw order:`]);
  const rows = nodes.map(({ kind, depth, order, visible, pickable, created, line, ...node }) => {
    const flags = [visible ? [] : "hidden", pickable ? "pickable" : []].flat().join(", ");
    return [nodeName(node), kind, depth, order, created, line, flags];
  });
  if (nodes.length > 0) printLines(table(["node", "shape", "depth", "order", "created on", "changed on", ""], rows));
  printLines(layers.map(({ name, shapes }) => `Layer ${name}: ${counted(shapes, "shape")}`));
}

function ownerTable(owners: readonly OwnerOverview[], spans: readonly Span[]): string[] {
  const rows = owners.map(({ owner, batches, refused, peak, budget }) => {
    const limits = isPlatformOwner(owner) ? {} : budget;
    const uses = RESOURCES.map((each) => `${peak[each]}${limits[each] == null ? "" : ` of ${limits[each]}`}`);
    const bars = spans.map(({ peaks }) => {
      const nodes = peaks.get(owner)?.nodes;
      return nodes ? BARS[Math.ceil(nodes / peak.nodes * BARS.length) - 1] : "·";
    });
    return [owner, batches, refused, ...uses, bars.join("")];
  });
  return table(["owner", "batches", "refused", ...RESOURCES, "nodes over time"], rows);
}

function spanTable(spans: readonly Span[]): string[] {
  const rows = spans.map(({ line, frame, frames, ops, refused, peaks }) => {
    const use = (resource: keyof Usage) => sum(peaks.values().map((peak) => peak[resource]));
    const range = frames > 1 ? `${frame}..${frame + frames - 1}` : frames === 1 ? `${frame}` : "";
    return [line, range, ops, refused, ...RESOURCES.map(use)];
  });
  return table(["from line", "frames", "ops", "refused", ...RESOURCES], rows);
}

function tally(counts: Iterable<readonly [string, number]>): string {
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => `${count} ${name}`).join(", ");
}

function sum(numbers: Iterable<number>): number {
  return [...numbers].reduce((total, number) => total + number, 0);
}
