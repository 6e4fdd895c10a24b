import { ours } from "./rule.ts";

export const LINE_RULES = {
  "smooth-edges": ours('With `"edges":"smooth"`, alpha is multiplied by the share of a pixel that is covered.'),
  "smooth-seams": ours("An edge that two faces of a shape share is not smoothed, so no seam shows."),
  "style-cap": ours("A line ends in its style's `cap`, or else the header's."),
  "style-join": ours("A polyline turns by its `join`. A miter longer than `miter_limit` widths is a bevel."),
  "style-dash": ours("`dash` is measured on screen from a line's start, and runs on through a polyline's joints."),
  "style-width-blocks": ours("A line with `width_blocks` is, at each point, as wide as that many blocks are there."),
  "style-on-surface": ours("A style's `on_surface` gives the surface bias, which allows for coarse depth."),
  "shape-polyline": ours("A polyline costs a segment for each step between its points, and one more if `closed`."),
  "polyline-once": ours("A polyline blends once at each pixel, wherever it overlaps itself."),
  "polyline-colors": ours("A polyline's `colors` mix evenly in the world, and take the style's alpha too."),
  "polyline-clip": ours("A polyline is clipped to the near and far planes, and each cut end has a cap."),
  "curve-joins": ours("A curve is a polyline if edges are smooth, or its style has `join`, `miter_limit` or `dash`."),
};
