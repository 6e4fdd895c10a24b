/** A node's history, and why it can or cannot be seen, with the lines of the file behind each cause. */
import type { Client } from "../../client.ts";
import { foldName } from "../../base/nearest_name.ts";
import { shortened } from "../../format/check/wording.ts";
import { toJson } from "../../format/write.ts";
import { isText, wordingsOf } from "../../format/shapes/sprites/text.ts";
import { MissingGlyphs } from "../../render/pictures/text/missing.ts";
import type { Frame } from "../../render/frame/frame.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import { DEFAULT_STYLE } from "../../state/scene/drawable.ts";
import { isToken } from "../../state/scene/theme.ts";
import type { NodeRef } from "../names.ts";
import { describeRefusal } from "../step.ts";
import { absenceReasons, refusedReason } from "./absence.ts";
import { withLostKey } from "./lost_keys.ts";
import { eventOf, type NodeEvent, type NodeHistory } from "./node_history.ts";
import { planeReason } from "./plane.ts";
import { type Cause, NODE_FIELDS, type Reason } from "./reason.ts";
import { ownReasons, type Sight, sightOf } from "./sight.ts";
import type { CreateOp } from "../../format/types.ts";

const LIVE: Reason = { cause: "live", message: "it is live, and there is no frame to say whether a camera sees it" };

/** All that is known of one node at one point of a file. */
export interface NodeExplanation extends NodeRef, Sight {
  /** That of the first reason. */
  readonly cause: Cause;
  /** The op that would create it as it is now. Absent unless it is live. */
  readonly state?: CreateOp;
  /** What records have done, or tried to do, to it. */
  readonly history: readonly NodeEvent[];
}

/**
 * Explains the node that `history` has followed up to the client's state. Without a frame, only the causes that need
 * no camera are looked for.
 */
export function explainNode(client: Client, history: NodeHistory, frame?: Frame): NodeExplanation {
  const node = client.scene.node(history.node.owner, history.node.id);
  const sight = node ? liveSight(client, node, history, frame) : undefined;
  const reasons = sight?.reasons ?? absenceReasons(client, history, frame);
  const { cause } = reasons[0];
  return { ...history.node, cause, pixels: 0, ...sight, reasons, state: node?.toOp(), history: history.events() };
}

/** Recasts the explanation of a node that was never created, once `history` has gone on to find that it is later. */
export function createdLater(explanation: NodeExplanation, history: NodeHistory): NodeExplanation {
  const { line, frame, refusal } = eventOf(history.firstCreate!);
  const message = `it is not created yet: its \`create\` ${
    refusal ? "is refused" : "comes"
  } on line ${line}, before frame ${frame}`;
  return { ...explanation, cause: "not_yet_created", reasons: [{ cause: "not_yet_created", message, lines: [line] }] };
}

function liveSight(client: Client, node: OverlayNode, history: NodeHistory, frame?: Frame): Sight {
  const flat = planeReason(node, frame?.camera);
  const sight = frame && !flat
    ? sightOf(frame, node)
    : { reasons: ownReasons(node, client.theme).concat(flat ?? []), pixels: 0 };
  const reasons = [...sight.reasons.length > 0 ? sight.reasons : [LIVE], ...fontReasons(node)];
  // An op that would have put things right, had its batch not been refused, is part of the cause.
  const missed = new Set(
    reasons.flatMap(({ fields = NODE_FIELDS }) => fields.flatMap((field) => history.refusedSetters.get(field) ?? [])),
  );
  return {
    ...sight,
    reasons: [
      ...reasons.map((reason) =>
        withLostKey({ ...reason, lines: linesBehind(reason, client, node, history) }, history)
      ),
      ...[...missed].map((mention) => refusedReason(mention, "a later ")),
    ],
  };
}

/** They follow the other reasons, since text with boxes in it is still seen. */
function fontReasons({ shape }: OverlayNode): Reason[] {
  const warnings = isText(shape) ? new MissingGlyphs().in(wordingsOf(shape), "it") : [];
  return warnings.map(({ rule, message, help }) => {
    return { cause: rule === "missing-font" ? "missing_font" : "missing_glyph", message, help, fields: ["shape"] };
  });
}

function linesBehind({ fields = [], by }: Reason, { scene }: Client, { style }: OverlayNode, history: NodeHistory) {
  const lines = fields.flatMap((field) => history.setters.get(field) ?? []).map((mention) => eventOf(mention).line);
  if (fields.join() === "style" && !by) {
    const tokens = [style?.color ?? DEFAULT_STYLE.color, style?.fill].filter(isToken);
    lines.push(...tokens.flatMap((token) => history.tokenLines.get(foldName(token)) ?? []));
  }
  const coverer = by && "node" in by ? scene.node(by.node.owner, by.node.id) : undefined;
  if (coverer) lines.push(history.lines.lineOf({ record: coverer.changedIn, op: coverer.changedByOp }));
  return lines;
}

/** The reasons as indented lines, each with its help and the lines of the file behind it. */
export function describeReasons(reasons: readonly Reason[]): string[] {
  return reasons.flatMap(({ cause, message, help, lines = [] }) => {
    const distinct = [...new Set(lines)].sort((a, b) => a - b);
    return [
      `  ${cause}: ${message}`,
      ...distinct.length > 0 ? [`    see: ${distinct.length > 1 ? "lines" : "line"} ${distinct.join(", ")}`] : [],
      ...help ? [`    help: ${help}`] : [],
    ];
  });
}

/** What was done and, if it was refused, why. `mark` stands around the op's name. */
export function describeEvent({ action, refusal }: NodeEvent, mark = ""): string {
  return `${mark}${action}${mark}${refusal ? `, refused: ${describeRefusal(refusal)}` : ""}`;
}

/** Each field of a live node, as JSON of at most `longest` characters. */
export function describeFields(state: CreateOp | undefined, longest: number): [name: string, json: string][] {
  const { op: _op, id: _id, ...fields } = state ?? {};
  return Object.entries(fields).map(([name, value]) => [name, shortened(toJson(value), longest)]);
}
