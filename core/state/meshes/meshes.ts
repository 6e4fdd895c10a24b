import type { ViewportRecord } from "../../format/records/viewport.ts";
import type { MeshRecord } from "../../format/types.ts";
import { present } from "../scene/settings.ts";
import { triangleCount } from "./geometry.ts";
import { Mesh } from "./mesh.ts";
import { Journal } from "../scene/journal.ts";

/** What is counted over all meshes. */
export type Totals = Record<"meshes" | "vertices" | "triangles" | "joints", number>;
type Change = Exclude<ViewportRecord, { type: "viewport" }>;

const NOTHING: Totals = { meshes: 0, vertices: 0, triangles: 0, joints: 0 };

function sizeOf(record: MeshRecord | undefined): Totals {
  if (!record) return NOTHING;
  const joints = record.skeleton?.length ?? 0;
  return { meshes: 1, vertices: record.positions.length / 3, triangles: triangleCount(record), joints };
}

/** The meshes, by object id. */
export class Meshes {
  /** The id of each mesh that was added, changed or removed. */
  readonly journal = new Journal<number>();
  readonly #byId = new Map<number, Mesh>();
  #totals = NOTHING;
  #visible: Mesh[] | undefined;

  /** The mesh with an object id, hidden or not. */
  get(id: number): Mesh | undefined {
    return this.#byId.get(id);
  }

  /** Those that are drawn, by rising id. */
  visible(): readonly Mesh[] {
    return this.#visible ??= this.#sorted().filter(({ record }) => record.visible !== false);
  }

  apply(record: Change): void {
    const after = this.#after(record);
    this.#totals = this.totalsAfter(record);
    if (record.type !== "set_mesh" || record.visible != null) this.#visible = undefined;
    if (!after) this.#byId.delete(record.id);
    else if (record.type === "mesh") this.#byId.set(record.id, new Mesh(after));
    else this.#byId.get(record.id)!.record = after;
    this.journal.add(record.id);
    this.journal.trim(2 * this.#byId.size);
  }

  totalsAfter(record: Change): Totals {
    const [lost, gained] = [sizeOf(this.#byId.get(record.id)?.record), sizeOf(this.#after(record))];
    const totals = { ...this.#totals };
    for (const key of Object.keys(totals) as (keyof Totals)[]) totals[key] += gained[key] - lost[key];
    return totals;
  }

  /** Records that add the meshes as they are now. */
  snapshot(): MeshRecord[] {
    return this.#sorted().map(({ record }) => record);
  }

  #sorted(): Mesh[] {
    return [...this.#byId.values()].sort((a, b) => a.record.id - b.record.id);
  }

  #after(record: Change): MeshRecord | undefined {
    if (record.type === "set_mesh") return { ...this.#byId.get(record.id)!.record, ...present(record), type: "mesh" };
    return record.type === "mesh" ? record : undefined;
  }
}
