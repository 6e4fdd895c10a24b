import type { Family } from "./family.ts";
import type { RecordType } from "../../format/records/mod.ts";
import { batchFamily } from "./batches.ts";
import { blocksFamily, entitiesFamily } from "./world.ts";
import { editingFamily } from "./editing.ts";
import { frameFamily } from "./frames.ts";
import { headerFamily, themeFamily } from "./settings.ts";
import { meshFamily, viewportFamily } from "./viewport.ts";
import { raycastFamily } from "./raycasts.ts";

const DECLARED = [
  headerFamily,
  themeFamily,
  blocksFamily,
  entitiesFamily,
  batchFamily,
  meshFamily,
  viewportFamily,
  editingFamily,
  raycastFamily,
  frameFamily,
] as const;

/** Every family, in the order of a snapshot. */
export const FAMILIES: readonly Family[] = DECLARED;

type Covered = typeof DECLARED[number]["schemas"][number]["shape"]["type"]["value"];

/** This does not compile while a record of the format has no family. */
export const FAMILY_OF_TYPE: Record<RecordType, Family> = Object.fromEntries(
  FAMILIES.flatMap((family) => family.schemas.map(({ shape }) => [shape.type.value, family])),
) as Record<Covered, Family>;
