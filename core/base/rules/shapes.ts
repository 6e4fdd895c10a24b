import { ours } from "./rule.ts";

export const SHAPE_RULES = {
  "debug-shapes": ours(
    "Oriented boxes, crosses, octahedra, spheres and capsules lower to fixed lines, and cost those.",
  ),
  "shape-plane": ours("A flat shape lies in its own xy plane, which `normal` and then `rotation` turn."),
  "shape-circle": ours("A circle is a ring of `resolution` segments, by default 32, that starts on its own +x."),
  "shape-disc": ours("A disc is always filled, from `inner_radius` to `radius`, and has no edges."),
  "shape-ellipse": ours("An ellipse is a circle stretched to its `half_size`."),
  "shape-arc": ours("An arc runs `angle` degrees from `start_angle`, from x towards y. Filled, it is a sector."),
  "shape-rectangle": ours("A rectangle has its whole `size`, and corners that `corner_radius` rounds."),
  "shape-grid": ours("A grid has the lines between its cells, and those on its border only with `outer_edges`."),
  "shape-arrow": ours("An arrow has a shaft, and at each head four barbs at 45° that are `tip_length` long."),
  "shape-axes": ours("Axes are three arrows: red along x, green along y and blue along z."),
  "shape-bezier": ours("A Bézier curve is cut at `resolution` equal steps of each piece's parameter."),
  "shape-sphere": ours("Spheres and capsules take a `resolution`, and have faces only with `solid`."),
  "shape-ellipsoid": ours("An ellipsoid is a sphere stretched to its `half_size`."),
  "shape-cylinder": ours("A cylinder or a conical frustum has `rings` along its own y, side lines and closed ends."),
  "shape-cone": ours("A cone has its tip towards its own +y, and its centre half way up."),
  "shape-frustum": ours("A frustum is what a camera that looks along its own −z sees from `near` to `far`."),
  "shape-polygon": ours("A polygon's fill covers its inside once, concave or not, and `extrude` sweeps it to a solid."),
  "shape-triangles": ours("Triangles are always filled, have no edges, and blend their points' colours."),
  "point-count": ours("A shape has a number of points, indices and colours that it can use."),
  "polygon-simple": ours("A polygon's sides do not cross or touch, but for neighbours at their corner."),
};
