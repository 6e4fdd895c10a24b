/** The axis navigator: the world's axes as the camera sees them, in the top right corner. */
import { vec3d } from "wgpu-matrix";
import type { ChromePrimitive, Vec3 } from "../../../format/types.ts";
import { type Camera, clipGradient, rayThrough } from "../../../base/math/camera.ts";
import { normalized } from "../../../base/math/pose.ts";
import { faded } from "../../../state/colors.ts";
import type { BuiltInLayer } from "../layer.ts";
import { AXIS_COLORS } from "../../../format/shapes/pieces/colors.ts";

const INSET = 56;
const ARM = 36;
const TIP_RADIUS = 9;
const LETTER_COLOR = "#14161a";
/** The strokes of X, Y and Z, as x₀, y₀, x₁, y₁ from the middle of a tip. */
const LETTERS = [
  [[-3, -4, 3, 4], [3, -4, -3, 4]],
  [[-3.5, -4, 0, 0.5], [3.5, -4, 0, 0.5], [0, 0, 0, 4.5]],
  [[-3.5, -3.5, 3.5, -3.5], [3, -3.5, -3, 3.5], [-3.5, 3.5, 3.5, 3.5]],
];

/** The world directions that lead right, up and away on the screen. */
function screenAxes(camera: Camera): Vec3[] {
  const away = rayThrough(camera, camera.width / 2, camera.height / 2).dir;
  const across = [0, 1].map((row) => {
    const gradient = clipGradient(camera, row);
    return normalized(vec3d.addScaled(gradient, away, -vec3d.dot(gradient, away)), gradient);
  });
  return [...across, away];
}

export const axisNavigator: BuiltInLayer = ({ camera, stage }) => {
  if (!stage.display.show_axis_navigator) return undefined;
  const [right, up, away] = screenAxes(camera);
  const scale = camera.pixelRatio;
  const middle: [number, number] = [camera.width - scale * INSET, scale * INSET];
  const tips = [0, 1, 2].flatMap((axis) => [-1, 1].map((sign) => ({ axis, sign, distance: sign * away[axis] })));
  const chrome = tips.sort((a, b) => b.distance - a.distance).flatMap(({ axis, sign }): ChromePrimitive[] => {
    const color = AXIS_COLORS[axis];
    const [x, y] = [middle[0] + sign * scale * ARM * right[axis], middle[1] - sign * scale * ARM * up[axis]];
    if (sign < 0) return [{ kind: "circle", center: [x, y], radius: TIP_RADIUS - 3, color: faded(color, 0.35) }];
    return [
      { kind: "line", from: middle, to: [x, y], width: 2, color },
      { kind: "circle", center: [x, y], radius: TIP_RADIUS, color },
      ...LETTERS[axis].map((ends) => ends.map((offset) => scale * offset)).map(([x0, y0, x1, y1]): ChromePrimitive => (
        { kind: "line", from: [x + x0, y + y0], to: [x + x1, y + y1], width: 2, color: LETTER_COLOR }
      )),
    ];
  });
  return { chrome };
};
