import type { BlocksRecord, EntitiesRecord, Vec3 } from "../../format/types.ts";
import type { Drawable } from "../scene/drawable.ts";
import type { Settings } from "../scene/settings.ts";
import { AIR, type Cell, ROOT_LEVEL, valueIn } from "./blocks/cells.ts";
import { writeBlocks, type WriteLimits } from "./blocks/write_blocks.ts";
import { solidColor } from "./colors.ts";
import { Entities } from "./entities.ts";
import { Mesher } from "./mesh/mesher.ts";

/** The recorded blocks and entities. */
export class World {
  /**
   * Every block. Each `blocks` record replaces it.
   * @internal
   */
  root: Cell = AIR;
  /** Whether any `blocks` record has been applied, if only one of air. */
  hasRecordedBlocks = false;
  /** @internal */
  readonly entities = new Entities();
  /** 1 at each value that is not solid, up to the highest of them. */
  readonly #passable: Uint8Array;
  #mesher: Mesher | undefined;
  #solids: readonly Drawable[] | undefined;

  /** @internal */
  constructor(readonly settings: Settings) {
    const passable = [...settings.registry].filter(([, type]) => type.solid === false).map(([value]) => value);
    passable.push(AIR);
    this.#passable = new Uint8Array(passable.reduce((a, b) => Math.max(a, b)) + 1);
    for (const value of passable) this.#passable[value] = 1;
  }

  /**
   * It changes nothing if `limits` throw.
   * @internal
   */
  writeBlocks(record: BlocksRecord, limits: WriteLimits): void {
    this.root = writeBlocks(this.root, record, this.settings.chunkSize, limits);
    this.hasRecordedBlocks = true;
    this.#solids = undefined;
  }

  /** @internal */
  writeEntities(record: EntitiesRecord): void {
    this.entities.apply(record);
    this.#solids = undefined;
  }

  /** The value of the block that holds a point. Unrecorded space is air, 0. */
  blockAt(point: Vec3): number {
    const [x, y, z] = point.map(Math.floor);
    return x === (x | 0) && y === (y | 0) && z === (z | 0) ? valueIn(this.root, ROOT_LEVEL, x, y, z) : AIR;
  }

  /** Whether blocks of a value stop rays and are drawn. */
  isSolid(value: number): boolean {
    return value >= this.#passable.length || this.#passable[value] === 0;
  }

  /**
   * What the backdrop draws: faces, with an opaque `style.fill`. Unchanged parts keep their identity. Throws a
   * `FindingError` if there are too many to draw.
   * @internal
   */
  solids(): readonly Drawable[] {
    this.#mesher ??= new Mesher(
      (value) => this.isSolid(value),
      (value) => solidColor(this.settings.registry.get(value)?.color, value),
    );
    return this.#solids ??= this.#mesher.solids(this.root).concat(this.entities.solids());
  }
}
