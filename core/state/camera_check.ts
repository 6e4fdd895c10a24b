/** Reads the cameras of records against the header, which the format's own check does not know. */
import { errorAt, type Finding, isError, type Path, warningAt, within } from "../base/finding.ts";
import type { Clip } from "../base/math/clip.ts";
import type { CameraSpec } from "../format/types.ts";
import { cameraFault, depthGrows } from "../format/create_camera.ts";
import { flipsY, isPerspective } from "../format/projection.ts";
import type { CheckedRecord } from "../format/records/mod.ts";
import { type Outcome, refused } from "./outcome.ts";

const CLIP_HELP = 'set `clip` in the header or the camera: "opengl" for OpenGL and WebGL (−1 near, 1 far), ' +
  '"forward" for WebGPU, Direct3D, Metal and Vulkan (0 near, 1 far), or "reversed" (1 near, 0 far)';

/** A copy of a record with each of its cameras changed. A record that has none is not copied. */
export function mapCameras<Given extends object>(
  record: Given,
  change: (spec: CameraSpec, path: Path) => CameraSpec,
): Given {
  const { camera, cameras } = record as { camera?: CameraSpec | null; cameras?: CameraSpec[] | null };
  if (camera) return { ...record, camera: change(camera, ["camera"]) };
  return cameras ? { ...record, cameras: cameras.map((spec, index) => change(spec, ["cameras", index])) } : record;
}

/** The way in for every camera of a record. */
export class CameraCheck {
  readonly #headerClip: Clip | null | undefined;
  /** Every frame has the same projection, so each warning is given once. */
  readonly #warned = new Set<string>();

  constructor(headerClip: Clip | null | undefined) {
    this.#headerClip = headerClip;
  }

  /**
   * Refuses a record whose matrices go against their `clip`. Any other goes on to `apply`, with the header's `clip`
   * written into its cameras, so that they mean the same wherever they are kept.
   */
  pass(record: CheckedRecord, apply: (record: CheckedRecord) => Outcome): Outcome {
    const findings: Finding[] = [];
    const resolved = mapCameras(record, (given, path) => {
      const spec = this.#headerClip && !given.clip ? { ...given, clip: this.#headerClip } : given;
      for (const finding of matrixFindings(spec)) {
        // A scene camera that describes no view gets its own error, later.
        if (this.#warned.has(finding.rule) || findings.some(isError) || cameraFault(spec)) continue;
        if (!isError(finding)) this.#warned.add(finding.rule);
        findings.push(within(path, finding));
      }
      return spec;
    });
    if (findings.some(isError)) return refused(...findings);
    const outcome = apply(resolved);
    return findings.length > 0 ? { ...outcome, findings: [...findings, ...outcome.findings] } : outcome;
  }
}

function* matrixFindings(spec: CameraSpec): Generator<Finding> {
  const { projection, clip } = spec;
  if (!projection) return;
  const grows = depthGrows(spec);
  const depthRuns = `this projection's depth ${grows ? "grows" : "falls"} with distance`;
  if (!clip && grows) {
    yield warningAt(["projection"], "camera-clip-guess", `${depthRuns}, so it is read as "clip":"forward"`, CLIP_HELP);
  }
  // An orthographic projection can be read either way, so there `clip` has the last word.
  if (clip && isPerspective(projection) && grows === (clip === "reversed")) {
    yield errorAt(["projection"], "camera-clip", `\`clip\` is "${clip}", but ${depthRuns}`, CLIP_HELP);
  }
  if (flipsY(projection)) {
    const help = "clip space has +Y up here; for Vulkan's, negate the projection's numbers 1, 5, 9 and 13";
    yield warningAt(["projection"], "camera-upside-down", "this projection turns the picture upside down", help);
  }
}
