/**
 * Writes an item's faces, and a patch for each. Smoothing an edge that two faces share would let the backdrop through,
 * so where a face goes on beyond an edge, that edge is a seam and stays hard.
 */
import { vec3d } from "wgpu-matrix";
import { getOrMake } from "../../../base/get_or_make.ts";
import type { Rgba } from "../../../base/math/color.ts";
import { type Geometry, NUMBERS_PER_FACE } from "../../../format/shapes/geometry.ts";
import type { Transform } from "../../../format/types.ts";
import { EDGE_ON_BELOW } from "../../frame/look.ts";
import { WORDS_PER_UNIT } from "../layout.ts";
import { type ClipPoint, type Corner, Lens } from "../lens.ts";
import type { PatchList, PatchTarget } from "./patch_list.ts";

/** Faces are cut this many pixels outside the frame, where no smooth edge shows. */
const MARGIN = 2;
const SHORTEST_EDGE = 1e-7;

const edgesOfGeometry = new WeakMap<Geometry, Int32Array>();

/** A number for the edge from each corner to the next. The same edge in reverse differs in its lowest bit only. */
function edgesOf({ faces }: Geometry): Int32Array {
  const edges = new Int32Array(faces.length / 3);
  const [points, pairs] = [new Map<string, number>(), new Map<number, number>()];
  const numbered = <Key>(all: Map<Key, number>, key: Key) => getOrMake(all, key, () => all.size);
  const corners = edges.map((_, at) => numbered(points, `${faces[3 * at]} ${faces[3 * at + 1]} ${faces[3 * at + 2]}`));
  for (let at = 0; at < edges.length; at++) {
    const from = corners[at], to = corners[at & ~3 | at + 1 & 3];
    edges[at] = 2 * numbered(pairs, Math.min(from, to) * points.size + Math.max(from, to)) + Number(from > to);
  }
  return edges;
}

export function writeFaces(
  target: PatchTarget,
  geometry: Geometry,
  transform: Transform | null | undefined,
  isSmooth: boolean,
  colorOf: (corner: number) => Rgba,
): void {
  const { faces } = geometry;
  const lens = new Lens(target.camera, transform, MARGIN);
  const edges = isSmooth ? getOrMake(edgesOfGeometry, geometry, edgesOf) : undefined;
  /** Whether a face lies to the right of each edge. */
  const hasFace = new Uint8Array(edges ? 2 * edges.length : 0);
  /** The edges that are smooth unless a face turns up beyond them: the list, the unit and the edge. */
  const [lists, open]: [PatchList[], number[]] = [[], []];
  const noteEdge = (unit: number, edge: number) => {
    hasFace[edge] = 1;
    lists.push(target.list);
    open.push(unit, edge);
  };
  const cornerAt = (corner: number) => ({ point: lens.point(faces, 3 * corner), edge: edges?.[corner] });
  for (let first = 0; 3 * first < faces.length; first += NUMBERS_PER_FACE / 3) {
    const whole = [cornerAt(first), cornerAt(first + 1), cornerAt(first + 2), cornerAt(first + 3)];
    if (target.list.isFull) target.makeRoom();
    const colors = [colorOf(first), colorOf(first + 1), colorOf(first + 2)];
    writeFace(target.list, lens, whole, colors, isSmooth, noteEdge);
  }
  lists.forEach(({ floats }, index) => {
    if (hasFace[open[2 * index + 1] ^ 1]) floats[open[2 * index] * WORDS_PER_UNIT + 3] = 0;
  });
}

/** `noteEdge` is told of each edge that may be a seam, turned so that the face is to its right. */
function writeFace(
  list: PatchList,
  lens: Lens,
  whole: readonly Corner[],
  colors: readonly Rgba[],
  isSmooth: boolean,
  noteEdge: (unit: number, edge: number) => void,
): void {
  const points = lens.clip(whole).map(({ point, edge }) => {
    const { x, y, z, w } = lens.inPixels(point);
    return { x: x / w, y: y / w, z: z / w, edge, length: 0 };
  });
  const [origin] = points;
  let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity, farthest = Infinity, nearest = 0;
  let area = 0, byX = 0, byY = 0, perimeter = 0, count = 0;
  for (let index = 0; index < points.length; index++) {
    const a = points[index], b = points[(index + 1) % points.length];
    left = Math.min(left, a.x), right = Math.max(right, a.x);
    top = Math.min(top, a.y), bottom = Math.max(bottom, a.y);
    farthest = Math.min(farthest, a.z), nearest = Math.max(nearest, a.z);
    area += (a.x - origin.x) * (b.y - origin.y) - (a.y - origin.y) * (b.x - origin.x);
    byX += (a.z - origin.z) * (b.y - origin.y) - (a.y - origin.y) * (b.z - origin.z);
    byY += (a.x - origin.x) * (b.z - origin.z) - (a.z - origin.z) * (b.x - origin.x);
    perimeter += a.length = Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);
    if (a.length > SHORTEST_EDGE) count++;
  }
  if (!(Math.abs(area) / perimeter >= EDGE_ON_BELOW)) return;

  const isShaded = colors[0] !== colors[1] || colors[0] !== colors[2];
  list.addPatch(left, top, right, bottom, list.add(origin.x, origin.y, farthest, nearest));
  list.add(byX / area, byY / area, origin.z, count);
  list.addColor(isShaded ? [0, 0, 0, -1] : colors[0]);
  for (let index = 0; index < points.length; index++) {
    const a = points[index], b = points[(index + 1) % points.length];
    if (a.length <= SHORTEST_EDGE) continue;
    // From the middle, so that the face on the other side gets exactly the opposite numbers.
    const inX = Math.sign(area) * (a.y - b.y) / a.length, inY = Math.sign(area) * (b.x - a.x) / a.length;
    const unit = list.add(inX, inY, -(inX * (a.x + b.x) + inY * (a.y + b.y)) / 2, Number(isSmooth));
    if (a.edge !== undefined) noteEdge(unit, a.edge ^ Number(area < 0));
  }
  if (isShaded) writeShading(list, whole.map(({ point }) => lens.inPixels(point)), colors, origin);
}

/** The planes of a triangle's three weights, which hold even where a corner is behind the camera; then its colours. */
function writeShading(
  list: PatchList,
  corners: readonly ClipPoint[],
  colors: readonly Rgba[],
  origin: { x: number; y: number },
): void {
  const [a, b, c] = corners.map(({ x, y, w }) => [x - origin.x * w, y - origin.y * w, w]);
  const planes = [vec3d.cross(b, c), vec3d.cross(c, a), vec3d.cross(a, b)];
  const volume = vec3d.dot(a, planes[0]);
  for (const [x, y, constant] of planes) list.add(x / volume, y / volume, constant / volume, 0);
  for (const color of colors) list.addColor(color);
}
