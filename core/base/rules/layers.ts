import { engine, ours } from "./rule.ts";

export const LAYER_RULES = {
  "layer-independence": engine("Turning one layer on never changes what another draws."),
  "layer-failed": ours("A layer that throws, or emits what does not fit the format, draws nothing; the rest draw."),
  "platform-layers": ours("The five platform layers draw from a frame's data, unless the frame gives their shapes."),
  "mesh-data": ours("A mesh has whole vertices and triangles, and every index, joint and id that it names exists."),
  "mesh-backdrop": ours("A visible mesh is drawn, with its transform, into the backdrop's colour, depth and ids."),
  "overlay-switches": engine("A built-in overlay starts disabled and, but for selection, needs its display setting."),
  "mesh-overlays": ours("Wireframe, normals, bounds, tint and skeleton follow their mesh, with the stated defaults."),
  "on-surface": ours("What a layer draws on a surface is wholly visible from any view, and hidden by a wall in front."),
  "outline": ours("An outline pixel belongs to a selected object and has a 4-neighbour with another object id."),
  "same-plane": ours("Of solids that lie in one plane, the first gives a pixel its object id, so no outline speckles."),
  "grid": ours("The grid lies on y = 0, is depth-tested and fades with distance. It fills an orthographic view."),
  "debug-viz": ours(
    "An edit-mode frame shows bounds, each scene camera's frustum, and an icon for each light and camera.",
  ),
  "direction": ours("A direction is not zero, and one that lies on the ground is not vertical."),
  "chrome-coverage": ours("2D primitives have a 1 px ramp: filled circles, lines with butt ends, outlined diamonds."),
  "chrome-depth": engine("A 2D primitive with a negative depth is on top; any other is hidden by nearer geometry."),
  "chrome-order": engine("2D primitives draw over the outline, the grid and the overlays, in the order pushed."),
  "handles-on-top": engine("A gizmo's handles draw after the outline and 2D chrome."),
  "pixel-ratio": ours("A frame's `pixel_ratio` scales widths, sprites, gizmos, the outline and the sizes of chrome."),
  "indicators": ours("The axis navigator is always on top; light and camera indicators are hidden behind walls."),
};
