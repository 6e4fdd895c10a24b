import { errorAt, type Finding } from "../../base/finding.ts";
import type { MeshRecord, SetMeshRecord, ViewportRecord } from "../../format/records/viewport.ts";
import { APPLIED, type Outcome, refused } from "../outcome.ts";
import { present } from "../scene/settings.ts";
import { triangleCount } from "./geometry.ts";
import { Mesh } from "./mesh.ts";

/** Over all meshes. With these, a wireframe and its normals stay within a scene's 16 million segments. */
const LIMITS = { meshes: 262_144, vertices: 4_000_000, triangles: 4_000_000, joints: 1_000_000 };

type Totals = typeof LIMITS;

const COUNTED = Object.keys(LIMITS) as (keyof Totals)[];
const NOTHING: Totals = { meshes: 0, vertices: 0, triangles: 0, joints: 0 };

function sizeOf(record: MeshRecord | undefined): Totals {
  if (!record) return NOTHING;
  const joints = record.skeleton?.length ?? 0;
  return { meshes: 1, vertices: record.positions.length / 3, triangles: triangleCount(record), joints };
}

function verticesFault({ positions, indices, normals }: MeshRecord): Finding | undefined {
  const fault = (key: string, message: string, help?: string) => errorAt([key], "mesh-data", message, help);
  const vertices = positions.length / 3;
  if (positions.length % 3 !== 0) {
    return fault("positions", `\`positions\` has ${positions.length} numbers, and needs three for each vertex`);
  }
  if (normals && normals.length !== positions.length) {
    return fault("normals", `\`normals\` has ${normals.length} numbers, and \`positions\` has ${positions.length}`);
  }
  if (!indices) {
    if (vertices % 3 === 0) return undefined;
    return fault("positions", `${vertices} vertices make no whole triangles`, "give `indices`, or three for each");
  }
  if (indices.length % 3 !== 0) {
    return fault("indices", `there are ${indices.length} indices, and each triangle needs three`);
  }
  const at = indices.findIndex((index) => index >= vertices);
  if (at < 0) return undefined;
  const message = `index ${indices[at]} is past the last of the mesh's ${vertices} vertices`;
  return errorAt(["indices", at], "mesh-data", message, "indices count from 0");
}

function skeletonFault({ skeleton }: MeshRecord | SetMeshRecord): Finding | undefined {
  const at = skeleton?.findIndex(({ parent }, joint) => parent === joint || (parent ?? 0) >= skeleton.length) ?? -1;
  if (at < 0) return undefined;
  const message = `joint ${at}'s parent must be another of the ${skeleton!.length} joints, not ${skeleton![at].parent}`;
  return errorAt(["skeleton", at, "parent"], "mesh-data", message, "joints count from 0, and a root has no `parent`");
}

/** The meshes, by object id. */
export class Meshes {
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

  /** Applies a record, entirely or not at all. */
  apply(record: Exclude<ViewportRecord, { type: "viewport" }>): Outcome {
    const mesh = this.#byId.get(record.id);
    let after: MeshRecord | undefined;
    let fault: Finding | undefined;
    if (record.type === "mesh") {
      [after, fault] = [record, verticesFault(record) ?? skeletonFault(record)];
    } else if (!mesh) {
      fault = errorAt(["id"], "mesh-data", `there is no mesh with id ${record.id}`, "a `mesh` record must come first");
    } else if (record.type === "set_mesh") {
      [after, fault] = [{ ...mesh.record, ...present(record), type: "mesh" }, skeletonFault(record)];
    }
    fault ??= this.#recount(mesh?.record, after);
    if (fault) return refused(fault);
    if (record.type !== "set_mesh" || record.visible != null) this.#visible = undefined;
    if (!after) this.#byId.delete(record.id);
    else if (record.type === "mesh") this.#byId.set(record.id, new Mesh(after));
    else mesh!.record = after;
    return APPLIED;
  }

  /** Records that add the meshes as they are now. */
  snapshot(): MeshRecord[] {
    return this.#sorted().map(({ record }) => record);
  }

  #sorted(): Mesh[] {
    return [...this.#byId.values()].sort((a, b) => a.record.id - b.record.id);
  }

  /** Counts one mesh in place of another, unless that passes a limit. */
  #recount(before: MeshRecord | undefined, after: MeshRecord | undefined): Finding | undefined {
    const [totals, lost, gained] = [{ ...this.#totals }, sizeOf(before), sizeOf(after)];
    for (const key of COUNTED) {
      totals[key] += gained[key] - lost[key];
      if (totals[key] <= LIMITS[key]) continue;
      return errorAt([], "limit", `the viewport would hold ${totals[key]} ${key}, and the limit is ${LIMITS[key]}`);
    }
    this.#totals = totals;
  }
}
