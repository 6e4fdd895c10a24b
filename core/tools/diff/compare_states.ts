/** Compares two clients again and again, each time only in what has changed since the last. */
import { differenceOf, pathName, type ValueDifference } from "../../base/plain_data.ts";
import type { Entry } from "../../format/read/entry.ts";
import { withoutResult } from "../record/portable.ts";
import { nodeName, type NodeRef } from "../names.ts";
import type { Side } from "./side.ts";
import { nodeState, type Section, SECTIONS } from "./state.ts";

/** What one file has where the two differ. */
export interface Stance {
  /** The line that made it so or, if none did, the line that the file had reached. */
  readonly line: number;
  readonly value: unknown;
}

/** One thing that differs. */
export interface Disagreement {
  /** Such as `node acme:ruler/7`, `theme` or `blocks`. */
  readonly subject: string;
  /** The place within the subject, such as `transform.translation`. Empty for the whole of it. */
  readonly field: string;
  readonly a: Stance;
  readonly b: Stance;
}

const SECTION_OF_TYPE = new Map(SECTIONS.flatMap((section) => section.types.map((type) => [type, section] as const)));
const [SETTINGS] = SECTIONS;
const MOST_UNMATCHED = 256;

/** Each side's records for one section, less those at their start that both have. */
type Unmatched = [Entry[], Entry[]];

export class StateComparison {
  readonly #unmatched = new Map<Section, Unmatched>();
  readonly #sections = new Map<Section, Disagreement>();
  /** The nodes that differ, by name. */
  readonly #nodes = new Map<string, NodeRef>();
  #sawHeader = true;

  constructor(readonly a: Side, readonly b: Side) {}

  /** Call it when a side has taken a step. */
  note(side: Side): void {
    const { step } = side;
    const section = step?.entry.type === "header" ? SETTINGS : SECTION_OF_TYPE.get(step?.entry.type ?? "frame");
    if (!step?.outcome.applied || !section) return;
    this.#sawHeader ||= section === SETTINGS;
    const queues = this.#unmatched.get(section) ?? [[], []];
    const [own, other] = side === this.a ? queues : queues.toReversed();
    this.#unmatched.set(section, queues);
    // Once both have a record that the other lacks, or one is far ahead, the section is compared anyway.
    if ((own.length > 0 && other.length > 0) || own.length + other.length >= MOST_UNMATCHED) return;
    const [mine, theirs] = [step.entry, other[0]].map((entry) => withoutResult(entry?.record));
    if (theirs && !differenceOf(mine, theirs)) other.shift();
    else own.push(step.entry);
  }

  /** Whether the two states are equal now. */
  agree(): boolean {
    this.#compareSections();
    this.#compareNodes();
    return this.#sections.size + this.#nodes.size === 0;
  }

  /** Passes over a batch that both sides have taken, if they agreed just before it. Says whether it did. */
  skipBatch(): boolean {
    if (this.#sawHeader) return false;
    for (const side of [this.a, this.b]) side.takeChanges();
    return true;
  }

  /** What {@linkcode agree} last found, the earliest first. */
  disagreements(): Disagreement[] {
    const nodes = this.#nodes.values().map((ref): Disagreement => {
      const difference = this.#nodeDifference(ref)!;
      const stance = (side: Side, value: unknown): Stance => {
        const { line = side.line, fate } = side.lastWordOn(ref);
        return { line, value: fate ?? value };
      };
      const [a, b] = [stance(this.a, difference.a), stance(this.b, difference.b)];
      return { subject: `node ${nodeName(ref)}`, field: pathName(difference.path), a, b };
    });
    return [...this.#sections.values(), ...nodes].sort((one, other) =>
      one.a.line + one.b.line - (other.a.line + other.b.line)
    );
  }

  #compareSections(): void {
    for (const section of this.#sawHeader ? SECTIONS : this.#unmatched.keys()) {
      const [[left], [right]] = this.#unmatched.get(section) ?? [[], []];
      const earlier = this.#sections.get(section);
      if (!(this.#sawHeader || left || right || earlier)) continue;
      const difference = section.compare(this.a.client, this.b.client);
      const [[leftHeader], [rightHeader]] = this.#unmatched.get(SETTINGS) ?? [[], []];
      if (!difference) this.#sections.delete(section);
      else {
        this.#sections.set(section, {
          subject: section.name,
          field: pathName(difference.path),
          a: { line: earlier?.a.line ?? (left ?? leftHeader)?.position.line ?? this.a.line, value: difference.a },
          b: { line: earlier?.b.line ?? (right ?? rightHeader)?.position.line ?? this.b.line, value: difference.b },
        });
      }
    }
    this.#unmatched.clear();
    this.#sawHeader = false;
  }

  #compareNodes(): void {
    const sides = [this.a, this.b];
    const changes = sides.map((side) => side.takeChanges());
    const isKnown = changes.every(Boolean);
    if (!isKnown) this.#nodes.clear();
    for (const ref of (isKnown ? changes.flat() : sides.flatMap(({ client }) => client.scene.nodes())) as NodeRef[]) {
      if (this.#nodeDifference(ref)) this.#nodes.set(nodeName(ref), ref);
      else if (this.#nodes.size > 0) this.#nodes.delete(nodeName(ref));
    }
  }

  #nodeDifference({ owner, id }: NodeRef): ValueDifference | undefined {
    const [left, right] = [this.a.client.scene.node(owner, id), this.b.client.scene.node(owner, id)];
    if (!left || !right) return left === right ? undefined : { path: [], a: "live", b: "live" };
    // Filling in the defaults is slow, and needless for nodes that are written alike.
    return differenceOf(left.toOp(), right.toOp()) && differenceOf(nodeState(left), nodeState(right));
  }
}
