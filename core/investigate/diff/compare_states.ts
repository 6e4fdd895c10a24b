/** Compares two clients again and again, each time only in what has changed since the last. */
import type { Entry } from "../../read/entry.ts";
import { withoutResult } from "../portable.ts";
import { nodeName, type NodeRef } from "../words.ts";
import type { Side } from "./side.ts";
import { nodeState, type Section, SECTIONS } from "./state.ts";
import { differenceOf, pathName } from "./values.ts";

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

  /** All that differs now, the earliest first. */
  disagreements(): Disagreement[] {
    const found = [...this.#sections(), ...this.#nodes()];
    this.#unmatched.clear();
    this.#sawHeader = false;
    return found.sort((one, other) => one.a.line + one.b.line - (other.a.line + other.b.line));
  }

  *#sections(): Generator<Disagreement> {
    for (const section of SECTIONS) {
      const [[left], [right]] = this.#unmatched.get(section) ?? [[], []];
      const difference = this.#sawHeader || left || right ? section.compare(this.a.client, this.b.client) : undefined;
      if (!difference) continue;
      const [[leftHeader], [rightHeader]] = this.#unmatched.get(SETTINGS) ?? [[], []];
      yield {
        subject: section.name,
        field: pathName(difference.path),
        a: { line: (left ?? leftHeader)?.position.line ?? this.a.line, value: difference.a },
        b: { line: (right ?? rightHeader)?.position.line ?? this.b.line, value: difference.b },
      };
    }
  }

  *#nodes(): Generator<Disagreement> {
    const sides = [this.a, this.b];
    const changes = sides.map((side) => side.takeChanges());
    const suspects = changes.every(Boolean) ? changes.flat() : sides.flatMap(({ client }) => client.scene.nodes());
    const compared = new Set<unknown>();
    for (const ref of suspects as NodeRef[]) {
      const [left, right] = sides.map(({ client }) => client.scene.node(ref.owner, ref.id));
      if (compared.has(left ?? right) || !(left ?? right)) continue;
      compared.add(left ?? right);
      if (left && right && !differenceOf(left.toOp(), right.toOp())) continue;
      const difference = left && right
        ? differenceOf(nodeState(left), nodeState(right))
        : { path: [], a: "live", b: "live" };
      if (!difference) continue;
      const stance = (side: Side, value: unknown): Stance => {
        const { line = side.line, fate } = side.lastWordOn(ref);
        return { line, value: fate ?? value };
      };
      const subject = `node ${nodeName(ref)}`;
      yield {
        subject,
        field: pathName(difference.path),
        a: stance(this.a, difference.a),
        b: stance(this.b, difference.b),
      };
    }
  }
}
