import { getOrMake } from "../../base/get_or_make.ts";
import { inParts } from "../../format/write.ts";
import type { EntitiesRecord, Entity } from "../../format/types.ts";
import type { Drawable } from "../scene/drawable.ts";
import { Journal } from "../scene/journal.ts";
import { Geometry } from "../../format/shapes/geometry.ts";
import { lower } from "../../format/shapes/table.ts";
import { solidColor } from "./colors.ts";

/** The recorded entities. */
export class Entities {
  readonly byId = new Map<number, Entity>();
  /** The id of each entity that was set or removed. */
  readonly journal = new Journal<number>();
  /** Whether any record has spoken of entities, if only to say that there are none. */
  areRecorded = false;
  readonly #solids = new WeakMap<Entity, Drawable>();

  apply(record: EntitiesRecord): void {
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

  /** Each entity's hitbox, by id. */
  solids(): Drawable[] {
    return this.#sorted().map((entity) => getOrMake(this.#solids, entity, solidOf));
  }

  *snapshot(): Generator<EntitiesRecord> {
    const sorted = this.#sorted();
    if (this.areRecorded && sorted.length === 0) yield { type: "entities" };
    for (const set of inParts(sorted)) yield { type: "entities", set };
  }

  #sorted(): Entity[] {
    return [...this.byId.values()].sort((a, b) => a.id - b.id);
  }
}

function solidOf({ id, min, max, transform, color }: Entity): Drawable {
  const shape = new Geometry([], lower({ kind: "box", min, max }).faces);
  return { shape, transform, style: { fill: solidColor(color, id) } };
}
