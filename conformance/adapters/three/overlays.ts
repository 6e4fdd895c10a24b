/** A draw as a three.js object: a `Mesh` for triangles, and a `LineSegments2` for lines. */
// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
// @ts-types="@types/three/examples/jsm/lines/LineSegmentsGeometry.d.ts"
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
// @ts-types="@types/three/examples/jsm/lines/webgpu/LineSegments2.d.ts"
import { LineSegments2 } from "three/addons/lines/webgpu/LineSegments2.js";
import type { Draw } from "@overlay/overlay/adapter";
import { posed } from "./pose.ts";

// three.js names depth functions for ordinary depth, and turns them round itself when depth is reversed.
const DEPTH_FUNCS = { visible: THREE.LessDepth, hidden: THREE.GreaterDepth, always: THREE.AlwaysDepth };

const materials = new Map<string, THREE.NodeMaterial>();

/** The caller disposes of its geometry. */
export function objectOf(draw: Draw): THREE.Mesh {
  const [points, material] = [Float32Array.from(draw.points), materialOf(draw)];
  const object = material instanceof THREE.Line2NodeMaterial
    ? new LineSegments2(new LineSegmentsGeometry().setPositions(points), material)
    : new THREE.Mesh(
      new THREE.BufferGeometry().setAttribute("position", new THREE.BufferAttribute(points, 3)),
      material,
    );
  return posed(object, draw.pose);
}

/** Materials are kept, since each new one costs a shader's build. */
function materialOf({ kind, color: [r, g, b, opacity], test, width }: Draw): THREE.NodeMaterial {
  return materials.getOrInsertComputed([kind, r, g, b, opacity, test, width].join(), () => {
    const common = {
      color: new THREE.Color(r, g, b),
      opacity,
      // Not `transparent`: three.js draws those last whatever their `renderOrder`, and such a line blends with a copy
      // of the opaque picture instead of with what lies under it.
      blending: THREE.CustomBlending,
      blendSrcAlpha: THREE.OneFactor,
      side: THREE.DoubleSide,
      depthWrite: false,
      depthFunc: DEPTH_FUNCS[test],
    };
    return kind === "triangles"
      ? new THREE.MeshBasicNodeMaterial(common)
      : new THREE.Line2NodeMaterial({ ...common, linewidth: width, alphaToCoverage: false });
  });
}
