import type { Drawer } from "../names.ts";

/** Why a node is not seen; or `visible`; or `live` when nothing is wrong with it and no frame gives a camera. */
export type Cause =
  | "visible"
  | "live"
  | "never_created"
  | "not_yet_created"
  | "refused"
  | "removed"
  | "cleared"
  | "reset"
  | "hidden"
  | "empty"
  | "zero_scale"
  | "transparent"
  | "behind_camera"
  | "before_near"
  | "beyond_far"
  | "off_screen"
  | "too_small"
  | "edge_on"
  | "between_dashes"
  | "behind_scene"
  | "in_surface"
  | "covered"
  | "same_color"
  | "missing_glyph"
  | "missing_font";

export const NODE_FIELDS: readonly NodeField[] = ["shape", "transform", "style", "visible"];

/** The parts of a node that an op can replace. */
export type NodeField = "shape" | "transform" | "style" | "visible";

/** One cause, in words. Its texts may quote a file, unescaped. */
export interface Reason {
  /** Which cause. */
  readonly cause: Cause;
  /** A clause about the node, such as "it is hidden". */
  readonly message: string;
  /** How to fix it. */
  readonly help?: string;
  /** The parts of the node that bring it about. */
  readonly fields?: readonly NodeField[];
  /** The lines of the file behind it. */
  readonly lines?: readonly number[];
  /** What covers it. */
  readonly by?: Drawer;
}
