/** Compares two clients again and again, each time only in what has changed since the last. */
import type { Disagreement, Stance } from "./disagreement.ts";
import { FAMILIES, FAMILY_OF_TYPE } from "../../state/families/mod.ts";
import { OverlayNode } from "../../state/scene/node.ts";
import type { Side } from "./side.ts";
import type { Subjects } from "../../state/families/family.ts";
import { differenceOf, pathName, type ValueDifference } from "../../base/plain_data.ts";

const EVERY_KIND = FAMILIES.flatMap(({ kept }) => kept?.subjects ?? []);

/** A subject that may differ, with the line in each file that last changed it. */
interface Suspect {
  readonly subjects: Subjects;
  readonly key: unknown;
  readonly lines: Map<Side, number>;
}

export class StateComparison {
  readonly #suspects = new Map<string, Suspect>();

  constructor(readonly a: Side, readonly b: Side) {
    for (const subjects of EVERY_KIND) this.#suspect(subjects);
  }

  /** Call it when a side has taken a step. */
  note(side: Side): void {
    for (const subjects of changedBy(side)) this.#suspect(subjects, side);
  }

  /** Call it in place of {@linkcode note} when both have taken a step. Equal records keep equal states equal. */
  noteBoth(): void {
    const { a, b } = this;
    const isSame = this.#suspects.size === 0 && a.step?.outcome.applied === b.step?.outcome.applied &&
      !differenceOf(a.step?.entry.record, b.step?.entry.record);
    for (const side of [a, b]) {
      if (!isSame) this.note(side);
      else for (const subjects of changedBy(side)) side.takeChanges(subjects);
    }
  }

  /** Whether the two states are equal now. */
  agree(): boolean {
    for (const [name, suspect] of this.#suspects) {
      if (this.#differenceIn(suspect)) return false;
      this.#suspects.delete(name);
    }
    return true;
  }

  /** All that differs now, the earliest first. */
  disagreements(): Disagreement[] {
    return [...this.#suspects].flatMap(([subject, suspect]) => {
      const difference = this.#differenceIn(suspect);
      if (!difference) return [];
      const stance = (side: Side, value: unknown): Stance => {
        const { line, fate } = suspect.key instanceof OverlayNode ? side.lastWordOn(suspect.key) : {};
        return { line: line ?? suspect.lines.get(side) ?? side.line, value: fate ?? value };
      };
      return {
        subject,
        field: pathName(difference.path),
        a: stance(this.a, difference.a),
        b: stance(this.b, difference.b),
      };
    }).sort((one, other) => one.a.line + one.b.line - (other.a.line + other.b.line));
  }

  #suspect(subjects: Subjects, side?: Side): void {
    const keys = side?.takeChanges(subjects) ??
      [this.a, this.b].flatMap(({ client }) => [...subjects.all(client.state)]);
    for (const key of keys) {
      const name = subjects.name(key);
      const suspect = this.#suspects.get(name) ?? { subjects, key, lines: new Map() };
      if (side) suspect.lines.set(side, side.line);
      this.#suspects.set(name, suspect);
    }
  }

  #differenceIn({ subjects, key }: Suspect): ValueDifference | undefined {
    return subjects.compare(this.a.client.state, this.b.client.state, key);
  }
}

function changedBy({ step }: Side): readonly Subjects[] {
  const type = step?.outcome.applied ? step.entry.type : undefined;
  if (type === "header") return EVERY_KIND;
  const kept = type && FAMILY_OF_TYPE[type].kept;
  return kept ? [kept.subjects] : [];
}
