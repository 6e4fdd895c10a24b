/** Why a node is not live. */
import type { Client } from "../../client.ts";
import { nearestName } from "../../base/nearest_name.ts";
import { isError } from "../../base/finding.ts";
import type { Frame } from "../../render/frame/frame.ts";
import { nodeName } from "../names.ts";
import { describeRefusal } from "../step.ts";
import { eventOf, type Mention, type NodeHistory } from "./node_history.ts";
import type { Reason } from "./reason.ts";

const MOST_SUGGESTED = 5;

export function absenceReasons(client: Client, history: NodeHistory, frame?: Frame): Reason[] {
  const [first, last] = history.refusedCreates;
  const reasons = first ? [refusedReason(first)] : [];
  if (last) reasons.push(refusedReason(last, "its latest "));
  if (history.ending) reasons.push(endingReason(history.ending));
  if (reasons.length > 0) return reasons;
  const { owner, id } = history.node;
  const message = history.ownerIsKnown
    ? `it was never created: "${owner}" has sent no \`create\` with id ${id}`
    : `it was never created: no batch has the owner "${owner}"`;
  return [{ cause: "never_created", message, help: suggestion(client, history, frame) }];
}

/** The reason that a refused op gives. `which` leads into the op's name. */
export function refusedReason(mention: Mention, which = "its "): Reason {
  const { line, action, refusal } = eventOf(mention);
  const what = action === "unreadable"
    ? `the record on line ${line} names its id, and was refused`
    : `the batch with ${which}\`${action}\` (line ${line}) was refused`;
  const why = refusal!.by === "engine" ? describeRefusal(refusal!) : `it is ${describeRefusal(refusal!)}`;
  return {
    cause: "refused",
    message: `${what}${culprit(mention)}: ${why}`,
    help: refusal!.by === "engine"
      ? "the engine differs from the rules here, or has a limit or a list that the header does not give"
      : "a batch applies entirely or not at all; `overlay validate` shows each of its errors",
    lines: [line, refusal!.line],
  };
}

/** Names the wrong op, when nothing is wrong with the node's own. */
function culprit({ op, step: { entry: { record }, outcome } }: Mention): string {
  const toBlame = outcome.findings.flatMap((each) => isError(each) && each.path[0] === "ops" ? each.path[1] ?? [] : []);
  if (op === undefined || record?.type !== "batch" || toBlame.length === 0 || toBlame.includes(op)) return "";
  const { id } = record.ops[toBlame[0] as number] as { id?: number };
  return ` for another of its ops (\`ops[${toBlame[0]}]\`${id === undefined ? "" : `, on id ${id}`})`;
}

function endingReason(mention: Mention): Reason {
  const { line, action } = eventOf(mention);
  const lines = [line];
  if (action === "remove") return { cause: "removed", message: `it was removed on line ${line}`, lines };
  if (action === "clear") {
    return { cause: "cleared", message: `its owner's \`clear\` on line ${line} removed it`, lines };
  }
  return { cause: "reset", message: `the header on line ${line} reset all state, and it was not created again`, lines };
}

function suggestion({ scene }: Client, { node: { owner, id }, ownerIsKnown }: NodeHistory, frame?: Frame) {
  if (frame?.layers.some(({ name }) => name === owner)) {
    return `"${owner}" is an immediate layer, whose shapes have no ids; explain one of its pixels`;
  }
  const names = [...scene.owners.keys()].filter((name) => name !== owner);
  const near = nearestName(owner, names) ?? names.find((name) => name.split(/[:/]/).includes(owner));
  const meant = near !== undefined && (!ownerIsKnown || scene.node(near, id)) ? near : owner;
  if (scene.node(meant, id)) return `did you mean ${nodeName({ owner: meant, id })}?`;
  const ids = (scene.owners.get(meant)?.nodes.byId() ?? []).map((node) => node.id)
    .sort((a, b) => Math.abs(a - id) - Math.abs(b - id));
  const candidates = [
    ...ids.slice(0, MOST_SUGGESTED - 2).map((id) => nodeName({ owner: meant, id })),
    ...names.filter((name) => scene.node(name, id)).map((owner) => nodeName({ owner, id })),
  ];
  if (candidates.length > 0) return `the nearest live nodes are ${candidates.slice(0, MOST_SUGGESTED).join(", ")}`;
  return names.length > 0 ? `the owners include ${names.slice(0, MOST_SUGGESTED).join(", ")}` : undefined;
}
