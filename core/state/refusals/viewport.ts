import { errorAt, type Finding, findingsIn } from "../../base/finding.ts";
import type { ViewportRecord } from "../../format/records/viewport.ts";
import type { Light, MeshRecord, SetMeshRecord, ViewportSettingsRecord } from "../../format/types.ts";
import type { Meshes, Totals } from "../meshes/meshes.ts";
import { cameraError } from "../../format/create_camera.ts";
import { isZero } from "../../base/math/pose.ts";

/** Over all meshes. With these, a wireframe and its normals stay within a scene's 16 million segments. */
const LIMITS: Totals = { meshes: 262_144, vertices: 4_000_000, triangles: 4_000_000, joints: 1_000_000 };

export function viewportErrors({ lights, cameras }: ViewportSettingsRecord): Finding[] {
  return [...findingsIn("lights", lights, lightError), ...findingsIn("cameras", cameras, cameraError)];
}

export function meshError(
  record: Exclude<ViewportRecord, ViewportSettingsRecord>,
  meshes: Meshes,
): Finding | undefined {
  if (record.type !== "mesh" && !meshes.get(record.id)) {
    return errorAt(["id"], "mesh-data", `there is no mesh with id ${record.id}`, "a `mesh` record must come first");
  }
  if (record.type === "remove_mesh") return undefined;
  const ofVertices = record.type === "mesh" ? verticesError(record) : undefined;
  return ofVertices ?? skeletonError(record) ?? limitError(meshes.totalsAfter(record));
}

function limitError(totals: Totals): Finding | undefined {
  const key = (Object.keys(LIMITS) as (keyof Totals)[]).find((each) => totals[each] > LIMITS[each]);
  return key && errorAt([], "limit", `the viewport would hold ${totals[key]} ${key}, and the limit is ${LIMITS[key]}`);
}

function lightError(light: Light): Finding | undefined {
  if (light.kind === "point" || !isZero(light.direction)) return undefined;
  return errorAt(["direction"], "direction", "the light's direction has length 0");
}

function verticesError({ positions, indices, normals }: MeshRecord): Finding | undefined {
  const error = (key: string, message: string, help?: string) => errorAt([key], "mesh-data", message, help);
  const vertices = positions.length / 3;
  if (positions.length % 3 !== 0) {
    return error("positions", `\`positions\` has ${positions.length} numbers, and needs three for each vertex`);
  }
  if (normals && normals.length !== positions.length) {
    return error("normals", `\`normals\` has ${normals.length} numbers, and \`positions\` has ${positions.length}`);
  }
  if (!indices) {
    if (vertices % 3 === 0) return undefined;
    return error("positions", `${vertices} vertices make no whole triangles`, "give `indices`, or three for each");
  }
  if (indices.length % 3 !== 0) {
    return error("indices", `there are ${indices.length} indices, and each triangle needs three`);
  }
  const at = indices.findIndex((index) => index >= vertices);
  if (at < 0) return undefined;
  const message = `index ${indices[at]} is past the last of the mesh's ${vertices} vertices`;
  return errorAt(["indices", at], "mesh-data", message, "indices count from 0");
}

function skeletonError({ skeleton }: MeshRecord | SetMeshRecord): Finding | undefined {
  const at = skeleton?.findIndex(({ parent }, joint) => parent === joint || (parent ?? 0) >= skeleton.length) ?? -1;
  if (at < 0) return undefined;
  const message = `joint ${at}'s parent must be another of the ${skeleton!.length} joints, not ${skeleton![at].parent}`;
  return errorAt(["skeleton", at, "parent"], "mesh-data", message, "joints count from 0, and a root has no `parent`");
}
