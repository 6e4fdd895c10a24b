import * as z from "zod";
import { errorAt } from "../../../base/finding.ts";
import { f32, vec3 } from "../../values.ts";
import { BOX_COST, boxCorners, lowerCorners } from "../box.ts";
import { shapeKind } from "../kind.ts";
import { basisOf, checkLengths, pointIn, rotation } from "../pieces/placement.ts";

const [FOV_Y, ASPECT, NEAR] = [70, 16 / 9, 0.1];
const MAX_ASPECT = 1000;
const checkSigns = checkLengths("near", "far");

export const frustum = shapeKind({
  schema: z.strictObject({
    kind: z.literal("frustum"),
    position: vec3.nullish().describe("Where the camera is, in blocks. Default: [0, 0, 0]."),
    rotation: rotation.describe(
      "A quaternion, `[x, y, z, w]`, that turns it about `position`. Default: no rotation, looking along −z.",
    ),
    fov_y: z.number().gt(0).lt(180).nullish().describe("Its opening from top to bottom, in degrees. Default: 70."),
    aspect: z.number().gt(0).max(MAX_ASPECT).nullish().describe("Its width divided by its height. Default: 16/9."),
    near: f32.nullish().describe("From the camera to its near end, in blocks. Default: 0.1."),
    far: f32.describe("From the camera to its far end, in blocks."),
  }).describe("What a perspective camera sees."),
  check(shape) {
    const near = shape.near ?? NEAR;
    if (near <= shape.far) return checkSigns(shape);
    return errorAt(["far"], "inverted-geometry", `\`far\` is below \`near\`: ${shape.far} < ${near}`);
  },
  cost: () => BOX_COST,
  lower({ position, rotation, fov_y, aspect, near, far }, out) {
    const basis = basisOf({ center: position, rotation });
    const up = Math.tan((fov_y ?? FOV_Y) * Math.PI / 360), right = up * (aspect ?? ASPECT);
    const atDistanceOne = boxCorners({ min: [-right, -up, near ?? NEAR], max: [right, up, far] });
    lowerCorners(atDistanceOne.map(([x, y, distance]) => pointIn(basis, x * distance, y * distance, -distance)), out);
  },
});
