/** What the suites that are not portable are built from: square frames, lone nodes and meshes. */
import type { CameraSpec, MeshRecord, Vec3, ViewportSettingsRecord } from "../../../core/format/types.ts";
import { lower } from "../../../core/format/shapes/table.ts";
import type { CaseFrame } from "../../case.ts";
import { ScreenCamera } from "./screen.ts";

export const SIDE = 96;
export const FAR_OUT = 30_000_000;

/** From five blocks up +z. One block at the origin spans 9.6 pixels. */
export const HEAD_ON: CameraSpec = { position: [0, 0, 5], fov_y: 90 };
export const OBLIQUE: CameraSpec = { position: [2.9, 3.1, 4.3], look_at: [0, 0, 0], fov_y: 60 };
const ORTHOGRAPHIC: CameraSpec = { position: [-4.1, 3.3, 5.2], look_at: [0, 0, 0], ortho_height: 6 };
export const CAMERAS = { perspective: OBLIQUE, orthographic: ORTHOGRAPHIC };

export function frame(camera: CameraSpec, fields: Partial<CaseFrame> = {}): CaseFrame {
  return { type: "frame", size: [SIDE, SIDE], camera, background: "#10141c", ...fields };
}

/** The depth of a wall that faces a camera whose near plane is at 1, and fills the columns left of `until`. */
export function wall(distance: number, until = SIDE): Float32Array {
  return new ScreenCamera({ near: 1 }, [SIDE, SIDE]).depths((column) => column < until ? distance : Infinity);
}

/** A box whose faces share no vertices, wound anticlockwise from outside. */
export function boxMesh(id: number, min: Vec3, max: Vec3, fields: Partial<MeshRecord> = {}): MeshRecord {
  const { faces: positions } = lower({ kind: "box", min, max });
  const indices = [0, 4, 8, 12, 16, 20].flatMap((first) => [0, 1, 2, 0, 2, 3].map((corner) => first + corner));
  return { type: "mesh", id, positions, indices, color: "#6080a0", ...fields };
}

/** Hides the left of what {@linkcode HEAD_ON} sees, and part of what the other cameras do. */
export const WALL = boxMesh(99, [-4, -4, 2], [0.05, 4, 2.1], { color: "#705040" });

/** Enables built-in overlays, and sets the display setting of every one. */
export function showing(
  overlays: ViewportSettingsRecord["overlays"],
  display: ViewportSettingsRecord["display"] = {},
): ViewportSettingsRecord {
  const all = {
    wireframe_overlay: true,
    show_normals: true,
    show_bounds: true,
    show_outline: true,
    show_skeleton: true,
  };
  return { type: "viewport", overlays, display: { ...all, ...display }, selection: [1] };
}
