/** Follows one node through a file. It keeps the events that still matter, and the first and the latest few. */
import { DEFAULT_OWNER } from "../../format/records/batch.ts";
import type { BrokenOp } from "../../format/records/ops.ts";
import type { Op } from "../../format/types.ts";
import { foldName } from "../../base/nearest_name.ts";
import { locate } from "../../format/read/locate.ts";
import { actionOf } from "../../state/scene/transaction.ts";
import type { NodeRef } from "../names.ts";
import { OpLines } from "../op_lines.ts";
import { type Refusal, refusalOf, type Step } from "../step.ts";
import { NODE_FIELDS, type NodeField } from "./reason.ts";

const FIRST_KEPT = 5;
const LATEST_KEPT = 10;

/** An op, a header that resets all, or text that names the node's id and could not be understood. */
export type Action = Op["op"] | "header" | "unreadable";

/** Something that a file did, or tried to do, to a node. */
export interface NodeEvent {
  /** The line of the op itself. */
  readonly line: number;
  /** The first frame that comes after it. */
  readonly frame: number;
  /** What was done. */
  readonly action: Action;
  /** Present when it was not applied. */
  readonly refusal?: Refusal;
  /** How many events before this one are left out. */
  readonly skipped?: number;
}

/** An event before its line is looked for, which only those that are reported need. */
export interface Mention {
  readonly count: number;
  readonly step: Step;
  readonly op?: number;
  readonly frame: number;
  readonly action: Action;
}

/** A key of a transform or a style, with the op that last gave it, and the first since then that left it out. */
export interface GivenKey {
  readonly given: Mention;
  lost?: Mention;
}

/** What a file has done to one node so far, for `explainNode`. */
export class NodeHistory {
  readonly lines = new OpLines();
  /** While it is live: the op that gave each field its value, and the first since then that was refused. */
  readonly setters = new Map<NodeField, Mention>();
  readonly refusedSetters = new Map<NodeField, Mention>();
  /** While it is live: each key that its transform and its style have had. */
  readonly keys = { transform: new Map<string, GivenKey>(), style: new Map<string, GivenKey>() };
  /** The line that last defined each token, by its folded name. */
  readonly tokenLines = new Map<string, number>();
  /** What last took it away. */
  ending: Mention | undefined;
  /** Since then, or since the start, the first and the last `create` that was refused. */
  refusedCreates: Mention[] = [];
  /** The first attempt to create it, refused or not. */
  firstCreate: Mention | undefined;
  /** Whether its owner has sent any batch. */
  ownerIsKnown = false;
  readonly #first: Mention[] = [];
  readonly #latest: Mention[] = [];
  readonly #idPattern: RegExp;
  #count = 0;
  #frames = 0;

  constructor(readonly node: NodeRef) {
    this.#idPattern = new RegExp(`\\bid["']?\\s*:\\s*["']?${node.id}(?!\\d)`, "i");
  }

  get isLive(): boolean {
    return this.setters.size > 0;
  }

  /** Call it with each step of the file. */
  see(step: Step): void {
    const { entry, outcome: { applied } } = step;
    const { record, text } = entry;
    if (entry.type === "frame") return void this.#frames++;
    if (!record) {
      if (this.node.owner === DEFAULT_OWNER || text.includes(this.node.owner)) this.#seeUnreadable(step);
    } else if (record.type === "batch") {
      this.lines.see(entry);
      if ((record.owner ?? DEFAULT_OWNER) === this.node.owner) this.#seeOps(step, record.ops, applied);
    } else if (record.type === "header" || record.type === "theme") {
      if (record.type === "header") this.tokenLines.clear();
      if (record.type === "header" && this.isLive) this.#end(this.#add(step, "header"));
      for (const name in record.tokens) this.tokenLines.set(foldName(name), locate(entry, ["tokens", name]).line);
    }
  }

  /**
   * What lies behind each of the events.
   * @internal
   */
  mentions(): Mention[] {
    const pinned = [...this.setters.values(), ...this.refusedSetters.values(), ...this.refusedCreates];
    const kept = new Set([...this.#first, ...pinned, this.ending ?? [], ...this.#latest].flat());
    return [...kept].sort((a, b) => a.count - b.count);
  }

  /** The events so far, in order. */
  events(): NodeEvent[] {
    return this.mentions().map((mention, at, kept) => ({
      ...eventOf(mention),
      skipped: mention.count - (kept[at - 1]?.count ?? 0) - 1 || undefined,
    }));
  }

  #seeOps(step: Step, ops: readonly (Op | BrokenOp)[], applied: boolean): void {
    this.ownerIsKnown = true;
    for (let index = 0; index < ops.length; index++) {
      const op = ops[index];
      if (op.op === "clear") {
        if (applied && this.isLive) this.#end(this.#add(step, "clear", index));
      } else if (op.id === this.node.id) {
        const mention = this.#add(step, actionOf(op) ?? "unreadable", index);
        if (applied) this.#apply(mention, op as Op);
        else this.#refuse(mention);
      }
    }
    const hasNamelessOp = !applied && ops.some((op) => op.op === "broken" && op.id === undefined);
    if (hasNamelessOp && this.#latest.at(-1)?.step !== step) this.#seeUnreadable(step);
  }

  #seeUnreadable(step: Step): void {
    if (this.#idPattern.test(step.entry.text)) this.#refuse(this.#add(step, "unreadable"));
  }

  #apply(mention: Mention, op: Op): void {
    if (mention.action === "remove") return this.#end(mention);
    if (mention.action === "create") [this.ending, this.refusedCreates] = [undefined, []];
    for (const field of fieldsSetBy(mention)) {
      this.setters.set(field, mention);
      this.refusedSetters.delete(field);
    }
    if ("transform" in op) noteKeys(this.keys.transform, op.transform, mention);
    if ("style" in op) noteKeys(this.keys.style, op.style, mention);
  }

  #refuse(mention: Mention): void {
    if (this.isLive) {
      for (const field of fieldsSetBy(mention)) {
        if (!this.refusedSetters.has(field)) this.refusedSetters.set(field, mention);
      }
    } else if (mention.action === "create" || mention.action === "unreadable") {
      this.refusedCreates = [...this.refusedCreates.slice(0, 1), mention];
    }
  }

  #end(mention: Mention): void {
    this.ending = mention;
    this.setters.clear();
    this.refusedSetters.clear();
    for (const keys of Object.values(this.keys)) keys.clear();
  }

  #add(step: Step, action: Action, op?: number): Mention {
    const mention = { count: ++this.#count, step, op, frame: this.#frames, action };
    if (action === "create" || action === "unreadable") this.firstCreate ??= mention;
    if (this.#first.length < FIRST_KEPT) this.#first.push(mention);
    if (this.#latest.push(mention) > LATEST_KEPT) this.#latest.shift();
    return mention;
  }
}

function fieldsSetBy({ action }: Mention): NodeField[] {
  return NODE_FIELDS.filter((field) => action === "create" || action === `set_${field}`);
}

function noteKeys(keys: Map<string, GivenKey>, value: object | null | undefined, mention: Mention): void {
  for (const each of keys.values()) each.lost ??= mention;
  for (const [key, part] of Object.entries(value ?? {})) if (part != null) keys.set(key, { given: mention });
}

export function eventOf({ step, op, frame, action }: Mention): NodeEvent {
  const { line } = op === undefined ? step.entry.position : locate(step.entry, ["ops", op]);
  return { line, frame, action, refusal: step.outcome.applied ? undefined : refusalOf(step) };
}
