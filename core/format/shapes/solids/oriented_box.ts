import { vec3d } from "wgpu-matrix";
import * as z from "zod";
import { vec3 } from "../../values.ts";
import { poseMatrix } from "../../../base/math/pose.ts";
import { BOX_COST, boxCorners, lowerCorners } from "../box.ts";
import { shapeKind } from "../kind.ts";
import { checkLengths, placement } from "../pieces/placement.ts";

export const orientedBox = shapeKind({
  schema: z.strictObject({
    kind: z.literal("oriented_box"),
    ...placement.shape,
    half_extents: vec3.describe("Half its size along each of its own axes, in blocks."),
  }).describe("A box with a centre and a rotation."),
  check: checkLengths("half_extents"),
  cost: () => BOX_COST,
  lower({ center, rotation, half_extents: [x, y, z] }, out) {
    const pose = poseMatrix({ translation: center, rotation });
    const corners = boxCorners({ min: [-x, -y, -z], max: [x, y, z] });
    lowerCorners(corners.map((corner) => vec3d.transformMat4(corner, pose, corner)), out);
  },
});
