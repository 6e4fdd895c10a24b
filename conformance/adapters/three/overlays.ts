/** A frame's overlays as three.js objects: a `Mesh` for each fill and a `LineSegments2` for each set of edges. */
// @ts-types="@types/three/webgpu"
import * as THREE from "three/webgpu";
// @ts-types="@types/three/examples/jsm/lines/LineSegmentsGeometry.d.ts"
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
// @ts-types="@types/three/examples/jsm/lines/webgpu/LineSegments2.d.ts"
import { LineSegments2 } from "three/addons/lines/webgpu/LineSegments2.js";
import type { DepthMode } from "../../../core/format/types.ts";
import type { Frame } from "../../../core/render/frame/frame.ts";
import type { Rgba } from "../../../core/base/math/color.ts";
import { depthModeOf, type Drawable, edgeColorOf, fillColorOf, widthOf } from "../../../core/state/scene/drawable.ts";
import { lower } from "../../../core/format/shapes/table.ts";
import { posed } from "./pose.ts";

interface Pass {
  readonly depthFunc: THREE.DepthModes;
  readonly fade: number;
}

// three.js names depth functions for ordinary depth, and turns them round itself when depth is reversed.
const VISIBLE: Pass = { depthFunc: THREE.LessDepth, fade: 1 };
const PASSES: Record<DepthMode, Pass[]> = {
  occluded: [VISIBLE],
  xray: [VISIBLE, { depthFunc: THREE.GreaterDepth, fade: 0.35 }],
  always: [{ depthFunc: THREE.AlwaysDepth, fade: 1 }],
};

/** The stock shader less its last step, which discards the corners of each cap. */
class SquareCapMaterial extends THREE.Line2NodeMaterial {
  override setupDiffuseColor(builder: THREE.NodeBuilder): void {
    THREE.NodeMaterial.prototype.setupDiffuseColor.call(this, builder);
  }
}

// Round caps fail nearly every case that has a line in it, and so hide whatever else the case would find.
const LineMaterial = Deno.args.includes("--square-caps") ? SquareCapMaterial : THREE.Line2NodeMaterial;
const materials = new Map<string, THREE.NodeMaterial>();

/** The objects in drawing order. The caller disposes of their geometries. */
export function overlayObjects({ scene, layers, buckets, theme }: Frame): THREE.Mesh[] {
  const nodes = scene.sortedNodes().filter(({ visible }) => visible);
  const drawables: Drawable[] = [
    ...nodes.filter(({ order }) => order < 0),
    ...layers.flatMap(({ items }) => items),
    ...nodes.filter(({ order }) => order >= 0),
  ];
  return buckets.flatMap((mode) => {
    const bucket = drawables.filter((drawable) => depthModeOf(drawable) === mode);
    return [
      ...PASSES[mode].flatMap((pass) => bucket.flatMap((each) => fillOf(each, fillColorOf(each, theme), pass))),
      ...PASSES[mode].flatMap((pass) => bucket.flatMap((each) => edgesOf(each, edgeColorOf(each, theme), pass))),
    ];
  });
}

function fillOf({ shape, transform }: Drawable, color: Rgba | undefined, pass: Pass): THREE.Mesh[] {
  const { faces } = lower(shape);
  if (!color || faces.length === 0) return [];
  const triangles = Array.from(
    { length: faces.length / 12 },
    (_, face) => [0, 1, 2, 0, 2, 3].map((at) => 4 * face + at),
  );
  const geometry = new THREE.BufferGeometry().setIndex(triangles.flat())
    .setAttribute("position", new THREE.Float32BufferAttribute(faces, 3));
  return [posed(new THREE.Mesh(geometry, materialOf(color, pass)), transform)];
}

function edgesOf(drawable: Drawable, color: Rgba, pass: Pass): THREE.Mesh[] {
  const { segments } = lower(drawable.shape);
  if (segments.length === 0) return [];
  const material = materialOf(color, pass, widthOf(drawable)) as THREE.Line2NodeMaterial;
  return [posed(new LineSegments2(new LineSegmentsGeometry().setPositions(segments), material), drawable.transform)];
}

/** A line's material, or with no `linewidth` a fill's. They are kept, since each new one costs a shader's build. */
function materialOf([r, g, b, alpha]: Rgba, { depthFunc, fade }: Pass, linewidth?: number): THREE.NodeMaterial {
  const key = [r, g, b, alpha * fade, depthFunc, linewidth].join();
  return materials.getOrInsertComputed(key, () => {
    const common = {
      color: new THREE.Color(r, g, b),
      opacity: alpha * fade,
      // Not `transparent`: three.js draws those last whatever their `renderOrder`, and such a line blends with a copy
      // of the opaque picture instead of with what lies under it.
      blending: THREE.CustomBlending,
      blendSrcAlpha: THREE.OneFactor,
      side: THREE.DoubleSide,
      depthWrite: false,
      depthFunc,
    };
    return linewidth === undefined
      ? new THREE.MeshBasicNodeMaterial(common)
      : new LineMaterial({ ...common, linewidth, alphaToCoverage: false });
  });
}
