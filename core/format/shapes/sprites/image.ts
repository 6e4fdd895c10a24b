import * as z from "zod";
import { errorAt } from "../../../base/finding.ts";
import { base64PngSize } from "../../../base/image.ts";
import { shapeKind } from "../kind.ts";
import { centredRect, defaultSize, placed, PLACEMENT, quadCost, spriteSize } from "./fields.ts";
import { checkPlane, liesInPlane, PLANE } from "./plane.ts";

const MAX_IMAGE_SIDE = 1024;

export const image = shapeKind({
  schema: z.strictObject({
    kind: z.literal("image"),
    png: z.string().describe('A PNG in base64, with no "data:" prefix, of 1 to 1,024 pixels a side.'),
    size: z.tuple([spriteSize, spriteSize]).nullish().describe(
      "Its width and height, in `units`. Default: the PNG's own, in pixels.",
    ),
    ...PLANE,
    ...PLACEMENT,
  }).describe("A picture that faces the camera, or lies in a plane."),
  // Only the header is read: applying a record never decodes an image.
  check(shape) {
    const size = base64PngSize(shape.png);
    if (!size) {
      return errorAt(
        ["png"],
        "image-shape",
        "`png` is not a PNG in base64",
        'give the bytes alone, with no "data:" prefix',
      );
    }
    if (size.every((side) => side >= 1 && side <= MAX_IMAGE_SIDE)) return checkPlane(shape);
    return errorAt(["png"], "image-shape", `the image is ${size.join("×")}, and a side is 1 to ${MAX_IMAGE_SIDE} px`);
  },
  cost: () => quadCost(1),
  lower(shape, out) {
    const [width, height] = shape.size ?? base64PngSize(shape.png)!.map((side) => defaultSize(shape, side));
    out.sprites.push(placed(shape, centredRect(width, height), { kind: "image", png: shape.png }));
  },
  onSurface: liesInPlane,
});
