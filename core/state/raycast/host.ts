/** Asks a game's own raycast. */
import { copyOf } from "../../base/copy_of.ts";
import { FindingError, isError } from "../../base/finding.ts";
import { unitVector } from "../../base/math/pose.ts";
import { checkRecord } from "../../format/check/check_record.ts";
import type { HostRay, HostRaycast } from "../../format/records/raycast.ts";
import type { HostHit, Vec3 } from "../../format/types.ts";
import { MAX_RAY_DISTANCE, type RaySpec } from "./ray.ts";

/** The answer as a capture will hold it. Throws a `FindingError` for one that no capture can. */
export function askHost(
  host: HostRaycast,
  { origin, dir, max }: RaySpec,
  { include_entities = false, include_meshes = false }: Partial<Omit<HostRay, keyof RaySpec>>,
): HostHit | null {
  const ray = { origin: [...origin] as Vec3, dir: unitVector(dir), max: Math.min(max, MAX_RAY_DISTANCE) };
  const host_hit = copyOf(host({ ...ray, include_entities, include_meshes }));
  if (host_hit == null) return null;
  const { record, findings } = checkRecord({ type: "raycast", origin: [0, 0, 0], dir: [0, 0, 1], max: 0, host_hit });
  if (record?.type === "raycast") return record.host_hit!;
  const error = findings.find(isError)!;
  throw new FindingError({ ...error, message: `your \`raycast\` gave a hit that is not valid: ${error.message}` });
}
