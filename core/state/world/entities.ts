import { errorAt, type Finding, isError, MAX_FINDINGS_PER_RECORD, warningAt, within } from "../../base/finding.ts";
import type { EntitiesRecord, Entity } from "../../format/records/world.ts";
import type { Outcome } from "../outcome.ts";
import type { Drawable } from "../scene/drawable.ts";
import { Journal } from "../scene/journal.ts";
import { box, invertedBounds } from "../../format/shapes/box.ts";
import { Geometry } from "../../format/shapes/geometry.ts";
import { solidColor } from "./colors.ts";

const MAX_ENTITIES = 262_144;

const ENTITIES_PER_SNAPSHOT_RECORD = 4096;

/** The recorded entities. */
export class Entities {
  readonly byId = new Map<number, Entity>();
  /** The id of each entity that was set or removed. */
  readonly journal = new Journal<number>();
  /** Whether any record has spoken of entities, if only to say that there are none. */
  areRecorded = false;
  readonly #solids = new WeakMap<Entity, Drawable>();

  /** Applies a record entirely or not at all. */
  apply(record: EntitiesRecord): Outcome {
    const findings = this.#findings(record);
    const applied = !findings.some(isError);
    if (applied) {
      for (const id of record.clear ? this.byId.keys() : record.remove ?? []) {
        if (this.byId.delete(id)) this.journal.add(id);
      }
      for (const entity of record.set ?? []) {
        this.byId.set(entity.id, entity);
        this.journal.add(entity.id);
      }
      this.journal.trim(2 * this.byId.size);
      this.areRecorded = true;
    }
    return { applied, findings: findings.slice(0, MAX_FINDINGS_PER_RECORD) };
  }

  /** Each entity's hitbox, by id. */
  solids(): Drawable[] {
    return this.#sorted().map((entity) => {
      let solid = this.#solids.get(entity);
      if (!solid) this.#solids.set(entity, solid = solidOf(entity));
      return solid;
    });
  }

  *snapshot(): Generator<EntitiesRecord> {
    const sorted = this.#sorted();
    if (this.areRecorded && sorted.length === 0) yield { type: "entities" };
    for (let start = 0; start < sorted.length; start += ENTITIES_PER_SNAPSHOT_RECORD) {
      yield { type: "entities", set: sorted.slice(start, start + ENTITIES_PER_SNAPSHOT_RECORD) };
    }
  }

  #sorted(): Entity[] {
    return [...this.byId.values()].sort((a, b) => a.id - b.id);
  }

  /** Errors come first, so that a cut-off list still says why the record was refused. */
  #findings({ clear, remove, set }: EntitiesRecord): Finding[] {
    const findings: Finding[] = [];
    const removed = new Set(remove?.filter((id) => this.byId.has(id)));
    const given = new Set<number>();
    let count = clear ? 0 : this.byId.size - removed.size;
    set?.forEach((entity, index) => {
      const fault = given.has(entity.id)
        ? errorAt(["id"], "entity-state", `this record sets entity ${entity.id} twice`)
        : invertedBounds(entity);
      if (fault) findings.push(within(["set", index], fault));
      if (clear || removed.has(entity.id) || !this.byId.has(entity.id)) count++;
      given.add(entity.id);
    });
    if (count > MAX_ENTITIES) {
      findings.push(errorAt(["set"], "limit", `there would be ${count} entities, and the limit is ${MAX_ENTITIES}`));
    }
    remove?.forEach((id, index) => {
      if (!removed.has(id)) findings.push(warningAt(["remove", index], "entity-state", `there is no entity ${id}`));
    });
    return findings;
  }
}

function solidOf({ id, min, max, transform, color }: Entity): Drawable {
  const shape = new Geometry();
  box.lower({ kind: "box", min, max }, shape);
  shape.segments.length = 0;
  return { shape, transform, style: { fill: solidColor(color, id) } };
}
