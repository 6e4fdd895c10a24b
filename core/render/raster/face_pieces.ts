/** The faces of a shape as pieces, which know their seams and their colours. */
import { mat3d, vec3d } from "wgpu-matrix";
import type { Rgba } from "../../base/math/color.ts";
import { NUMBERS_PER_FACE } from "../../format/shapes/geometry.ts";
import { EDGE_ON_BELOW } from "../frame/look.ts";
import { outlineFace } from "./outline.ts";
import { Piece } from "./piece.ts";
import type { Projector } from "./projector.ts";

/** A piece for each face that is left after clipping. `colorOf` takes the index of a corner. */
export function facePieces(projector: Projector, faces: readonly number[], colorOf: (corner: number) => Rgba): Piece[] {
  const { columns, rows } = projector;
  const found: { piece: Piece; twins: string[] }[] = [];
  // Each edge runs with its face on the same hand, so a face on the other side of it has the same edge in reverse.
  const edges = new Set<string>();
  for (let at = 0; at < faces.length; at += NUMBERS_PER_FACE) {
    const piece = new Piece(coloring(projector, faces, at, [0, 1, 2].map((corner) => colorOf(at / 3 + corner))));
    const count = projector.project(faces, at, 4);
    if (count === 0 || thicknessOf(projector, count) < EDGE_ON_BELOW) continue;
    const names = Array.from({ length: count }, (_, corner) => `${columns[corner]},${rows[corner]}`);
    const twins: string[] = [];
    outlineFace(projector, count, piece, (from, to) => {
      edges.add(`${names[from]} ${names[to]}`);
      twins.push(`${names[to]} ${names[from]}`);
    });
    found.push({ piece, twins });
  }
  return found.map(({ piece, twins }) => {
    twins.forEach((twin, edge) => piece.seams |= Number(edges.has(twin)) << edge);
    return piece;
  });
}

/** A projected polygon's area, over half its perimeter. */
function thicknessOf({ columns, rows }: Projector, count: number): number {
  let twiceArea = 0, perimeter = 0;
  for (let a = 0, b = count - 1; a < count; b = a++) {
    twiceArea += (columns[b] - columns[0]) * (rows[a] - rows[0]) - (rows[b] - rows[0]) * (columns[a] - columns[0]);
    perimeter += Math.hypot(columns[a] - columns[b], rows[a] - rows[b]);
  }
  return Math.abs(twiceArea) / (perimeter || 1);
}

/** A triangle's colour at a pixel, mixed by where the pixel's ray meets it. */
function coloring(projector: Projector, faces: readonly number[], at: number, colors: Rgba[]): Piece["colorAt"] {
  const [first] = colors;
  if (colors.every((color) => color.every((channel, index) => channel === first[index]))) return () => first;
  const { width, height } = projector.camera;
  const [a, b, c] = [0, 3, 6].map((corner) => projector.toClip(faces, at + corner));
  const weightsFromScreen = mat3d.inverse(mat3d.create(a[0], a[1], a[3], b[0], b[1], b[3], c[0], c[1], c[3]));
  return (x, y) => {
    const weights = vec3d.transformMat3([2 * x / width - 1, 1 - 2 * y / height, 1], weightsFromScreen);
    const [u, v, w] = weights.map((weight) => Math.max(0, weight));
    const channel = (index: number) =>
      (u * first[index] + v * colors[1][index] + w * colors[2][index]) / (u + v + w || 1);
    return [channel(0), channel(1), channel(2), channel(3)];
  };
}
