/** Reads the cameras of records against the header, which the format's own check does not know. */
import { type Finding, isError, type Path, within } from "../../base/finding.ts";
import type { CameraSpec } from "../../format/types.ts";
import { cameraError } from "../../format/create_camera.ts";
import type { CheckedRecord } from "../../format/records/mod.ts";
import { clipError } from "../refusals/cameras.ts";
import type { State } from "../state.ts";

export function hasCameras(record: CheckedRecord): boolean {
  return "camera" in record || "cameras" in record;
}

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
 * The way in for every camera. The record comes back with the header's `clip` written into its cameras, so that they
 * mean the same wherever they are kept. Matrices that go against their `clip` are an error.
 */
export function readCameras(state: State, given: CheckedRecord): { record: CheckedRecord; findings: Finding[] } {
  const findings: Finding[] = [];
  const record = mapCameras(given, (written, path) => {
    const { clip } = state.settings.header;
    const spec = clip && !written.clip ? { ...written, clip } : written;
    // A scene camera that describes no view gets its own error, later.
    if (!spec.projection || findings.some(isError) || cameraError(spec)) return spec;
    const error = clipError(spec);
    for (const finding of error ? [error] : state.warnings.oddProjection(spec)) findings.push(within(path, finding));
    return spec;
  });
  return { record, findings };
}
