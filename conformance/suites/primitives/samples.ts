/** A few of each shape, with costs and points that are worked out from the manual. */
import type { RuleId } from "../../../core/base/rules/mod.ts";
import type { Shape, Vec3 } from "../../../core/format/types.ts";

/** Right of and above the middle of the picture, in blocks. From above, up is −z. */
export type Spot = readonly [right: number, up: number];

export interface Sample {
  readonly rule: RuleId;
  readonly shape: Shape;
  readonly cost: readonly [segments: number, trianglesWhenFilled: number];
  readonly fromAbove?: boolean;
  /** On an edge, on a face but clear of edges, and clear of both. */
  readonly edge?: Spot[];
  readonly face?: Spot[];
  readonly clear: Spot[];
}

const UP: Vec3 = [0, 1, 0];
const flat = (...points: Spot[]): Vec3[] => points.map(([x, y]) => [x, y, 0]);

// deno-fmt-ignore
export const SAMPLES: Record<string, Sample> = {
  circle: { rule: "shape-circle", shape: { kind: "circle", center: [1, 0, 0], radius: 3 }, cost: [32, 32],
    edge: [[3.12, 2.12], [-2, 0], [1, -3]], face: [[1, 0], [3, 1]], clear: [[4, 2.6], [-3, 0]] },
  coarse_circle: { rule: "shape-circle", shape: { kind: "circle", radius: 3, resolution: 4 }, cost: [4, 4],
    edge: [[1.5, 1.5]], face: [[1, 1]], clear: [[2.1, 2.1]] },
  disc: { rule: "shape-disc", shape: { kind: "disc", radius: 3 }, cost: [0, 32],
    face: [[0, 0], [2.7, 0]], clear: [[2.4, 2.4]] },
  holed_disc: { rule: "shape-disc", shape: { kind: "disc", radius: 3, inner_radius: 1.5, resolution: 24 }, cost: [0, 48],
    face: [[2.2, 0], [0, -2.2]], clear: [[0, 0], [1.2, 0], [2.4, 2.4]] },
  ellipse: { rule: "shape-ellipse", shape: { kind: "ellipse", half_size: [4, 2] }, cost: [32, 32],
    edge: [[4, 0], [0, 2], [2.83, -1.41]], face: [[3, 0], [0, 1]], clear: [[0, 3], [3.6, 1.8]] },
  arc: { rule: "shape-arc", shape: { kind: "arc", radius: 3, start_angle: 90, angle: 90 }, cost: [8, 8],
    edge: [[-2.12, 2.12]], face: [[-1, 1]], clear: [[2.12, 2.12], [-2.12, -2.12], [1, 1]] },
  backward_arc: { rule: "shape-arc", shape: { kind: "arc", radius: 3, angle: -100, resolution: 2 }, cost: [2, 2],
    edge: [[2.46, -1.15], [1.93, -2.3]], face: [[1, -1]], clear: [[2.12, 2.12], [-2, -2]] },
  ground_arc: { rule: "shape-plane", shape: { kind: "arc", normal: [0, 5, 0], radius: 3, angle: 90 }, cost: [8, 8], fromAbove: true,
    edge: [[2.12, 2.12]], face: [[1, 1]], clear: [[2.12, -2.12], [-1, 1]] },
  // A quarter turn about +y takes x to −z.
  turned_ground_arc: { rule: "shape-plane", shape: { kind: "arc", normal: UP, rotation: [0, 1, 0, 1], radius: 3, angle: 90 }, cost: [8, 8], fromAbove: true,
    edge: [[-2.12, 2.12]], face: [[-1, 1]], clear: [[2.12, 2.12], [-1, -1]] },
  rectangle: { rule: "shape-rectangle", shape: { kind: "rectangle", size: [6, 4], rotation: [0, 0, 1, 1] }, cost: [4, 2],
    edge: [[2, 0], [0, 3], [-2, -2.7]], face: [[1, 2]], clear: [[3, 0], [0, 4]] },
  rounded: { rule: "shape-rectangle", shape: { kind: "rectangle", size: [8, 6], corner_radius: 2 }, cost: [36, 36],
    edge: [[4, 0], [3.41, 2.41], [0, -3]], face: [[3, 0], [2.8, 1.8]], clear: [[4, 3], [-4, -3]] },
  grid: { rule: "shape-grid", shape: { kind: "grid", cell_count: [4, 2], spacing: [2, 3] }, cost: [4, 0],
    edge: [[2, 2], [-3.5, 0], [0, -2.7]], clear: [[4, 2], [1, 3], [1, 1]] },
  framed_grid: { rule: "shape-grid", shape: { kind: "grid", cell_count: [4, 2], spacing: [2, 3], outer_edges: true }, cost: [8, 0],
    edge: [[4, 2], [1, 3], [2, 2]], clear: [[1, 1.5], [4.5, 0]] },
  grid_3d: { rule: "shape-grid", shape: { kind: "grid_3d", cell_count: [2, 2, 3], spacing: [3, 1, 2], outer_edges: true }, cost: [33, 0], fromAbove: true,
    edge: [[3, 0], [1.5, 1], [1.5, -3]], clear: [[1.5, 0], [1.5, 2], [3.6, 0]] },
  arrow: { rule: "shape-arrow", shape: { kind: "arrow", start: [-4, 0, 0], end: [4, 0, 0], tip_length: 3 }, cost: [5, 4],
    edge: [[-3, 0], [3, 1], [2.2, -1.8]], face: [[2.3, 0.8]], clear: [[1.3, 2.7], [-3, 1], [4.6, 0]] },
  double_arrow: { rule: "shape-arrow", shape: { kind: "arrow", start: [-4, 0, 0], end: [4, 0, 0], double_ended: true }, cost: [9, 8],
    edge: [[-3.55, 0.45], [3.55, -0.45]], clear: [[-2.9, 1.1], [0, 1]] },
  axes: { rule: "shape-axes", shape: { kind: "axes", center: [-1, -1, 0], length: 4 }, cost: [15, 0],
    clear: [[-3, -1], [1, 1], [3.6, -1], [-1, 3.6]] },
  cubic: { rule: "shape-bezier", shape: { kind: "bezier", points: flat([-4, -3], [-4, 5], [4, 5], [4, -3]) }, cost: [32, 0],
    edge: [[0, 3], [-2.75, 1.5], [4, -2.7]], clear: [[0, 4.5], [0, 1], [-4, 3]] },
  quadratic: { rule: "shape-bezier", shape: { kind: "bezier", points: flat([-4, -3], [0, 5], [4, -3]), resolution: 2 }, cost: [2, 0],
    edge: [[-2, -1], [0.3, 0.7]], clear: [[-2, 0], [0, 2]] },
  two_cubics: { rule: "shape-bezier", shape: { kind: "bezier", points: flat([-4, 0], [-4, 4], [0, 4], [0, 0], [0, -4], [4, -4], [4, 0]), resolution: 8 }, cost: [16, 0],
    edge: [[-2, 3], [2, -3]], clear: [[2, 3], [-2, -3]] },
  sphere: { rule: "shape-sphere", shape: { kind: "sphere", solid: true, radius: 3 }, cost: [96, 960],
    edge: [[2.12, 2.12]], face: [[1, 1], [-1.7, -1.7], [0.6, 2.5]], clear: [[2.6, 2.6]] },
  wire_sphere: { rule: "shape-sphere", shape: { kind: "sphere", radius: 3 }, cost: [96, 0],
    edge: [[2.12, 2.12]], face: [], clear: [[1, 1]] },
  coarse_sphere: { rule: "shape-sphere", shape: { kind: "sphere", solid: true, radius: 3, resolution: 4 }, cost: [12, 8],
    edge: [[1.5, 1.5]], face: [[0.8, 0.8]], clear: [[2.1, 2.1]] },
  capsule: { rule: "shape-sphere", shape: { kind: "capsule", solid: true, radius: 1.5, half_height: 2, caps: true, resolution: 16 }, cost: [68, 256],
    edge: [[1.5, 0]], face: [[0.7, 1], [0.6, 2.7], [-0.6, -2.7]], clear: [[1.5, 3.4], [2.2, 0]] },
  ellipsoid: { rule: "shape-ellipsoid", shape: { kind: "ellipsoid", half_size: [4, 2, 1] }, cost: [96, 960],
    edge: [[2.83, 1.41], [2, 0], [0, 1]], face: [[2, 0.9], [-1, -1]], clear: [[0, 3], [3.6, 1.8]] },
  cylinder: { rule: "shape-cylinder", shape: { kind: "cylinder", radius: 2, half_height: 3, rings: 3 }, cost: [100, 128],
    edge: [[2, 1.5], [1, 3], [1, 0], [0, 1.5]], face: [[1, 1.5]], clear: [[3, 0], [1, 3.6]] },
  prism: { rule: "shape-cylinder", shape: { kind: "cylinder", radius: 3, half_height: 1, resolution: 6, side_lines: 9 }, cost: [18, 24], fromAbove: true,
    edge: [[2.25, 1.3], [0, 2.6]], face: [[0, 0]], clear: [[0, 3.2]] },
  conical_frustum: { rule: "shape-cylinder", shape: { kind: "conical_frustum", radius_top: 1, radius_bottom: 3, height: 4 }, cost: [68, 128],
    edge: [[2, 0], [0.5, 2], [2.5, -2]], face: [[1, 0]], clear: [[2.5, 2], [0, 2.6]] },
  cone: { rule: "shape-cone", shape: { kind: "cone", radius: 3, height: 6 }, cost: [36, 64],
    edge: [[1.5, 0], [1, -3], [0, 1]], face: [[1, -1.5]], clear: [[2, 2], [1, -3.6], [0, 3.6]] },
  frustum: { rule: "shape-frustum", shape: { kind: "frustum", position: [0, 0, 3], fov_y: 90, aspect: 0.5, near: 2, far: 6 }, cost: [12, 12], fromAbove: true,
    edge: [[0, -1], [0, 3], [2, 1]], face: [[0, 1]], clear: [[0, -2], [3, 0], [0, 3.6]] },
  frustum_end_on: { rule: "shape-frustum", shape: { kind: "frustum", fov_y: 90, aspect: 0.5, near: 1, far: 4 }, cost: [12, 12],
    edge: [[0, 4], [2, 0], [0, 1]], face: [[1.2, 0]], clear: [[3, 0]] },
  concave: { rule: "shape-polygon", shape: { kind: "polygon", points: flat([-3, -3], [3, -3], [3, 3], [1, 3], [1, -1], [-1, -1], [-1, 3], [-3, 3]) }, cost: [8, 6],
    edge: [[1, 1], [0, -1], [0, -3]], face: [[2, 1], [-2, 1], [0, -2]], clear: [[0, 1], [0, 0]] },
  // Its first point is given again, which adds nothing.
  extruded: { rule: "shape-polygon", shape: { kind: "polygon", points: [[-3, -2, 0], [3, -2, 0], [3, -2, 2], [0, -2, 2], [0, -2, 4], [-3, -2, 4], [-3, -2, 0]], extrude: [0, 4, 0] }, cost: [18, 20],
    edge: [[3, 0], [0, 0], [1.5, 2]], face: [[1.5, 0]], clear: [[1.5, 3], [1.5, -3]] },
  triangles: { rule: "shape-triangles", shape: { kind: "triangles", points: flat([-4, -3], [0, -3], [-4, 3], [1, 3], [4, 3], [4, -3]) }, cost: [0, 2],
    face: [[-3, -1], [3, 1]], clear: [[0, 0], [-1, 2]] },
  indexed: { rule: "shape-triangles", shape: { kind: "triangles", points: flat([0, 0], [4, -3], [4, 3], [-4, -3], [-4, 3], [0, 4]), indices: [0, 1, 2, 4, 3, 0] }, cost: [0, 2],
    face: [[3, 0], [-3, 0]], clear: [[0, 2], [0, -2]] },
};
