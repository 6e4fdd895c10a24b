import { getOrMake } from "../../../base/get_or_make.ts";
import { errorAt, FindingError } from "../../../base/finding.ts";
import type { LiteralColor, Vec3 } from "../../../format/types.ts";
import { itemLimits } from "../../../format/limits.ts";
import type { Drawable } from "../../scene/drawable.ts";
import type { Geometry } from "../../../format/shapes/geometry.ts";
import { AIR, type Cell, cellCorner, CELLS_PER_BRANCH, LEVEL_STEP, partOf, ROOT_LEVEL } from "../blocks/cells.ts";
import { borderCorners, stitch, touchingCorners } from "./stitch.ts";
import { GROUP_LEVEL, GROUP_SIDE, isBare, type IsSolid, type Surface, SurfaceFinder } from "./surface.ts";
import { showSameFaces, SIDES, type Surroundings, surroundingsOfPart } from "./surroundings.ts";
import { MAX_SCENE_PRIMITIVES } from "../../../format/shapes/kind.ts";

/** Each takes a few kilobytes to draw, however plain it is. This many make a floor of 46,000 blocks a side. */
const MAX_GROUPS = 1 << 17;

/** What groups that are alike, as those of a large fill are, have in common. */
interface Mesh {
  readonly surface: Surface;
  readonly border: readonly number[];
}

interface Group {
  readonly corner: Vec3;
  around: Surroundings;
  readonly mesh: Mesh;
  /** The corners of other groups that its solids were stitched to. */
  stitchedTo?: string;
  solids: Drawable[];
}

/** Keeps the exposed faces of a tree of blocks, and works them out again only for the groups that an edit touched. */
export class Mesher {
  #root: Cell = AIR;
  #groups = new Map<string, Group>();
  #solids: readonly Drawable[] | FindingError = [];

  constructor(readonly isSolid: IsSolid, readonly colorOf: (value: number) => LiteralColor) {}

  /** One solid for each value in each group. Throws a `FindingError` if there are too many faces to draw. */
  solids(root: Cell): readonly Drawable[] {
    if (root !== this.#root) {
      this.#root = root;
      const groups = this.#meshGroups();
      this.#solids = groups instanceof FindingError ? groups : this.#stitchGroups(groups);
    }
    if (this.#solids instanceof FindingError) throw this.#solids;
    return this.#solids;
  }

  /** Every group that may have faces, or the error if there is too much to draw. */
  #meshGroups(): Map<string, Group> | FindingError {
    const groups = new Map<string, Group>();
    const meshes = new Map<string, Mesh>();
    const finder = new SurfaceFinder(this.isSolid);
    let triangles = 0;
    // The root is its own neighbour, since its cells wrap round.
    const world = { cell: this.#root, neighbours: SIDES.map(() => this.#root) };
    for (const [around, corner] of this.#groupsIn(world, ROOT_LEVEL, [0, 0, 0])) {
      const key = corner.join();
      let group = this.#groups.get(key);
      if (group && showSameFaces(group.around, around, GROUP_LEVEL)) group.around = around;
      else {
        const mesh = getOrMake(meshes, finder.likenessOf(around), () => {
          const surface = finder.surfaceOf(around);
          return { surface, border: borderCorners(surface) };
        });
        group = { corner, around, mesh, solids: [] };
      }
      groups.set(key, group);
      for (const rectangles of group.mesh.surface) triangles += 2 * rectangles.length;
      if (triangles > MAX_SCENE_PRIMITIVES) return tooMuch(`${MAX_SCENE_PRIMITIVES} triangles`);
      if (groups.size > MAX_GROUPS && !itemLimits.isLarge) {
        return tooMuch(`${MAX_GROUPS} regions of ${GROUP_SIDE}³ blocks`);
      }
    }
    return groups;
  }

  *#groupsIn(around: Surroundings, level: number, corner: Vec3): Generator<[Surroundings, Vec3]> {
    if (isBare(around, this.isSolid)) return;
    if (level === GROUP_LEVEL) return yield [around, corner];
    const partLevel = level - LEVEL_STEP;
    for (let index = 0; index < CELLS_PER_BRANCH; index++) {
      if (partOf(around.cell, index) === AIR) continue;
      yield* this.#groupsIn(surroundingsOfPart(around, index), partLevel, cellCorner(corner, index, partLevel));
    }
  }

  #stitchGroups(groups: Map<string, Group>): Drawable[] {
    const stale = new Set([...groups.values()].filter((group) => group.stitchedTo === undefined));
    if (stale.size < groups.size) {
      const gone = [...this.#groups].filter(([key]) => !groups.has(key)).map(([, group]) => group);
      for (const group of [...stale, ...gone]) for (const [other] of groupsAround(group, groups)) stale.add(other);
    }
    const stitched = new Map<Mesh, Map<string, Map<number, Geometry>>>();
    for (const group of stale) {
      const foreign = groupsAround(group, groups).flatMap(([{ mesh }, offset]) => touchingCorners(mesh.border, offset));
      const key = foreign.join();
      if (key === group.stitchedTo) continue;
      const alike = getOrMake(stitched, group.mesh, () => new Map());
      const geometries = getOrMake(alike, key, () => stitch(group.mesh.surface, foreign));
      const transform = { translation: group.corner };
      group.solids = [...geometries].map(([value, shape]) => ({
        shape,
        transform,
        style: { fill: this.colorOf(value) },
      }));
      group.stitchedTo = key;
    }
    this.#groups = groups;
    return [...groups.values()].flatMap((group) => group.solids);
  }
}

/** The groups that touch one, each with how many groups away it is on each axis. */
function groupsAround({ corner: [x, y, z] }: Group, groups: ReadonlyMap<string, Group>): [Group, Vec3][] {
  const found: [Group, Vec3][] = [];
  for (let i = -1; i <= 1; i++) {
    for (let j = -1; j <= 1; j++) {
      for (let k = -1; k <= 1; k++) {
        const other = groups.get(`${x + i * GROUP_SIDE},${y + j * GROUP_SIDE},${z + k * GROUP_SIDE}`);
        if (other && (i || j || k)) found.push([other, [i, j, k]]);
      }
    }
  }
  return found;
}

function tooMuch(limit: string): FindingError {
  const message = `the recorded blocks show more than ${limit}, the most that can be drawn`;
  return new FindingError(errorAt([], "limit", message, "record fewer blocks, or the frame's `color` and `depth`"));
}
