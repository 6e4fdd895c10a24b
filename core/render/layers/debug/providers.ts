/** The providers that every viewport has. */
import { mat4d, vec3d, vec4d } from "wgpu-matrix";
import type { Color, Vec3 } from "../../../format/types.ts";
import type { Bounds } from "../../../base/math/bounds.ts";
import type { Camera } from "../../../base/math/camera.ts";
import { ORIGIN } from "../../../base/math/pose.ts";
import { BOX_EDGES, boxCorners } from "../../../format/shapes/box.ts";
import { lower } from "../../../format/shapes/table.ts";
import { collect, type Emitted, type WorldEmit } from "../emit.ts";
import { CAMERA_COLOR, cameraOf, LIGHT_COLOR } from "../guides/indicators.ts";
import type { BuiltInLayer, LayerView } from "../layer.ts";
import { boundsOf } from "../../../state/meshes/geometry.ts";

/** The one layer that all providers draw in. */
export const DEBUG_VIZ_LAYER = "viewport:debug_viz";

type Sources = Pick<LayerView, "stage" | "world">;
type BuiltInProvider = (emit: WorldEmit, sources: Sources) => void;

const FRUSTUM_COLOR = "#7fb2ff";
/** How far past its near plane the frustum of a camera with no far plane is drawn, in blocks. */
const OPEN_FRUSTUM_LENGTH = 4;
const ICONS = {
  light: Object.freeze({ kind: "billboard", icon: "light" }),
  camera: Object.freeze({ kind: "billboard", icon: "camera" }),
} as const;

/** The corners of what a camera sees, in the order of a box's. */
function frustumOf({ eye, clipFromEye }: Camera): Vec3[] {
  const eyeFromClip = mat4d.inverse(clipFromEye);
  const [nearW, farW] = [1, 0].map((depth) => vec4d.transformMat4([0, 0, depth, 1], eyeFromClip)[3]);
  const near = vec3d.length(vec3d.transformMat4([0, 0, 1], eyeFromClip));
  const farDepth = Math.abs(farW) > 1e-9 * Math.abs(nearW) ? 0 : near / (near + OPEN_FRUSTUM_LENGTH);
  return boxCorners({ min: [-1, -1, farDepth], max: [1, 1, 1] })
    .map((corner) => vec3d.add(vec3d.transformMat4(corner, eyeFromClip), eye, [0, 0, 0] as Vec3));
}

const bounds: BuiltInProvider = (emit, { stage, world }) => {
  const draw = (box: Bounds | undefined, translation: Vec3 | null | undefined) => {
    if (box) emit.box(vec3d.add(box.min, translation ?? ORIGIN), vec3d.add(box.max, translation ?? ORIGIN));
  };
  for (const mesh of stage.meshes.visible()) draw(mesh.box(), mesh.transform.translation);
  for (const { shape, transform } of world.entities.solids()) {
    draw(boundsOf({ positions: lower(shape).faces }, transform ?? {}), transform?.translation);
  }
};

const cameraFrustums: BuiltInProvider = (emit, { stage }) => {
  for (const spec of stage.cameras) {
    const corners = frustumOf(cameraOf(spec));
    for (const [from, to] of BOX_EDGES) emit.line(corners[from], corners[to], FRUSTUM_COLOR);
  }
};

const icons: BuiltInProvider = (emit, { stage }) => {
  const draw = (icon: "light" | "camera", translation: Vec3, color: Color) =>
    emit.shape(ICONS[icon], { transform: { translation }, style: { color } });
  for (const { position, color } of stage.lights) draw("light", position, color ?? LIGHT_COLOR);
  for (const spec of stage.cameras) draw("camera", cameraOf(spec).eye, CAMERA_COLOR);
};

export const BUILT_IN_PROVIDERS: readonly [string, BuiltInProvider][] = [
  ["bounds", bounds],
  ["camera_frustums", cameraFrustums],
  ["icons", icons],
];

/** The providers' output as one batch. One that fails costs the others nothing. */
export function runProviders<Tick>(
  providers: readonly [string, (emit: WorldEmit, tick: Tick) => void][],
  tick: Tick,
): Emitted {
  const emitted = providers.map(([name, provider]) => collect(name, (emit) => provider(emit, tick)));
  const findings = emitted.flatMap((each) => each.findings);
  return { shapes: emitted.flatMap((each) => each.shapes), chrome: [], findings };
}

/** What a tick of the built-in providers would draw, for a frame that asks for it. It leaves no state behind. */
export const builtInDebugViz: BuiltInLayer = (view) => {
  if (!view.frame.debug_viz) return undefined;
  const { shapes, findings } = runProviders(BUILT_IN_PROVIDERS, view);
  return { items: shapes, findings };
};
