/** The six built-in overlays. */
import type { ChromePrimitive } from "../../../format/types.ts";
import { project } from "../../../base/math/camera.ts";
import { toWorld } from "../../../base/math/pose.ts";
import type { Drawable } from "../../../state/scene/drawable.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";
import { faded } from "../../../state/colors.ts";
import type { BuiltInLayer } from "../layer.ts";
import type { Stage } from "../../../state/stage.ts";
import type { Mesh } from "../../../state/meshes/mesh.ts";

const NORMAL_STYLE = { color: "#4dc3ff", width: 1 } as const;
const BOUNDS_STYLE = { color: "#e6e6e6", width: 1 } as const;
const BONE_STYLE = { color: "#7ee0ff", width: 2, depth: "always" } as const;
const JOINT = { kind: "circle", radius: 3, color: "#ffffff" } as const;

function selected({ meshes, selection }: Stage): Mesh[] {
  return meshes.visible().filter(({ record }) => selection.has(record.id));
}

export const wireframe: BuiltInLayer = ({ stage: { meshes, display } }) => {
  if (!display.wireframe_overlay) return undefined;
  const style = { color: faded(display.wireframe_color, display.wireframe_opacity), width: 1 };
  return {
    items: meshes.visible().map((mesh) => ({ shape: mesh.edges(), transform: mesh.transform, style, onSurface: true })),
  };
};

export const normals: BuiltInLayer = ({ stage: { meshes, display } }) => {
  if (!display.show_normals) return undefined;
  return {
    items: meshes.visible().map((mesh) => ({
      shape: mesh.normalLines(display.normal_length),
      transform: { translation: mesh.transform.translation, rotation: mesh.transform.rotation },
      style: NORMAL_STYLE,
      onSurface: true,
    })),
  };
};

export const bounds: BuiltInLayer = ({ stage: { meshes, display } }) => {
  if (!display.show_bounds) return undefined;
  return {
    items: meshes.visible().flatMap((mesh) => {
      const [shape, transform] = [mesh.box(), { translation: mesh.transform.translation }];
      return shape ? [{ shape, transform, style: BOUNDS_STYLE, onSurface: true }] : [];
    }),
  };
};

export const selection: BuiltInLayer = ({ stage }) => {
  const style = { fill: faded(stage.display.selection_color, stage.display.face_select_opacity) };
  return {
    items: selected(stage).map((mesh) => ({ shape: mesh.faces(), transform: mesh.transform, style, onSurface: true })),
  };
};

export const outline: BuiltInLayer = ({ stage: { display, selection }, theme, camera }) => {
  // The ids may be the host's own, with no mesh of ours.
  if (!display.show_outline || selection.size === 0) return undefined;
  const width = Math.max(1, Math.round(camera.pixelRatio));
  return { outline: { objectIds: selection, color: theme.resolve(display.selection_color), width } };
};

/** A skeleton lies inside its mesh, so its bones and joints are always on top. */
export const skeleton: BuiltInLayer = ({ stage: { meshes, display }, camera }) => {
  if (!display.show_skeleton) return undefined;
  const items: Drawable[] = [];
  const chrome: ChromePrimitive[] = [];
  for (const { record: { skeleton: joints }, transform } of meshes.visible()) {
    if (!joints) continue;
    const bones = new Geometry();
    for (const { position, parent } of joints) {
      if (parent != null) bones.segment(joints[parent].position, position);
      const onScreen = project(camera, toWorld(transform, position));
      if (onScreen) chrome.push({ ...JOINT, center: [onScreen[0], onScreen[1]] });
    }
    items.push({ shape: bones, transform, style: BONE_STYLE });
  }
  return { items, chrome };
};
