/** The faces of a shape as pieces, which know their seams and their colours. */
import { mat3d, vec3d } from "wgpu-matrix";
import type { Rgba } from "../../base/math/color.ts";
import { NUMBERS_PER_FACE } from "../../format/shapes/geometry.ts";
import { EDGE_ON_BELOW } from "../frame/look.ts";
import { outlineFace } from "./outline.ts";
import { Piece } from "./piece.ts";
import type { Projector } from "./projector.ts";

/** A face's edge on screen. It runs with its face on the same hand, so a face beyond it has the same edge in reverse. */
interface Edge {
  readonly fromX: number;
  readonly fromY: number;
  readonly toX: number;
  readonly toY: number;
  /** Another face has it in reverse. */
  isShared: boolean;
  /** Another with the same key. */
  readonly next: Edge | undefined;
}

/** Finds the edge between two points among those seen so far, or adds it. */
function edgeBetween(seen: Map<number, Edge>, fromX: number, fromY: number, toX: number, toY: number): Edge {
  // The same either way round, and seldom that of another edge.
  const key = fromX + toX + Math.PI * (fromY + toY) + Math.E * Math.abs(fromX - toX);
  const next = seen.get(key);
  for (let edge = next; edge; edge = edge.next) {
    if (edge.fromX === fromX && edge.fromY === fromY && edge.toX === toX && edge.toY === toY) return edge;
    if (edge.fromX === toX && edge.fromY === toY && edge.toX === fromX && edge.toY === fromY) {
      edge.isShared = true;
      return edge;
    }
  }
  const edge = { fromX, fromY, toX, toY, isShared: false, next };
  seen.set(key, edge);
  return edge;
}

/** A piece for each face that is left after clipping. `colorOf` takes the index of a corner. */
export function facePieces(projector: Projector, faces: readonly number[], colorOf: (corner: number) => Rgba): Piece[] {
  const { columns, rows } = projector;
  const [pieces, edgesOfPiece]: [Piece[], Edge[][]] = [[], []];
  const seen = new Map<number, Edge>();
  for (let at = 0; at < faces.length; at += NUMBERS_PER_FACE) {
    const count = projector.project(faces, at, 4);
    if (count === 0 || thicknessOf(projector, count) < EDGE_ON_BELOW) continue;
    const colors = [colorOf(at / 3), colorOf(at / 3 + 1), colorOf(at / 3 + 2)];
    const piece = new Piece(coloring(projector, faces, at, colors)), edges: Edge[] = [];
    outlineFace(projector, count, piece, (from, to) => {
      edges.push(edgeBetween(seen, columns[from], rows[from], columns[to], rows[to]));
    });
    pieces.push(piece);
    edgesOfPiece.push(edges);
  }
  pieces.forEach((piece, at) => edgesOfPiece[at].forEach((edge, bit) => piece.seams |= Number(edge.isShared) << bit));
  return pieces;
}

/** A projected polygon's area, over half its perimeter. */
function thicknessOf({ columns, rows }: Projector, count: number): number {
  let twiceArea = 0, perimeter = 0;
  for (let a = 0, b = count - 1; a < count; b = a++) {
    twiceArea += (columns[b] - columns[0]) * (rows[a] - rows[0]) - (rows[b] - rows[0]) * (columns[a] - columns[0]);
    perimeter += Math.sqrt((columns[a] - columns[b]) ** 2 + (rows[a] - rows[b]) ** 2);
  }
  return Math.abs(twiceArea) / (perimeter || 1);
}

/** A triangle's colour at a pixel, mixed by where the pixel's ray meets it. */
function coloring(projector: Projector, faces: readonly number[], at: number, colors: Rgba[]): Piece["colorAt"] {
  const [first] = colors;
  if (colors.every((color) => color === first || color.every((channel, index) => channel === first[index]))) {
    return () => first;
  }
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
