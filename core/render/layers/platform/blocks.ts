/** The platform layers that follow the block lattice. */
import type { Shape, Vec3 } from "../../../format/types.ts";
import { Geometry } from "../../../format/shapes/geometry.ts";
import type { BuiltInLayer } from "../layer.ts";

const UNIT_BOX: Shape = { kind: "box", min: [0, 0, 0], max: [1, 1, 1] };
const WALL_DIVISIONS = [0.25, 0.5, 0.75];

export const cursorHighlight: BuiltInLayer = ({ frame, editing }) => {
  const translation = frame.cursor_target ?? editing.highlightedBlock();
  if (!translation) return undefined;
  return { items: [{ shape: UNIT_BOX, transform: { translation }, style: { color: "#ffffff" }, onSurface: true }] };
};

/** Lines along each axis, over each span, through each pair of coordinates on the other two axes. */
function lattice(spans: number[][], pairs: number[][]): Geometry {
  const geometry = new Geometry();
  for (let axis = 0; axis < 3; axis++) {
    for (const pair of pairs) {
      for (const [from, to] of spans) geometry.segment(pair.toSpliced(axis, 0, from), pair.toSpliced(axis, 0, to));
    }
  }
  return geometry;
}

let unitChunk: { walls: Geometry; neighbours: Geometry } | undefined;

/** The edges of the camera's chunk, a lattice on its walls, and its edges carried on through the chunks around it. */
export const chunkBorders: BuiltInLayer = ({ frame, camera, settings }) => {
  if (!frame.chunk_borders) return undefined;
  const { walls, neighbours } = unitChunk ??= {
    walls: lattice([[0, 1]], WALL_DIVISIONS.flatMap((at) => [[at, 0], [at, 1], [0, at], [1, at]])),
    neighbours: lattice([[-1, 0], [1, 2]], [[0, 0], [0, 1], [1, 0], [1, 1]]),
  };
  const size = settings.chunkSize;
  const translation = camera.eye.map((coordinate) => Math.floor(coordinate / size) * size) as Vec3;
  const placed = { transform: { translation, scale: [size, size, size] as Vec3 }, onSurface: true };
  return {
    items: [
      { ...placed, shape: walls, style: { color: "#ffd83d40", width: 1 } },
      { ...placed, shape: neighbours, style: { color: "#4da3ff", width: 1 } },
      { ...placed, shape: UNIT_BOX, style: { color: "#ffd83d" } },
    ],
  };
};
