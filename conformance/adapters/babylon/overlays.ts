/** A draw as a Babylon.js mesh: a plain one for triangles, and a `GreasedLine` for lines. */
import { Constants } from "@babylonjs/core/Engines/constants.js";
import { Material } from "@babylonjs/core/Materials/material.js";
import { StandardMaterial } from "@babylonjs/core/Materials/standardMaterial.js";
import { Color3 } from "@babylonjs/core/Maths/math.color.js";
import { CreateGreasedLine } from "@babylonjs/core/Meshes/Builders/greasedLineBuilder.js";
import { Mesh } from "@babylonjs/core/Meshes/mesh.js";
import type { Scene } from "@babylonjs/core/scene.js";
import type { Draw } from "@overlay/overlay/adapter";
import { posed } from "./pose.ts";

const DEPTH_FUNCTIONS = { visible: Constants.LESS, hidden: Constants.GREATER, always: Constants.ALWAYS };

/** The caller disposes of it, and of its material. */
export function meshOf(draw: Draw, scene: Scene): Mesh {
  const [r, g, b, alpha] = draw.color;
  const color = new Color3(r, g, b);
  const mesh = (draw.kind === "lines" ? linesOf : trianglesOf)(draw, color, scene);
  Object.assign(mesh.material!, {
    alpha,
    // All are blended, since only those are drawn in the order of their `alphaIndex`.
    transparencyMode: Material.MATERIAL_ALPHABLEND,
    disableLighting: true,
    emissiveColor: color,
    backFaceCulling: false,
    disableDepthWrite: true,
    depthFunction: DEPTH_FUNCTIONS[draw.test],
  });
  return posed(mesh, draw.pose);
}

function linesOf({ points, width }: Draw, color: Color3, scene: Scene): Mesh {
  const segments = Array.from({ length: points.length / 6 }, (_, at) => points.slice(6 * at, 6 * at + 6));
  // With `sizeAttenuation`, its width counts in half pixels.
  // A `visibility` of 1 discards each pixel whose centre is past the last point, though some of its samples are not.
  const material = { width: 2 * width, color, sizeAttenuation: true, visibility: 1e9 };
  return CreateGreasedLine("lines", { points: segments }, material, scene);
}

function trianglesOf({ points }: Draw, _color: Color3, scene: Scene): Mesh {
  const mesh = new Mesh("triangles", scene).setVerticesData("position", [...points]) as Mesh;
  mesh.setIndices(Array.from({ length: points.length / 3 }, (_, at) => at));
  mesh.material = new StandardMaterial("fill", scene);
  return mesh;
}
