/** Reads the cameras of records against the header, which the format's own check does not know. */
import { type Finding, isError, type Path, within } from "../../base/finding.ts";
import type { CameraSpec } from "../../format/types.ts";
import { cameraError } from "../../format/create_camera.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import { type Outcome, refused, withFindings } from "../outcome.ts";
import { clipError } from "../refusals/cameras.ts";
import type { State } from "../state.ts";

/** A copy of a record with each of its cameras changed. A record that has none is not copied. */
export function mapCameras<Given extends object>(
  record: Given,
  change: (spec: CameraSpec, path: Path) => CameraSpec,
): Given {
  const { camera, cameras } = record as { camera?: CameraSpec | null; cameras?: CameraSpec[] | null };
  if (camera) return { ...record, camera: change(camera, ["camera"]) };
  return cameras ? { ...record, cameras: cameras.map((spec, index) => change(spec, ["cameras", index])) } : record;
}

/**
 * The way in for every camera. It refuses a record whose matrices go against their `clip`. Any other goes on to `apply`,
 * with the header's `clip` written into its cameras, so that they mean the same wherever they are kept.
 */
export function withCameras(
  { settings: { header: { clip } }, warnings }: State,
  record: CheckedRecord,
  apply: (record: CheckedRecord) => Outcome,
): Outcome {
  const findings: Finding[] = [];
  const resolved = mapCameras(record, (given, path) => {
    const spec = clip && !given.clip ? { ...given, clip } : given;
    // A scene camera that describes no view gets its own error, later.
    if (!spec.projection || findings.some(isError) || cameraError(spec)) return spec;
    const error = clipError(spec);
    for (const finding of error ? [error] : warnings.oddProjection(spec)) findings.push(within(path, finding));
    return spec;
  });
  return withFindings(findings, findings.some(isError) ? refused() : apply(resolved));
}
