import { errorAt, type Finding } from "../../base/finding.ts";
import { depthGrows } from "../../format/create_camera.ts";
import { isPerspective } from "../../format/projection.ts";
import type { CameraSpec } from "../../format/types.ts";

export const CLIP_HELP = 'set `clip` in the header or the camera: "opengl" for OpenGL and WebGL (−1 near, 1 far), ' +
  '"forward" for WebGPU, Direct3D, Metal and Vulkan (0 near, 1 far), or "reversed" (1 near, 0 far)';

/** The error for a perspective projection that goes against its `clip`. An orthographic one can be read either way. */
export function clipError(spec: CameraSpec): Finding | undefined {
  const { projection, clip } = spec;
  const grows = depthGrows(spec);
  if (!clip || !projection || !isPerspective(projection) || grows !== (clip === "reversed")) return undefined;
  const message = `\`clip\` is "${clip}", but this projection's depth ${grows ? "grows" : "falls"} with distance`;
  return errorAt(["projection"], "camera-clip", message, CLIP_HELP);
}
