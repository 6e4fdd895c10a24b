/** The candidates of a raycast, and why each won or lost. */
import type { Client } from "../../client.ts";
import { brief, counted } from "../../base/words.ts";
import type { Hit, RaycastRecord } from "../../format/types.ts";
import { RAY_FATES, rayCandidates, type RayFate } from "../../state/raycast/candidates.ts";
import { describeHit } from "../../state/raycast/describe_hit.ts";
import { APPLIED } from "../../state/outcome.ts";
import { compareRecorded } from "../../state/recorded/compare.ts";
import { nodeName, type NodeRef } from "../names.ts";
import { type LineOf, lineOfRecord } from "../op_lines.ts";

/** Past this many, candidates that are not on the ray are only counted. */
const MOST_LISTED = 20;

/** A node, an entity or the first solid block. */
export interface RayContender {
  /** Which node, if it is one. */
  readonly node?: NodeRef;
  /** The entity's id, if it is one. */
  readonly entity?: number;
  /** The line of the op that last changed the node. */
  readonly line?: number;
  /** The hit that it gives, or would if nothing ruled it out. Absent when it is not on the ray. */
  readonly hit?: Hit;
  /** Whether it won or, if not, what ruled it out. */
  readonly fate: RayFate;
  /** The same in words. */
  readonly reason: string;
}

/** How a raycast came by its answer. */
export interface RayExplanation {
  /** Our answer. Null is a miss. */
  readonly hit: Hit | null;
  /** The engine's answer, if it was recorded, and whether it is ours, if that can be told. */
  readonly recorded?: Hit | null;
  /** Whether `recorded` is our answer. Absent if none was recorded. */
  readonly agrees?: boolean;
  /** The winner first, then the others on the ray by distance, then some of the rest. */
  readonly candidates: readonly RayContender[];
  /** How many candidates off the ray are left out. */
  readonly unlisted: number;
}

/** Explains a ray against the client's state. Throws a `FindingError` for a ray that is not valid. */
export function explainRay(client: Client, ray: RaycastRecord, lineOf: LineOf = lineOfRecord): RayExplanation {
  const all = rayCandidates(client.picker, ray);
  const recorded = ray.result;
  const recordedId = recorded && recorded.kind !== "block" ? recorded.id : undefined;
  const listed = all.filter(({ hit, node, entity }, at) =>
    hit || at < MOST_LISTED || (node ?? entity)?.id === recordedId
  );
  const hit = all[0]?.fate === "won" ? all[0].hit! : null;
  const { compared, findings } = compareRecorded(client.state, ray, { ...APPLIED, answer: hit });
  return {
    hit,
    recorded,
    agrees: compared === "full" ? findings.length === 0 : undefined,
    candidates: listed.map(({ node, entity, hit, fate }) => ({
      node: node && { owner: node.owner, id: node.id },
      entity: entity?.id,
      line: node && lineOf({ record: node.changedIn, op: node.changedByOp }),
      hit,
      fate,
      reason: RAY_FATES[fate],
    })),
    unlisted: all.length - listed.length,
  };
}

/** The answer, then one indented line for each candidate. */
export function describeRay({ hit, recorded, agrees, candidates, unlisted }: RayExplanation): string[] {
  const engine = agrees ? ", as the engine did" : `, and the engine answered ${describeHit(recorded ?? null)}`;
  const lines = candidates.map(({ node, entity, line, hit, fate, reason }) => {
    const place = hit ? ` at ${brief(hit.distance)}` : "";
    const what = node
      ? `node ${nodeName(node)}${line ? ` (line ${line})` : ""}`
      : hit?.kind === "block"
      ? `block (${hit.position.join(", ")})`
      : `entity ${entity}`;
    return `  ${what}${place}: ${fate}: ${reason}${hit || fate === "missed" ? "" : "; nor is it on the ray"}`;
  });
  if (unlisted > 0) lines.push(`  … and ${counted(unlisted, "other")} not on the ray`);
  if (lines.length === 0) lines.push("  there is no node or entity, and no solid block on the ray");
  return [`The rules give ${describeHit(hit)}${agrees === undefined ? "" : engine}.`, ...lines];
}
