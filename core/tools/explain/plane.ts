/** Why text or an image that lies in a plane draws nothing, though it is in view. */
import { vec3d } from "wgpu-matrix";
import { briefPoint } from "../../base/words.ts";
import { type Camera, project, rayThrough } from "../../base/math/camera.ts";
import { poseMatrix, toWorld } from "../../base/math/pose.ts";
import { lower } from "../../format/shapes/table.ts";
import type { OverlayNode } from "../../state/scene/node.ts";
import type { Reason } from "./reason.ts";
import type { Vec3 } from "../../format/types.ts";

/** The sine of the angle to a plane below which it is seen edge on. */
const EDGE_ON = 1e-6;

export function planeReason({ shape, transform }: OverlayNode, camera?: Camera): Reason | undefined {
  const { sprites, labels } = lower(shape);
  const plane = sprites[0]?.plane ?? labels[0]?.look.plane;
  if (!plane) return undefined;
  const [right, down] = [plane.right, plane.down].map((way) => vec3d.transformMat4Upper3x3(way, poseMatrix(transform)));
  const normal = vec3d.cross(right, down);
  if (vec3d.length(normal) === 0) {
    const message = `its scale is ${briefPoint(transform!.scale!)}, which leaves its plane no area`;
    return { cause: "zero_scale", message, help: "the neutral scale is [1, 1, 1]", fields: ["transform"] };
  }
  const isEdgeOn = ({ anchor }: { anchor: Vec3 }) => {
    const pixel = camera && project(camera, toWorld(transform, anchor));
    const along = pixel && rayThrough(camera, pixel[0], pixel[1]).dir;
    return along && Math.abs(vec3d.dot(along, normal)) < EDGE_ON * vec3d.length(along) * vec3d.length(normal);
  };
  if (![...sprites, ...labels].every(isEdgeOn)) return undefined;
  const message = "it is seen edge on: the camera looks along the plane that it lies in";
  return {
    cause: "edge_on",
    message,
    help: "point `normal` at the reader, or leave it out",
    fields: ["shape", "transform"],
  };
}
